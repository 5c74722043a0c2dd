package searchlight.controller.edit;

import searchlight.model.option.NamedConstant;

/** What a click in the picture does. With any tool, a marker can be dragged. A {@link Toolkit} says which a problem has. */
public enum Tool implements NamedConstant {
    /** No tool is in hand. */
    INSPECT("Inspect", "Drag a marker to move it."),
    START("Start", "Click to place the start."),
    TOKEN_A("Token A", "Click to place token A. Shift+click adds or removes a token."),
    TOKEN_B("Token B", "Click to place token B. Shift+click adds or removes a token."),
    GOAL("Goal", "Click to place the goal."),
    EXIT("Exit", "Click to place an exit with this payoff, or to remove one. Drag one to move it."),
    WALL("Wall", "Drag to draw walls, or from a wall to clear them."),
    TERRAIN("Terrain", "Drag to paint ground that costs more to enter."),
    ERASE("Erase", "Drag to clear walls and terrain."),
    VERTEX("Vertex", "Click to add a vertex, and type its name and h. Drag one onto another to join them."),
    EDGE("Edge", "Drag from one vertex to another, and type the cost. Click an edge to change it."),
    REMOVE("Erase", "Click a vertex or an edge to remove it.");

    private final String label;
    private final String hint;

    Tool(String label, String hint) {
        this.label = label;
        this.hint = hint;
    }

    @Override
    public String label() {
        return label;
    }

    String hint() {
        return hint;
    }
}
