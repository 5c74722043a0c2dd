package searchlight.view.export.lesson;

import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import searchlight.controller.panel.PanelPart;
import searchlight.controller.panel.PanelPart.Chips;
import searchlight.controller.panel.PanelPart.Drawing;
import searchlight.controller.panel.PanelPart.Look;
import searchlight.controller.panel.PanelPart.Paragraph;
import searchlight.controller.panel.PanelPart.Row;
import searchlight.controller.panel.PanelPart.Table;
import searchlight.view.export.surface.OneLineText;

/** A panel's parts as lines of HTML, in which text stays text. A part's look is its class. */
final class PanelHtml {
    private PanelHtml() {}

    /** {@code svg} adds the lines of a drawing. */
    static void write(List<PanelPart> parts, Consumer<String> lines, Consumer<Drawing> svg) {
        for (PanelPart part : parts) {
            if (part instanceof Paragraph paragraph) {
                lines.accept("<p" + classOf(paragraph.look()) + " style=\"--depth:" + paragraph.depth() + "\">"
                        + OneLineText.tagless(paragraph.text()) + "</p>");
            } else if (part instanceof Table table) {
                lines.accept("<table>");
                lines.accept(row(table, table.head(), true));
                table.body().forEach(row -> lines.accept(row(table, row, false)));
                lines.accept("</table>");
            } else if (part instanceof Chips chips) {
                lines.accept("<p class=\"chips\">");
                for (int index = 0; index < chips.labels().size(); index++) {
                    lines.accept((index == chips.current() ? "<span class=\"lit\">" : "<span>")
                            + OneLineText.tagless(chips.labels().get(index)) + "</span>");
                }
                lines.accept("</p>");
            } else if (part instanceof Drawing drawing) {
                svg.accept(drawing);
            }
        }
    }

    /** The head's cells and each row's first are header cells, so that a screen reader can say what a number is. */
    private static String row(Table table, Row row, boolean isHead) {
        return IntStream.range(0, row.cells().size())
                .mapToObj(column -> {
                    String text = OneLineText.tagless(row.cells().get(column));
                    boolean isHeader = (isHead || column == 0) && !text.isBlank();
                    String tag = isHeader ? "th scope=\"" + (isHead ? "col" : "row") + '"' : "td";
                    return "<" + tag + (table.wordColumns().contains(column) ? " class=\"words\">" : ">") + text;
                })
                .collect(Collectors.joining("", "<tr" + classOf(row.look()) + ">", ""));
    }

    private static String classOf(Look look) {
        return " class=\"" + look.name().toLowerCase(Locale.ROOT) + '"';
    }
}
