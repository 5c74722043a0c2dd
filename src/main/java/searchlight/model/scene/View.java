package searchlight.model.scene;

import searchlight.model.option.Named;

/** Which picture of the scene takes the main area. */
public enum View implements Named {
    MAP("map", "Map"),
    VALUES_AND_POLICY("values-and-policy", "Values + policy"),
    NET("net", "Net"),
    MAP_AND_NET("map-and-net", "Both"),
    TREE("tree", "Tree"),
    PRUNED_TREE("pruned-tree", "Pruned tree");

    private final String id;
    private final String label;

    View(String id, String label) {
        this.id = id;
        this.label = label;
    }

    public boolean isTree() {
        return this == TREE || this == PRUNED_TREE;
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
