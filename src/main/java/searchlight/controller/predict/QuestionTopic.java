package searchlight.controller.predict;

import searchlight.controller.solve.Solution;
import searchlight.model.search.Run;
import searchlight.model.search.RunTrait;

/** What a class can be asked to predict. */
public enum QuestionTopic {
    NEXT("what is expanded next"),
    VALUE("a value"),
    ARROW("an arrow");

    private final String words;

    QuestionTopic(String words) {
        this.words = words;
    }

    /** Completes "Predict ...". */
    public String words() {
        return words;
    }

    public boolean appliesTo(Solution solution) {
        if (this == NEXT) {
            return solution.phases().stream()
                    .anyMatch(phase ->
                            phase.has(RunTrait.FRONTIER) && phase.trace().stepCount() > 0);
        }
        return hasTable(solution)
                || (solution.values() != null && solution.values().largest() > 0);
    }

    /** Whether the run rewrites a table, so that a value or an arrow is asked of its next step. */
    static boolean hasTable(Solution solution) {
        Run run = solution.run();
        return run != null && run.table() != null;
    }
}
