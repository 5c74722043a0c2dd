package searchlight.format.sheet;

import java.util.BitSet;
import java.util.List;
import java.util.stream.Stream;
import searchlight.format.reader.SymbolMeaning;

/**
 * Decides which of 0 and 1 is the wall. The file's own words come first. Custom says 1, except in a table with tokens A and B. The map overrules custom when its
 * ends are joined only the other way round and its border or the ends' own cells agree; less than that raises a doubt.
 */
final class WallDigitGuess {
    private final MapDraft draft;
    private final SymbolSheet sheet;
    private final SymbolLegend legend;

    WallDigitGuess(MapDraft draft) {
        this.draft = draft;
        sheet = draft.sheet();
        legend = draft.legend();
    }

    void decide() {
        boolean tokens = legend.hasGuessed(SymbolMeaning.TOKEN) && sheet.has("1");
        String usual = tokens && !draft.isFromCode() ? "0" : "1";
        String wall = legend.statedWallDigit().orElse(usual);
        String open = other(wall);
        if (legend.statedWallDigit().isPresent()) {
            if (!wall.equals(usual) && !legend.isSettled(wall) && !legend.isSettled(open)) {
                draft.remark("0 and 1 as the file describes them");
            }
        } else if (sheet.has(wall) && sheet.has(open) && !legend.isSettled(wall) && !legend.isSettled(open)) {
            weigh(wall, open, tokens);
        }
        legend.guess(SymbolMeaning.WALL, wall);
        legend.guess(SymbolMeaning.OPEN, open);
    }

    static String other(String digit) {
        return digit.equals("0") ? "1" : "0";
    }

    private void weigh(String wall, String open, boolean tokens) {
        List<Integer> ends = ends();
        List<Integer> given = draft.givenEnds();
        boolean framed = Math.min(sheet.rows(), sheet.columns()) > 2 && borderLacks(wall);
        if (given.size() > 1
                && given.stream().allMatch(cell -> sheet.symbolAt(cell).equals(wall))) {
            reverse(wall, open, "the start and the goal both stand on " + wall);
        } else if (ends.size() > 1 && !joins(ends, wall) && joins(ends, open)) {
            if (tokens || framed) {
                reverse(wall, open, "the ends are joined only that way");
            } else {
                legend.guessInDoubt(
                        SymbolMeaning.WALL,
                        wall,
                        wall + " is read as a wall, which leaves the ends apart. If " + open
                                + " is the wall, they are joined.");
            }
        } else if (framed) {
            weighFrame(wall, open, ends);
        } else if (ends.isEmpty() && runsCornerToCorner(wall)) {
            reverse(wall, open, "the " + wall + "s join the corners and the " + open + "s lie in pieces");
        }
    }

    /** Contest mazes mark no ends, and lead from the top left to the bottom right. An outer wall does too, but has two gaps at most. */
    private boolean runsCornerToCorner(String wall) {
        return sheet.symbolAt(0).equals(wall)
                && sheet.symbolAt(sheet.cellCount() - 1).equals(wall)
                && sheet.cellsOf(other(wall)).filter(sheet::isOnBorder).count() > 2
                && joins(List.of(0, sheet.cellCount() - 1), other(wall))
                && !isOnePiece(wall);
    }

    /**
     * Considers swapping wall and floor where the whole border is "open". An open field with obstacles has such a
     * border too, so the rest of the map must also look like a maze once they are swapped.
     */
    private void weighFrame(String wall, String open, List<Integer> ends) {
        if (wall.equals("0") && joins(ends, open)) {
            reverse(wall, open, "the border is all " + open);
        } else if (isOnePiece(open) && !isOnePiece(wall)) {
            legend.guessInDoubt(
                    SymbolMeaning.WALL,
                    wall,
                    wall + " is read as a wall, but the border is all " + open + ", so " + open + " may be the wall.");
        }
    }

    private void reverse(String usualWall, String usualOpen, String why) {
        legend.guessInDoubt(
                SymbolMeaning.WALL,
                usualOpen,
                usualOpen + " is read as a wall and " + usualWall + " as open ground, because " + why + ".");
        legend.guess(SymbolMeaning.OPEN, usualWall);
    }

    private List<Integer> ends() {
        Stream<Integer> drawn = Stream.of(SymbolMeaning.START, SymbolMeaning.TOKEN, SymbolMeaning.GOAL)
                .flatMap(meaning -> legend.symbolsThatAre(meaning).stream())
                .flatMap(symbol -> sheet.cellsOf(symbol).limit(2).boxed());
        return Stream.concat(draft.givenEnds().stream(), drawn).toList();
    }

    private boolean borderLacks(String symbol) {
        return sheet.cellsOf(symbol).noneMatch(sheet::isOnBorder);
    }

    private boolean joins(List<Integer> ends, String wall) {
        BitSet reached = flood(ends.get(0), wall);
        return ends.stream().allMatch(reached::get);
    }

    /** Whether everything that is not this wall hangs together. */
    private boolean isOnePiece(String wall) {
        int first = sheet.cellsOf(other(wall)).findFirst().orElseThrow();
        return flood(first, wall).cardinality() == sheet.cellCount() - sheet.count(wall);
    }

    private BitSet flood(int from, String wall) {
        return sheet.flood(from, symbol -> !symbol.equals(wall));
    }
}
