package searchlight.format.sheet;

import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Stream;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.text.Field;
import searchlight.model.grid.Grid;

/** Decides whether a sheet's numbers are walls, markers or costs, or asks. Its markers and its drawn walls are known already. */
final class NumberGuess {
    private static final int LARGEST_BY_CHANCE = 49;
    private static final int FEWEST_FOR_RARITY = 20;

    private final MapDraft draft;
    private final SymbolSheet sheet;
    private final SymbolLegend legend;

    NumberGuess(MapDraft draft) {
        this.draft = draft;
        sheet = draft.sheet();
        legend = draft.legend();
    }

    /** {@code wallsDrawn} is whether the map has a wall that is no number, or a letter that is likely to be one. */
    void fillIn(boolean wallsDrawn) {
        takeStatedNumbers();
        guessStandInsForWalls();
        List<String> others = legend.unguessed().stream()
                .filter(symbol -> symbol.matches("[1-9]\\d{0,8}") && !symbol.equals("1"))
                .sorted()
                .toList();
        boolean groundDrawn = wallsDrawn || legend.hasGuessed(SymbolMeaning.WALL) || sheet.has(".");
        boolean hasBits = sheet.has("0")
                ? !sheet.has(".") && (sheet.has("1") || !groundDrawn)
                : sheet.has(Symbol.BLANK) && !groundDrawn;
        if (hasBits && areMarkers(others)) {
            markers(others);
            zerosAndOnes();
        } else if (hasTwoRareNumbers()) {
            askAboutCodes();
        } else if (sheet.has("0") && !groundDrawn) {
            zeroAmongCosts(others);
        } else {
            zeroBesideWalls(others);
        }
        legend.guess(SymbolMeaning.OPEN, "0");
        restAsCosts(groundDrawn);
    }

    private void zeroBesideWalls(List<String> costs) {
        if (sheet.has("1") && !costs.isEmpty()) {
            legend.ask(SymbolMeaning.OPEN, "0", "stands among costs from 1 up, and no move here is free.");
        } else if (sheet.has("1") || !costs.isEmpty()) {
            legend.guessInDoubt(
                    SymbolMeaning.OPEN, "0", "0 is read as plain open ground, since the other numbers are costs.");
        }
    }

    private void restAsCosts(boolean groundDrawn) {
        if (!groundDrawn && !sheet.has("0")) {
            legend.guessInDoubt(
                    SymbolMeaning.ofCost(Grid.DEAREST),
                    "99",
                    "99 is read as a cost, though it often stands for a wall.");
        }
        legend.unguessed().stream()
                .filter(symbol -> symbol.matches("[1-9]\\d?"))
                .forEach(this::asCost);
    }

    private void asCost(String number) {
        SymbolMeaning cost = SymbolMeaning.ofCost(Integer.parseInt(number));
        if (draft.onlyTestsCells() && cost.cost() > 1 && sheet.has("0")) {
            legend.ask(cost, number, "may be a cost or a mark, since the program only tests its cells.");
        }
        legend.guess(cost, number);
    }

    /** Where two numbers fill a map with no ends but for a cell or two of two more, the numbers may be codes for wall, ground, start and goal. */
    private boolean hasTwoRareNumbers() {
        return sheet.symbols().size() == 4
                && sheet.symbols().stream().filter(sheet::isRare).count() == 2
                && sheet.cellCount() > FEWEST_FOR_RARITY
                && draft.ends().cells().isEmpty()
                && sheet.symbols().stream().allMatch(symbol -> symbol.matches("\\d{1,2}"));
    }

    /** The number that makes up most of the border is the likeliest wall. */
    private void askAboutCodes() {
        String wall = Collections.max(
                sheet.symbols(),
                Comparator.comparingLong(symbol ->
                        sheet.cellsOf(symbol).filter(sheet::isOnBorder).count()));
        for (String symbol : sheet.symbols()) {
            legend.ask(
                    symbol.equals(wall) ? SymbolMeaning.WALL : SymbolMeaning.OPEN,
                    symbol,
                    "is one of four numbers, of which two are rare. They may be costs, or stand for walls, ground and ends.");
        }
    }

    /** A legend's word on a number counts even in a program, as in "9 = wall" and "2 -> goal". */
    private void takeStatedNumbers() {
        legend.takeStated((symbol, meaning) -> meaning.equals(SymbolMeaning.WALL) && Field.isNumber(symbol));
        legend.takeStated((symbol, meaning) -> meaning.isMarker() && symbol.matches("[2-9]"));
    }

    /** Programs write "impassable" as None, as -1, or as a cost that nothing would pay. */
    private void guessStandInsForWalls() {
        for (String symbol : legend.unguessed()) {
            if (symbol.matches("NONE|NULL|NAN") || (symbol.matches("9{3,}|10{3,}") && sheet.has("1"))) {
                legend.guessInDoubt(SymbolMeaning.WALL, symbol, sheet.cited(symbol) + " is read as a wall.");
            }
        }
        if (sheet.has("0") && sheet.count("1") > sheet.count("-1")) {
            legend.ask(SymbolMeaning.WALL, "-1", "stands among 0 and 1, and may be a wall or a mark.");
        }
        legend.guess(SymbolMeaning.WALL, "-1");
    }

    /** Among zeros and ones, a number that stands once is an end, if that end is not drawn in another way. */
    private boolean areMarkers(List<String> numbers) {
        int missing = (legend.hasStart() ? 0 : 1) + (legend.hasGuessed(SymbolMeaning.GOAL) ? 0 : 1);
        List<Integer> given = draft.ends().cells();
        boolean standElsewhere = given.size() > 1
                && numbers.stream().flatMapToInt(sheet::cellsOf).anyMatch(cell -> !given.contains(cell));
        return numbers.size() <= missing
                && !standElsewhere
                && numbers.stream()
                        .allMatch(number -> number.length() == 1
                                && (sheet.count(number) == 1 || (number.equals("3") && sheet.count("2") == 1)));
    }

    private void markers(List<String> rising) {
        for (String number : rising) {
            boolean start = !legend.hasStart()
                    && (rising.size() == 2 || number.equals("2") || legend.hasGuessed(SymbolMeaning.GOAL));
            SymbolMeaning meaning = start ? SymbolMeaning.START : SymbolMeaning.GOAL;
            if (number.equals(start ? "2" : "3") && sheet.count(number) == 1) {
                legend.guess(meaning, number);
            } else if (draft.isFromCode() && sheet.count(number) > 1) {
                legend.ask(
                        meaning,
                        number,
                        "stands more than once. As a goal, any one of them ends the search, unless the goals are set to \"every\".");
            }
            legend.guessInDoubt(
                    meaning, number, number + " is read as the " + meaning.label() + ", and not as a cost.");
        }
    }

    /** One number on a ground of 0 is its wall, as 255 is. Otherwise 0 is a wall in some courses and free ground in others. */
    private void zeroAmongCosts(List<String> others) {
        String wall =
                legend.statedWallDigit().orElse(sheet.has("1") && sheet.count("0") * 2 > sheet.cellCount() ? "1" : "0");
        if (!sheet.has("1") && others.size() == 1) {
            legend.guessInDoubt(
                    SymbolMeaning.WALL, others.get(0), others.get(0) + " is read as a wall, and 0 as open ground.");
        } else if (wall.equals("0")) {
            legend.ask(SymbolMeaning.WALL, "0", "stands among costs, and may be a wall or free ground.");
            if (3 * (sheet.count("0") + sheet.count("1")) > 2 * sheet.cellCount()
                    && sheet.count("1") > 2
                    && sheet.count("0") > 2) {
                // It may as well be a maze of 0 and 1, with marks.
                Stream.concat(
                                Stream.of("1"),
                                others.stream().filter(number -> sheet.count(number) == 1 && number.length() == 1))
                        .forEach(legend::askAlong);
            }
        } else {
            legend.guess(SymbolMeaning.WALL, "1");
            others.stream()
                    .filter(number -> number.length() <= 2)
                    .forEach(number -> legend.ask(
                            SymbolMeaning.ofCost(Integer.parseInt(number)),
                            number,
                            "stands among 0 and 1, and may be a cost or a mark."));
        }
    }

    /** The file's own words come first. Custom says that 1 is the wall, except in a table with tokens A and B. */
    private void zerosAndOnes() {
        boolean tokens = legend.hasGuessed(SymbolMeaning.TOKEN) && sheet.has("0") && sheet.has("1");
        String usual = tokens && !draft.isFromCode() ? "0" : "1";
        String wall = legend.statedWallDigit().orElse(usual);
        boolean undecided = sheet.has("0") && sheet.has("1") && !legend.isSettled("0") && !legend.isSettled("1");
        if (undecided && legend.statedWallDigit().isEmpty()) {
            weigh(wall, other(wall), tokens);
        } else if (undecided && standOn(draft.ends().cells(), wall)) {
            askWhichIsWall("If " + wall + " is the wall, an end stands on a wall.", wall);
        } else if (undecided && !wall.equals(usual)) {
            draft.remark("0 and 1 as the file describes them");
        }
        legend.guess(SymbolMeaning.WALL, wall);
        legend.guess(SymbolMeaning.OPEN, other(wall));
    }

    static String other(String digit) {
        return digit.equals("0") ? "1" : "0";
    }

    /** Swaps 0 and 1 on two signs that the usual wall is wrong, such as ends that it cuts apart and a border without it. On one sign, asks. */
    private void weigh(String wall, String open, boolean tokens) {
        List<Integer> given = draft.ends().cells();
        List<Integer> ends = Stream.concat(given.stream(), legend.markedCells()).toList();
        boolean framed = Math.min(sheet.rows(), sheet.columns()) > 2
                && sheet.cellsOf(wall).noneMatch(sheet::isOnBorder);
        boolean onlySwapped = !ends.isEmpty() && !sheet.joins(ends, wall) && sheet.joins(ends, open);
        if (given.size() > 1 && standOn(given, wall)) {
            swap(wall, "the start and the goal both stand on " + wall);
        } else if (onlySwapped && (tokens || framed)) {
            swap(wall, "the ends are joined only that way");
        } else if (onlySwapped || standOn(given, wall)) {
            String why =
                    onlySwapped ? "there is no path. If " + open + " is, there is one." : "an end stands on a wall.";
            askWhichIsWall("If " + wall + " is the wall, " + why, wall);
        } else {
            weighByShape(wall, open, ends, framed);
        }
    }

    /** {@code framed} is whether the border has none of the usual wall. */
    private void weighByShape(String wall, String open, List<Integer> ends, boolean framed) {
        if (framed && wall.equals("0") && sheet.joins(ends, open)) {
            swap(wall, "the border is all " + open);
        } else if (framed && isOnePiece(open) && !isOnePiece(wall)) {
            legend.guessInDoubt(
                    SymbolMeaning.WALL,
                    wall,
                    wall + " is read as a wall, but the border is all " + open + ", so " + open + " may be the wall.");
        } else if (ends.isEmpty() && runsCornerToCorner(wall)) {
            swap(wall, "the " + wall + "s join the corners and the " + open + "s lie in pieces");
        } else if (ends.isEmpty()
                && sheet.cellCount() > FEWEST_FOR_RARITY
                && sheet.count(open) * 6 < sheet.cellCount()
                && draft.options().ends().starts().isEmpty()) {
            askWhichIsWall("If " + wall + " is the wall, hardly a cell is open.", wall);
        } else if (ends.isEmpty() && looksInsideOut(open)) {
            askWhichIsWall(
                    "The " + wall + "s are all joined and the " + open + "s lie in pieces, so either may be the wall.",
                    wall);
        }
    }

    private boolean standOn(List<Integer> ends, String symbol) {
        return !ends.isEmpty()
                && ends.stream().allMatch(cell -> sheet.symbolAt(cell).equals(symbol));
    }

    private void askWhichIsWall(String question, String doubted) {
        draft.ledger().ask(question, List.of(Choice.asWall(other(doubted)), Choice.asWall(doubted)));
    }

    /** Contest mazes mark no ends, and lead from the top left to the bottom right. An outer wall does too, but has two gaps at most. */
    private boolean runsCornerToCorner(String wall) {
        List<Integer> corners = List.of(0, sheet.cellCount() - 1);
        return corners.stream().allMatch(cell -> sheet.symbolAt(cell).equals(wall))
                && sheet.cellsOf(other(wall)).filter(sheet::isOnBorder).count() > 2
                && sheet.joins(corners, other(wall))
                && !isOnePiece(wall);
    }

    private void swap(String usualWall, String why) {
        legend.guessInDoubt(
                SymbolMeaning.WALL,
                other(usualWall),
                other(usualWall) + " is read as a wall and " + usualWall + " as open ground, because " + why + ".");
        legend.guess(SymbolMeaning.OPEN, usualWall);
    }

    /** Whether the usual walls are all joined and the ground lies in pieces. Not for a small map, nor once the user has typed a start. */
    private boolean looksInsideOut(String open) {
        return sheet.cellCount() > LARGEST_BY_CHANCE
                && draft.options().ends().starts().isEmpty()
                && isOnePiece(open)
                && isInPieces(open);
    }

    /** A maze's ground is seldom in three pieces or more, as its walls often are. */
    private boolean isInPieces(String digit) {
        BitSet seen = new BitSet();
        for (int piece = 0; piece < 3; piece++) {
            OptionalInt next =
                    sheet.cellsOf(digit).filter(cell -> !seen.get(cell)).findFirst();
            if (next.isEmpty()) {
                return false;
            }
            seen.or(sheet.flood(next.getAsInt(), digit::equals));
        }
        return true;
    }

    /** Whether everything that is not this wall hangs together. */
    private boolean isOnePiece(String wall) {
        int first = sheet.cellsOf(other(wall)).findFirst().orElseThrow();
        return sheet.flood(first, symbol -> !symbol.equals(wall)).cardinality()
                == sheet.cellCount() - sheet.count(wall);
    }
}
