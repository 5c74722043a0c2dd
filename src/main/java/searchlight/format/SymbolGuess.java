package searchlight.format;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import searchlight.model.option.Words;

/** Decides from a whole sheet what its symbols mean, since one symbol means different things in different families. */
final class SymbolGuess {
    private static final String[] WALLS = {
        "#",
        "%",
        "█",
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
    private static final int MOST_STRANGERS = 2;

    private final Draft draft;
    private final Sheet sheet;
    private final Legend legend;

    private SymbolGuess(Draft draft) {
        this.draft = draft;
        sheet = draft.sheet();
        legend = draft.legend();
    }

    static void fillIn(Draft draft) {
        SymbolGuess guess = new SymbolGuess(draft);
        guess.namedFamilies();
        guess.markers();
        guess.ground();
        new NumberGuess(draft).fillIn();
        guess.strangers();
    }

    private void namedFamilies() {
        if (sheet.has("%") && sheet.has("P") && !sheet.has("#")) {
            legend.guess(Meaning.START, "P");
            legend.guess(Meaning.OPEN, "O", "G", "1", "2", "3", "4");
            if (sheet.count(".") > 1) {
                legend.guessInDoubt(
                        Meaning.GOAL,
                        ".",
                        "Each of the " + Words.count(sheet.count("."), "dot")
                                + " is read as a goal, and reaching any one is enough.");
            }
            legend.guess(Meaning.GOAL, ".");
            draft.remark("Pacman layout");
        } else if (Set.of("S", "F", "H", "G").containsAll(sheet.symbols()) && sheet.has("F")) {
            legend.guess(Meaning.OPEN, "F");
            legend.guess(Meaning.WALL, "H");
            draft.remark("FrozenLake");
        }
    }

    private void markers() {
        boolean goalDrawn = sheet.has("G") || sheet.has("GOAL");
        if (sheet.has("A") && sheet.has("B") && (goalDrawn || sheet.has("C"))) {
            for (char letter = 'A'; letter < 'G' && sheet.has(String.valueOf(letter)); letter++) {
                legend.guess(Meaning.TOKEN, String.valueOf(letter));
            }
        }
        legend.guess(Meaning.START, "S", "START", "A", "P", "🟩", "🟢");
        legend.guess(Meaning.GOAL, "G", "GOAL", "END", "EXIT", "FINISH", "🟥", "🔴", "🏁");
        legend.guess(goalDrawn ? Meaning.TOKEN : Meaning.GOAL, "B");
        if (!legend.hasGuessed(Meaning.GOAL)) {
            legend.guess(Meaning.GOAL, sheet.has("E") ? "E" : "F");
        }
        loneMarker(Meaning.GOAL, "T", "D", "$");
        if (!legend.hasGuessed(Meaning.TOKEN)) {
            loneMarker(Meaning.START, "R", "M");
        }
        if (Arrays.stream(WALLS).anyMatch(sheet::has)) {
            loneMarker(Meaning.GOAL, "X", "*");
            loneMarker(Meaning.START, "@", "^", "O");
        }
    }

    /** A rarer marker counts only where it stands once and nothing else plays its part. */
    private void loneMarker(Meaning meaning, String... symbols) {
        for (String symbol : symbols) {
            if (sheet.count(symbol) == 1 && !legend.hasGuessed(meaning)) {
                legend.guessInDoubt(meaning, symbol, "The one " + symbol + " is read as the " + meaning.label() + ".");
            }
        }
    }

    private void ground() {
        legend.guess(Meaning.WALL, WALLS);
        if (sheet.has(Symbol.BLANK) && hasFloorSymbol()) {
            legend.guessInDoubt(
                    Meaning.OPEN,
                    Symbol.BLANK,
                    sheet.cited(Symbol.BLANK) + " is read as open ground, though the map has a symbol for that.");
        }
        legend.guess(Meaning.OPEN, FLOORS);
        for (String symbol : sheet.symbols()) {
            if (Character.UnicodeBlock.BOX_DRAWING.equals(Character.UnicodeBlock.of(symbol.charAt(0)))) {
                legend.guess(Meaning.WALL, symbol);
            }
        }
        legend.guess(sheet.has("|") || sheet.has("+") ? Meaning.WALL : Meaning.OPEN, "-");
        legend.guess(Meaning.WALL, "|", "+");
        legend.guess(Meaning.WATER, "~");
        if (legend.hasGuessed(Meaning.WALL)) {
            for (String mark : PATH_MARKS) {
                legend.guessInDoubt(
                        Meaning.OPEN, mark, Words.quote(mark) + " is read as open ground that a path was drawn on.");
            }
        }
        for (String symbol : LIKELY_WALLS) {
            if (legend.hasGuessed(Meaning.WALL)) {
                legend.guessInDoubt(Meaning.WALL, symbol, Words.quote(symbol) + " is read as a second kind of wall.");
            }
            legend.guess(Meaning.WALL, symbol);
        }
        if (sheet.has(".")) {
            legend.guessInDoubt(Meaning.WALL, "O", "\"O\" is read as a wall, since \".\" is the open ground.");
        }
        legend.guess(Meaning.OPEN, "O");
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
                Meaning meaning = legend.hasGuessed(Meaning.WALL) && !legend.hasGuessed(Meaning.OPEN)
                        ? Meaning.OPEN
                        : Meaning.WALL;
                legend.guessInDoubt(
                        meaning,
                        symbol,
                        sheet.cited(symbol) + " has no usual meaning, and is read as "
                                + (meaning.equals(Meaning.WALL) ? "a wall." : "open ground."));
            }
        }
    }
}
