package searchlight.view.export.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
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

    static List<String> lines(List<PanelPart> parts, Function<Drawing, List<String>> svg) {
        List<String> lines = new ArrayList<>();
        for (PanelPart part : parts) {
            if (part instanceof Paragraph paragraph) {
                lines.add("<p" + classOf(paragraph.look()) + " style=\"--depth:" + paragraph.depth() + "\">"
                        + OneLineText.tagless(paragraph.text()) + "</p>");
            } else if (part instanceof Table table) {
                lines.add("<div class=\"table\"><table>");
                lines.add(row(table, table.head(), "th"));
                table.body().forEach(row -> lines.add(row(table, row, "td")));
                lines.add("</table></div>");
            } else if (part instanceof Chips chips) {
                lines.add("<p class=\"chips\">");
                for (int index = 0; index < chips.labels().size(); index++) {
                    lines.add((index == chips.current() ? "<span class=\"lit\">" : "<span>")
                            + OneLineText.tagless(chips.labels().get(index)) + "</span>");
                }
                lines.add("</p>");
            } else if (part instanceof Drawing drawing) {
                lines.addAll(svg.apply(drawing));
            }
        }
        return lines;
    }

    private static String row(Table table, Row row, String tag) {
        return IntStream.range(0, row.cells().size())
                .mapToObj(column -> "<" + tag + (table.wordColumns().contains(column) ? " class=\"words\">" : ">")
                        + OneLineText.tagless(row.cells().get(column)))
                .collect(Collectors.joining("", "<tr" + classOf(row.look()) + ">", ""));
    }

    private static String classOf(Look look) {
        return " class=\"" + look.name().toLowerCase(Locale.ROOT) + '"';
    }
}
