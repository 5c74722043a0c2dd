import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Scanner;

/** Prints a grid's values, or its path if there is a start. The argument is a mistake to make, or "right". */
public class Walker {
    static final int[][] MOVES = {{-1, 0}, {0, -1}, {1, 0}, {0, 1}};

    static int[] numbers(String text) {
        return Arrays.stream(text.split("\\D+"))
                .filter(word -> !word.isEmpty())
                .mapToInt(Integer::parseInt)
                .toArray();
    }

    static int[] field(String json, String name) {
        return numbers(json.split('"' + name + '"')[1].split("\"")[0]);
    }

    public static void main(String[] arguments) {
        String mistake = arguments[0];
        String json = new Scanner(System.in).nextLine();
        int[][] grid = Arrays.stream(json.split("\\[\\[")[1].split("]]")[0].split("]"))
                .map(Walker::numbers)
                .toArray(int[][]::new);
        int[] goal = field(json, "goal");
        int cost = mistake.equals("ignores-cost") ? 1 : field(json, "cost")[0];
        int[][] values = new int[grid.length][grid[0].length];
        int[][][] next = new int[grid.length][grid[0].length][];
        Arrays.stream(values).forEach(row -> Arrays.fill(row, -1));
        values[goal[0]][goal[1]] = 0;
        Deque<int[]> waiting = new ArrayDeque<>(List.of(goal));
        while (!waiting.isEmpty()) {
            int[] at = mistake.equals("no-overwrite") ? waiting.removeLast() : waiting.removeFirst();
            for (int[] move : MOVES) {
                int row = at[0] + move[0];
                int column = at[1] + move[1];
                boolean inside = row >= 0 && column >= 0 && row < grid.length && column < grid[0].length;
                if ((inside || mistake.equals("crash")) && grid[row][column] == 0 && values[row][column] < 0) {
                    values[row][column] = values[at[0]][at[1]] + cost;
                    next[row][column] = at;
                    waiting.add(new int[] {row, column});
                }
            }
        }
        if (!json.contains("start")) {
            System.out.println(Arrays.deepToString(values));
            return;
        }
        int[] start = field(json, "start");
        List<String> path = new ArrayList<>();
        for (int[] at = start; at != null; at = next[at[0]][at[1]]) {
            path.add(mistake.equals("backwards") ? 0 : path.size(), Arrays.toString(at));
        }
        System.out.println(values[start[0]][start[1]] < 0 ? "No path" : "Path found: " + path);
    }
}
