package searchlight.controller.marking;

import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import searchlight.model.marking.Mark;
import searchlight.model.puzzle.Algorithm;

/**
 * One line of a class's marks.
 *
 * @param score null where the teacher must decide
 * @param mark null where no answer could be read
 */
public record PartMark(
        String student,
        String variant,
        Algorithm part,
        @Nullable BigDecimal score,
        @Nullable Mark mark,
        String feedback) {
    public static final List<String> HEADINGS = List.of("student", "variant", "part", "score", "mistakes", "feedback");

    /** In the order of {@link #HEADINGS}. */
    public List<String> cells() {
        return List.of(
                student,
                variant,
                part.id(),
                score == null ? "" : score.toPlainString(),
                mark == null ? "" : String.join(" ", mark.mistakeIds()),
                feedback);
    }

    /** With a matter for the teacher put first. Unless the score {@code stands}, it moves into the feedback. */
    PartMark doubted(String doubt, boolean stands) {
        String held = stands || score == null ? "" : " It would score " + score.toPlainString() + ".";
        return new PartMark(
                student, variant, part, stands ? score : null, mark, "To decide: " + doubt + held + " " + feedback);
    }
}
