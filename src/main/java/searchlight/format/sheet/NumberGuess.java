package searchlight.format.sheet;

import java.util.List;
import java.util.Set;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.model.grid.Grid;

/** Decides whether a sheet's numbers are walls, markers or costs. Its other symbols have been guessed already. */
final class NumberGuess {
    private final MapDraft draft;
    private final SymbolSheet sheet;
    private final SymbolLegend legend;

    NumberGuess(MapDraft draft) {
        this.draft = draft;
        sheet = draft.sheet();
        legend = draft.legend();
    }

    void fillIn() {
        missingValues();
        zerosAndOnes();
        costs();
    }

    /** As programs mark a cell that cannot be entered. */
    private void missingValues() {
        for (String symbol : legend.unguessed()) {
            if (symbol.matches("NONE|NULL|NAN") || (symbol.matches("9{3,}|10{3,}") && sheet.has("1"))) {
                legend.guessInDoubt(SymbolMeaning.WALL, symbol, sheet.cited(symbol) + " is read as a wall.");
            }
        }
    }

    private void zerosAndOnes() {
        List<String> others = legend.unguessed().stream()
                .filter(symbol -> symbol.matches("[1-9]\\d{0,8}") && !symbol.equals("1"))
                .toList();
        boolean wallsDrawn = legend.hasGuessed(SymbolMeaning.WALL) || sheet.has("-1");
        legend.guess(SymbolMeaning.WALL, "-1");
        boolean groundDrawn = wallsDrawn || sheet.has(".");
        if (sheet.has(Symbol.BLANK) && !groundDrawn && !sheet.has("0") && areMarkers(others)) {
            legend.guessInDoubt(SymbolMeaning.WALL, "1", "1 is read as a wall, and a blank as open ground.");
            markers(others);
        } else if (groundDrawn || !sheet.has("0")) {
            besideDrawnGround(others);
        } else if (!sheet.has("1") && others.size() == 1 && !Set.of("2", "3").contains(others.get(0))) {
            legend.guessInDoubt(
                    SymbolMeaning.WALL, others.get(0), others.get(0) + " is read as a wall, and 0 as open ground.");
            legend.guess(SymbolMeaning.OPEN, "0");
        } else if (areMarkers(others)) {
            markers(others);
            new WallDigitGuess(draft).decide();
        } else {
            zeroAmongCosts(others);
        }
    }

    /**
     * Reads the numbers of a map that also has drawn walls. If its ground is only 0 and 1, one of those is a second
     * kind of wall. Otherwise 0 is open ground and the other numbers are costs.
     */
    private void besideDrawnGround(List<String> others) {
        if (sheet.has("0") && sheet.has("1") && !sheet.has(".") && areMarkers(others)) {
            markers(others);
            String wall = legend.statedWallDigit().orElse("1");
            legend.guessInDoubt(SymbolMeaning.WALL, wall, wall + " is read as a second kind of wall.");
            legend.guess(SymbolMeaning.OPEN, WallDigitGuess.other(wall));
        } else if (sheet.has("1") || !others.isEmpty()) {
            legend.guessInDoubt(
                    SymbolMeaning.OPEN, "0", "0 is read as plain open ground, since the other numbers are costs.");
        }
        legend.guess(SymbolMeaning.OPEN, "0");
    }

    /** Whichever of 0 and 1 fills the map is its plain ground. Among walls of 1, another number may mean anything. */
    private void zeroAmongCosts(List<String> others) {
        String wall =
                legend.statedWallDigit().orElse(sheet.has("1") && sheet.count("0") * 2 > sheet.cellCount() ? "1" : "0");
        legend.guessInDoubt(
                SymbolMeaning.WALL, wall, wall + " is read as a wall, and the other numbers as the cost of entering.");
        legend.guess(SymbolMeaning.OPEN, WallDigitGuess.other(wall));
        for (String number : others) {
            if (wall.equals("1") && number.length() <= 2) {
                legend.ask(
                        SymbolMeaning.ofCost(Integer.parseInt(number)),
                        number,
                        "stands among 0 and 1, and may be a cost or a mark.");
            }
        }
    }

    private void costs() {
        if (!legend.hasGuessed(SymbolMeaning.WALL) && !sheet.has(".")) {
            legend.guessInDoubt(
                    SymbolMeaning.ofCost(Grid.DEAREST),
                    "99",
                    "99 is read as a cost, though it often stands for a wall.");
        }
        for (String symbol : legend.unguessed()) {
            if (symbol.matches("[1-9]\\d?")) {
                legend.guess(SymbolMeaning.ofCost(Integer.parseInt(symbol)), symbol);
            }
        }
    }

    /** Among zeros and ones, a number that stands once is an end, if that end is not drawn in another way. */
    private boolean areMarkers(List<String> numbers) {
        boolean startDrawn = legend.hasGuessed(SymbolMeaning.START) || legend.hasGuessed(SymbolMeaning.TOKEN);
        int missing = (startDrawn ? 0 : 1) + (legend.hasGuessed(SymbolMeaning.GOAL) ? 0 : 1);
        return numbers.size() <= missing
                && numbers.stream()
                        .allMatch(number -> number.length() == 1
                                && (sheet.count(number) == 1 || (number.equals("3") && sheet.count("2") == 1)));
    }

    private void markers(List<String> numbers) {
        List<String> rising = numbers.stream().sorted().toList();
        for (String number : rising) {
            boolean startDrawn = legend.hasGuessed(SymbolMeaning.START) || legend.hasGuessed(SymbolMeaning.TOKEN);
            boolean start =
                    !startDrawn && (rising.size() == 2 || number.equals("2") || legend.hasGuessed(SymbolMeaning.GOAL));
            SymbolMeaning meaning = start ? SymbolMeaning.START : SymbolMeaning.GOAL;
            if (number.equals(start ? "2" : "3") && sheet.count(number) == 1) {
                legend.guess(meaning, number);
            } else {
                legend.guessInDoubt(
                        meaning, number, number + " is read as the " + meaning.label() + ", and not as a cost.");
            }
        }
    }
}
