package searchlight.model.marking;

import searchlight.model.option.Named;

/** The ways in which students go wrong, the likeliest first. */
public enum Mistake implements Named {
    GOAL_TEST("goal-test", "Tested the goal at the wrong moment"),
    RANKED_BY_G("ranked-by-g", "Left h out"),
    RANKED_BY_H("ranked-by-h", "Left g out"),
    RANKED_BY_EDGE("ranked-by-edge", "Used the last move's cost in place of g"),
    KEPT_FIRST_ROUTE("kept-first-route", "Ignored a second route to a state"),
    PRUNING("pruning", "Used another rule for repeated states"),
    TIES("ties", "Used another tie rule or order of successors"),
    ALGORITHM("algorithm", "Ran another algorithm"),
    PATH_FOR_ORDER("path-for-order", "Wrote down the path");

    private final String id;
    private final String label;

    Mistake(String id, String label) {
        this.id = id;
        this.label = label;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String label() {
        return label;
    }
}
