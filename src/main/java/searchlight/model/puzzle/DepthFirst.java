package searchlight.model.puzzle;

import searchlight.model.option.NamedConstant;

/** Which of a node's successors a stack gives up first. */
public enum DepthFirst implements NamedConstant {
    LAST("The last successor"),
    FIRST("The first successor");

    private final String label;

    DepthFirst(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
