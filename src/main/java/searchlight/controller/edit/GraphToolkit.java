package searchlight.controller.edit;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.puzzle.Puzzle;

/** A graph's tools. Edges and empty space are not places, so most of their work goes through {@link GraphEditor}. */
record GraphToolkit(GraphPuzzle puzzle) implements Toolkit {
    @Override
    public List<Tool> tools(List<Tool> endTools) {
        return Stream.of(List.of(Tool.VERTEX, Tool.EDGE), endTools, List.of(Tool.REMOVE))
                .flatMap(List::stream)
                .toList();
    }

    @Override
    public String hint() {
        return "Drag a vertex to move it, or onto another to join them. Double-click a name or a cost to change it.";
    }

    @Override
    public Optional<Puzzle> clicked(int vertex, Hand hand) {
        return hand.tool() == Tool.REMOVE ? Optional.of(puzzle.withoutVertex(vertex)) : Optional.empty();
    }
}
