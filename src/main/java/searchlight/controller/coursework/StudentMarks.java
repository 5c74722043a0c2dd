package searchlight.controller.coursework;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import searchlight.model.exercise.Roster;
import searchlight.model.exercise.Student;
import searchlight.model.puzzle.Algorithm;

/**
 * One student's line of the gradebook.
 *
 * @param givenVariant the roster's, or {@link Roster#NO_VARIANT}
 * @param rows all their rows, in the table's order
 * @param counted the submission that counts. It is empty for a student who handed nothing in
 */
public record StudentMarks(
        Student student, boolean onTheRoster, int givenVariant, List<MarkedRow> rows, Optional<MarkedRow> counted) {
    public static final String NOTHING_HANDED_IN = "Nothing handed in";

    public Optional<BigDecimal> score(Algorithm part) {
        return counted.flatMap(row -> row.score(part));
    }

    public Optional<BigDecimal> total() {
        return counted.flatMap(MarkedRow::total);
    }

    /** Whether another marking's line is about the same student, whose name may have been corrected since. */
    public boolean isSameAs(StudentMarks other) {
        return rows.isEmpty() && other.rows.isEmpty()
                ? student.equals(other.student)
                : !Collections.disjoint(fingerprints(), other.fingerprints());
    }

    List<String> fingerprints() {
        return rows.stream().map(row -> row.row().submission().fingerprint()).toList();
    }

    public boolean counts(MarkedRow row) {
        return counted.equals(Optional.of(row));
    }

    /** Those that have answers but do not count. */
    public List<MarkedRow> otherSubmissions() {
        return rows.stream()
                .filter(row -> !counts(row) && !row.row().submission().isBlank())
                .toList();
    }

    /** Whether they handed nothing in. Someone who is known only from rows that were left out is not of the class. */
    public boolean isMissing() {
        return counted.isEmpty() && (onTheRoster || otherSubmissions().isEmpty());
    }

    public List<Matter> matters() {
        return counted.map(MarkedRow::matters).orElse(List.of());
    }

    public String variantText() {
        return counted.or(() -> rows.stream().findFirst())
                .map(MarkedRow::variantText)
                .orElse(givenVariant == Roster.NO_VARIANT ? "" : Integer.toString(givenVariant));
    }

    /** Why the line has no total, or may still change. It is empty for most students. */
    public String note() {
        if (counted.isEmpty()) {
            return rows.stream().anyMatch(row -> row.row().has(Decision.LEAVE_OUT)) ? "Left out" : NOTHING_HANDED_IN;
        }
        return matters().isEmpty()
                ? ""
                : matters().stream()
                        .map(matter -> matter.kind().label())
                        .distinct()
                        .collect(joining("; ", "To decide: ", ""));
    }

    /** As in "Greedy best-first: wrong cost; A*: left h out". */
    public String mistakes() {
        return counted.stream()
                .flatMap(row -> Stream.concat(
                        row.standingMarks().stream()
                                .filter(mark -> !mark.faults().isEmpty())
                                .map(PartMark::summary),
                        row.parts().stream()
                                .filter(part -> row.row().typedScore(part).isPresent())
                                .map(part -> part.label() + ": scored by you")))
                .collect(joining("; "));
    }
}
