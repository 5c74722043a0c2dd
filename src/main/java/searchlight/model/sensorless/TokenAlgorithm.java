package searchlight.model.sensorless;

import java.util.List;
import searchlight.model.option.NamedConstant;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.Setting;
import searchlight.model.run.Run;
import searchlight.model.run.RunTrait;

/** The ways to solve a sensorless maze that other puzzles do not have. */
public enum TokenAlgorithm implements Algorithm, NamedConstant {
    /** A* where a proof is within reach, otherwise the best that the beam finds in the time allowed. */
    AUTO("Automatic"),
    MERGE_THEN_WALK("Merge, then walk"),
    BEAM("Beam search");

    private final String label;

    TokenAlgorithm(String label) {
        this.label = label;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public boolean picksAnother() {
        return this == AUTO;
    }

    @Override
    public String labelAfter(Run run) {
        if (!picksAnother() || run.phases().isEmpty()) {
            return label;
        }
        return label + (run.phases().get(0).has(RunTrait.OWN_EFFORT) ? ": A*" : ": beam");
    }

    @Override
    public boolean uses(Setting setting) {
        return switch (this) {
            case AUTO -> ClassicAlgorithm.ASTAR.uses(setting);
            case MERGE_THEN_WALK -> ClassicAlgorithm.BFS.uses(setting);
            case BEAM -> setting == Setting.ALGORITHM || setting == Setting.TIME;
        };
    }

    @Override
    public List<String> conventions() {
        return this != MERGE_THEN_WALK
                ? List.of()
                : List.of(
                        "Search twice: first for any state in which the tokens share a cell, and then afresh from that cell to the goal.");
    }
}
