package searchlight.model.puzzle;

import searchlight.model.option.Named;

/** The parts of {@link Settings}, by their keys in files and on the command line. */
public enum Setting implements Named {
    COURSE("course", "Course"),
    ALGORITHM("algorithm", "Algorithm"),
    HEURISTIC("heuristic", "Heuristic"),
    WEIGHT("weight", "Weight"),
    DEPTH("depth", "Depth limit"),
    WIDTH("width", "Beam width"),
    PRUNING("pruning", "Repeated states"),
    DEPTH_FIRST("depth-first", "Depth-first takes"),
    TIES("ties", "Ties"),
    GOAL_TEST("goal-test", "Goal test"),
    REOPEN("reopen", "Reopen closed states"),
    TIME("time", "Time limit (seconds)");

    private final String id;
    private final String label;

    Setting(String id, String label) {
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
