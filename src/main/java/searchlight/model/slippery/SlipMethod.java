package searchlight.model.slippery;

import searchlight.model.option.NamedConstant;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.Setting;
import searchlight.model.run.RunKind;

/** The ways to work out a slippery grid's values. */
public enum SlipMethod implements Algorithm, NamedConstant {
    VALUE_ITERATION("Value iteration"),
    POLICY_ITERATION("Policy iteration"),
    RANDOM_POLICY("Random policy");

    private final String label;

    SlipMethod(String label) {
        this.label = label;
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
