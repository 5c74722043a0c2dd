package searchlight.view.export;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import searchlight.controller.panel.PanelPart;
import searchlight.controller.panel.PanelPart.Chips;
import searchlight.controller.panel.PanelPart.Look;
import searchlight.controller.panel.PanelPart.Paragraph;
import searchlight.controller.panel.PanelPart.Row;
import searchlight.controller.panel.PanelPart.Table;
import searchlight.view.draw.Box;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.export.surface.Typeface;

/** The words of a panel, or any other paragraphs and tables, set on a page. A panel's drawing is left to the caller. */
public record TextBlock(List<PanelPart> parts) {
    private static final double LINE_SPACING = 1.3;
    private static final double ROW_PADDING = 0.15;
    private static final double COLUMN_GAP = 0.9;
    private static final double HEADLINE_SCALE = 1.35;
    private static final double CHIP_PADDING = 0.35;
    private static final double CHIP_GAP = 0.25;

    /** A row of one line, as a multiple of the size of its type. */
    public static final double ROW_HEIGHT = LINE_SPACING + 2 * ROW_PADDING;

    /** One line of type, which draws itself in a box of its height. */
    private record Line(double height, BiConsumer<Pen, Box> drawing) {}

    /** A paragraph for each line of the text. */
    public static TextBlock of(String text) {
        return of(Look.PLAIN, text);
    }

    public static TextBlock of(Look look, String text) {
        return new TextBlock(text.lines()
                .filter(line -> !line.isBlank())
                .<PanelPart>map(line -> Paragraph.of(look, line))
                .toList());
    }

    public boolean isEmpty() {
        return parts.isEmpty();
    }

    public double height(Typeface typeface, double size, double width) {
        return lines(typeface, size, width).stream().mapToDouble(Line::height).sum();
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
        List<Consumer<Pen>> pages = pages(typeface, size, box);
        pages.stream().findFirst().ifPresent(page -> page.accept(pen));
        return pages.size() <= 1;
    }

    /** All of it, a boxful at a time. */
    public List<Consumer<Pen>> pages(Typeface typeface, double size, Box box) {
        List<List<Consumer<Pen>>> pages = new ArrayList<>();
        double y = Double.POSITIVE_INFINITY;
        for (Line line : lines(typeface, size, box.width())) {
            if (y + line.height() - size * 2 * ROW_PADDING > box.bottom()) {
                pages.add(new ArrayList<>());
                y = box.y();
            }
            Box room = new Box(box.x(), y, box.width(), line.height());
            pages.get(pages.size() - 1).add(pen -> line.drawing().accept(pen, room));
            y = room.bottom();
        }
        return pages.stream()
                .<Consumer<Pen>>map(page -> pen -> page.forEach(line -> line.accept(pen)))
                .toList();
    }

    private List<Line> lines(Typeface typeface, double size, double width) {
        List<Line> lines = new ArrayList<>();
        for (PanelPart part : parts) {
            if (part instanceof Paragraph paragraph) {
                lines.addAll(paragraph(paragraph, typeface, size, width));
            } else if (part instanceof Table table) {
                lines.addAll(table(table, typeface, size, width));
            } else if (part instanceof Chips chips) {
                lines.addAll(chips(chips, typeface, size, width));
            }
        }
        return lines;
    }

    private static List<Line> paragraph(Paragraph paragraph, Typeface typeface, double baseSize, double width) {
        Look look = paragraph.look();
        double size = look == Look.HEADLINE ? baseSize * HEADLINE_SCALE : baseSize;
        double indent = paragraph.depth() * size;
        boolean bold = look != Look.PLAIN && look != Look.QUIET && look != Look.LIT;
        List<String> texts =
                typeface.wrap(paragraph.text(), new Lettering(size, bold, 0, Lettering.Align.LEFT), width - indent);
        double height = size * (texts.size() * LINE_SPACING + 2 * ROW_PADDING);
        List<Line> lines = new ArrayList<>();
        for (int index = 0; index < texts.size(); index++) {
            String text = texts.get(index);
            boolean first = index == 0;
            double above = first ? ROW_PADDING : 0;
            double below = index == texts.size() - 1 ? ROW_PADDING : 0;
            lines.add(new Line(size * (above + LINE_SPACING + below), (pen, box) -> {
                if (first && look == Look.LIT) {
                    light(pen, new Box(box.x(), box.y(), box.width(), height), size);
                }
                pen.surface()
                        .text(
                                text,
                                new Spot(box.x() + indent, box.y() + size * (above + LINE_SPACING / 2)),
                                new Lettering(size, bold, ink(pen, look), Lettering.Align.LEFT));
            }));
        }
        return lines;
    }

    /** A table that is too wide is set smaller as a whole. Room to spare goes to its first column. */
    private static List<Line> table(Table table, Typeface typeface, double size, double width) {
        double[] widths = IntStream.range(0, table.head().cells().size())
                .mapToDouble(column -> (column == 0 ? 0 : size * COLUMN_GAP)
                        + table.rows().stream()
                                .mapToDouble(row -> typeface.width(
                                        row.cells().get(column),
                                        new Lettering(size, isBold(table, row), 0, Lettering.Align.LEFT)))
                                .max()
                                .orElseThrow())
                .toArray();
        double shrink = Math.min(1, width / Arrays.stream(widths).sum());
        Arrays.setAll(widths, column -> widths[column] * shrink);
        return table.rows().stream()
                .map(row ->
                        new Line(size * ROW_HEIGHT, (pen, box) -> drawRow(pen, box, table, row, widths, size * shrink)))
                .toList();
    }

    private static void drawRow(Pen pen, Box box, Table table, Row row, double[] widths, double size) {
        if (row.look() == Look.LIT) {
            light(pen, box, size);
        }
        double right = box.right();
        for (int column = widths.length - 1; column >= 0; column--) {
            boolean words = table.wordColumns().contains(column);
            double left = column == 0 ? box.x() : right - widths[column] + size * COLUMN_GAP;
            pen.surface()
                    .text(
                            row.cells().get(column),
                            new Spot(words ? left : right, box.centreY()),
                            new Lettering(
                                    size,
                                    isBold(table, row),
                                    ink(pen, row.look()),
                                    words ? Lettering.Align.LEFT : Lettering.Align.RIGHT));
            right -= widths[column];
        }
    }

    private static boolean isBold(Table table, Row row) {
        return row.equals(table.head()) && row.look() != Look.QUIET;
    }

    private static List<Line> chips(Chips chips, Typeface typeface, double size, double width) {
        double[] widths = chips.labels().stream()
                .mapToDouble(label -> typeface.width(label, Lettering.left(size, 0)) + 2 * CHIP_PADDING * size)
                .toArray();
        List<Line> lines = new ArrayList<>();
        int next = 0;
        while (next < widths.length) {
            int first = next;
            double used = widths[next++];
            while (next < widths.length && used + CHIP_GAP * size + widths[next] <= width) {
                used += CHIP_GAP * size + widths[next++];
            }
            int end = next;
            lines.add(new Line(size * (ROW_HEIGHT + CHIP_GAP), (pen, box) -> {
                double x = box.x();
                for (int index = first; index < end; index++) {
                    Box chip = new Box(x, box.y(), widths[index], size * ROW_HEIGHT);
                    drawChip(pen, chip, chips.labels().get(index), size, index == chips.current());
                    x = chip.right() + CHIP_GAP * size;
                }
            }));
        }
        return lines;
    }

    private static void drawChip(Pen pen, Box chip, String label, double size, boolean current) {
        pen.surface()
                .rectangle(
                        chip,
                        4,
                        current ? Style.fill(pen.colour(Role.SELECTION)) : Style.line(pen.colour(Role.GRID_LINE), 1));
        pen.surface()
                .text(label, chip.centre(), Lettering.centred(size, pen.colour(current ? Role.BACKGROUND : Role.INK)));
    }

    private static void light(Pen pen, Box box, double size) {
        pen.surface().rectangle(box.inset(0, -size / 3, 0, -size / 3), 4, Style.fill(pen.colour(Role.EXPLORED)));
    }

    private static int ink(Pen pen, Look look) {
        return pen.colour(
                switch (look) {
                    case QUIET -> Role.QUIET_INK;
                    case PASSED -> Role.START;
                    case FAILED -> Role.WARNING;
                    case HEADLINE, HEADING, PLAIN, LIT -> Role.INK;
                });
    }
}
