package searchlight.controller.edit;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.slippery.SlipperyPuzzle;

/** A grid's tools, and one for the exits with their payoffs. */
record SlipperyToolkit(SlipperyPuzzle puzzle) implements Toolkit {
    @Override
    public List<Tool> tools(List<Tool> endTools) {
        return new GridToolkit(puzzle)
                .tools(Stream.concat(endTools.stream(), Stream.of(Tool.EXIT)).toList());
    }

    @Override
    public String hint() {
        return "Drag an exit to move it. Double-click a cell to see how its value is worked out.";
    }

    @Override
    public Optional<Stroke> strokeFrom(int cell, Hand hand) {
        Stroke moveExit = (now, to) -> puzzle.withExitMoved(cell, to);
        return new GridToolkit(puzzle)
                .strokeFrom(cell, hand)
                .or(() -> Optional.of(moveExit)
                        .filter(any -> puzzle.exits().payoffs().containsKey(cell)));
    }

    @Override
    public Optional<Puzzle> clicked(int cell, Hand hand) {
        return hand.tool() == Tool.EXIT
                ? Optional.of(puzzle.withExitToggled(cell, hand.payoff()))
                : new GridToolkit(puzzle).clicked(cell, hand);
    }
}
