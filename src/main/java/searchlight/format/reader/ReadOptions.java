package searchlight.format.reader;

import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * The user's word on what a file leaves in doubt.
 *
 * @param meanings by symbol; these win over everything else
 * @param walls if not empty, these symbols are walls and no others are
 * @param gridName which of a source file's grids to take; empty for the first of {@link OpenedFile#gridNames}
 */
public record ReadOptions(Map<String, SymbolMeaning> meanings, Set<String> walls, String gridName) {
    public static final ReadOptions DEFAULT = new ReadOptions(Map.of(), Set.of(), "");

    public ReadOptions {
        meanings = Map.copyOf(meanings);
        walls = Set.copyOf(walls);
    }

    public ReadOptions withMeaning(String symbol, SymbolMeaning meaning) {
        Map<String, SymbolMeaning> changed = new HashMap<>(meanings);
        changed.put(Symbol.normalised(symbol), meaning);
        return new ReadOptions(changed, walls, gridName);
    }

    public ReadOptions withWalls(Collection<String> symbols) {
        return new ReadOptions(
                meanings, symbols.stream().map(Symbol::normalised).collect(Collectors.toSet()), gridName);
    }

    public ReadOptions withGrid(String name) {
        return new ReadOptions(meanings, walls, name);
    }
}
