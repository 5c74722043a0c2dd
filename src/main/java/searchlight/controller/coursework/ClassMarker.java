package searchlight.controller.coursework;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toSet;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import searchlight.controller.solve.Job;
import searchlight.format.exercise.AnswerSheet;
import searchlight.format.exercise.Decisions;
import searchlight.format.exercise.Submission;
import searchlight.model.exercise.AnswerKey;
import searchlight.model.exercise.Asked;
import searchlight.model.exercise.Roster;
import searchlight.model.exercise.Student;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Algorithm;

/**
 * Marks every row of a class's answers. What cannot be marked is set down for the teacher, and the rest goes on. It
 * remembers each part's mark, so marking again after a decision is quick.
 */
final class ClassMarker {
    private record Answered(int variant, Algorithm part, Map<Asked, String> answers, boolean anyTie) {}

    private final AnswerKey key;
    private final Roster roster;
    private final Map<Answered, PartMark> marked = new HashMap<>();

    ClassMarker(AnswerKey key, Roster roster) {
        this.key = key;
        this.roster = roster;
    }

    ClassMarks mark(AnswerSheet sheet, Decisions decisions, boolean anyTie, Job job) {
        List<StudentRows> everyone = StudentRows.gather(
                sheet.rows().stream().map(row -> DecidedRow.of(row, decisions)).toList(), roster);
        Identities identities = new Identities(everyone);
        List<StudentMarks> students = new ArrayList<>();
        for (StudentRows student : everyone) {
            job.advance((double) students.size() / everyone.size());
            Optional<DecidedRow> counted = student.counted();
            List<MarkedRow> rows = student.rows().stream()
                    .map(row -> mark(
                            row,
                            student,
                            anyTie,
                            counted.equals(Optional.of(row))
                                    ? Stream.concat(
                                                    choiceOfRow(student, row).stream(),
                                                    identities.matter(student, row).stream())
                                            .toList()
                                    : List.of()))
                    .toList();
            students.add(new StudentMarks(
                    student.student(),
                    student.isOnTheRoster(),
                    student.givenVariant(),
                    rows,
                    counted.map(row -> rows.get(student.rows().indexOf(row)))));
        }
        return new ClassMarks(
                key.parts(),
                sheet,
                students,
                Stream.concat(sheet.notices().stream(), lapsed(sheet, decisions).stream())
                        .toList());
    }

    private MarkedRow mark(DecidedRow row, StudentRows student, boolean anyTie, List<Matter> aboutTheStudent) {
        int variant = variantOf(row, student);
        List<Algorithm> parts = key.parts().stream()
                .filter(part -> !row.submission().answersTo(part).isEmpty())
                .toList();
        if (row.submission().isBlank()) {
            return new MarkedRow(row, variant, parts, List.of(), List.of());
        }
        List<PartMark> marks = parts.stream()
                .filter(part -> key.variants().contains(variant))
                .map(part -> requireNonNull(marked.computeIfAbsent(
                        new Answered(variant, part, row.submission().answersTo(part), anyTie),
                        answered -> PartMarker.mark(key.part(variant, part), answered.answers(), anyTie))))
                .toList();
        List<Matter> matters = new ArrayList<>();
        if (parts.stream().anyMatch(part -> row.typedScore(part).isEmpty())) {
            new RowCheck(key, row, variant)
                    .matter(student.givenVariant())
                    .filter(matter -> !isAccepted(matter, row))
                    .ifPresent(matters::add);
        }
        // A row in the wrong columns is bound to have unreadable cells, so they are not reported as well.
        if (matters.isEmpty()) {
            marks.stream()
                    .filter(mark ->
                            mark.score() == null && row.typedScore(mark.part()).isEmpty())
                    .forEach(mark -> matters.add(unreadable(mark, variant, anyTie)));
        }
        aboutTheStudent.stream().filter(matter -> !isAccepted(matter, row)).forEach(matters::add);
        return new MarkedRow(row, variant, parts, marks, matters);
    }

    private Matter unreadable(PartMark mark, int variant, boolean anyTie) {
        BigDecimal rest = PartMarker.scoreOfTheReadable(key.part(variant, mark.part()), mark.answers(), anyTie);
        return new Matter(
                Matter.Kind.UNREADABLE, mark.feedback(), List.of(Decision.score(mark.part(), rest.toPlainString())));
    }

    private static boolean isAccepted(Matter matter, DecidedRow row) {
        return matter.kind().acceptance().filter(row::has).isPresent();
    }

    /** Where none is written, it is the one that the student was given, or the only one. */
    private int variantOf(DecidedRow row, StudentRows student) {
        if (row.variant() != Roster.NO_VARIANT || !row.submission().variant().isEmpty()) {
            return row.variant();
        }
        return key.variants().size() == 1 ? Collections.min(key.variants()) : student.givenVariant();
    }

    /** A choice is kept with the number of submissions that there were to choose from. */
    private static Optional<Matter> choiceOfRow(StudentRows student, DecidedRow counted) {
        Optional<String> chosenAmong = counted.value(Decision.COUNT.key());
        if (chosenAmong.isPresent()) {
            return chosenAmong
                    .filter(count -> count.matches("\\d{1,6}")
                            && Integer.parseInt(count) < student.submissions().size())
                    .map(count -> new Matter(
                            Matter.Kind.AFTER_A_CHOICE,
                            "You chose this submission, and it still counts, but the student has handed in another since.",
                            List.of(Decision.COUNT)));
        }
        return student.isLatestInDoubt() || student.lacksATime()
                ? Optional.of(new Matter(
                        Matter.Kind.WHICH_IS_LATEST,
                        "Which of "
                                + Words.list(
                                        student.submissions().stream()
                                                .map(DecidedRow::where)
                                                .toList(),
                                        "and")
                                + (student.lacksATime()
                                        ? " was handed in last is not known, since a time is missing or cannot be read."
                                        : " is the latest depends on whether the dates have the day or the month first."),
                        List.of(Decision.COUNT)))
                : Optional.empty();
    }

    /** A decision about a row that has since been changed or removed is kept, but the teacher should know that it is idle. */
    private static List<String> lapsed(AnswerSheet sheet, Decisions decisions) {
        Set<String> present = sheet.rows().stream().map(Submission::fingerprint).collect(toSet());
        List<String> students = decisions.entries().stream()
                .filter(entry -> !entry.about().isEmpty() && !present.contains(entry.subject()))
                .map(entry -> Words.quote(entry.about()))
                .distinct()
                .toList();
        return students.isEmpty()
                ? List.of()
                : List.of(
                        "What you decided about " + Words.list(students, "and")
                                + " is not used, since no row of this table has those answers. It stays in the set's decisions.csv.");
    }

    /** Notices a row whose student is not named, is not on the roster, or may be the same as another. */
    private final class Identities {
        private final Map<StudentRows, Student> students = new HashMap<>();
        private final List<StudentRows> everyone;
        private final List<DecidedRow> renamed;

        Identities(List<StudentRows> everyone) {
            this.everyone = everyone;
            renamed = StudentRows.renamed(
                    everyone.stream().flatMap(rows -> rows.rows().stream()).toList());
            everyone.forEach(rows -> students.put(rows, rows.student()));
        }

        Optional<Matter> matter(StudentRows rows, DecidedRow row) {
            // A name that the teacher typed may miss the roster too.
            if (rows.isOnTheRoster()
                    || (roster.isEmpty() && row.value(Decision.STUDENT).isPresent())) {
                return Optional.empty();
            }
            Student student = studentOf(rows);
            if (student.label().isEmpty() || !roster.isEmpty()) {
                return ofSeveral(student).or(() -> Optional.of(unknown(student, row)));
            }
            Optional<String> corrected = StudentRows.correctedElsewhere(row, renamed);
            if (corrected.isPresent()) {
                return corrected.map(who -> new Matter(
                        Matter.Kind.WHO,
                        "You took another row with this name as " + Words.quote(who) + ".",
                        List.of(Decision.student(who))));
            }
            return everyone.stream()
                    .takeWhile(other -> !other.equals(rows))
                    .filter(other -> other.counted().isPresent()
                            && (studentOf(other).agreesInAnId(student)
                                    || (studentOf(other).isNamedAs(student)
                                            && !studentOf(other).differsInAnId(student))))
                    .findFirst()
                    .map(other -> new Matter(
                            Matter.Kind.WHO,
                            Words.capitalised(other.counted().orElseThrow().where())
                                    + (studentOf(other).agreesInAnId(student)
                                            ? " has the same id under another name."
                                            : " has the same name and another variant.")
                                    + " They are counted as two students."));
        }

        /** Two on the roster may have the row's name, or one its name and another its id. */
        private Optional<Matter> ofSeveral(Student written) {
            List<Student> fitting = roster.students().stream()
                    .filter(student -> student.isNamedLike(written) || student.sharesAnIdWith(written))
                    .toList();
            if (fitting.size() < 2
                    || fitting.stream().anyMatch(student -> student.ids().isEmpty())) {
                return Optional.empty();
            }
            return Optional.of(new Matter(
                    Matter.Kind.WHO,
                    "The name or the id fits "
                            + Words.list(
                                    fitting.stream().map(Student::fullLabel).toList(), "and") + ".",
                    fitting.stream().map(this::naming).toList()));
        }

        /**
         * Suggests a student on the roster who has no row and could have had this variant. Where there are several, it is
         * the one who shares a word of the name.
         */
        private Matter unknown(Student student, DecidedRow row) {
            List<StudentRows> absent = everyone.stream()
                    .filter(other -> other.counted().isEmpty() && other.isOnTheRoster())
                    .filter(other -> other.givenVariant() == Roster.NO_VARIANT || other.givenVariant() == row.variant())
                    .toList();
            List<Student> likely = absent.stream()
                    .filter(other -> (absent.size() == 1 && other.givenVariant() != Roster.NO_VARIANT)
                            || (!student.name().isEmpty() && !studentOf(other).isNamedUnlike(student)))
                    .map(this::studentOf)
                    .toList();
            Optional<Student> only = likely.size() == 1 ? Optional.of(likely.get(0)) : Optional.empty();
            return new Matter(
                    Matter.Kind.WHO,
                    (student.label().isEmpty() ? "No student is named." : "This student is not on the roster.")
                            + only.map(one -> " It may be " + one.fullLabel() + ", who has no row.")
                                    .orElse(""),
                    only.map(this::naming).stream().toList());
        }

        private Decision naming(Student student) {
            boolean toldByName = student.ids().isEmpty()
                    || roster.students().stream().filter(student::isNamedLike).count() == 1;
            return Decision.student(toldByName ? student.label() : student.firstId());
        }

        private Student studentOf(StudentRows rows) {
            return requireNonNull(students.get(rows));
        }
    }
}
