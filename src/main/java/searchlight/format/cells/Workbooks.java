package searchlight.format.cells;

import java.util.List;
import searchlight.format.text.Source;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** Tells a workbook by its first bytes, so that the library is loaded only for one. */
public final class Workbooks {
    /** Empty cells before a filled one count, since one far cell in each row would fill the memory. */
    private static final int MOST_CELLS = 4_000_000;

    private Workbooks() {}

    static void checkCellCount(long count) {
        if (count > MOST_CELLS) {
            throw new InputException(
                    "A workbook has at most " + Words.count(MOST_CELLS, "cell") + ". Save a larger sheet as CSV.");
        }
    }

    /** Any archive or old Office file counts, and {@link #sheets} says what is wrong with it. */
    public static boolean isWorkbook(Source source) {
        return source.startsWith("PK\3\4") || source.startsWith("\u00D0\u00CF\u0011\u00E0");
    }

    /** The visible sheets that hold text or colour: at least one. A formula gives the value that was saved with it. */
    public static List<WorkbookSheet> sheets(Source source) {
        List<WorkbookSheet> sheets = new XlsxSheets()
                .read(source.bytes()).stream()
                        .filter(sheet -> !sheet.table().rows().isEmpty()
                                || !sheet.looks().fills.isEmpty())
                        .toList();
        if (sheets.isEmpty()) {
            throw new InputException(
                    "No cell of the workbook holds anything. Drawings are not read, so type the contents into the cells.");
        }
        return sheets;
    }
}
