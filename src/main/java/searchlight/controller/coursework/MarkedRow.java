package searchlight.controller.coursework;

import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import searchlight.model.exercise.Roster;
import searchlight.model.puzzle.Algorithm;

/**
 * One submission, marked.
 *
 * @param variant the one that it was marked by, or {@link Roster#NO_VARIANT}
 * @param parts those that the table has columns for
 * @param marks what each part is worth as it stands. There are none without a variant
 * @param matters what is still to decide
 */
public record MarkedRow(
        DecidedRow row, int variant, List<Algorithm> parts, List<PartMark> marks, List<Matter> matters) {
    public Optional<PartMark> mark(Algorithm part) {
        return marks.stream().filter(mark -> mark.part().equals(part)).findFirst();
    }

    /** The score that the teacher typed, or else the part's own, unless a matter holds that back. */
    public Optional<BigDecimal> score(Algorithm part) {
        return row.typedScore(part)
                .or(() -> mark(part).filter(mark -> !isHeld()).map(PartMark::score));
    }

    /** Empty while any score is. */
    public Optional<BigDecimal> total() {
        return parts.stream().allMatch(part -> score(part).isPresent())
                ? parts.stream()
                        .flatMap(part -> score(part).stream())
                        .reduce(BigDecimal::add)
                        .map(BigDecimal::stripTrailingZeros)
                : Optional.empty();
    }

    /** The marks whose own score stands. */
    public List<PartMark> standingMarks() {
        return marks.stream()
                .filter(mark -> !isHeld()
                        && mark.score() != null
                        && row.typedScore(mark.part()).isEmpty())
                .toList();
    }

    /** The number, or what was written in its place. */
    public String variantText() {
        return variant == Roster.NO_VARIANT ? row.submission().variant() : Integer.toString(variant);
    }

    private boolean isHeld() {
        return matters.stream().anyMatch(matter -> matter.kind().holdsScores());
    }
}
