package searchlight.controller.step;

import java.util.List;

/**
 * A question on what the next step makes of one place, for a run that rewrites a table.
 *
 * @param facts what the class needs to know
 * @param before the step to show while the question is open, and {@code after} once it is answered
 */
public record Forecast(
        int place, String question, String facts, List<Guess> guesses, String working, RunStep before, RunStep after) {
    public enum Subject {
        VALUE,
        ARROW
    }

    /** {@code flaw} says what is wrong with it, and is empty for a right one. */
    public record Guess(String label, String flaw) {}
}
