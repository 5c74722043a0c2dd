package searchlight.format.exercise;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import searchlight.format.cells.CellRow;
import searchlight.format.cells.CellTable;
import searchlight.format.reader.Columns;
import searchlight.format.text.Source;
import searchlight.model.answer.WrittenCost;
import searchlight.model.exercise.AnswerKey;
import searchlight.model.exercise.PartQuestion;
import searchlight.model.exercise.Roster;
import searchlight.model.exercise.Student;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/**
 * A class's answers, as an online form or a spreadsheet saves them: a row for each submission.
 *
 * @param tables the columns of each sheet that was read
 * @param notices sentences on what the file lacks
 */
public record AnswerSheet(List<Submission> rows, List<AnswerColumns> tables, List<String> notices) {
    private static final int MOST_TITLE_ROWS = 50;
    private static final int MOST_ROWS = 5000;
    private static final int MOST_COLUMNS = 300;

    /** Every sheet of a workbook that has answers is read. The options and the decisions say what its columns hold. */
    public static AnswerSheet read(Path file, AnswerKey key, Roster roster, Columns options, Decisions kept) {
        return Source.naming(file.toString(), () -> {
            List<CellTable> all = CellTable.read(Source.of(file));
            List<Submission> rows = new ArrayList<>();
            List<AnswerColumns> tables = new ArrayList<>();
            List<String> notices = new ArrayList<>();
            for (CellTable table : all) {
                checkSize(table);
                CellRow header = header(table, key);
                List<CellRow> body = body(table, header);
                List<SheetColumn> columns = SheetColumn.of(header, body);
                if (all.size() > 1 && !isOfAnswers(columns, key)) {
                    notices.add(
                            "The sheet " + Words.quote(table.name()) + " has no students' answers, and was not read.");
                } else if (!body.isEmpty()) {
                    AnswerColumns roles =
                            new AnswerColumns(columns, key, roster, ChosenColumns.of(columns, key, options, kept));
                    tables.add(roles);
                    notices.addAll(roles.notices());
                    addRows(rows, all.size() > 1 ? table.name() + "!" : "", body, roles, key);
                }
            }
            if (rows.isEmpty()) {
                throw new InputException("There are no answers under the headings.");
            }
            return new AnswerSheet(rows, tables, notices.stream().distinct().toList());
        });
    }

    /** The first table whose columns the teacher must be asked about. */
    public Optional<AnswerColumns> inDoubt() {
        return tables.stream().filter(table -> !table.doubts().isEmpty()).findFirst();
    }

    private static void checkSize(CellTable table) {
        if (table.rows().size() > MOST_ROWS
                || table.rows().stream()
                        .anyMatch(row -> row.cells().stream().skip(MOST_COLUMNS).anyMatch(cell -> !cell.isEmpty()))) {
            throw new InputException("A table of answers has at most " + Words.count(MOST_ROWS, "row") + " and "
                    + Words.count(MOST_COLUMNS, "column") + ".");
        }
    }

    /** A workbook may also have a sheet with the roster, or with the key. */
    private static boolean isOfAnswers(List<SheetColumn> columns, AnswerKey key) {
        return columns.stream().anyMatch(column -> column.isMostly(key::looksLikeStates))
                && Stream.of("part", "taken")
                        .anyMatch(keyHeading -> columns.stream()
                                .noneMatch(column -> column.says().is(keyHeading)));
    }

    /** Of the rows above the first answer, the one that is most like headings. It is blank if there are none. */
    private static CellRow header(CellTable table, AnswerKey key) {
        return table.rows().stream()
                .limit(MOST_TITLE_ROWS)
                .filter(row -> !isOfQuestionIds(row))
                .takeWhile(
                        row -> row.cells().stream().filter(key::looksLikeStates).count() <= headings(row, key) / 2)
                .max(Comparator.comparingLong(row -> headings(row, key)
                        + row.cells().stream().filter(cell -> !cell.isEmpty()).count()))
                .orElse(new CellRow(0, List.of()));
    }

    /** Qualtrics puts such a row under the headings. */
    private static boolean isOfQuestionIds(CellRow row) {
        return row.cell(0).startsWith("{\"ImportId\"");
    }

    private static long headings(CellRow row, AnswerKey key) {
        return row.cells().stream()
                .filter(cell -> cell.length() > 1 && !cell.contains("@"))
                .map(ColumnHeading::new)
                .filter(heading -> StudentColumns.isHeading(heading)
                        || heading.has("variant|version|response")
                        || heading.part(key.parts()).isPresent())
                .count();
    }

    /** A text file's rows are numbered by line, but a spreadsheet shows a cell of several lines as one row. */
    private static List<CellRow> body(CellTable table, CellRow header) {
        List<CellRow> body = new ArrayList<>();
        int extraLines = 0;
        for (CellRow row : table.rows()) {
            if (row.number() > header.number() && !row.cells().equals(header.cells()) && !isOfQuestionIds(row)) {
                body.add(new CellRow(row.number() - extraLines, row.cells()));
            }
            if (table.name().isEmpty()) {
                extraLines += (int) String.join("", row.cells())
                        .chars()
                        .filter(character -> character == '\n')
                        .count();
            }
        }
        return body;
    }

    private static void addRows(
            List<Submission> rows, String sheet, List<CellRow> body, AnswerColumns columns, AnswerKey key) {
        Optional<List<SubmissionTime>> times =
                columns.with(RowDetail.TIME).stream().findFirst().map(column -> SubmissionTime.readAll(column.cells()));
        StudentColumns students = columns.students();
        Map<String, Integer> copies = new HashMap<>();
        for (int index = 0; index < body.size(); index++) {
            Map<PartQuestion, String> answers = new LinkedHashMap<>();
            for (SheetColumn column : columns.all()) {
                if (columns.roleOf(column) instanceof PartQuestion question) {
                    answers.put(question, column.cells().get(index));
                }
            }
            Student student = students.student(index);
            String variant = cell(columns, RowDetail.VARIANT, index);
            String attempt = cell(columns, RowDetail.ATTEMPT, index);
            String content = fingerprint(sheet, student, variant, answers);
            int copy = copies.merge(content, 1, Integer::sum);
            rows.add(new Submission(
                    sheet + body.get(index).number(),
                    copy == 1 ? content : content + "-" + copy,
                    student,
                    variant,
                    attempt.matches("\\d{1,6}") ? Integer.parseInt(attempt) : 0,
                    times.isPresent() ? Optional.of(times.get().get(index)) : Optional.empty(),
                    answers,
                    spilled(body.get(index), columns, key),
                    body.get(index).cells().stream().skip(columns.all().size()).anyMatch(cell -> !cell.isEmpty())));
        }
    }

    /** Where a form puts its own score after each answer, what follows the last answer is such a score. */
    private static List<String> spilled(CellRow row, AnswerColumns columns, AnswerKey key) {
        IntSummaryStatistics places = columns.all().stream()
                .filter(column -> columns.roleOf(column) instanceof PartQuestion)
                .mapToInt(SheetColumn::index)
                .summaryStatistics();
        boolean sideBySide = places.getCount() > 0 && places.getMax() - places.getMin() + 1 == places.getCount();
        return sideBySide
                ? row.cells().stream()
                        .skip(places.getMax() + 1L)
                        .map(SheetColumn::typed)
                        .takeWhile(cell -> key.looksLikeStates(cell)
                                || WrittenCost.read(cell).isPresent())
                        .toList()
                : List.of();
    }

    /** It leaves out what a new export or a spreadsheet may change: the order of columns, times, and the form's own scores. */
    private static String fingerprint(
            String sheet, Student student, String variant, Map<PartQuestion, String> answers) {
        return Decisions.fingerprint(Stream.of(
                        Stream.of(sheet, student.name(), variant),
                        student.ids().values().stream().sorted(),
                        answers.values().stream()
                                .filter(answer -> !answer.isEmpty())
                                .sorted())
                .flatMap(Function.identity())
                .map(text -> text.replaceFirst("^0+(?=\\d+$)", ""))
                .toList());
    }

    private static String cell(AnswerColumns columns, RowDetail role, int row) {
        return columns.with(role).stream()
                .findFirst()
                .map(column -> column.cells().get(row))
                .orElse("");
    }
}
