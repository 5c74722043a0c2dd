package searchlight.format.exercise;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import searchlight.model.exercise.Roster;
import searchlight.model.exercise.Student;

/** The columns that say who a row is about. A name may be split over several. */
record StudentColumns(List<SheetColumn> names, List<SheetColumn> ids) {
    static final Pattern ADDRESS = Pattern.compile("[^\\s@<>,;()]{1,64}@[^\\s@<>,;()]{1,200}");

    private static final String PART_OF_A_NAME =
            ".*\\b(first|last|given|family|fore|sur) ?names?\\b.*|vorname|nachname|prénom|nom de famille|apellidos?( s)?"
                    + "|cognome|sobrenome|voornaam|achternaam";
    private static final String NAME = "name|nom|nombre|nome|naam";
    private static final String ID = "id|ids?number|user ?name|login|net ?id|uid|sid|e ?mail|matri[ck]\\w*"
            + "|(student|candidate|registration|roll|exam) (number|no|nr|num|code)";
    /** Others than the student have names and ids too. */
    private static final String OF_ANOTHER = "section|course|group|team|quiz|file|tutor|teacher|instructor|ta|marker"
            + "|partner|response|submission|question|agree|confirm|consent|honou?r";

    static StudentColumns find(List<SheetColumn> columns) {
        // Microsoft Forms numbers its responses under "ID", so a student who answers twice has two.
        boolean numbersResponses =
                columns.stream().anyMatch(column -> column.says().is("completion time"));
        List<SheetColumn> own = columns.stream()
                .filter(column -> !column.filled().isEmpty()
                        && !column.says().isAddedByAForm()
                        && !column.says().has(OF_ANOTHER)
                        && !(numbersResponses && column.says().is("id")))
                .toList();
        List<SheetColumn> ids = own.stream()
                .filter(column -> column.isMostly(ADDRESS.asMatchPredicate())
                        || (column.says().has(ID) && !column.says().has("name and|name or") && !isYesOrNo(column)))
                .toList();
        List<SheetColumn> rest = own.stream()
                .filter(column -> !ids.contains(column) && !isYesOrNo(column))
                .toList();
        List<SheetColumn> split =
                rest.stream().filter(column -> column.says().is(PART_OF_A_NAME)).toList();
        List<SheetColumn> whole = rest.stream()
                .filter(column -> !split.contains(column) && isName(column.says()))
                .sorted(Comparator.comparingLong(SheetColumn::distinctCells).reversed())
                .limit(1)
                .toList();
        if (split.size() == 1 && whole.size() == 1 && whole.get(0).says().is(NAME)) {
            // "Name" beside "Surname" is the other half of the name.
            return new StudentColumns(
                    rest.stream()
                            .filter(column -> split.contains(column) || whole.contains(column))
                            .toList(),
                    ids);
        }
        return new StudentColumns(split.size() > 1 || whole.isEmpty() ? split : whole, ids);
    }

    /** Whether a heading alone says that its column tells students apart. */
    static boolean isHeading(ColumnHeading heading) {
        return isName(heading) || heading.is(PART_OF_A_NAME) || heading.has(ID);
    }

    /**
     * A form's "Student number" may be the roster's "ID". Under the roster's heading, a mistyped id is seen to differ from
     * the roster's, and does not reach the gradebook beside it.
     */
    StudentColumns headedAsIn(Roster roster) {
        List<SheetColumn> headed = new ArrayList<>(ids);
        List<Student> students = roster.students();
        for (String heading : Roster.idHeadings(students)) {
            if (headed.stream().noneMatch(column -> column.heading().equals(heading))) {
                headed.stream()
                        .filter(column -> column.isMostly(cell -> isAnIdOf(students, heading, cell)))
                        .findFirst()
                        .ifPresent(column -> headed.set(
                                headed.indexOf(column), new SheetColumn(column.index(), heading, column.cells())));
            }
        }
        return new StudentColumns(names, headed);
    }

    /** Short numbers do not count, since they may just number the rows. */
    private static boolean isAnIdOf(List<Student> students, String heading, String cell) {
        Student written = new Student("", Map.of(heading, cell));
        return !cell.matches("\\d{1,3}") && students.stream().anyMatch(written::agreesInAnId);
    }

    Student student(int row) {
        Map<String, String> values = new LinkedHashMap<>();
        for (SheetColumn column : ids) {
            values.putIfAbsent(
                    column.heading().isEmpty() ? "id " + (column.index() + 1) : column.heading(),
                    column.cells().get(row));
        }
        String name = names.stream().map(column -> column.cells().get(row)).collect(joining(" "));
        return new Student(name.replace("\\,", ",").replaceAll("\\s+", " ").strip(), values);
    }

    private static boolean isName(ColumnHeading heading) {
        return heading.has("names?|fullname")
                || heading.is("students?|learner|pupil|candidate|participant|who are you|" + NAME);
    }

    private static boolean isYesOrNo(SheetColumn column) {
        return column.isMostly(cell -> cell.matches("(?i)yes|no|true|false|i agree"));
    }
}
