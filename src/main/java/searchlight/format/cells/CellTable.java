package searchlight.format.cells;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.IntStream;
import searchlight.format.text.Source;

/**
 * A CSV file, or one sheet of a workbook. Rows with nothing in them are left out.
 *
 * @param name the sheet's, or empty
 */
public record CellTable(String name, List<CellRow> rows) {
    /** The sheets of an .xlsx workbook that hold something, or the one table of a text with any usual separator. */
    public static List<CellTable> read(Source source) {
        return Workbooks.isWorkbook(source)
                ? Workbooks.sheets(source).stream()
                        .map(WorkbookSheet::table)
                        .filter(table -> !table.rows().isEmpty())
                        .toList()
                : List.of(new CellTable("", Csv.rows(source.text().content())));
    }

    /** The smallest rectangle that holds everything, as tab-separated text in which each row keeps its number. */
    public String pasted() {
        if (rows.isEmpty()) {
            return "";
        }
        int left = rows.stream()
                .mapToInt(row ->
                        (int) row.cells().stream().takeWhile(String::isEmpty).count())
                .min()
                .orElse(0);
        int right = rows.stream()
                .flatMapToInt(row -> IntStream.range(0, row.cells().size())
                        .filter(index -> !row.cell(index).isEmpty()))
                .max()
                .orElse(0);
        Workbooks.checkCellCount((right - left + 1L)
                * (rows.get(rows.size() - 1).number() - rows.get(0).number() + 1));
        StringBuilder text = new StringBuilder();
        int written = 0;
        for (CellRow row : rows) {
            text.append((written == 0 ? "\n" : "\t".repeat(right - left) + "\n")
                            .repeat(Math.max(0, row.number() - written - 1)))
                    .append(IntStream.rangeClosed(left, right)
                            .mapToObj(row::cell)
                            .map(CellTable::escaped)
                            .collect(joining("\t", "", "\n")));
            written = row.number();
        }
        return text.toString();
    }

    static String escaped(String cell) {
        String flat = cell.length() < 2 ? cell : cell.replaceAll("\\s+", " ");
        return flat.contains("\"") ? '"' + flat.replace("\"", "\"\"") + '"' : flat;
    }
}
