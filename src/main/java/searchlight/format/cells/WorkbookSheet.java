package searchlight.format.cells;

import static java.util.Comparator.comparingInt;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.CellAddress;

/**
 * One visible sheet of a workbook: what its cells hold, and how they look.
 *
 * @param unsavedFormulas the cells whose formula has no value saved with it
 */
public record WorkbookSheet(CellTable table, SheetLooks looks, List<Place> unsavedFormulas) {
    public static final String BLACK = "black";

    /** The row counts from 1, as in {@link CellRow}, and the column from 0. */
    public record Place(int row, int column) {
        Place next() {
            return new Place(row, column + 1);
        }

        Place below() {
            return new Place(row + 1, column);
        }

        /** Such as "B3". */
        @Override
        public String toString() {
            return new CellAddress(row - 1, column).toString();
        }
    }

    String text(Place place) {
        return row(place.row()).cell(place.column());
    }

    /** It has no cells if nothing is typed there. */
    private CellRow row(int number) {
        CellRow empty = new CellRow(number, List.of());
        int index = Collections.binarySearch(table.rows(), empty, comparingInt(CellRow::number));
        return index < 0 ? empty : table.rows().get(index);
    }

    /** The places that hold text, row by row. */
    Stream<Place> typed() {
        return table.rows().stream()
                .flatMap(row -> IntStream.range(0, row.cells().size())
                        .filter(column -> !row.cell(column).isEmpty())
                        .mapToObj(column -> new Place(row.number(), column)));
    }

    /** Empty for white, and {@link #BLACK} for any colour that is nearly black. */
    String colour(Place place) {
        return looks.colour(place, text(place));
    }

    /** Goes through the smallest rectangle that holds every text and every colour. */
    public void forEachCell(BiConsumer<Place, String> visit) {
        IntSummaryStatistics rows = new IntSummaryStatistics();
        IntSummaryStatistics columns = new IntSummaryStatistics();
        Stream.concat(typed(), looks.fills.keySet().stream()).forEach(place -> {
            rows.accept(place.row());
            columns.accept(place.column());
        });
        Workbooks.checkCellCount((rows.getMax() - rows.getMin() + 1L) * (columns.getMax() + 1L));
        for (int number = rows.getMin(); number <= rows.getMax(); number++) {
            CellRow row = row(number);
            for (int column = columns.getMin(); column <= columns.getMax(); column++) {
                visit.accept(new Place(number, column), row.cell(column));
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
        return new WorkbookSheet(new CellTable(table.name(), changed), looks, unsavedFormulas);
    }

    /** With the text of a merge in every cell that it covers, if that text is one to {@code repeat}. */
    public WorkbookSheet withMergesRepeated(Predicate<String> repeat) {
        Map<Place, String> texts = new HashMap<>();
        looks.merged.forEach((place, first) -> {
            if (!text(first).isEmpty() && repeat.test(text(first))) {
                texts.put(place, text(first));
            }
        });
        return with(texts);
    }

    /** With a dot in each empty cell that is outlined, or in a {@link MapArea}, and has no colour, so that an open row at the edge is kept. */
    public WorkbookSheet withOutlinesAsGround() {
        return with(Stream.concat(looks.outlined.stream(), MapArea.cellsOf(this))
                .distinct()
                .filter(place -> colour(place).isEmpty() && text(place).isEmpty())
                .collect(toMap(place -> place, place -> ".")));
    }
}
