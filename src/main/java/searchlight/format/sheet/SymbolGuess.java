package searchlight.format.sheet;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.model.option.Words;

/** Decides from a whole sheet what its symbols mean, since one symbol means different things in different families. */
public final class SymbolGuess {
    /** Û is a DOS file's full block, read as Windows-1252. */
    private static final String[] WALLS =
            "# % █ Û ▓ ▒ ■ ▀ ▄ ◼ ⬛ 🧱 WALL BLOCKED OBSTACLE INF INFINITY NP.INF MATH.INF ∞".split(" ");

    private static final String[] FLOORS = ". _ · … ░ □ ◻ ⬜ OPEN FREE EMPTY FLOOR PATH".split(" ");

    /** The first of these that a map has is its wall, if it has none of the usual ones. */
    private static final List<String> LIKELY_WALLS = List.of("X", "W", "@", "*", "=", "T", "H");

    private static final List<String> PATH_MARKS = List.of("*", "^", "<", ">", "V", "O", "X", "+");
    private static final String UNKNOWN = "has no usual meaning beside this map's walls.";
    private static final int MOST_STRANGERS = 6;
    private static final int FEWEST_AS_GROUND = 3;

    private final MapDraft draft;
    private final SymbolSheet sheet;
    private final SymbolLegend legend;

    private SymbolGuess(MapDraft draft) {
        this.draft = draft;
        sheet = draft.sheet();
        legend = draft.legend();
    }

    public static OpenedFile open(MapDraft draft) {
        SymbolGuess guess = new SymbolGuess(draft);
        guess.namedFamilies();
        guess.lettersAsGround();
        guess.tokens();
        guess.markers();
        guess.ground();
        boolean hasWallLetter = LIKELY_WALLS.stream().anyMatch(guess.legend.unguessed()::contains);
        boolean hasBits = guess.sheet.has("0") && guess.sheet.has("1");
        new NumberGuess(draft).fillIn(hasWallLetter && !hasBits);
        guess.otherWalls();
        guess.legend.guessSmallLetters();
        guess.strangers();
        guess.legend.askAboutDoubtful();
        guess.askWhichIsWall();
        return draft.open();
    }

    private void namedFamilies() {
        if (sheet.has("%") && sheet.has("P") && !sheet.has("#")) {
            legend.guess(SymbolMeaning.START, "P");
            legend.guess(SymbolMeaning.OPEN, "O", "G", "1", "2", "3", "4");
            if (sheet.count(".") > 1 && !legend.isSettled(".")) {
                draft.setRule("goals", "every");
            }
            legend.guess(SymbolMeaning.GOAL, ".");
            draft.remark("Pacman layout");
        } else if (Symbol.areFrozenLakes(sheet.symbols())) {
            legend.guess(SymbolMeaning.OPEN, "F");
            legend.guess(SymbolMeaning.WALL, "H");
            draft.remark("FrozenLake");
        }
    }

    /** A letter that fills much of the map is no marker: an E is then more likely "empty" than an exit, and a B "block" than the goal. */
    private void lettersAsGround() {
        // In a map that we have saved, many a G or P is just many goals or tokens.
        boolean ownSymbols = sheet.symbols().stream()
                .allMatch(symbol ->
                        symbol.matches("[#SGP~A-D\\d]+") || sheet.count(symbol) == 1 && symbol.matches("[EF]"));
        boolean hasFloor = sheet.has(Symbol.BLANK)
                || sheet.has("0")
                || Arrays.stream(FLOORS).anyMatch(sheet::has);
        if (ownSymbols || (hasFloor && Arrays.stream(WALLS).anyMatch(sheet::has))) {
            return;
        }
        for (String letter : hasFloor ? List.of("E", "F", "A", "B") : List.of("G", "E", "F", "P", "A", "B", "S")) {
            if (sheet.count(letter) >= FEWEST_AS_GROUND && sheet.count(letter) * 8 > sheet.cellCount()) {
                legend.ask(
                        hasFloor ? SymbolMeaning.WALL : SymbolMeaning.OPEN,
                        letter,
                        "fills much of the map, so it may be a wall or ground, and no marker.");
            }
        }
    }

    private void tokens() {
        boolean goalDrawn = sheet.has("G") || sheet.has("GOAL");
        if (sheet.has("A") && sheet.has("B") && (goalDrawn || sheet.has("C"))) {
            for (char letter = 'A'; letter < 'G' && sheet.has(String.valueOf(letter)); letter++) {
                String token = String.valueOf(letter);
                if (sheet.count(token) > 1 || sheet.has("S")) {
                    legend.ask(
                            SymbolMeaning.TOKEN,
                            token,
                            "may be a token, but "
                                    + (sheet.has("S") ? "the map has a start." : "stands more than once."));
                }
                legend.guess(SymbolMeaning.TOKEN, token);
            }
        }
        if (sheet.has("S")) {
            Stream.of("A", "P")
                    .forEach(letter ->
                            legend.ask(SymbolMeaning.TOKEN, letter, "may be a token, but the map has a start."));
            if (goalDrawn || sheet.has("E") || sheet.count("B") > 1) {
                legend.ask(SymbolMeaning.WALL, "B", "has no usual meaning beside S.");
            }
        }
    }

    private void markers() {
        boolean goalDrawn = sheet.has("G") || sheet.has("GOAL");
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
        if (sheet.count("#") == 1
                && !legend.hasStart()
                && LIKELY_WALLS.stream().anyMatch(wall -> sheet.count(wall) > 2)) {
            legend.ask(SymbolMeaning.START, "#", "stands once, so it may be a mark and no wall.");
        }
        legend.guess(SymbolMeaning.WALL, WALLS);
        if (hasCosts() && !legend.hasGuessed(SymbolMeaning.WALL) && !sheet.has("X")) {
            legend.ask(SymbolMeaning.OPEN, Symbol.BLANK, "stands among costs, and may be a wall or free ground.");
        } else if (sheet.has("0") && sheet.has("1") && sheet.count(Symbol.BLANK) > sheet.rows()) {
            legend.ask(SymbolMeaning.OPEN, Symbol.BLANK, "stands among 0 and 1, and may be a cell or only part them.");
        } else if (sheet.has(Symbol.BLANK) && Stream.of(".", "_", "0").anyMatch(legend.unguessed()::contains)) {
            legend.guessInDoubt(
                    SymbolMeaning.OPEN,
                    Symbol.BLANK,
                    sheet.cited(Symbol.BLANK) + " is read as open ground, though the map has a symbol for that.");
        }
        legend.guess(SymbolMeaning.OPEN, FLOORS);
        legend.guess(SymbolMeaning.OPEN, Symbol.BLANK);
        legend.guessUnlessStated(SymbolMeaning.WATER, "~");
        if (legend.hasGuessed(SymbolMeaning.WALL)) {
            drawnPath();
        }
        sheet.symbols().stream()
                .filter(SymbolGuess::isBoxDrawing)
                .forEach(symbol -> legend.guess(SymbolMeaning.WALL, symbol));
    }

    /** A map has one kind of wall, so these symbols are walls only where it has no other. */
    private void otherWalls() {
        // Beside more walls of another kind, one such sign alone is a mark.
        boolean drawnInLetters = LIKELY_WALLS.stream().anyMatch(wall -> sheet.count(wall) > 2);
        List<String> lines = Stream.of("-", "|", "+")
                .filter(line -> sheet.count(line) > (drawnInLetters ? 1 : 0))
                .toList();
        int inLines = lines.stream().mapToInt(sheet::count).sum();
        LIKELY_WALLS.stream().filter(wall -> sheet.count(wall) > inLines).forEach(this::wallOrUnknown);
        boolean hasOtherWalls = legend.hasGuessed(SymbolMeaning.WALL)
                && sheet.symbols().stream().noneMatch(SymbolGuess::isBoxDrawing);
        if (lines.equals(List.of("-"))) {
            legend.guess(SymbolMeaning.OPEN, "-");
        }
        for (String line : lines) {
            if (hasOtherWalls) {
                wallOrUnknown(line);
            }
            legend.guess(SymbolMeaning.WALL, line);
        }
        LIKELY_WALLS.forEach(this::wallOrUnknown);
        // An O is the floor beside walls of X, and a wall beside a floor of dots.
        if (sheet.has(".") || (sheet.count(Symbol.BLANK) > sheet.count("O") && legend.hasGuessed(SymbolMeaning.WALL))) {
            wallOrUnknown("O");
        }
        legend.guess(SymbolMeaning.OPEN, "O");
    }

    /** A second kind of wall is taken unasked only as part of the frame, or as the trees of a Moving AI map. */
    private void wallOrUnknown(String symbol) {
        boolean frame = (sheet.count(symbol) > 2 || symbol.equals("|"))
                && sheet.cellsOf(symbol).allMatch(sheet::isOnBorder)
                && Math.min(sheet.rows(), sheet.columns()) > 2
                && !Character.isLetter(symbol.charAt(0));
        if (legend.hasGuessed(SymbolMeaning.WALL) && !frame && !(symbol.equals("T") && sheet.has("@"))) {
            legend.ask(SymbolMeaning.WALL, symbol, UNKNOWN);
        }
        legend.guess(SymbolMeaning.WALL, symbol);
    }

    /** Marks that lead from the start to the goal are a solution, drawn on open ground. So are many stars that spread from the start. */
    private void drawnPath() {
        List<String> marks =
                legend.unguessed().stream().filter(PATH_MARKS::contains).toList();
        List<String> goals = legend.symbolsThatAre(SymbolMeaning.GOAL);
        List<String> starts = legend.symbolsThatAre(SymbolMeaning.START);
        if (marks.isEmpty() || starts.isEmpty() || !legend.hasGuessed(SymbolMeaning.OPEN)) {
            return;
        }
        BitSet path = sheet.flood(
                sheet.cellsOf(starts.get(0)).findFirst().orElseThrow(),
                symbol -> marks.contains(symbol) || goals.contains(symbol));
        for (String mark : marks) {
            boolean arrives = goals.stream().flatMapToInt(sheet::cellsOf).anyMatch(path::get);
            if (sheet.cellsOf(mark).allMatch(path::get)
                    && (arrives ? sheet.count(mark) > 1 : mark.equals("*") && sheet.count(mark) > 8)) {
                legend.guessInDoubt(
                        SymbolMeaning.OPEN,
                        mark,
                        Words.quote(mark) + " is read as open ground that a path was drawn on.");
            }
        }
    }

    /**
     * A map drawn in two symbols has walls and ground. One guess is wrong if both mean the same, as "o" and "-" do, and may be if only
     * the walls join the ends.
     */
    private void askWhichIsWall() {
        List<String> ground = sheet.symbols().stream()
                .filter(symbol -> legend.unguessed().contains(symbol)
                        || !legend.meaning(symbol).isMarker())
                .toList();
        if (ground.size() == 2
                && draft.options().walls().isEmpty()
                && ground.stream().noneMatch(legend::isSettled)
                && ground.stream().allMatch(symbol -> sheet.count(symbol) > 1 && !symbol.matches("-?[\\d.]*[1-9].*"))
                && isInDoubt(ground)) {
            draft.ledger()
                    .ask(
                            "The map is drawn in "
                                    + Words.list(
                                            ground.stream().map(Symbol::label).toList(), "and")
                                    + ", and either may be the wall.",
                            ground.stream().map(Choice::asWall).toList());
        }
    }

    private boolean isInDoubt(List<String> ground) {
        List<String> walls = legend.symbolsThatAre(SymbolMeaning.WALL);
        if (walls.size() != 1) {
            return walls.size() == 2
                    || legend.symbolsThatAre(SymbolMeaning.OPEN).size() == 2;
        }
        List<Integer> ends = legend.markedCells().toList();
        return ends.size() > 1
                && walls.get(0).matches("[*=@]")
                && !sheet.joins(ends, walls.get(0))
                && sheet.joins(ends, ground.get(1 - ground.indexOf(walls.get(0))));
    }

    private static boolean isBoxDrawing(String symbol) {
        return Character.UnicodeBlock.BOX_DRAWING.equals(Character.UnicodeBlock.of(symbol.charAt(0)));
    }

    private boolean hasCosts() {
        return legend.unguessed().stream()
                .anyMatch(symbol ->
                        symbol.matches("[4-9]|\\d[\\d.]+") && sheet.cellCount() > 2 * sheet.count(Symbol.BLANK));
    }

    /**
     * Deals with the symbols that have no meaning yet. If there is only one, and it repeats, it is the wall or the floor that the map lacks.
     * Otherwise the user is asked about each. Whole words, or too many symbols, get no meaning, and the map is refused.
     */
    private void strangers() {
        List<String> strangers = legend.unguessed().stream()
                .filter(symbol -> !legend.isSettled(symbol))
                .toList();
        boolean fillIt = strangers.stream().mapToInt(sheet::count).sum() * 2 >= sheet.cellCount();
        if (strangers.size() > MOST_STRANGERS || (fillIt && Math.min(sheet.rows(), sheet.columns()) < 3)) {
            return;
        }
        for (String symbol : strangers) {
            if (!symbol.matches("(?s).|-\\d")) {
                continue;
            }
            boolean hasWall = legend.hasGuessed(SymbolMeaning.WALL);
            boolean hasFloor = legend.hasGuessed(SymbolMeaning.OPEN);
            SymbolMeaning meaning = hasWall && !hasFloor ? SymbolMeaning.OPEN : SymbolMeaning.WALL;
            if (strangers.size() == 1 && hasWall != hasFloor && sheet.count(symbol) > 1) {
                legend.guessInDoubt(
                        meaning,
                        symbol,
                        sheet.cited(symbol) + " has no usual meaning, and is read as "
                                + (hasWall ? "open ground." : "a wall."));
            }
            legend.ask(meaning, symbol, hasWall ? UNKNOWN : "has no usual meaning.");
        }
    }
}
