package searchlight.model.strategy;

import searchlight.model.option.Named;

/** When a search notices that a node is a goal. */
public enum GoalTest implements Named {
    ON_REMOVAL("on-removal", "When taken"),
    ON_GENERATION("on-generation", "When generated");

    private final String id;
    private final String label;

    GoalTest(String id, String label) {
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
