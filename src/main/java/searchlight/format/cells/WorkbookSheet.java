package searchlight.format.cells;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.dhatim.fastexcel.reader.CellAddress;

/**
 * One visible sheet of a workbook: what its cells hold, and how they look.
 *
 * @param fills the colour of each cell that is not white. One that is black or nearly so is {@link #BLACK}
 * @param boxed the cells that have a border on all four sides
 * @param hasOtherLooks whether walls may be drawn with borders, or by the formula of a conditional format
 * @param unreadLooks the beginning of a sentence for each thing that may draw walls where the cells are empty
 * @param unsavedFormulas the cells whose formula has no value saved with it
 */
public record WorkbookSheet(
        CellTable table,
        Map<Place, String> fills,
        Set<Place> boxed,
        boolean hasOtherLooks,
        List<String> unreadLooks,
        List<Place> unsavedFormulas) {
    public static final String BLACK = "black";

    /** The row counts from 1, as in {@link CellRow}, and the column from 0. */
    public record Place(int row, int column) {
        /** Such as "B3". */
        @Override
        public String toString() {
            return new CellAddress(row - 1, column).toString();
        }
    }

    /** Goes through the smallest rectangle that holds every text and every colour. */
    public void forEachCell(BiConsumer<Place, String> visit) {
        IntSummaryStatistics rows = new IntSummaryStatistics();
        IntSummaryStatistics columns = new IntSummaryStatistics();
        Map<Integer, CellRow> typed = new HashMap<>();
        for (CellRow row : table.rows()) {
            typed.put(row.number(), row);
            rows.accept(row.number());
            IntStream.range(0, row.cells().size())
                    .filter(column -> !row.cell(column).isEmpty())
                    .forEach(columns);
        }
        for (Place place : fills.keySet()) {
            rows.accept(place.row());
            columns.accept(place.column());
        }
        Workbooks.checkCellCount((rows.getMax() - rows.getMin() + 1L) * (columns.getMax() + 1L));
        for (int number = rows.getMin(); number <= rows.getMax(); number++) {
            CellRow row = typed.get(number);
            for (int column = columns.getMin(); column <= columns.getMax(); column++) {
                visit.accept(new Place(number, column), row == null ? "" : row.cell(column));
            }
        }
    }

    /** With these texts in place of its own. */
    public WorkbookSheet with(Map<Place, String> texts) {
        SortedMap<Integer, List<String>> rows = new TreeMap<>();
        table.rows().forEach(row -> rows.put(row.number(), new ArrayList<>(row.cells())));
        texts.forEach((place, text) -> {
            List<String> cells = rows.computeIfAbsent(place.row(), unused -> new ArrayList<>());
            cells.addAll(Collections.nCopies(Math.max(0, place.column() + 1 - cells.size()), ""));
            cells.set(place.column(), text);
        });
        List<CellRow> changed = rows.entrySet().stream()
                .map(row -> new CellRow(row.getKey(), row.getValue()))
                .toList();
        return new WorkbookSheet(
                new CellTable(table.name(), changed), fills, boxed, hasOtherLooks, unreadLooks, unsavedFormulas);
    }

    /** With a dot in each empty cell that has a box round it and no colour, so that an open row at the edge is kept. */
    public WorkbookSheet withBoxesAsGround() {
        Map<Place, String> dots = new HashMap<>();
        boxed.stream().filter(place -> !fills.containsKey(place)).forEach(place -> dots.put(place, "."));
        forEachCell((place, text) -> {
            if (!text.isEmpty()) {
                dots.remove(place);
            }
        });
        return with(dots);
    }
}
