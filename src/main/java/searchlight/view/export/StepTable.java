package searchlight.view.export;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.controller.narration.OutcomeSentence;
import searchlight.controller.step.FrontierOrder;
import searchlight.model.option.InputException;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.run.Phase;
import searchlight.model.run.RunTrait;
import searchlight.model.strategy.Strategy;
import searchlight.model.trace.Cursor;

/**
 * A run as rows of text: the node that each step took, its g, h and f, and the frontier afterwards.
 *
 * @param notes sentences on how to read it, and on what was left out
 */
record StepTable(List<Column> columns, List<Row> rows, List<String> notes) {
    enum Column {
        PHASE("Phase"),
        STEP("Step"),
        NODE("Node taken"),
        G("g"),
        H("h"),
        F("f"),
        FRONTIER("Frontier afterwards");

        private final String heading;

        Column(String heading) {
            this.heading = heading;
        }

        String heading() {
            return heading;
        }

        boolean holdsNumbers() {
            return this != PHASE && this != NODE && this != FRONTIER;
        }
    }

    /** @param isTaken false for the row before the first step, and for a node that is dropped */
    record Row(Map<Column, String> cells, boolean isTaken) {
        String get(Column column) {
            return cells.getOrDefault(column, "");
        }
    }

    /** How much of a huge run is written: its first rows, and the front of each frontier. */
    record Limits(int rows, int frontier) {
        static final Limits DATA = new Limits(10_000, 100);
        static final Limits DOCUMENT = new Limits(500, 20);
        static final Limits WORKSHEET = new Limits(30, 12);
    }

    private static final String GOAL_SIDE = " back";
    private static final String DROPPED = " (dropped)";

    static StepTable of(ExportJob job, Limits limits) {
        if (!job.scene().has(RunTrait.TREE)) {
            throw new InputException(
                    "Step tables and worksheets list the nodes that a search takes, and this run has none. Export a picture of a step, or print its table with the values command.");
        }
        List<Phase> phases = job.requireRun().phases();
        if (phases.isEmpty()) {
            throw new InputException("There are no steps to write, since no search was recorded. "
                    + OutcomeSentence.sentence(job.solution()));
        }
        long total = job.timeline().searchEnd() + 1L;
        List<Row> rows = new ArrayList<>();
        int widest = 0;
        for (int index = 0; index < phases.size() && rows.size() < limits.rows(); index++) {
            Phase phase = phases.get(index);
            Cursor cursor = new Cursor(phase.trace());
            FrontierOrder order = new FrontierOrder(phase, cursor);
            for (int step = 0; step <= phase.trace().stepCount() && rows.size() < limits.rows(); step++) {
                job.advance((double) rows.size() / Math.min(total, limits.rows()));
                cursor.seek(step);
                rows.add(row(phase, step, frontier(phase, order, limits.frontier())));
                widest = Math.max(widest, order.size());
            }
        }
        List<String> cuts = new ArrayList<>();
        if (total > rows.size()) {
            cuts.add("The table stops after " + Words.number(rows.size()) + " of its " + Words.count(total, "row")
                    + ".");
        }
        if (widest > limits.frontier()) {
            cuts.add("Only the first " + limits.frontier() + " nodes of a frontier are listed.");
        }
        cuts.forEach(job::notice);
        List<Column> columns = Stream.of(Column.values())
                .filter(column -> column != Column.PHASE || phases.size() > 1)
                .toList();
        return new StepTable(
                columns,
                rows,
                Stream.concat(reading(phases.get(0)).stream(), cuts.stream()).toList());
    }

    /** Without h and f where the algorithm has none. */
    StepTable withoutEmptyColumns() {
        List<Column> used = columns.stream()
                .filter(column -> (column != Column.H && column != Column.F)
                        || rows.stream().anyMatch(row -> !row.get(column).isEmpty()))
                .toList();
        return new StepTable(used, rows, notes);
    }

    /** Steps are counted anew, as a student counts them. */
    StepTable withoutDrops() {
        List<Row> kept = new ArrayList<>();
        int step = 0;
        for (Row row : rows) {
            if (row.isTaken()) {
                Map<Column, String> cells = new EnumMap<>(row.cells());
                cells.put(Column.STEP, Integer.toString(++step));
                kept.add(new Row(cells, true));
            }
        }
        return new StepTable(columns, kept, notes);
    }

    private static Row row(Phase phase, int step, String frontier) {
        Map<Column, String> cells = new EnumMap<>(Column.class);
        cells.put(Column.PHASE, phase.title());
        cells.put(Column.STEP, Integer.toString(step));
        cells.put(Column.FRONTIER, frontier);
        if (step > 0) {
            int node = phase.trace().taken(step);
            cells.put(Column.NODE, name(phase, node) + (phase.trace().drops(step) ? DROPPED : ""));
            cells.put(Column.G, Cost.text(phase.trace().g(node)));
            cells.put(Column.H, phase.strategy().usesHeuristic() ? Cost.text(phase.h(node)) : "");
            cells.put(Column.F, f(phase, node));
        }
        return new Row(cells, step > 0 && !phase.trace().drops(step));
    }

    private static String frontier(Phase phase, FrontierOrder order, int most) {
        if (!phase.has(RunTrait.FRONTIER)) {
            return "";
        }
        String listed = IntStream.range(0, Math.min(most, order.size()))
                .map(order::node)
                .mapToObj(node -> {
                    String f = f(phase, node);
                    return name(phase, node) + (f.isEmpty() ? "" : ": " + f);
                })
                .collect(joining("; "));
        return order.size() > most ? listed + "; and " + Words.number(order.size() - most) + " more" : listed;
    }

    private static String name(Phase phase, int node) {
        return phase.nodeName(node) + (phase.trace().isBackward(node) ? GOAL_SIDE : "");
    }

    /** What the algorithm ranks or bounds the node by, and empty where it goes by age alone. */
    private static String f(Phase phase, int node) {
        if (!phase.strategy().priority().isByAge()) {
            return Cost.text(phase.priority(node));
        }
        return phase.strategy().usesHeuristic() ? Cost.text(phase.trace().g(node) + phase.h(node)) : "";
    }

    static List<String> reading(Phase phase) {
        if (!phase.has(RunTrait.FRONTIER)) {
            return List.of("Each step writes the value g. A recursive fill has no frontier.");
        }
        Strategy strategy = phase.strategy();
        String formula = switch (strategy.priority()) {
            case OLDEST, NEWEST -> strategy.usesHeuristic() ? "g + h" : "";
            case G -> "g";
            case H, STACK_BY_H, LEVEL_BY_H -> "h";
            case F -> "g + h";
            case WEIGHTED_F -> "g + " + Numbers.plain(strategy.weight()) + " × h";
        };
        String order = "The frontier is listed with the next to leave first"
                + (formula.isEmpty() ? "." : ", each node with its f = " + formula + ".");
        if (strategy.isBeam() || !strategy.revisit().dropCondition().isEmpty()) {
            List<String> reasons = new ArrayList<>();
            if (strategy.isBeam()) {
                reasons.add("it is outside the beam");
            }
            if (!strategy.revisit().dropCondition().isEmpty()) {
                reasons.add("its state is closed");
            }
            return List.of(
                    order,
                    "A node marked" + DROPPED + " leaves without being expanded, as " + Words.list(reasons, "or")
                            + ".");
        }
        return phase.trace().isTwoSided()
                ? List.of(order, "Nodes on the goal's side are marked \"" + GOAL_SIDE.strip() + "\".")
                : List.of(order);
    }
}
