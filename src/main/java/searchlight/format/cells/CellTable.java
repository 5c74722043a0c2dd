package searchlight.format.cells;

import java.util.List;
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
                ? Workbooks.sheets(source)
                : List.of(new CellTable("", Csv.rows(source.text().content())));
    }
}
