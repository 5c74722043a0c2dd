package searchlight.model.grid;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import searchlight.model.problem.Plan;

/** A move on a grid, in the default move order. Its ordinal is its action number. */
public enum Direction {
    UP("U", "up", '^', -1, 0),
    LEFT("L", "left", '<', 0, -1),
    DOWN("D", "down", 'v', 1, 0),
    RIGHT("R", "right", '>', 0, 1),
    UP_LEFT("UL", "up-left", '↖', -1, -1),
    DOWN_LEFT("DL", "down-left", '↙', 1, -1),
    DOWN_RIGHT("DR", "down-right", '↘', 1, 1),
    UP_RIGHT("UR", "up-right", '↗', -1, 1);

    public static final List<Direction> ALL = List.of(values());
    public static final List<Direction> STRAIGHT = ALL.subList(0, 4);
    public static final List<Direction> DIAGONAL = ALL.subList(4, 8);

    private final String letters;
    private final String word;
    private final char arrow;
    private final int rowStep;
    private final int columnStep;

    Direction(String letters, String word, char arrow, int rowStep, int columnStep) {
        this.letters = letters;
        this.word = word;
        this.arrow = arrow;
        this.rowStep = rowStep;
        this.columnStep = columnStep;
    }

    public static Direction ofAction(int action) {
        return ALL.get(action);
    }

    /** The plan's moves as letters, such as "LLD". */
    public static String spell(Plan plan) {
        return IntStream.range(0, plan.length())
                .mapToObj(index -> ofAction(plan.action(index)).letters)
                .collect(joining());
    }

    public String letters() {
        return letters;
    }

    public String word() {
        return word;
    }

    public char arrow() {
        return arrow;
    }

    public int rowStep() {
        return rowStep;
    }

    public int columnStep() {
        return columnStep;
    }

    public boolean isDiagonal() {
        return rowStep != 0 && columnStep != 0;
    }

    public Direction opposite() {
        return ALL.get(ordinal() ^ 2);
    }
}
