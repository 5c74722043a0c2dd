package searchlight.controller.inspect;

import static java.util.stream.Collectors.joining;

import com.carrotsearch.hppc.IntArrayList;
import com.carrotsearch.hppc.sorting.IndirectSort;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Prompt;
import searchlight.controller.step.Attempt;
import searchlight.controller.step.Moment;
import searchlight.controller.step.PhaseWording;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Problem;
import searchlight.model.problem.StateDiagram;
import searchlight.model.run.Phase;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

/** The frontier as rows of text. While a prompt hides the order, rows come in the order of their states. */
public final class FrontierTable {
    public static final String NODE_TITLE = "node";
    public static final String PARENT_TITLE = "parent";
    public static final String NO_SEARCH = "No search is on show, so there is no frontier.";

    /**
     * @param change empty unless this step put the node there
     * @param next marks the row that leaves first
     * @param diagrams the node's and then its parent's, where states are drawn
     */
    public record Row(
            int node,
            String name,
            List<String> numbers,
            String parent,
            Optional<Attempt.Verdict> change,
            boolean next,
            List<StateDiagram> diagrams) {}

    private record Column(String title, IntFunction<String> text) {}

    private final Moment moment;
    private final int step;
    private final int generated;
    private final List<Column> columns = new ArrayList<>();
    private final int @Nullable [] unordered;

    public FrontierTable(Moment moment, Prompt prompt) {
        this.moment = moment;
        step = moment.step();
        generated = moment.cursor().generated();
        unordered = prompt.hidesOrder() ? byState(moment) : null;
        Phase phase = moment.phase();
        Trace trace = moment.trace();
        PhaseWording terms = new PhaseWording(phase);
        if (trace.isTwoSided()) {
            columns.add(new Column("side", node -> trace.isBackward(node) ? "goal" : "start"));
        }
        columns.add(new Column(phase.words().cost(), node -> Cost.text(trace.g(node))));
        if (phase.strategy().usesHeuristic()) {
            columns.add(new Column("h", node -> Cost.text(phase.h(node))));
        }
        if (terms.isSum() || phase.strategy().countsMoves()) {
            columns.add(new Column(terms.symbol(), node -> Cost.text(terms.amount(node))));
        }
        if (prompt.hidesPriorities()) {
            // The last column so far is what the search ranks by: f, or else h, or else the cost.
            columns.set(columns.size() - 1, new Column(terms.symbol(), node -> "?"));
        }
        if (phase.strategy().isBeam()) {
            columns.add(new Column("level", node -> Words.number(trace.depth(node))));
        }
        if (terms.isByAge()) {
            columns.add(new Column("step", node -> Words.number(trace.generatedAt(node))));
        }
    }

    /** The frontier in an order that says nothing of which node is next. */
    public static int[] byState(Moment moment) {
        Trace trace = moment.trace();
        Problem problem = moment.phase().problem();
        return IndirectSort.mergesort(
                moment.cursor().frontier(),
                (node, other) -> problem.compareNames(trace.state(node), trace.state(other)));
    }

    /** Whether the moment's cursor still stands where it did. If not, the rows cannot be read. */
    public boolean isCurrent() {
        return step == moment.step() && generated == moment.cursor().generated();
    }

    /** The row as it would be read aloud. */
    public String describe(Row row) {
        return row.name()
                + IntStream.range(0, columns.size())
                        .mapToObj(column -> ", " + columns.get(column).title() + " "
                                + row.numbers().get(column))
                        .collect(joining())
                + (row.parent().isEmpty() ? "" : ", from " + row.parent())
                + row.change()
                        .map(change -> ", " + change.name().toLowerCase(Locale.ROOT))
                        .orElse("")
                + (row.next() ? ", next" : "");
    }

    public String heading() {
        if (size() == 0) {
            return "The frontier is empty.";
        }
        return Words.number(size()) + " waiting, "
                + (unordered != null ? "with the order hidden" : new PhaseWording(moment.phase()).order() + " first");
    }

    public List<String> titles() {
        return columns.stream().map(Column::title).toList();
    }

    public int size() {
        return moment.frontier().size();
    }

    public Row row(int index) {
        int node = unordered != null ? unordered[index] : moment.frontier().node(index);
        boolean isNew = moment.step() > 0 && node >= moment.trace().nodesAfter(moment.step() - 1);
        return row(
                node,
                isNew ? Optional.of(Attempt.Verdict.ofNode(moment.cursor(), node)) : Optional.empty(),
                index == 0 && unordered == null && moment.part() == null && !moment.isLastStep());
    }

    /** The row of a node, or -1 if it is not on the frontier. */
    public int indexOf(int node) {
        if (node == Trace.NONE || moment.cursor().status(node) != Cursor.Status.FRONTIER) {
            return -1;
        }
        return unordered == null
                ? moment.frontier().rowOf(node)
                : IntArrayList.from(unordered).indexOf(node);
    }

    /** Rows from all over the phase, by which columns can be sized once for all its steps. */
    public List<Row> sample(int most) {
        int nodes = moment.trace().nodeCount();
        int count = Math.min(most, nodes);
        return IntStream.range(0, count)
                .mapToObj(index -> row(nodes - 1 - (int) ((long) index * nodes / count), Optional.empty(), false))
                .toList();
    }

    private Row row(int node, Optional<Attempt.Verdict> change, boolean next) {
        int parent = moment.trace().parent(node);
        return new Row(
                node,
                moment.phase().nodeName(node),
                columns.stream().map(column -> column.text().apply(node)).toList(),
                parent == Trace.NONE ? "" : moment.phase().nodeName(parent),
                change,
                next,
                IntStream.of(node, parent)
                        .filter(drawn -> drawn != Trace.NONE)
                        .mapToObj(drawn ->
                                moment.phase().problem().diagram(moment.trace().state(drawn)))
                        .flatMap(Optional::stream)
                        .toList());
    }
}
