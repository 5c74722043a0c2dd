package searchlight.format.cells;

import static searchlight.format.cells.XlsxPart.number;
import static searchlight.format.cells.XlsxPart.value;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import searchlight.format.text.XmlTags;

/** The styles of a workbook, which its cells, rows, columns and conditional formats name by number. */
final class XlsxStyles {
    static final String WHITE = "";

    /** One that is black or nearly so has the colour {@link WorkbookSheet#BLACK}. Border 0 is none. {@code isFilled} tells a white fill from none. */
    record Style(String colour, boolean isFilled, int border, Set<String> sides, boolean isStruck) {}

    private final List<Style> styles = new ArrayList<>();
    private final List<String> colours = new ArrayList<>(); // by fill
    private final Set<Integer> solidFills = new HashSet<>();
    private final Map<Integer, Set<String>> sidesByBorder = new HashMap<>();
    private final Set<Integer> struckFonts = new HashSet<>();
    private final Set<Integer> blackConditionals = new HashSet<>();
    private int font = -1;
    private int conditional = -1;
    private String section = "";
    private String pattern = "";

    boolean isEmpty() {
        return styles.isEmpty();
    }

    Style get(int index) {
        return index < styles.size() ? styles.get(index) : new Style(WHITE, false, 0, Set.of(), false);
    }

    boolean fillsBlack(int conditionalFormat) {
        return blackConditionals.contains(conditionalFormat);
    }

    /** Takes the next tag of styles.xml. */
    void add(XmlTags tag) {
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
                    solidFills.add(colours.size() - 1);
                }
            }
            case "borders/border" -> sidesByBorder.put(sidesByBorder.size(), new HashSet<>());
            case "borders/left", "borders/right", "borders/top", "borders/bottom" -> {
                if (!value(tag, "style").matches("|none")) {
                    sidesByBorder
                            .computeIfAbsent(sidesByBorder.size() - 1, unused -> new HashSet<>())
                            .add(tag.getLocalName());
                }
            }
            case "fonts/font" -> font++;
            case "fonts/strike" -> {
                if (!value(tag, "val").matches("0|false")) {
                    struckFonts.add(font);
                }
            }
            case "cellXfs/xf" ->
                styles.add(new Style(
                        number(tag, "fillId") < colours.size() ? colours.get(number(tag, "fillId")) : WHITE,
                        solidFills.contains(number(tag, "fillId")),
                        number(tag, "borderId"),
                        sidesByBorder.getOrDefault(number(tag, "borderId"), Set.of()),
                        struckFonts.contains(number(tag, "fontId"))));
            case "dxfs/dxf" -> conditional++;
            case "dxfs/bgColor" -> {
                if (colour(tag).equals(WorkbookSheet.BLACK)) {
                    blackConditionals.add(conditional);
                }
            }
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
}
