package searchlight.controller.coursework;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import searchlight.format.exercise.Decisions;
import searchlight.format.exercise.Submission;
import searchlight.model.exercise.Roster;
import searchlight.model.option.Numbers;
import searchlight.model.puzzle.Algorithm;

/** A row of the table, with what the teacher has decided about it. */
public record DecidedRow(Submission submission, List<Decision> decisions) {
    static DecidedRow of(Submission submission, Decisions kept) {
        List<Decision> decisions = kept.about(submission.fingerprint()).stream()
                .map(entry -> new Decision(entry.key(), entry.value()))
                .toList();
        return new DecidedRow(
                kept.value(submission.fingerprint(), Decision.MOVE)
                        .map(columns -> submission.moved(Decision.columnsToMove(columns)))
                        .orElse(submission),
                decisions);
    }

    /** As in "row 7". */
    public String where() {
        return "row " + submission.row();
    }

    /** The variant that was chosen or written, or {@link Roster#NO_VARIANT}. */
    int variant() {
        return Submission.variantNumber(value(Decision.VARIANT).orElse(submission.variant()));
    }

    public Optional<BigDecimal> typedScore(Algorithm part) {
        return value(part.id())
                .map(score -> Numbers.decimal("A score", score, 0, 1).stripTrailingZeros());
    }

    public boolean has(Decision decision) {
        return value(decision.key()).isPresent();
    }

    /** Whether it has answers, and was not left out. */
    boolean canCount() {
        return !submission.isBlank() && !has(Decision.LEAVE_OUT);
    }

    Optional<String> value(String key) {
        return decisions.stream()
                .filter(decision -> decision.key().equals(key))
                .map(Decision::value)
                .findFirst();
    }
}
