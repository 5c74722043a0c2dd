package searchlight.format.exercise;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import searchlight.format.cells.CellRow;
import searchlight.format.cells.CellTable;
import searchlight.format.text.Source;
import searchlight.model.exercise.Roster;
import searchlight.model.exercise.Student;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** Reads a list of students: a table with headings, or just a name to a line, with or without ids and addresses. */
public final class RosterReader {
    private static final int MOST_STUDENTS = 2000;
    private static final int MOST_TITLE_ROWS = 20;
    /** A row with more cells than this and no other row is a list of students, as in the address line of a mail. */
    private static final int MOST_CELLS_OF_A_STUDENT = 3;

    private static final String USUAL_HEADING =
            "((student|full|first|last|display|user|login|e ?mail|sur)s? ?)?(names?|ids?|number|address)?|learner|pupil|participant|nom|nombre";

    private static final Pattern LIST_MARK = Pattern.compile("^(?:\\d{1,4}[.)]|[-*•])\\s+");
    private static final Pattern ID = Pattern.compile("(?<![\\p{L}\\p{N}])\\p{L}{0,4}\\d{3,}[\\p{L}\\p{N}]*");
    /** Canvas puts these rows among the students. */
    private static final Pattern NO_STUDENT = Pattern.compile("Points Possible|Student, Test");

    private RosterReader() {}

    /** @throws InputException if the file names nobody, or too many */
    public static Roster read(Path file) {
        return Source.naming(file.toString(), () -> {
            List<Student> students = new ArrayList<>();
            Set<Student> seen = new HashSet<>();
            for (CellTable table : CellTable.read(Source.of(file))) {
                if (table.rows().size() > MOST_STUDENTS + MOST_TITLE_ROWS) {
                    throw new InputException("A roster has at most " + Words.count(MOST_STUDENTS, "student") + ".");
                }
                // Two students may have one name, but the same id twice is one student.
                studentsOf(table.rows()).stream()
                        .filter(student -> !student.label().isEmpty()
                                && !NO_STUDENT.matcher(student.name()).matches())
                        .filter(student -> student.ids().isEmpty() || seen.add(student))
                        .forEach(students::add);
            }
            if (students.isEmpty()) {
                throw new InputException("It names no student. Write one name to a line.");
            }
            return Roster.of(students);
        });
    }

    private static List<Student> studentsOf(List<CellRow> rows) {
        int header = 0;
        for (int index = 1; index < Math.min(rows.size(), MOST_TITLE_ROWS); index++) {
            header = headings(rows.get(index)) > headings(rows.get(header)) ? index : header;
        }
        if (rows.isEmpty() || headings(rows.get(header)) == 0) {
            return unheaded(rows);
        }
        CellRow headings = rows.get(header);
        List<CellRow> body = rows.stream()
                .skip(header + 1L)
                .filter(row -> !row.cells().equals(headings.cells()))
                .toList();
        if (headings.cells().size() == 1) {
            return unheaded(body);
        }
        StudentColumns columns = StudentColumns.find(SheetColumn.of(headings, body));
        for (CellRow row : body) {
            if (row.cells().stream().skip(headings.cells().size()).anyMatch(cell -> !cell.isEmpty())) {
                throw new InputException("Line " + row.number()
                        + " has more cells than there are headings. Put a name that has a comma in quotes.");
            }
        }
        return IntStream.range(0, body.size()).mapToObj(columns::student).toList();
    }

    /** How many headings the row has. A lone one must be a usual one, since a student may be called "Test Name". */
    private static long headings(CellRow row) {
        List<ColumnHeading> found = row.cells().stream()
                .filter(cell -> !cell.matches(".*[\\d@].*"))
                .map(ColumnHeading::new)
                .filter(StudentColumns::isHeading)
                .toList();
        return found.size() == 1 && !found.get(0).is(USUAL_HEADING) ? 0 : found.size();
    }

    private static List<Student> unheaded(List<CellRow> rows) {
        if (rows.size() == 1
                && (rows.get(0).cells().size() > MOST_CELLS_OF_A_STUDENT
                        || rows.get(0).cells().stream().allMatch(cell -> cell.contains("@")))) {
            return rows.get(0).cells().stream()
                    .map(cell -> student(List.of(cell)))
                    .toList();
        }
        // After a whole name, a column such as the tutor group says the same of many students.
        List<SheetColumn> columns = new ArrayList<>();
        int words = 0;
        for (SheetColumn column : SheetColumn.of(new CellRow(0, List.of()), rows)) {
            if (words < 2 || 2 * column.distinctCells() > column.filled().size()) {
                columns.add(column);
                words += column.isMostly(cell -> cell.matches("\\S*[\\d@]\\S*"))
                        ? 0
                        : column.isMostly(cell -> cell.contains(" ")) ? 2 : 1;
            }
        }
        return IntStream.range(0, rows.size())
                .mapToObj(row -> student(
                        columns.stream().map(column -> column.cells().get(row)).toList()))
                .toList();
    }

    /** From cells such as "Lee", "Ann" and "s1234", or "1. Ann Lee &lt;ann@example.edu&gt;". */
    private static Student student(List<String> cells) {
        Map<String, String> ids = new LinkedHashMap<>();
        List<String> name = new ArrayList<>();
        for (String cell : cells) {
            String rest = take(StudentColumns.ADDRESS, LIST_MARK.matcher(cell).replaceFirst(""), "email", ids);
            rest = rest.matches("\\S*\\d\\S*") && cells.size() > 1
                    ? take(Pattern.compile(".+"), rest, "id", ids)
                    : take(ID, rest, "id", ids);
            name.add(rest.replaceAll("<\\s*>|\\(\\s*\\)|^\"|\"\\s*(?=<|$)|\\s[-–]\\s*$", " "));
        }
        return new Student(String.join(" ", name).replaceAll("\\s+", " ").strip(), ids);
    }

    /** Moves what the pattern finds into the ids, and returns the rest of the text. Of two ids the longer is kept. */
    private static String take(Pattern pattern, String text, String heading, Map<String, String> ids) {
        Matcher found = pattern.matcher(text);
        if (!found.find()) {
            return text;
        }
        ids.merge(heading, found.group(), (old, next) -> next.length() > old.length() ? next : old);
        return found.replaceFirst("");
    }
}
