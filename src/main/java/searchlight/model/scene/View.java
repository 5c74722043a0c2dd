package searchlight.model.scene;

import searchlight.model.option.NamedConstant;

/** Which picture of the scene takes the main area. */
public enum View implements NamedConstant {
    MAP("Map"),
    VALUES_AND_POLICY("Values + policy"),
    NET("Net"),
    MAP_AND_NET("Both"),
    TREE("Tree"),
    PRUNED_TREE("Pruned tree");

    private final String label;

    View(String label) {
        this.label = label;
    }

    public boolean isTree() {
        return this == TREE || this == PRUNED_TREE;
    }

    @Override
    public String label() {
        return label;
    }
}
