package searchlight.controller.edit;

import searchlight.model.grid.OnGrid;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.slippery.SlipperyPuzzle;

/** What a click in the picture does. With any tool, a marker can be dragged. */
public enum Tool {
    INSPECT("Inspect", "Click to see numbers and history. Drag a marker to move it."),
    START("Start", "Click to place the start."),
    TOKEN_A("A", "Click to place token A."),
    TOKEN_B("B", "Click to place token B."),
    TOKENS("Tokens", "Click to add a token, or to remove one."),
    GOAL("Goal", "Click to place the goal. Shift+click adds or removes one."),
    EXIT("Exit", "Click to place an exit with this payoff, or to remove one. Drag one to move it."),
    WALL("Wall", "Drag to draw walls, or from a wall to clear them."),
    TERRAIN("Terrain", "Drag to paint ground that costs more to enter."),
    ERASE("Erase", "Drag to clear walls and terrain.");

    private final String label;
    private final String hint;

    Tool(String label, String hint) {
        this.label = label;
        this.hint = hint;
    }

    public String label() {
        return label;
    }

    public String hint() {
        return hint;
    }

    public boolean appliesTo(Puzzle puzzle) {
        return switch (this) {
            case INSPECT -> true;
            case GOAL -> puzzle.places().mostGoals() > 0;
            case START -> puzzle.places().mostStarts() == 1;
            case TOKEN_A, TOKEN_B, TOKENS -> puzzle.places().mostStarts() > 1;
            case EXIT -> puzzle instanceof SlipperyPuzzle;
            case WALL, ERASE -> puzzle instanceof OnGrid;
            case TERRAIN -> puzzle instanceof OnGrid map && map.usesTerrain();
        };
    }

    boolean paints() {
        return this == WALL || this == TERRAIN || this == ERASE;
    }
}
