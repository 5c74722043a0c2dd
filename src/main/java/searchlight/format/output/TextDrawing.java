package searchlight.format.output;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.model.grid.Direction;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.output.Printed;
import searchlight.model.output.PrintedTable;
import searchlight.model.puzzle.Settings;
import searchlight.model.run.Budget;
import searchlight.model.search.ValueTable;

/**
 * A grid drawn with one character for each cell. Blanks may be cells too, and are often lost at the ends of lines, so
 * the characters are laid over the map at each spacing and offset, and the best fit is kept.
 */
record TextDrawing(int firstLine, int lastLine, PrintedTable<String> table) {
    /** From {@link #arrow}, for a symbol that no policy holds. */
    static final char UNKNOWN = '?';

    private static final Pattern DRAWN = Pattern.compile("[[^\\p{L}\\[\\](){}:'\"][vVSGEABXxOoPUDLRW]]*+");
    private static final Pattern RULE = Pattern.compile("\\s*+[-=+_]{3,}+[-=+_\\s]*");
    private static final Pattern QUOTED = Pattern.compile("(['\"])([^'\"]*+)\\1");
    private static final int WIDEST_CELL = 6;
    private static final int GOAL_WEIGHT = 3;

    /** Above and below a drawing together. Each is one more offset to try. */
    private static final int MOST_BLANK_ROWS = 16;

    /** Each run of lines with no words in it that can be laid over the map. */
    static List<TextDrawing> in(List<OutputLine> lines, GridPuzzle puzzle) {
        List<List<OutputLine>> runs = new ArrayList<>(List.of(new ArrayList<>()));
        for (OutputLine line : lines.stream()
                .flatMap(own -> unquoted(own, puzzle.grid().columns()))
                .toList()) {
            List<OutputLine> run = runs.get(runs.size() - 1);
            if (!DRAWN.matcher(line.text()).matches()) {
                runs.add(new ArrayList<>());
            } else if (!run.isEmpty() || !line.text().isBlank()) {
                run.add(line);
            }
        }
        ValueTable values = ValueTable.of(
                puzzle.problem(), Budget.ofSeconds(Settings.defaultsFor(puzzle).seconds()));
        return runs.stream()
                .flatMap(run -> parts(run, puzzle.grid().rows()))
                .filter(part -> puzzle.grid().rows() - part.size() <= MOST_BLANK_ROWS)
                .flatMap(part -> fit(part, puzzle, values::reachesGoal).stream())
                .toList();
    }

    /** The rows of a line such as ['v *', '>>^'], or else the line itself. */
    private static Stream<OutputLine> unquoted(OutputLine line, int columns) {
        List<String> rows =
                QUOTED.matcher(line.text()).results().map(row -> row.group(2)).toList();
        return columns > 1 && !rows.isEmpty() && rows.stream().allMatch(row -> row.length() == columns)
                ? rows.stream().map(row -> new OutputLine(line.number(), line.number(), row))
                : Stream.of(line);
    }

    /** A run that is too tall is several things, parted by blank lines or rules. */
    private static Stream<List<OutputLine>> parts(List<OutputLine> run, int rows) {
        List<OutputLine> lines = new ArrayList<>(run);
        while (!lines.isEmpty() && lines.get(lines.size() - 1).text().isBlank()) {
            lines.remove(lines.size() - 1);
        }
        if (lines.size() <= rows) {
            return lines.isEmpty() ? Stream.empty() : Stream.of(lines);
        }
        List<List<OutputLine>> parts = new ArrayList<>(List.of(new ArrayList<>()));
        for (OutputLine line : lines) {
            if (line.text().isBlank() || RULE.matcher(line.text()).matches()) {
                parts.add(new ArrayList<>());
            } else {
                parts.get(parts.size() - 1).add(line);
            }
        }
        parts.add(parts.stream().flatMap(List::stream).toList());
        return parts.stream().filter(part -> !part.isEmpty()).distinct();
    }

    private static Optional<TextDrawing> fit(List<OutputLine> lines, GridPuzzle puzzle, IntPredicate hasRoute) {
        Grid grid = puzzle.grid();
        List<String> rows =
                lines.stream().map(line -> evenlySpaced(line.text())).toList();
        return layouts(rows, grid.rows(), grid.columns())
                .max(Comparator.comparingInt(table -> agreement(table, puzzle, hasRoute)))
                .or(() -> layouts(rows, grid.columns(), grid.rows()).findFirst())
                .map(table -> new TextDrawing(
                        lines.get(0).number(), lines.get(lines.size() - 1).number(), table));
    }

    /** Tabs, commas and bars each part two cells, however many blanks stand beside them. */
    private static String evenlySpaced(String row) {
        return row.matches(".*[\\t,|].*")
                ? Stream.of(row.replaceFirst("^ *\\|", "").split("[\\t,|]"))
                        .map(cell -> cell.isBlank() ? " " : cell.strip())
                        .collect(joining(" "))
                : row.stripTrailing();
    }

    private static Stream<PrintedTable<String>> layouts(List<String> lines, int rows, int columns) {
        List<PrintedTable<String>> layouts = new ArrayList<>();
        int indent = lines.stream()
                .filter(line -> !line.isBlank())
                .mapToInt(line -> line.length() - line.stripLeading().length())
                .min()
                .orElse(0);
        for (int stride = 1; stride <= WIDEST_CELL; stride++) {
            for (int left = indent - Math.min(indent / stride, columns) * stride; left <= indent; left += stride) {
                for (int top = 0; top + lines.size() <= rows && isHeld(lines, left, stride, columns); top++) {
                    layouts.add(laidOut(lines, top, left, stride, rows, columns));
                }
            }
        }
        return layouts.stream();
    }

    private static boolean isHeld(List<String> lines, int left, int stride, int columns) {
        return lines.stream()
                .allMatch(line -> IntStream.range(0, line.length())
                        .allMatch(at -> line.charAt(at) == ' '
                                || ((at - left) % stride == 0 && (at - left) / stride < columns)));
    }

    private static PrintedTable<String> laidOut(
            List<String> lines, int top, int left, int stride, int rows, int columns) {
        return new PrintedTable<>(
                columns,
                IntStream.range(0, rows * columns)
                        .mapToObj(cell -> {
                            int row = cell / columns - top;
                            int at = left + cell % columns * stride;
                            String line = row >= 0 && row < lines.size() ? lines.get(row) : "";
                            return at < line.length()
                                    ? line.substring(at, at + 1).strip()
                                    : "";
                        })
                        .toList());
    }

    private static int agreement(PrintedTable<String> table, GridPuzzle puzzle, IntPredicate hasRoute) {
        return IntStream.range(0, table.cells().size())
                .map(cell -> {
                    String symbol = table.at(cell);
                    if (symbol.matches("[*G]") && puzzle.goals().contains(cell)) {
                        return GOAL_WEIGHT;
                    }
                    if (Printed.Policy.move(arrow(symbol)).isPresent()) {
                        return hasRoute.test(cell) ? 1 : -1;
                    }
                    return symbol.isEmpty()
                            ? 0
                            : symbol.matches("[#█1W]") != puzzle.grid().isOpen(cell) ? 1 : -1;
                })
                .sum();
    }

    /** What a policy means by a symbol. */
    static char arrow(String symbol) {
        int move = symbol.length() == 1 ? "^<v>↑←↓→ULDR^<V>".indexOf(symbol) : -1;
        if (move >= 0) {
            return Direction.ofAction(move % Direction.STRAIGHT.size()).arrow();
        }
        if (symbol.matches("[*G]")) {
            return Printed.Policy.GOAL;
        }
        return Direction.ALL.stream()
                .filter(own -> symbol.equalsIgnoreCase(own.word()) || symbol.equals(String.valueOf(own.arrow())))
                .map(Direction::arrow)
                .findFirst()
                .orElse(symbol.matches("[#█Xx.·_W01-]?|None|null") ? Printed.Policy.BLANK : UNKNOWN);
    }
}
