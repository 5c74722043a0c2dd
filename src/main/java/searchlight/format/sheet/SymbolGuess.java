package searchlight.format.sheet;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.model.option.Words;

/** Decides from a whole sheet what its symbols mean, since one symbol means different things in different families. */
public final class SymbolGuess {
    private static final String[] WALLS = {
        "#",
        "%",
        "█",
        "Û", // a DOS file's full block, read as Windows-1252
        "▓",
        "▒",
        "■",
        "▀",
        "▄",
        "◼",
        "⬛",
        "🧱",
        "WALL",
        "BLOCKED",
        "OBSTACLE",
        "INF",
        "INFINITY",
        "NP.INF",
        "MATH.INF",
        "∞"
    };
    private static final String[] FLOORS = {
        ".", Symbol.BLANK, "_", "·", "…", "░", "□", "◻", "⬜", "OPEN", "FREE", "EMPTY", "FLOOR", "PATH"
    };
    private static final String[] LIKELY_WALLS = {"X", "W", "@", "*", "+", "|", "=", "T", "H"};
    private static final String[] PATH_MARKS = {"*", "^", "<", ">", "V"};
    private static final String FROZEN_LAKE = "FrozenLake";
    private static final int MOST_STRANGERS = 2;

    private final MapDraft draft;
    private final SymbolSheet sheet;
    private final SymbolLegend legend;

    private SymbolGuess(MapDraft draft) {
        this.draft = draft;
        sheet = draft.sheet();
        legend = draft.legend();
    }

    public static void fillIn(MapDraft draft) {
        SymbolGuess guess = new SymbolGuess(draft);
        guess.namedFamilies();
        guess.markers();
        guess.ground();
        new NumberGuess(draft).fillIn();
        guess.strangers();
    }

    /** Whether the summary of a reading is that of a FrozenLake map, whose walls are holes. */
    public static boolean isFrozenLake(String summary) {
        return List.of(summary.split(", ", -1)).contains(FROZEN_LAKE);
    }

    private void namedFamilies() {
        if (sheet.has("%") && sheet.has("P") && !sheet.has("#")) {
            legend.guess(SymbolMeaning.START, "P");
            legend.guess(SymbolMeaning.OPEN, "O", "G", "1", "2", "3", "4");
            if (sheet.count(".") > 1) {
                legend.guessInDoubt(
                        SymbolMeaning.GOAL,
                        ".",
                        "Each of the " + Words.count(sheet.count("."), "dot")
                                + " is read as a goal, and reaching any one is enough.");
            }
            legend.guess(SymbolMeaning.GOAL, ".");
            draft.remark("Pacman layout");
        } else if (Set.of("S", "F", "H", "G").containsAll(sheet.symbols()) && sheet.has("F")) {
            legend.guess(SymbolMeaning.OPEN, "F");
            legend.guess(SymbolMeaning.WALL, "H");
            draft.remark(FROZEN_LAKE);
        }
    }

    private void markers() {
        boolean goalDrawn = sheet.has("G") || sheet.has("GOAL");
        if (sheet.has("A") && sheet.has("B") && (goalDrawn || sheet.has("C"))) {
            for (char letter = 'A'; letter < 'G' && sheet.has(String.valueOf(letter)); letter++) {
                legend.guess(SymbolMeaning.TOKEN, String.valueOf(letter));
            }
        }
        legend.guess(SymbolMeaning.START, "S", "START", "A", "P", "🟩", "🟢");
        legend.guess(SymbolMeaning.GOAL, "G", "GOAL", "END", "EXIT", "FINISH", "🟥", "🔴", "🏁");
        legend.guess(goalDrawn ? SymbolMeaning.TOKEN : SymbolMeaning.GOAL, "B");
        if (!legend.hasGuessed(SymbolMeaning.GOAL)) {
            legend.guess(SymbolMeaning.GOAL, sheet.has("E") ? "E" : "F");
        }
        loneMarker(SymbolMeaning.GOAL, "T", "D", "$");
        if (!legend.hasGuessed(SymbolMeaning.TOKEN)) {
            loneMarker(SymbolMeaning.START, "R", "M");
        }
        if (Arrays.stream(WALLS).anyMatch(sheet::has)) {
            loneMarker(SymbolMeaning.GOAL, "X", "*");
            if (sheet.has("P") && sheet.count(Symbol.BLANK) > 1) {
                loneMarker(SymbolMeaning.GOAL, ".");
            }
            loneMarker(SymbolMeaning.START, "@", "^", "O");
        }
    }

    /** A rarer marker counts only where it stands once and nothing else plays its part. */
    private void loneMarker(SymbolMeaning meaning, String... symbols) {
        for (String symbol : symbols) {
            if (sheet.count(symbol) == 1 && !legend.hasGuessed(meaning)) {
                legend.guessInDoubt(meaning, symbol, "The one " + symbol + " is read as the " + meaning.label() + ".");
            }
        }
    }

    private void ground() {
        legend.guess(SymbolMeaning.WALL, WALLS);
        if (sheet.has(Symbol.BLANK) && hasFloorSymbol()) {
            legend.guessInDoubt(
                    SymbolMeaning.OPEN,
                    Symbol.BLANK,
                    sheet.cited(Symbol.BLANK) + " is read as open ground, though the map has a symbol for that.");
        }
        legend.guess(SymbolMeaning.OPEN, FLOORS);
        for (String symbol : sheet.symbols()) {
            if (Character.UnicodeBlock.BOX_DRAWING.equals(Character.UnicodeBlock.of(symbol.charAt(0)))) {
                legend.guess(SymbolMeaning.WALL, symbol);
            }
        }
        legend.guess(sheet.has("|") || sheet.has("+") ? SymbolMeaning.WALL : SymbolMeaning.OPEN, "-");
        legend.guess(SymbolMeaning.WALL, "|", "+");
        legend.guess(SymbolMeaning.WATER, "~");
        if (legend.hasGuessed(SymbolMeaning.WALL)) {
            for (String mark : PATH_MARKS) {
                legend.guessInDoubt(
                        SymbolMeaning.OPEN,
                        mark,
                        Words.quote(mark) + " is read as open ground that a path was drawn on.");
            }
        }
        for (String symbol : LIKELY_WALLS) {
            if (legend.hasGuessed(SymbolMeaning.WALL)) {
                legend.guessInDoubt(
                        SymbolMeaning.WALL, symbol, Words.quote(symbol) + " is read as a second kind of wall.");
            }
            legend.guess(SymbolMeaning.WALL, symbol);
        }
        if (sheet.has(".")) {
            legend.guessInDoubt(SymbolMeaning.WALL, "O", "\"O\" is read as a wall, since \".\" is the open ground.");
        }
        legend.guess(SymbolMeaning.OPEN, "O");
    }

    private boolean hasFloorSymbol() {
        List<String> unguessed = legend.unguessed();
        boolean costs =
                unguessed.contains("1") && unguessed.stream().anyMatch(symbol -> symbol.matches("[4-9]|\\d\\d"));
        return costs || Stream.of(".", "0", "_").anyMatch(unguessed::contains);
    }

    /** A few odd characters get a guess. More, or whole words, are left without one, which is an error. */
    private void strangers() {
        List<String> strangers = legend.unguessed().stream()
                .filter(symbol -> !legend.isSettled(symbol))
                .toList();
        int cells = strangers.stream().mapToInt(sheet::count).sum();
        boolean twoTone = sheet.rows() > 2
                && sheet.columns() > 2
                && strangers.stream().allMatch(symbol -> sheet.count(symbol) > 2);
        if (strangers.size() > MOST_STRANGERS || (cells * 2 >= sheet.cellCount() && !twoTone)) {
            return;
        }
        for (String symbol : strangers) {
            if (symbol.codePointCount(0, symbol.length()) == 1) {
                SymbolMeaning meaning = legend.hasGuessed(SymbolMeaning.WALL) && !legend.hasGuessed(SymbolMeaning.OPEN)
                        ? SymbolMeaning.OPEN
                        : SymbolMeaning.WALL;
                legend.guessInDoubt(
                        meaning,
                        symbol,
                        sheet.cited(symbol) + " has no usual meaning, and is read as "
                                + (meaning.equals(SymbolMeaning.WALL) ? "a wall." : "open ground."));
            }
        }
    }
}
