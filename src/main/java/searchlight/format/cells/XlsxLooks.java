package searchlight.format.cells;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toMap;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.io.input.XmlStreamReader;
import org.dhatim.fastexcel.reader.CellAddress;
import searchlight.format.cells.WorkbookSheet.Place;
import searchlight.format.text.XmlTags;

/** The fills and borders of a workbook's cells, which the library that reads their values leaves out. */
final class XlsxLooks {
    private static final String WHITE = "";

    private record Style(String colour, int border) {}

    private final ZipFile zip;
    private final Map<String, String> partsBySheetId = new HashMap<>();
    private final List<String> colours = new ArrayList<>(); // by fill
    private final List<Style> styles = new ArrayList<>();
    private final Map<Integer, Integer> sidesByBorder = new HashMap<>();
    private boolean asksForRecalculation;
    private boolean hasFormulaLooks;
    private String section = "";
    private String pattern = "";
    private Place place = new Place(0, 0);

    XlsxLooks(ZipFile zip) throws IOException, XMLStreamException {
        this.zip = zip;
        eachTag("xl/_rels/workbook.xml.rels", tag -> partsBySheetId.put(value(tag, "Id"), value(tag, "Target")));
        eachTag(
                "xl/workbook.xml",
                tag -> asksForRecalculation |= value(tag, "fullCalcOnLoad").equals("1"));
        eachTag("xl/styles.xml", this::addStyle);
    }

    boolean hasStyles() {
        return !styles.isEmpty();
    }

    boolean asksForRecalculation() {
        return asksForRecalculation;
    }

    WorkbookSheet sheet(String id, CellTable table, List<Place> unsavedFormulas)
            throws IOException, XMLStreamException {
        Map<Place, String> fills = new HashMap<>();
        Set<Place> boxed = new HashSet<>();
        Set<Integer> borders = new HashSet<>();
        List<String> unread = new ArrayList<>();
        Map<Integer, CellRow> typed =
                table.rows().stream().collect(toMap(CellRow::number, row -> row, (one, other) -> one));
        String part = partsBySheetId.getOrDefault(id, "");
        place = new Place(0, 0);
        hasFormulaLooks = false;
        eachTag(part.startsWith("/") ? part.substring(1) : "xl/" + part, tag -> {
            moveTo(tag);
            Style style = style(tag);
            if (tag.getLocalName().equals("c")) {
                borders.add(style.border());
                if (sidesByBorder.getOrDefault(style.border(), 0) == 4) {
                    boxed.add(place);
                }
                if (!style.colour().equals(WHITE)) {
                    fills.put(place, style.colour());
                }
            } else if (style.colour().equals(WorkbookSheet.BLACK) && !typed.containsKey(place.row())) {
                unread.add((place.row() == 0 ? "Column " + value(tag, "min") : "Row " + place.row())
                        + " is filled as a whole");
            } else if (tag.getLocalName().equals("mergeCell")) {
                CellAddress first = new CellAddress(value(tag, "ref").replaceFirst(":.*", ""));
                CellRow row = typed.get(first.getRow() + 1);
                if (row != null && row.cell(first.getColumn()).matches("[#xX1█]")) {
                    unread.add("The wall in " + value(tag, "ref") + " is merged");
                }
            }
            hasFormulaLooks |=
                    tag.getLocalName().equals("cfRule") && value(tag, "type").equals("expression");
        });
        borders.remove(0);
        return new WorkbookSheet(table, fills, boxed, borders.size() > 1 || hasFormulaLooks, unread, unsavedFormulas);
    }

    /** Of a cell, a row or a column. */
    private Style style(XmlTags tag) {
        int index = switch (tag.getLocalName()) {
            case "c", "row" -> number(tag, "s");
            case "col" -> number(tag, "style");
            default -> styles.size();
        };
        return index < styles.size() ? styles.get(index) : new Style(WHITE, 0);
    }

    /** A row or a cell with no address follows the one before it. */
    private void moveTo(XmlTags tag) {
        String address = value(tag, "r");
        if (tag.getLocalName().equals("row")) {
            place = new Place(address.isEmpty() ? place.row() + 1 : Integer.parseInt(address), -1);
        } else if (tag.getLocalName().equals("c")) {
            place = new Place(
                    place.row(), address.isEmpty() ? place.column() + 1 : new CellAddress(address).getColumn());
        }
    }

    private void addStyle(XmlTags tag) {
        section = tag.depth() == 2 ? tag.getLocalName() : section;
        switch (section + "/" + tag.getLocalName()) {
            case "fills/fill" -> colours.add(WHITE);
            case "fills/patternFill" -> {
                pattern = value(tag, "patternType");
                // A solid fill that names no colour is black, and that is how openpyxl writes black.
                String colour = pattern.equals("solid") ? WorkbookSheet.BLACK : pattern;
                colours.set(colours.size() - 1, pattern.matches("|none") ? WHITE : colour);
            }
            case "fills/gradientFill" -> colours.set(colours.size() - 1, "gradient " + colours.size());
            case "fills/fgColor" -> {
                if (pattern.equals("solid")) {
                    colours.set(colours.size() - 1, colour(tag));
                }
            }
            case "borders/border" -> sidesByBorder.put(sidesByBorder.size(), 0);
            case "borders/left", "borders/right", "borders/top", "borders/bottom" ->
                sidesByBorder.merge(
                        sidesByBorder.size() - 1, value(tag, "style").matches("|none") ? 0 : 1, Integer::sum);
            case "cellXfs/xf" ->
                styles.add(new Style(
                        number(tag, "fillId") < colours.size() ? colours.get(number(tag, "fillId")) : WHITE,
                        number(tag, "borderId")));
            default -> {}
        }
    }

    /** A colour is given by its channels, or by a number in the theme or in the old palette, perhaps with a tint. */
    private static String colour(XmlTags tag) {
        String colour = "rgb=" + value(tag, "rgb").replaceFirst("^..(?=.{6}$)", "") + " theme=" + value(tag, "theme")
                + " indexed=" + value(tag, "indexed");
        double tint = value(tag, "tint").isEmpty() ? 0 : Double.parseDouble(value(tag, "tint"));
        if (colour.matches("(?i).*(rgb=FFFFFF|theme=0|indexed=(1|9|65))\\b.*") && tint >= 0) {
            return WHITE;
        }
        boolean black = colour.matches("(?i).*(rgb=([0-4].){3}|theme=1|indexed=(0|8))\\b.*") && tint < 0.3;
        return black ? WorkbookSheet.BLACK : colour + " tint=" + tint;
    }

    private void eachTag(String part, Consumer<XmlTags> visit) throws IOException, XMLStreamException {
        ZipArchiveEntry entry = zip.getEntry(part);
        if (entry == null) {
            return;
        }
        try (InputStream bytes = zip.getInputStream(entry)) {
            XmlTags tags =
                    new XmlTags(XmlStreamReader.builder().setInputStream(bytes).get());
            while (tags.hasNext()) {
                tags.next();
                if (tags.isStartElement()) {
                    visit.accept(tags);
                }
            }
        }
    }

    private static String value(XmlTags tag, String attribute) {
        return requireNonNullElse(tag.getAttributeValue(null, attribute), "");
    }

    private static int number(XmlTags tag, String attribute) {
        return value(tag, attribute).isEmpty() ? 0 : Integer.parseInt(value(tag, attribute));
    }
}
