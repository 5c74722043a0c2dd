package searchlight.format.exercise;

import static java.util.stream.Collectors.joining;

import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.cells.CellRow;
import searchlight.format.cells.CellTable;
import searchlight.format.text.Source;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Algorithm;

/**
 * A class's answers, as an online form or a spreadsheet saves them: a row for each student.
 *
 * @param reading which columns were taken for what, in a sentence
 * @param doubts sentences on what the table lacks
 */
public record AnswerSheet(List<Submission> rows, String reading, List<String> doubts) {
    private static final int MOST_TITLE_ROWS = 50;

    /** "7", "007", "7.0", "#7", "Variant 7" or the variant's file name. */
    private static final Pattern VARIANT_NUMBER = Pattern.compile(
            "(?i)'?(?:variant|version|var|v|no|nr)?[\\s\\p{Z}#._:-]*?(?<!^-|^\\.)0*(\\d{1,6})(?:[.,]0*|\\.searchlight)?");

    /**
     * One student's row.
     *
     * @param where as in "row 7", for messages
     * @param answers by part, less those that have no column
     * @param overruns whether it has more cells than there are headings, so that they may have slipped
     */
    public record Submission(
            String where, String student, String variant, Map<Algorithm, String> answers, boolean overruns) {
        public Optional<Integer> variantNumber() {
            Matcher number = VARIANT_NUMBER.matcher(Normalizer.normalize(variant, Normalizer.Form.NFKC));
            return number.matches() ? Optional.of(Integer.valueOf(number.group(1))) : Optional.empty();
        }
    }

    /** Every sheet of a workbook that has the columns is read. */
    public static AnswerSheet read(Path file, List<Algorithm> parts) {
        return Source.naming(file.toString(), () -> of(CellTable.read(Source.of(file)), parts));
    }

    private static AnswerSheet of(List<CellTable> tables, List<Algorithm> parts) {
        List<AnswerSheet> sheets = new ArrayList<>();
        List<String> doubts = new ArrayList<>();
        for (CellTable table : tables) {
            table.rows().stream()
                    .limit(MOST_TITLE_ROWS)
                    .filter(row -> new AnswerColumns(row, parts).partsHeaded() > 0)
                    .min(Comparator.comparingLong(row -> -new AnswerColumns(row, parts).partsHeaded()))
                    .ifPresentOrElse(
                            header -> sheets.add(
                                    under(header, table, tables.size() > 1 ? table.name() + ", row " : "row ", parts)),
                            () -> doubts.add("The sheet " + Words.quote(table.name())
                                    + " has no answers' headings, and was not read."));
        }
        if (sheets.isEmpty()) {
            throw new InputException(
                    "No row has the headings that are needed: student, variant, and one for each part ("
                            + parts.stream().map(Named::id).collect(joining(", ")) + ").");
        }
        List<Submission> rows =
                sheets.stream().flatMap(sheet -> sheet.rows().stream()).toList();
        if (rows.isEmpty()) {
            throw new InputException("There are no answers under the headings.");
        }
        sheets.forEach(sheet -> doubts.addAll(sheet.doubts()));
        return new AnswerSheet(rows, sheets.get(0).reading(), doubts);
    }

    private static AnswerSheet under(CellRow header, CellTable table, String rowWord, List<Algorithm> parts) {
        AnswerColumns columns = new AnswerColumns(header, parts);
        Map<Algorithm, Integer> partColumns = new LinkedHashMap<>();
        List<String> doubts = new ArrayList<>();
        for (Algorithm part : parts) {
            if (columns.of(part) == AnswerColumns.MISSING) {
                doubts.add(Words.capitalised(rowWord) + header.number() + " has no heading for " + part.id()
                        + ", so that part is not marked.");
            } else {
                partColumns.put(part, columns.of(part));
            }
        }
        List<Integer> student = columns.student();
        int variant = columns.variant();
        List<Submission> rows = new ArrayList<>();
        int extraLines = 0;
        for (CellRow row : table.rows()) {
            // A text file's rows are numbered by line, and a spreadsheet shows a cell of several lines as one row.
            int number = row.number() - extraLines;
            extraLines += table.name().isEmpty()
                    ? (int) String.join("", row.cells())
                            .chars()
                            .filter(character -> character == '\n')
                            .count()
                    : 0;
            if (row.number() > header.number() && !row.cells().equals(header.cells())) {
                Map<Algorithm, String> answers = new HashMap<>();
                partColumns.forEach((part, column) -> answers.put(part, row.cell(column)));
                boolean overruns =
                        row.cells().stream().skip(header.cells().size()).anyMatch(cell -> !cell.isEmpty());
                String who =
                        student.stream().map(row::cell).collect(joining(" ")).strip();
                rows.add(new Submission(rowWord + number, who, row.cell(variant), answers, overruns));
            }
        }
        for (Algorithm part : partColumns.keySet()) {
            if (rows.size() > 1
                    && rows.stream().allMatch(row -> "".equals(row.answers().get(part)))) {
                doubts.add("The column for " + part.id() + " is empty, so everyone scores 0 for that part.");
            }
        }
        String reading = "Read: " + Words.count(rows.size(), "row") + ", from the columns "
                + Stream.of(student, List.of(variant), partColumns.values())
                        .flatMap(Collection::stream)
                        .map(column -> Words.quote(header.cell(column)))
                        .collect(joining(", "))
                + ".";
        return new AnswerSheet(rows, reading, doubts);
    }
}
