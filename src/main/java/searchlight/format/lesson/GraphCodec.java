package searchlight.format.lesson;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import searchlight.format.graph.GraphLines;
import searchlight.format.graph.GraphText;
import searchlight.model.graph.EdgeOrder;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.option.Choice;
import searchlight.model.puzzle.Puzzle;

/** A graph is its lines of text, under "graph:". */
final class GraphCodec implements PuzzleCodec {
    static final String GRAPH = "graph";
    private static final String SAME = "same";

    @Override
    public Choice kind() {
        return GraphPuzzle.KIND;
    }

    /** With no lines of its own, it is the graph of the scene before, ends and all. */
    @Override
    public Puzzle read(Entries entries, @Nullable Puzzle previous) {
        Optional<Entry> lines = entries.take(GRAPH)
                .filter(entry -> !entry.is(SAME) || !entry.block().isEmpty());
        if (lines.isPresent()) {
            if (!lines.get().value().isEmpty()
                    || GraphLines.meaningful(lines.get().block().stream())
                            .findAny()
                            .isEmpty()) {
                throw lines.get().error("Write the graph under \"graph:\", in lines such as \"| A - B 3\".");
            }
            return GraphLines.read(lines.get().block().stream());
        }
        if (previous instanceof GraphPuzzle before) {
            return before.withOrder(EdgeOrder.LISTED);
        }
        throw entries.lacks("a \"graph:\", with lines such as \"| A - B 3\" under it");
    }

    @Override
    public Puzzle write(Puzzle puzzle, @Nullable Puzzle previous, EntryWriter out) {
        Graph graph = ((GraphPuzzle) puzzle).graph();
        if (previous instanceof GraphPuzzle before && before.graph().equals(graph)) {
            out.entry(GRAPH, SAME);
            return before.withOrder(EdgeOrder.LISTED);
        }
        out.block(GRAPH, GraphText.lines(graph));
        return GraphPuzzle.of(graph);
    }
}
