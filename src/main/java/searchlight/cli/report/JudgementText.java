package searchlight.cli.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import searchlight.controller.program.Failure;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.grid.OnGrid;
import searchlight.model.output.Judgement;
import searchlight.model.output.PrintedTable;
import searchlight.model.output.ShownAnswer;
import searchlight.model.output.Shows;
import searchlight.model.problem.Cost;
import searchlight.model.puzzle.Puzzle;

/** A program's wrong answer beside the right one, as lines for a terminal. */
public final class JudgementText {
    /** A larger map would not fit a terminal twice over. */
    private static final int WIDEST_MAP = 12;

    private static final int MOST_STEPS = 40;
    private static final int MOST_LINES_QUOTED = 6;
    private static final int LONGEST_LINE_QUOTED = 100;

    private JudgementText() {}

    /** The problem, unless its right table shows it already. */
    public static List<String> problem(Failure failure) {
        Puzzle puzzle = failure.scene().puzzle();
        if (puzzle instanceof GraphPuzzle graph) {
            return List.of("  edges  " + edges(graph.graph()), "  h      " + estimates(graph.graph()));
        }
        Judgement judgement = failure.judgement();
        boolean isTable = judgement != null && !judgement.faults().isEmpty();
        return puzzle instanceof OnGrid map
                        && !(isTable
                                && map.grid().openCells().count() == map.grid().cellCount())
                ? headed(
                        "map",
                        new PrintedTable<>(
                                        map.grid().columns(),
                                        IntStream.range(0, map.placeCount())
                                                .mapToObj(cell -> symbol(map, cell))
                                                .toList())
                                .lines())
                : List.of();
    }

    private static String edges(Graph graph) {
        return graph.edges().isEmpty()
                ? "none"
                : graph.edges().stream()
                        .map(edge -> graph.name(edge.from()) + (edge.oneWay() ? "->" : "-") + graph.name(edge.to())
                                + " " + Cost.text(edge.cost()))
                        .collect(joining(", "));
    }

    private static String estimates(Graph graph) {
        return graph.vertices().stream()
                .map(vertex -> vertex.name() + " " + Cost.text(vertex.h()))
                .collect(joining(", "));
    }

    private static String symbol(OnGrid map, int cell) {
        int start = map.starts().indexOf(cell);
        if (start >= 0 && !map.goals().contains(cell)) {
            return map.starts().size() == 1 ? "S" : Character.toString('A' + start);
        }
        return map.goals().contains(cell) ? "G" : map.isOpen(cell) ? "." : "#";
    }

    /** The end of an output that could not be read. */
    public static List<String> quoted(String output) {
        List<String> lines = output.stripTrailing().lines().toList();
        return headed(
                "yours",
                lines.subList(Math.max(0, lines.size() - MOST_LINES_QUOTED), lines.size()).stream()
                        .map(line -> line.substring(0, Math.min(line.length(), LONGEST_LINE_QUOTED)))
                        .map(line -> line.replaceAll("\\p{Cntrl}", " "))
                        .toList());
    }

    /** Nothing for an order, whose sentence says it all, or for a large table. */
    public static List<String> answers(Judgement judgement) {
        if (judgement.printed().shows() == Shows.ORDER) {
            return List.of();
        }
        ShownAnswer own = ShownAnswer.printed(judgement);
        ShownAnswer right = ShownAnswer.right(judgement);
        if (own.table() == null || right.table() == null) {
            return List.of("  yours  " + listed(own), "  right  " + listed(right));
        }
        if (Math.max(right.table().columns(), right.table().rows()) > WIDEST_MAP) {
            return List.of();
        }
        List<String> left = headed("yours", rows(own.table()));
        List<String> beside = headed("right", rows(right.table()));
        int width = left.get(0).length() + 2;
        return IntStream.range(0, Math.max(left.size(), beside.size()))
                .mapToObj(row -> (padded(row < left.size() ? left.get(row) : "", width)
                                + (row < beside.size() ? beside.get(row) : ""))
                        .stripTrailing())
                .toList();
    }

    private static String listed(ShownAnswer route) {
        List<String> steps = route.steps();
        return steps.isEmpty()
                ? route.withoutSteps()
                : String.join(" ", steps.subList(0, Math.min(steps.size(), MOST_STEPS)))
                        + (steps.size() > MOST_STEPS ? " ..." : "");
    }

    private static List<String> rows(PrintedTable<String> table) {
        return table.map(entry -> entry.isBlank() ? "." : entry).lines();
    }

    private static List<String> headed(String heading, List<String> rows) {
        return IntStream.range(0, rows.size())
                .mapToObj(row -> "  " + padded(row == 0 ? heading : "", "yours  ".length()) + rows.get(row))
                .toList();
    }

    private static String padded(String text, int width) {
        return text + " ".repeat(width - text.length());
    }
}
