package searchlight.model.slippery;

import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.Setting;
import searchlight.model.run.RunKind;

/** The ways to work out a slippery grid's values. */
public enum SlipMethod implements Algorithm {
    VALUE_ITERATION("value-iteration", "Value iteration"),
    POLICY_ITERATION("policy-iteration", "Policy iteration"),
    RANDOM_POLICY("random-policy", "Random policy");

    private final String id;
    private final String label;

    SlipMethod(String id, String label) {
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

    @Override
    public RunKind kind() {
        return RunKind.SWEEPS;
    }

    @Override
    public boolean uses(Setting setting) {
        return setting == Setting.ALGORITHM || setting == Setting.TIME;
    }
}
