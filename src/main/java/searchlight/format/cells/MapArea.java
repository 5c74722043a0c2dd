package searchlight.format.cells;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.cells.WorkbookSheet.Place;

/** A rectangle of cells that a border or a white fill marks out, so that its empty cells are ground. */
record MapArea(int top, int left, int rows, int columns) {
    /** A longer text is a title or a note, and the area is then a page's layout. */
    private static final int LONGEST_SYMBOL = 6;

    static Stream<Place> cellsOf(WorkbookSheet sheet) {
        Stream<MapArea> whites = white(sheet).filter(area -> !area.isBackdrop(sheet)).stream();
        return Stream.concat(frames(sheet.looks()), whites)
                .filter(area -> area.holdsMap(sheet))
                .flatMap(MapArea::cells)
                .filter(place -> !sheet.looks().merged.containsKey(place));
    }

    static boolean hasBackdrop(WorkbookSheet sheet) {
        return white(sheet).filter(area -> area.isBackdrop(sheet)).isPresent();
    }

    private static Stream<MapArea> frames(SheetLooks looks) {
        Set<Place> tops = looks.linedAbove;
        Set<Place> lefts = looks.linedLeft;
        return tops.stream()
                .filter(corner -> lefts.contains(corner)
                        && !tops.contains(new Place(corner.row(), corner.column() - 1))
                        && !lefts.contains(new Place(corner.row() - 1, corner.column())))
                .map(corner -> new MapArea(
                        corner.row(),
                        corner.column(),
                        run(lefts, corner, Place::below),
                        run(tops, corner, Place::next)))
                .filter(area -> run(tops, new Place(area.top + area.rows, area.left), Place::next) == area.columns
                        && run(lefts, new Place(area.top, area.left + area.columns), Place::below) == area.rows);
    }

    private static int run(Set<Place> lined, Place first, UnaryOperator<Place> step) {
        return (int) Stream.iterate(first, lined::contains, step).count();
    }

    /** A white cell here and there is only a wall that was rubbed out. */
    private static Optional<MapArea> white(WorkbookSheet sheet) {
        Set<Place> white = sheet.looks().filledWhite;
        return around(List.copyOf(white))
                .filter(area -> area.cells().allMatch(place -> white.contains(place) || isDrawn(sheet, place)));
    }

    private static Optional<MapArea> around(List<Place> places) {
        IntSummaryStatistics rows = places.stream().mapToInt(Place::row).summaryStatistics();
        IntSummaryStatistics columns = places.stream().mapToInt(Place::column).summaryStatistics();
        return places.isEmpty()
                ? Optional.empty()
                : Optional.of(new MapArea(
                        rows.getMin(),
                        columns.getMin(),
                        rows.getMax() + 1 - rows.getMin(),
                        columns.getMax() + 1 - columns.getMin()));
    }

    /** White that hides the sheet's own lines goes far beyond what is drawn, or all round it. */
    private boolean isBackdrop(WorkbookSheet sheet) {
        return around(Stream.concat(sheet.typed(), sheet.looks().fills.keySet().stream())
                        .toList())
                .filter(drawn -> size() > 2 * drawn.size() || (rows > drawn.rows + 1 && columns > drawn.columns + 1))
                .isPresent();
    }

    private boolean holdsMap(WorkbookSheet sheet) {
        Workbooks.checkCellCount(size());
        return Math.min(rows, columns) > 1
                && cells().anyMatch(place -> isDrawn(sheet, place))
                && cells().allMatch(place -> sheet.text(place).length() <= LONGEST_SYMBOL);
    }

    private static boolean isDrawn(WorkbookSheet sheet, Place place) {
        return !(sheet.text(place) + sheet.colour(place)).isEmpty();
    }

    private long size() {
        return (long) rows * columns;
    }

    private Stream<Place> cells() {
        return IntStream.range(top, top + rows)
                .boxed()
                .flatMap(row -> IntStream.range(left, left + columns).mapToObj(column -> new Place(row, column)));
    }
}
