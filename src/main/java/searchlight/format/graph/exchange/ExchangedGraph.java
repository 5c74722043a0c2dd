package searchlight.format.graph.exchange;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.format.graph.AttributedGraph;
import searchlight.format.graph.GraphDraft;
import searchlight.format.graph.Link;
import searchlight.format.reader.Columns;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** The graph of a drawing program's file. Its edges have arrows, and the user may name the attribute that is their cost. */
final class ExchangedGraph {
    private final GraphDraft draft = new GraphDraft();
    private final AttributedGraph graph = new AttributedGraph(draft);
    private final Set<String> edgeAttributes = new LinkedHashSet<>();
    private final ReadOptions options;
    private final @Nullable String chosenCost;

    ExchangedGraph(ReadOptions options) {
        this.options = options;
        chosenCost = options.columns().byRole().get(Use.COST.id());
    }

    /** Asks whether the numbers in this attribute or column are costs. */
    static FileQuestion costQuestion(String text, String takeThem, String column) {
        return new FileQuestion(
                text,
                new Choice(takeThem, options -> options.withColumn(Use.COST, column)),
                new Choice("Let every edge cost 1", options -> options.withColumn(Use.COST, Columns.ABSENT)));
    }

    void vertex(Field id, Map<String, Field> attributes) {
        graph.vertex(id, attributes);
    }

    /** An edge with an arrow at one end is one-way. With two arrows or none it is two-way. */
    void drawnEdge(Field tail, Field head, Map<String, Field> attributes, boolean arrowAtTail, boolean arrowAtHead) {
        boolean back = arrowAtTail && !arrowAtHead;
        edge(back ? head : tail, back ? tail : head, attributes, Link.Way.of(arrowAtTail != arrowAtHead));
    }

    void edge(Field from, Field to, Map<String, Field> attributes, Link.Way way) {
        edgeAttributes.addAll(attributes.keySet());
        if (chosenCost == null) {
            graph.edge(from, to, attributes, way);
        } else {
            Field cost = attributes.get(chosenCost);
            graph.edge(from, to, cost == null ? Map.of() : Map.of(Use.COST.id(), cost), way);
        }
    }

    OpenedFile open() {
        List<String> known = Stream.concat(edgeAttributes.stream(), Stream.of(Columns.ABSENT))
                .toList();
        if (chosenCost != null && !known.contains(chosenCost)) {
            throw new InputException("No edge has the attribute " + Words.quote(chosenCost) + ". For the cost, choose "
                    + Words.list(known, "or") + ".");
        }
        graph.finish();
        return draft.open(options);
    }
}
