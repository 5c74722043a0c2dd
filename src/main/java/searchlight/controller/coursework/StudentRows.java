package searchlight.controller.coursework;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import searchlight.format.exercise.SubmissionTime;
import searchlight.model.exercise.Roster;
import searchlight.model.exercise.Student;

/** One student's rows. Students are told apart by id or address where there is one, and otherwise by name and variant. */
final class StudentRows {
    private final List<DecidedRow> rows = new ArrayList<>();
    private final List<Student> claims = new ArrayList<>();
    private final Optional<Roster.Seat> seat;

    private StudentRows(Optional<Roster.Seat> seat) {
        this.seat = seat;
    }

    /** The roster's students in its order, whether or not they have rows, and then all others in the table's order. */
    static List<StudentRows> gather(List<DecidedRow> table, Roster roster) {
        List<StudentRows> seated = roster.seats().stream()
                .map(seat -> new StudentRows(Optional.of(seat)))
                .toList();
        List<StudentRows> others = new ArrayList<>();
        List<DecidedRow> renamed = renamed(table);
        for (DecidedRow row : table) {
            Student claim = row.value(Decision.STUDENT)
                    .or(() -> correctedElsewhere(row, renamed).filter(who -> isMisspelt(row, roster)))
                    .map(who -> meant(who, row, table, roster))
                    .orElse(row.submission().student());
            if (claim.label().isEmpty() && row.submission().isBlank()) {
                continue;
            }
            StudentRows owner = roster.seatOf(claim, row.variant())
                    .map(seated::get)
                    .filter(student -> student.hasRoomFor(claim))
                    .or(() -> others.stream()
                            .filter(student -> student.owns(claim, row))
                            .findFirst())
                    .orElseGet(() -> new StudentRows(Optional.empty()));
            if (owner.seat.isEmpty() && owner.rows.isEmpty()) {
                others.add(owner);
            }
            owner.rows.add(row);
            owner.claims.add(claim);
        }
        // Beside a roster, a row such as "Average" with no answers is no student.
        others.removeIf(other -> !roster.isEmpty()
                && other.rows.stream().allMatch(row -> row.submission().isBlank()));
        return Stream.concat(seated.stream(), others.stream()).toList();
    }

    static List<DecidedRow> renamed(List<DecidedRow> table) {
        return table.stream()
                .filter(row -> row.value(Decision.STUDENT).isPresent())
                .toList();
    }

    /** Whom the teacher named for the rows that have this one's name, ids and variant, if that was always one student. */
    static Optional<String> correctedElsewhere(DecidedRow row, List<DecidedRow> renamed) {
        Student written = row.submission().student();
        List<String> named = renamed.stream()
                .filter(other -> !written.label().isEmpty()
                        && other.submission().student().equals(written)
                        && other.variant() == row.variant())
                .flatMap(other -> other.value(Decision.STUDENT).stream())
                .distinct()
                .toList();
        return named.size() == 1 ? Optional.of(named.get(0)) : Optional.empty();
    }

    /** Only a roster can tell. A name that is on it may have been corrected because two students share it. */
    private static boolean isMisspelt(DecidedRow row, Roster roster) {
        Student written = row.submission().student();
        return !roster.isEmpty()
                && !row.has(Decision.ACCEPT_NAME)
                && roster.seatOf(written, row.variant()).isEmpty()
                && roster.students().stream().noneMatch(written::isNamedLike);
    }

    /** The student whom the teacher has named: one on the roster, one in another row, or this row's under a new name. */
    private static Student meant(String who, DecidedRow row, List<DecidedRow> table, Roster roster) {
        Student named = new Student(who, Map.of());
        return roster.seatOf(named, row.variant())
                .map(seat -> roster.seats().get(seat).student())
                .or(() -> table.stream()
                        .map(other -> other.submission().student())
                        .filter(other -> other.sharesAnIdWith(named)
                                || (other.isNamedAs(named)
                                        && !other.differsInAnId(row.submission().student())))
                        .findFirst())
                .orElseGet(() -> new Student(who, row.submission().student().ids()));
    }

    /** Two students with one name and different ids cannot both be the one of that name on the roster. */
    private boolean hasRoomFor(Student claim) {
        return seat.orElseThrow().student().sharesAnIdWith(claim)
                || claims.stream().allMatch(earlier -> earlier.agreesInAnId(claim) || !earlier.differsInAnId(claim));
    }

    private boolean owns(Student claim, DecidedRow row) {
        Student own = student();
        int variant = rows.get(0).variant();
        boolean sameVariant = variant == row.variant()
                || variant == Roster.NO_VARIANT
                || row.variant() == Roster.NO_VARIANT
                || row.value(Decision.STUDENT).isPresent();
        if (own.agreesInAnId(claim)) {
            // An id that is typed by hand may be another student's by mistake.
            boolean sameName = own.isNamedLike(claim)
                    || own.name().isEmpty()
                    || claim.name().isEmpty();
            return sameName || (sameVariant && !own.isNamedUnlike(claim) && !own.differsInAnId(claim));
        }
        return own.isNamedAs(claim) && !own.differsInAnId(claim) && sameVariant;
    }

    Student student() {
        return Stream.concat(seat.map(Roster.Seat::student).stream(), claims.stream())
                .reduce(Student::completedBy)
                .orElseThrow();
    }

    List<DecidedRow> rows() {
        return rows;
    }

    boolean isOnTheRoster() {
        return seat.isPresent();
    }

    /** The roster's, or {@link Roster#NO_VARIANT}. */
    int givenVariant() {
        return seat.map(Roster.Seat::variant).orElse(Roster.NO_VARIANT);
    }

    List<DecidedRow> submissions() {
        return rows.stream().filter(DecidedRow::canCount).toList();
    }

    /** The one that the teacher picked, or else the latest. */
    Optional<DecidedRow> counted() {
        return submissions().stream()
                .filter(row -> row.has(Decision.COUNT))
                .findFirst()
                .or(() -> latest(SubmissionTime::dayFirst));
    }

    /** Whether it matters that "1/10/26" may have its day or its month first. */
    boolean isLatestInDoubt() {
        return !latest(SubmissionTime::dayFirst).equals(latest(SubmissionTime::monthFirst));
    }

    /** Whether the table has times, and yet one that is needed is missing or cannot be read, as in an unfinished attempt. */
    boolean lacksATime() {
        List<DecidedRow> all = submissions();
        return all.size() > 1
                && !isTimed()
                && all.stream().anyMatch(row -> row.submission().time().isPresent())
                && !(isNumbered()
                        && all.stream().anyMatch(row -> row.submission().attempt() > 1));
    }

    private boolean isNumbered() {
        return submissions().stream().allMatch(row -> row.submission().attempt() > 0);
    }

    private boolean isTimed() {
        return submissions().stream()
                .allMatch(row ->
                        row.submission().time().filter(SubmissionTime::isKnown).isPresent());
    }

    /** By attempt, then by time, then by place. An attempt or a time is used only if every row has one. */
    private Optional<DecidedRow> latest(Function<SubmissionTime, Optional<Long>> reading) {
        List<DecidedRow> all = submissions();
        boolean counted = isNumbered();
        boolean timed = isTimed();
        return all.isEmpty()
                ? Optional.empty()
                : Optional.of(Collections.max(
                        all,
                        Comparator.<DecidedRow>comparingInt(
                                        row -> counted ? row.submission().attempt() : 0)
                                .thenComparingLong(row -> timed
                                        ? row.submission()
                                                .time()
                                                .flatMap(reading)
                                                .orElse(0L)
                                        : 0)
                                .thenComparingInt(all::indexOf)));
    }
}
