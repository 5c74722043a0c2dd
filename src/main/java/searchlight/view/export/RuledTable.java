package searchlight.view.export;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.export.surface.OneLineText;
import searchlight.view.export.surface.Typeface;

/** The step table on paper, filled in or blank. Its headings are repeated on each page. */
final class RuledTable {
    private static final Lettering CELL = Lettering.left(11, Colours.BLACK);
    private static final Style RULE = Style.line(0xFF707070, 0.7);
    private static final int SHADE = 0xFFEEEEEE;
    private static final double PADDING = 5;
    private static final double NARROWEST = 40;
    private static final double WIDEST_NAME = 130;
    private static final double WIDEST_NUMBER = 75;
    private static final double HANDWRITING_HEIGHT = 34;
    private static final int FEWEST_SPARE_ROWS = 3;
    private static final int MOST_LINES = 45;

    private final PageFlow pages;
    private final Typeface typeface;
    private final StepTable table;
    private final Map<StepTable.Column, Double> widths = new EnumMap<>(StepTable.Column.class);

    RuledTable(PageFlow pages, Typeface typeface, StepTable table) {
        this.pages = pages;
        this.typeface = typeface;
        this.table = table;
        table.columns().stream()
                .filter(column -> column != StepTable.Column.FRONTIER)
                .forEach(column -> widths.put(column, widthFor(column)));
        double taken = widths.values().stream().mapToDouble(width -> width).sum();
        widths.put(StepTable.Column.FRONTIER, PageFlow.TEXT.width() - taken);
    }

    void addFilled() {
        addHeadings();
        table.rows().forEach(row -> add(row::get, CELL, 0));
    }

    /** Only the first row is given, as an example. Rows are all alike, so that their size gives nothing away. */
    void addBlank() {
        addHeadings();
        add(table.rows().get(0)::get, CELL, 0);
        addEmptyRows(table.rows().size() - 1);
    }

    /** The rows run on to the foot of a page, less this much room, so that their number gives nothing away. */
    void addBlankWithSpareRows(double roomBelow) {
        addBlank();
        addEmptyRows(FEWEST_SPARE_ROWS);
        while (!pages.hasRoomFor(roomBelow) || pages.hasRoomFor(emptyRowHeight() + roomBelow)) {
            if (!pages.hasRoomFor(roomBelow)) {
                pages.turn();
                addHeadings();
            }
            addEmptyRows(1);
        }
    }

    private void addEmptyRows(int count) {
        for (int row = 0; row < count; row++) {
            add(column -> "", CELL, emptyRowHeight());
        }
    }

    private double emptyRowHeight() {
        double usualLines = table.rows().stream()
                .mapToInt(
                        row -> lines(row::get, StepTable.Column.FRONTIER, CELL).size())
                .average()
                .orElse(1);
        return HANDWRITING_HEIGHT * Math.min(2, Math.max(1, usualLines));
    }

    private double widthFor(StepTable.Column column) {
        double widest = Stream.concat(
                        Stream.of(column.heading()), table.rows().stream().map(row -> row.get(column)))
                .mapToDouble(text -> typeface.width(text, CELL.inBold()) + 2 * PADDING + 1)
                .reduce(NARROWEST, Math::max);
        return Math.min(widest, column.holdsNumbers() ? WIDEST_NUMBER : WIDEST_NAME);
    }

    private void addHeadings() {
        add(StepTable.Column::heading, CELL.inBold(), 0);
    }

    private List<String> lines(Function<StepTable.Column, String> cells, StepTable.Column column, Lettering lettering) {
        // A node stays on one line with its f, so only the spaces between nodes may break.
        String text = column == StepTable.Column.FRONTIER
                ? OneLineText.inListedOrder(cells.apply(column)).replaceAll("(?<!;) ", "\u00A0")
                : cells.apply(column);
        return typeface.wrap(text, lettering, requireNonNull(widths.get(column)) - 2 * PADDING, MOST_LINES).stream()
                .map(line -> line.replace('\u00A0', ' '))
                .toList();
    }

    private void add(Function<StepTable.Column, String> cells, Lettering lettering, double leastHeight) {
        List<List<String>> texts = table.columns().stream()
                .map(column -> lines(cells, column, lettering))
                .toList();
        double line = PageFlow.lineHeight(lettering);
        double height =
                Math.max(leastHeight, texts.stream().mapToInt(List::size).max().orElse(1) * line + PADDING);
        if (!lettering.bold() && !pages.hasRoomFor(height)) {
            pages.turn();
            addHeadings();
        }
        pages.add(height, (surface, band) -> {
            double x = band.x();
            for (int index = 0; index < texts.size(); index++) {
                Box cell = new Box(
                        x, band.y(), requireNonNull(widths.get(table.columns().get(index))), height);
                surface.rectangle(
                        cell, 0, lettering.bold() ? Style.fill(SHADE).outlined(RULE.stroke(), RULE.width()) : RULE);
                Spot at = new Spot(x + PADDING, band.y() + (PADDING + line) / 2);
                for (String text : texts.get(index)) {
                    surface.text(text, at, lettering);
                    at = at.plus(0, line);
                }
                x = cell.right();
            }
        });
    }
}
