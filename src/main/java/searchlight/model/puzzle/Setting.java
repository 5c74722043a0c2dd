package searchlight.model.puzzle;

import searchlight.model.option.NamedConstant;

/** The parts of {@link Settings}, by their keys in files and on the command line. */
public enum Setting implements NamedConstant {
    COURSE("Course"),
    ALGORITHM("Algorithm"),
    HEURISTIC("Heuristic"),
    WEIGHT("Weight"),
    DEPTH("Depth limit"),
    WIDTH("Beam width"),
    PRUNING("Repeated states"),
    DEPTH_FIRST("Depth-first takes"),
    TIES("Ties"),
    GOAL_TEST("Goal test"),
    REOPEN("Reopen closed states"),
    TIME("Time limit (seconds)");

    private final String label;

    Setting(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
