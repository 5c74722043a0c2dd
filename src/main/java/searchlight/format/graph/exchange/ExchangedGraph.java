package searchlight.format.graph.exchange;

import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import searchlight.format.graph.GraphDraft;
import searchlight.format.graph.Link;
import searchlight.format.graph.WrittenEdge;
import searchlight.format.graph.WrittenGraph;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.model.graph.Graph;
import searchlight.model.graph.Vertex;
import searchlight.model.option.InputException;

/** The graph of a drawing program's file. Its edges have arrows, and the user may name the attribute that is their cost. */
final class ExchangedGraph {

    private final WrittenGraph graph = new WrittenGraph();
    private final Set<String> names = new HashSet<>();
    private final ReadOptions options;

    ExchangedGraph(ReadOptions options) {
        this.options = options;
    }

    /** Asks whether the numbers in this attribute or column are costs. */
    static FileQuestion costQuestion(String text, String takeThem, String column) {
        return new FileQuestion(text, Choice.usingColumn(takeThem, Use.COST, column), Choice.NO_COSTS);
    }

    void vertex(Field id, Map<String, Field> attributes) {
        graph.vertex(id, attributes);
        // To these formats "1" and "1.0" are two nodes, and so are names that differ only in their spaces.
        if (!names.add(Vertex.normalised(id.text())) || graph.vertexCount() < names.size()) {
            throw id.error(id.quoted() + " would be one vertex with a node above. Give it a name of its own.");
        }
        Graph.checkSize(graph.vertexCount(), 0);
    }

    /** An edge with an arrow at one end is one-way. With two arrows or none it is two-way. */
    void drawnEdge(Field tail, Field head, Map<String, Field> attributes, boolean arrowAtTail, boolean arrowAtHead) {
        boolean back = arrowAtTail && !arrowAtHead;
        edge(back ? head : tail, back ? tail : head, attributes, Link.Way.of(arrowAtTail != arrowAtHead));
    }

    void edge(Field from, Field to, Map<String, Field> attributes, Link.Way way) {
        WrittenEdge edge = new WrittenEdge(way).with("from", from).with("to", to);
        attributes.forEach(edge::with);
        graph.edges().add(edge);
        Graph.checkSize(0, (graph.edges().size() + 1) / 2);
    }

    /** A drawing's labels are often no costs. Where they are all that stands in the way, the user may go without them. */
    OpenedFile open() {
        try {
            return open(options);
        } catch (InputException refusal) {
            if (options.columns().has(Use.COST.id())) {
                throw refusal;
            }
            return open(Choice.NO_COSTS.change().apply(options))
                    .withQuestion(new FileQuestion(refusal.getMessage(), Choice.NO_COSTS));
        }
    }

    private OpenedFile open(ReadOptions settled) {
        GraphDraft draft = new GraphDraft();
        graph.addTo(draft, settled.columns());
        return draft.open(settled);
    }
}
