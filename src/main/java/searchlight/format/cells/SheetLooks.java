package searchlight.format.cells;

import static searchlight.format.cells.WorkbookSheet.BLACK;
import static searchlight.format.cells.XlsxPart.isSet;
import static searchlight.format.cells.XlsxPart.number;
import static searchlight.format.cells.XlsxPart.value;
import static searchlight.format.cells.XlsxStyles.WHITE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.CellAddress;
import org.dhatim.fastexcel.reader.CellRangeAddress;
import searchlight.format.cells.WorkbookSheet.Place;
import searchlight.format.cells.XlsxStyles.Style;
import searchlight.format.text.XmlTags;

/** How the cells of a sheet look, gathered from its tags. */
public final class SheetLooks {
    private static final int MOST_COLUMNS = 16_384;
    private static final int MOST_RULES = 1000;

    /** A conditional format that fills the cells of a range black where they hold this text. */
    private record BlackRule(CellRangeAddress range, String text) {}

    /** The colour of each cell that has one of its own. */
    final Map<Place, String> fills = new HashMap<>();

    /** The cells that have a border on all four sides, or are white in a black row or column. */
    final Set<Place> outlined = new HashSet<>();

    /** For each cell that a merge covers, the first cell of that merge. */
    final Map<Place, Place> merged = new HashMap<>();

    /** The cells with a border along their top, be it their own or that of the cell above. */
    final Set<Place> linedAbove = new HashSet<>();

    final Set<Place> linedLeft = new HashSet<>();
    final Set<Place> filledWhite = new HashSet<>();
    final Set<Place> struck = new HashSet<>();
    final Set<Integer> hiddenRows = new HashSet<>();
    final Set<Integer> hiddenColumns = new HashSet<>();

    private final XlsxStyles styles;
    private final Map<Integer, String> rowColours = new HashMap<>();
    private final Map<Integer, String> columnColours = new HashMap<>();
    private final Set<Place> whitened = new HashSet<>(); // in a row or column that has a colour
    private final Set<Integer> borders = new HashSet<>(Set.of(0));
    private final List<BlackRule> rules = new ArrayList<>();
    private boolean hasShape;
    private boolean hasPicture;
    private boolean hasBlackRule;
    private boolean hasFormulaRule;
    private long spannedCount;
    private Place place = new Place(0, 0);
    private String ruleRanges = "";
    private boolean awaitsRuleText;

    SheetLooks(XlsxStyles styles) {
        this.styles = styles;
    }

    /** Whether walls may be drawn with borders, or by a conditional format that is not worked out. */
    public boolean mayHideWalls() {
        return borders.size() > 2 || hasBlackRule || hasFormulaRule;
    }

    public boolean hasBlackRule() {
        return hasBlackRule;
    }

    boolean hasShape() {
        return hasShape;
    }

    boolean hasDrawing() {
        return hasShape || hasPicture;
    }

    /** Takes a tag of what is drawn over the cells. Some spreadsheets save an empty drawing with every sheet. */
    void addDrawn(XmlTags tag) {
        hasShape |= tag.getLocalName().matches("sp|cxnSp");
        hasPicture |= tag.getLocalName().equals("pic");
    }

    /** A row or a cell with no address follows the one before it. */
    void addTag(XmlTags tag) {
        String address = value(tag, "r");
        switch (tag.getLocalName()) {
            case "col" -> addColumns(tag);
            case "row" -> {
                place = new Place(address.isEmpty() ? place.row() + 1 : Integer.parseInt(address), -1);
                addLine(tag, place.row(), "s", rowColours, hiddenRows);
            }
            case "c" -> {
                place = new Place(
                        place.row(), address.isEmpty() ? place.column() + 1 : new CellAddress(address).getColumn());
                addCell(styles.get(number(tag, "s")));
            }
            case "mergeCell" -> ranges(value(tag, "ref")).forEach(this::addMerge);
            case "conditionalFormatting" -> ruleRanges = value(tag, "sqref");
            case "cfRule" -> {
                boolean black = !value(tag, "dxfId").isEmpty() && styles.fillsBlack(number(tag, "dxfId"));
                awaitsRuleText = black && value(tag, "operator").equals("equal") && rules.size() < MOST_RULES;
                hasBlackRule |= black;
                hasFormulaRule |= value(tag, "type").equals("expression");
            }
            default -> {}
        }
    }

    void addText(String text) {
        if (awaitsRuleText && !text.isBlank()) {
            awaitsRuleText = false;
            ranges(ruleRanges)
                    .limit(MOST_RULES)
                    .forEach(range -> rules.add(new BlackRule(range, text.replace("\"", ""))));
        }
    }

    /** A conditional format hides a cell's own colour, and that hides its row's or column's. */
    String colour(Place cell, String text) {
        for (BlackRule rule : rules) {
            if (rule.text().equalsIgnoreCase(text) && rule.range().isInRange(cell.row() - 1, cell.column())) {
                return BLACK;
            }
        }
        return fills.getOrDefault(cell, whitened.contains(cell) ? WHITE : lineColour(cell));
    }

    private void addColumns(XmlTags tag) {
        int first = number(tag, "min") - 1;
        int end = Math.min(number(tag, "max"), MOST_COLUMNS);
        count(Math.max(0L, (long) end - first));
        IntStream.range(first, end).forEach(column -> addLine(tag, column, "style", columnColours, hiddenColumns));
    }

    private void addLine(XmlTags tag, int line, String styleKey, Map<Integer, String> colours, Set<Integer> hidden) {
        String colour = styles.get(number(tag, styleKey)).colour();
        if (!colour.equals(WHITE)) {
            colours.put(line, colour);
        }
        if (isSet(tag, "hidden")) {
            hidden.add(line);
        }
    }

    private void addCell(Style style) {
        borders.add(style.border());
        if (!style.colour().equals(WHITE)) {
            fills.put(place, style.colour());
        } else if (!lineColour(place).equals(WHITE)) {
            whitened.add(place);
        }
        if (style.isFilled() && style.colour().equals(WHITE)) {
            filledWhite.add(place);
        }
        for (String side : style.sides()) {
            switch (side) {
                case "top" -> linedAbove.add(place);
                case "bottom" -> linedAbove.add(place.below());
                case "left" -> linedLeft.add(place);
                default -> linedLeft.add(place.next());
            }
        }
        if (style.sides().size() == 4
                || (whitened.contains(place) && lineColour(place).equals(BLACK))) {
            outlined.add(place);
        }
        if (style.isStruck()) {
            struck.add(place);
        }
    }

    private void addMerge(CellRangeAddress range) {
        Place first = new Place(range.getFirstRow() + 1, range.getFirstColumn());
        count((range.getLastRow() + 1L - range.getFirstRow()) * (range.getLastColumn() + 1L - range.getFirstColumn()));
        for (int row = first.row(); row <= range.getLastRow() + 1; row++) {
            for (int column = first.column(); column <= range.getLastColumn(); column++) {
                Place cell = new Place(row, column);
                merged.put(cell, first);
                fills.compute(cell, (unused, own) -> fills.get(first));
            }
        }
    }

    /** One short tag can span millions of cells. */
    private void count(long spanned) {
        spannedCount += spanned;
        Workbooks.checkCellCount(spannedCount);
    }

    private String lineColour(Place cell) {
        return rowColours.getOrDefault(cell.row(), columnColours.getOrDefault(cell.column(), WHITE));
    }

    /** Such as "A1:F5 H2". */
    private static Stream<CellRangeAddress> ranges(String text) {
        return Stream.of(text.split(" "))
                .filter(range -> range.matches("[A-Z]+\\d+(:[A-Z]+\\d+)?"))
                .map(CellRangeAddress::valueOf);
    }
}
