package searchlight.format.sheet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;

/** A drawn maze often has no markers, only a way in and a way out. */
public final class BorderGaps {
    private BorderGaps() {}

    /** If nothing is marked and the outer wall has just two gaps, the first in reading order is the start. */
    public static void takeAsEnds(MapDraft draft) {
        SymbolSheet sheet = draft.sheet();
        List<Symbol> symbols = draft.legend().symbols();
        if (sheet.rows() < 3
                || sheet.columns() < 3
                || symbols.stream().anyMatch(symbol -> symbol.meaning().isMarker())) {
            return;
        }
        int[] border = border(sheet.rows(), sheet.columns());
        IntPredicate isOpen = index -> !symbols.get(sheet.code(border[index % border.length]))
                .meaning()
                .equals(SymbolMeaning.WALL);
        List<Integer> gaps = new ArrayList<>();
        for (int index = 0; index < border.length; index++) {
            if (!isOpen.test(index) && isOpen.test(index + 1)) {
                int length = (int)
                        IntStream.iterate(index + 1, isOpen, next -> next + 1).count();
                gaps.add(border[(index + 1 + length / 2) % border.length]);
            }
        }
        if (gaps.size() == 2 && IntStream.range(0, border.length).filter(isOpen).count() * 3 < border.length) {
            draft.ends().addStart(Collections.min(gaps));
            draft.ends().addGoal(Collections.max(gaps));
        }
    }

    /** Clockwise from the top left. */
    private static int[] border(int rows, int columns) {
        int last = rows * columns - 1;
        int[] half = IntStream.concat(
                        IntStream.range(0, columns - 1),
                        IntStream.range(1, rows).map(row -> row * columns - 1))
                .toArray();
        return IntStream.concat(Arrays.stream(half), Arrays.stream(half).map(cell -> last - cell))
                .toArray();
    }
}
