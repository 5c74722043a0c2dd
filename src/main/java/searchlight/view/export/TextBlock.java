package searchlight.view.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.view.draw.Box;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.export.surface.OneLineText;
import searchlight.view.export.surface.Typeface;

/** Lines and table rows that go beside a picture, such as a side panel's. It is drawn on a page, or written as HTML. */
public record TextBlock(List<Row> rows) {
    private static final double LINE_SPACING = 1.3;
    private static final double ROW_PADDING = 0.15;
    private static final double COLUMN_GAP = 0.9;

    /** A row of one line, as a multiple of the size of its type. */
    public static final double ROW_HEIGHT = LINE_SPACING + 2 * ROW_PADDING;

    public enum Look {
        HEADING,
        PLAIN,
        QUIET,
        /** The line that is running, or the node that is next. */
        LIT
    }

    /** One cell is a paragraph, indented by its depth. Several are a row of the block's table. */
    public record Row(Look look, int depth, List<String> cells) {
        public static Row of(Look look, String text) {
            return new Row(look, 0, List.of(text));
        }

        public static Row of(Look look, String name, List<String> figures) {
            return new Row(
                    look, 0, Stream.concat(Stream.of(name), figures.stream()).toList());
        }

        private boolean isParagraph() {
            return cells.size() == 1;
        }
    }

    /** A paragraph for each line of the text. */
    public static TextBlock of(String text) {
        return new TextBlock(text.lines()
                .filter(line -> !line.isBlank())
                .map(line -> Row.of(Look.PLAIN, line))
                .toList());
    }

    public double height(Typeface typeface, double size, double width) {
        return rows.stream()
                .mapToDouble(row -> height(row, typeface, size, width))
                .sum();
    }

    /** The largest size of type, between these two, at which it fits the box; or else the least. */
    public double sizeFor(Typeface typeface, Box box, double least, double most) {
        double size = most;
        while (size > least && height(typeface, size, box.width()) > box.height()) {
            size--;
        }
        return Math.max(least, size);
    }

    /** Draws the lines that have room, and returns whether all had. */
    public boolean draw(Pen pen, Typeface typeface, double size, Box box) {
        double y = box.y();
        for (Row row : rows) {
            Box room = new Box(box.x(), y, box.width(), height(row, typeface, size, box.width()));
            if (row.look == Look.LIT && room.bottom() <= box.bottom()) {
                pen.surface()
                        .rectangle(room.inset(0, -size / 3, 0, -size / 3), 4, Style.fill(pen.colour(Role.EXPLORED)));
            }
            Lettering lettering = lettering(row, size, pen.colour(row.look == Look.QUIET ? Role.QUIET_INK : Role.INK));
            Spot anchor = new Spot(room.x() + row.depth * size, y + size * (ROW_PADDING + LINE_SPACING / 2));
            for (String line : lines(row, typeface, size, box.width())) {
                if (anchor.y() + size / 2 > box.bottom()) {
                    return false;
                }
                if (row.isParagraph()) {
                    pen.surface().text(line, anchor, lettering);
                } else {
                    drawCells(pen, typeface, row, anchor, lettering, box.width());
                }
                anchor = anchor.plus(0, size * LINE_SPACING);
            }
            y = room.bottom();
        }
        return true;
    }

    /** A line of HTML for each row, in which the text stays text. */
    public List<String> html() {
        List<String> lines = new ArrayList<>();
        boolean inTable = false;
        for (Row row : rows) {
            if (inTable == row.isParagraph()) {
                lines.add(inTable ? "</table></div>" : "<div class=\"table\"><table>");
                inTable = !inTable;
            }
            String look = " class=\"" + row.look.name().toLowerCase(Locale.ROOT) + '"';
            Stream<String> cells = row.cells.stream().map(OneLineText::tagless);
            lines.add(
                    inTable
                            ? cells.collect(Collectors.joining("<td>", "<tr" + look + "><td>", ""))
                            : cells.collect(Collectors.joining(
                                    "", "<p" + look + " style=\"--depth:" + row.depth + "\">", "</p>")));
        }
        if (inTable) {
            lines.add("</table></div>");
        }
        return lines;
    }

    /** A table that is too wide is set smaller as a whole. Room to spare goes to its first column. */
    private void drawCells(Pen pen, Typeface typeface, Row row, Spot left, Lettering full, double room) {
        double[] widths = IntStream.range(0, row.cells.size())
                .mapToDouble(column -> columnWidth(typeface, column, full.size()))
                .toArray();
        double shrink = Math.min(1, room / Arrays.stream(widths).sum());
        double size = full.size() * shrink;
        pen.surface().text(row.cells.get(0), left, lettering(row, size, full.colour()));
        double right = room;
        for (int column = widths.length - 1; column > 0; column--) {
            pen.surface()
                    .text(
                            row.cells.get(column),
                            left.plus(right, 0),
                            new Lettering(size, full.bold(), full.colour(), Lettering.Align.RIGHT));
            right -= widths[column] * shrink;
        }
    }

    private double columnWidth(Typeface typeface, int column, double size) {
        return (column == 0 ? 0 : size * COLUMN_GAP)
                + rows.stream()
                        .filter(row -> !row.isParagraph())
                        .mapToDouble(row -> typeface.width(row.cells.get(column), lettering(row, size, 0)))
                        .max()
                        .orElse(0);
    }

    private static double height(Row row, Typeface typeface, double size, double width) {
        return size * (lines(row, typeface, size, width).size() * LINE_SPACING + 2 * ROW_PADDING);
    }

    private static List<String> lines(Row row, Typeface typeface, double size, double width) {
        return row.isParagraph()
                ? typeface.wrap(row.cells.get(0), lettering(row, size, 0), width - row.depth * size)
                : List.of("");
    }

    private static Lettering lettering(Row row, double size, int colour) {
        return new Lettering(size, row.look == Look.HEADING, colour, Lettering.Align.LEFT);
    }
}
