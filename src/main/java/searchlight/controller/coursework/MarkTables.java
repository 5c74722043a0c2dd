package searchlight.controller.coursework;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import searchlight.model.exercise.Roster;
import searchlight.model.exercise.Student;
import searchlight.model.option.Named;
import searchlight.model.puzzle.Algorithm;

/** A marked class as the rows of two tables, each with its headings first. */
public final class MarkTables {
    private MarkTables() {}

    /** A row for each student. */
    public static List<List<String>> gradebook(ClassMarks marks) {
        List<StudentMarks> students = marks.students().stream()
                .filter(student -> student.counted().isPresent() || student.isMissing())
                .toList();
        List<String> ids =
                Roster.idHeadings(students.stream().map(StudentMarks::student).toList());
        List<String> headings = new ArrayList<>(List.of("student"));
        headings.addAll(ids);
        headings.add("variant");
        marks.parts().stream().map(Named::id).forEach(headings::add);
        headings.addAll(List.of("total", "note"));
        List<List<String>> table = new ArrayList<>(List.of(headings));
        for (StudentMarks student : students) {
            List<String> row = new ArrayList<>(List.of(student.student().label()));
            row.addAll(student.student().idsUnder(ids));
            row.add(student.variantText());
            marks.parts().forEach(part -> row.add(text(student.score(part))));
            row.addAll(List.of(text(student.total()), student.note()));
            table.add(row);
        }
        return table;
    }

    /** A row for each part of each row of the answers, in their order. Ids are added where two students have one name. */
    public static List<List<String>> marks(ClassMarks marks) {
        List<Student> students =
                marks.students().stream().map(StudentMarks::student).toList();
        List<String> ids = students.stream().map(Student::label).distinct().count() < students.size()
                ? Roster.idHeadings(students)
                : List.of();
        Map<String, List<List<String>>> lines = new HashMap<>();
        for (StudentMarks student : marks.students()) {
            for (MarkedRow row : student.rows()) {
                lines.put(
                        row.row().submission().row(),
                        marks.parts().stream()
                                .map(part -> line(student, row, part, ids))
                                .toList());
            }
        }
        List<String> headings = new ArrayList<>(List.of("student", "variant", "part", "score", "mistakes", "feedback"));
        headings.addAll(ids);
        List<List<String>> table = new ArrayList<>(List.of(headings));
        marks.sheet().rows().forEach(row -> table.addAll(lines.getOrDefault(row.row(), List.of())));
        return table;
    }

    private static List<String> line(StudentMarks student, MarkedRow row, Algorithm part, List<String> ids) {
        Optional<BigDecimal> score = student.counts(row) ? row.score(part) : Optional.empty();
        List<String> line = new ArrayList<>(List.of(
                student.student().label(),
                row.variantText(),
                part.id(),
                text(score),
                row.mark(part)
                        .filter(mark ->
                                score.isPresent() && row.row().typedScore(part).isEmpty())
                        .map(PartMark::order)
                        .map(order -> String.join(" ", order.mistakeIds()))
                        .orElse(""),
                feedback(student, row, part)));
        line.addAll(student.student().idsUnder(ids));
        return line;
    }

    private static String feedback(StudentMarks student, MarkedRow row, Algorithm part) {
        if (!row.parts().contains(part)) {
            return "To decide: The table has no column for this part.";
        }
        if (row.row().submission().isBlank()) {
            return "No answer was given in this row.";
        }
        if (!student.counts(row)) {
            return student.counted()
                            .filter(counted -> !row.row().has(Decision.LEAVE_OUT))
                            .map(counted ->
                                    "Not counted, since " + counted.row().where() + " counts.")
                            .orElse("Left out.")
                    + row.score(part)
                            .map(score -> " It would score " + score.toPlainString() + ".")
                            .orElse("");
        }
        Optional<BigDecimal> score = row.score(part);
        String matters = row.matters().stream()
                .filter(matter -> matter.kind() != Matter.Kind.UNREADABLE)
                .map(matter -> matter.text() + " ")
                .collect(joining());
        String own = row.row().typedScore(part).isPresent()
                ? "The teacher gave this score."
                : row.mark(part)
                        .filter(mark -> score.isPresent() || matters.isEmpty())
                        .map(PartMark::feedback)
                        .orElse("");
        return ((score.isEmpty() || !matters.isEmpty() ? "To decide: " : "") + matters + own).strip();
    }

    private static String text(Optional<BigDecimal> score) {
        return score.map(BigDecimal::toPlainString).orElse("");
    }
}
