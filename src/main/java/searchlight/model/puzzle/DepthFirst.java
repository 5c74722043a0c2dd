package searchlight.model.puzzle;

import searchlight.model.option.Named;

/** Which of a node's successors a stack gives up first. */
public enum DepthFirst implements Named {
    LAST("last", "The last successor"),
    FIRST("first", "The first successor");

    private final String id;
    private final String label;

    DepthFirst(String id, String label) {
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
