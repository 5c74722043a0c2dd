package searchlight.model.run;

import static searchlight.model.run.RunTrait.EXPLORED_SET;
import static searchlight.model.run.RunTrait.FINE_STEPS;
import static searchlight.model.run.RunTrait.FRONTIER;
import static searchlight.model.run.RunTrait.GOAL_TEST;
import static searchlight.model.run.RunTrait.OWN_EFFORT;
import static searchlight.model.run.RunTrait.SUCCESSIVE_TABLES;
import static searchlight.model.run.RunTrait.TREE;
import static searchlight.model.run.RunTrait.VALUE_TABLE;

import java.util.Set;

/** A kind of run: its words and what it has. Panels and pictures ask for those, and never which kind it is. */
public enum RunKind {
    SEARCH(RunWords.SEARCH, TREE, FRONTIER, FINE_STEPS, GOAL_TEST, EXPLORED_SET, OWN_EFFORT),
    /** A walk along the plan that a search too wide to record has found. */
    REPLAY(RunWords.REPLAY, TREE, FRONTIER, FINE_STEPS, GOAL_TEST, EXPLORED_SET),
    /** The value table spreading from the goals: g is a place's value. */
    WAVEFRONT(RunWords.FILL, TREE, FRONTIER, FINE_STEPS, VALUE_TABLE),
    /** The value table written depth-first: a step is one write, and a node's parent is its caller. */
    RECURSIVE_FILL(RunWords.FILL, TREE, VALUE_TABLE),
    /** Each step rewrites a whole table from the one before, as value iteration does. */
    SWEEPS(RunWords.SWEEPS, FINE_STEPS, SUCCESSIVE_TABLES);

    @SuppressWarnings("ImmutableEnumChecker") // A record of strings.
    private final RunWords words;

    @SuppressWarnings("ImmutableEnumChecker") // Set.of is immutable.
    private final Set<RunTrait> traits;

    RunKind(RunWords words, RunTrait... traits) {
        this.words = words;
        this.traits = Set.of(traits);
    }

    public RunWords words() {
        return words;
    }

    public boolean has(RunTrait trait) {
        return traits.contains(trait);
    }
}
