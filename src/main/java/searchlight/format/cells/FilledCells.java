package searchlight.format.cells;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import searchlight.format.cells.WorkbookSheet.Place;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.model.option.InputException;

/**
 * The cells of a map whose colour says something that their text does not. Each such colour becomes a symbol. Black is a
 * wall, and so is the one colour of a map that has no other walls. Any other colour is a question.
 */
public final class FilledCells {
    private static final List<String> SYMBOLS = List.of("█", "▓", "▒", "░");

    /** A longer text that is no symbol of the map is a title or a note. */
    private static final int LONGEST_SYMBOL = 5;

    private final WorkbookSheet sheet;
    private final Map<String, SymbolMeaning> meanings;
    private final Map<Integer, Set<String>> titleColoursByRow = new HashMap<>();
    private final Set<String> wallColours = new HashSet<>();
    private final Map<SymbolMeaning, Set<String>> coloursOfGround = new HashMap<>();
    private final Map<String, Place> firstByColour = new LinkedHashMap<>();

    /** {@code typed} are the symbols of the sheet's text, as it is read without its colours. */
    public FilledCells(WorkbookSheet sheet, List<Symbol> typed) {
        this.sheet = sheet;
        meanings = typed.stream().collect(toMap(Symbol::text, Symbol::meaning, (first, second) -> first));
        sheet.forEachCell((place, text) -> {
            if (isTitle(place, text)) {
                titleColoursByRow
                        .computeIfAbsent(place.row(), unused -> new HashSet<>(Set.of("")))
                        .add(sheet.colour(place));
            }
        });
        sheet.forEachCell(this::survey);
        sheet.forEachCell((place, text) -> {
            if (isTelling(place, text)) {
                firstByColour.putIfAbsent(sheet.colour(place), place);
            }
        });
    }

    public boolean isEmpty() {
        return firstByColour.isEmpty();
    }

    /** Reads the sheet with its colours as symbols. {@code reading} opens a table with some options. */
    public OpenedFile open(ReadOptions options, BiFunction<CellTable, ReadOptions, OpenedFile> reading) {
        List<String> colours = List.copyOf(firstByColour.keySet());
        List<Place> firsts = List.copyOf(firstByColour.values());
        if (colours.size() > SYMBOLS.size()) {
            throw new InputException(
                    "Cell " + firsts.get(SYMBOLS.size())
                            + ": The map has more than four colours by here. Fill the walls with one colour, or type # in each.");
        }
        List<FileQuestion> questions = new ArrayList<>();
        ReadOptions assumed = options;
        for (int index = 0; index < colours.size(); index++) {
            String symbol = SYMBOLS.get(index);
            if (!options.meanings().containsKey(symbol)) {
                assumed = assumed.withMeaning(symbol, SymbolMeaning.WALL);
                if (!isSurelyWall(colours.get(index))) {
                    questions.add(0, question(firsts.get(index), symbol));
                }
            }
        }
        OpenedFile opened = reading.apply(withSymbols(colours, options), assumed);
        for (FileQuestion question : questions) {
            opened = opened.withQuestion(question);
        }
        return opened;
    }

    private CellTable withSymbols(List<String> colours, ReadOptions options) {
        Map<Place, String> symbols = new HashMap<>();
        sheet.forEachCell((place, text) -> {
            if (isTelling(place, text)) {
                String symbol = SYMBOLS.get(colours.indexOf(sheet.colour(place)));
                boolean keepsItsCost =
                        SymbolMeaning.OPEN.equals(options.meanings().get(symbol))
                                && meaning(text).cost() > 1;
                symbols.put(place, keepsItsCost ? text : symbol);
            }
        });
        return sheet.with(symbols).table();
    }

    private static FileQuestion question(Place first, String symbol) {
        return new FileQuestion(
                "Cell " + first + ": Its fill colour, shown as " + symbol + ", could mean more than one thing.",
                Stream.of(SymbolMeaning.WALL, SymbolMeaning.OPEN, SymbolMeaning.START, SymbolMeaning.GOAL)
                        .map(meaning -> Choice.givingMeaning(symbol, meaning))
                        .toList());
    }

    private boolean isSurelyWall(String colour) {
        return colour.equals(WorkbookSheet.BLACK)
                || wallColours.contains(colour)
                || (firstByColour.size() == 1 && meanings.values().stream().allMatch(meaning -> meaning.cost() == 1));
    }

    private void survey(Place place, String text) {
        SymbolMeaning meaning = meaning(text);
        if (meaning.equals(SymbolMeaning.WALL)) {
            wallColours.add(sheet.colour(place));
        } else if (!meaning.isMarker() && !isOrnament(place)) {
            coloursOfGround.computeIfAbsent(meaning, unused -> new HashSet<>()).add(sheet.colour(place));
        }
    }

    /** Where walls are typed, a colour that is neither theirs nor black is an ornament, such as a path's highlight. */
    private boolean isTelling(Place place, String text) {
        SymbolMeaning meaning = meaning(text);
        String colour = sheet.colour(place);
        if (colour.isEmpty() || isOrnament(place) || meaning.isMarker() || meaning.equals(SymbolMeaning.WALL)) {
            return false;
        }
        boolean black = colour.equals(WorkbookSheet.BLACK);
        boolean varies = coloursOfGround.getOrDefault(meaning, Set.of()).size() > 1;
        if (meanings.containsValue(SymbolMeaning.WALL)) {
            return varies && (black || wallColours.contains(colour));
        }
        return varies || black || (text.isEmpty() && coloursOfGround.size() > 1);
    }

    /** A text that is no symbol of the map, such as a heading, is left as it is, as a marker is. */
    private SymbolMeaning meaning(String text) {
        return meanings.getOrDefault(
                Symbol.normalised(text), text.isEmpty() ? SymbolMeaning.OPEN : SymbolMeaning.START);
    }

    private boolean isTitle(Place place, String text) {
        return text.length() > (sheet.looks().merged.containsKey(place) ? 1 : LONGEST_SYMBOL)
                && !meanings.containsKey(Symbol.normalised(text));
    }

    /** A title's colour means nothing in its row. Nor does a swatch with a note after it. */
    private boolean isOrnament(Place place) {
        Set<String> colours = titleColoursByRow.get(place.row());
        return colours != null
                && (colours.contains(sheet.colour(place)) || isTitle(place.next(), sheet.text(place.next())));
    }
}
