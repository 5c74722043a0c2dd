package searchlight.model.strategy;

import searchlight.model.option.NamedConstant;

/** When a search notices that a node is a goal. */
public enum GoalTest implements NamedConstant {
    ON_REMOVAL("When taken"),
    ON_GENERATION("When generated");

    private final String label;

    GoalTest(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }
}
