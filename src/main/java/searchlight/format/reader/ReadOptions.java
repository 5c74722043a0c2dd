package searchlight.format.reader;

import static java.util.stream.Collectors.toSet;

import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The user's word on what a file leaves in doubt.
 *
 * @param meanings by symbol; these win over everything else
 * @param walls if not empty, these symbols are walls and no others are
 * @param gridName which of a file's grids, graphs or sheets to take; empty for the first of {@link OpenedFile#gridNames}
 * @param kind what the file must be read as
 * @param hint what the user seems to expect, which counts only where the file could be either
 * @param edges for the edges whose direction the file does not give
 */
public record ReadOptions(
        Map<String, SymbolMeaning> meanings,
        Set<String> walls,
        String gridName,
        @Nullable MapKind kind,
        @Nullable MapKind hint,
        @Nullable EdgeWays edges) {
    public static final ReadOptions DEFAULT = new ReadOptions(Map.of(), Set.of(), "", null, null, null);

    public ReadOptions {
        meanings = Map.copyOf(meanings);
        walls = Set.copyOf(walls);
    }

    public ReadOptions withMeaning(String symbol, SymbolMeaning meaning) {
        Map<String, SymbolMeaning> changed = new HashMap<>(meanings);
        changed.put(Symbol.normalised(symbol), meaning);
        return new ReadOptions(changed, walls, gridName, kind, hint, edges);
    }

    public ReadOptions withWalls(Collection<String> symbols) {
        Set<String> changed = symbols.stream().map(Symbol::normalised).collect(toSet());
        return new ReadOptions(meanings, changed, gridName, kind, hint, edges);
    }

    public ReadOptions withGrid(String name) {
        return new ReadOptions(meanings, walls, name, kind, hint, edges);
    }

    public ReadOptions withKind(@Nullable MapKind changed) {
        return new ReadOptions(meanings, walls, gridName, changed, hint, edges);
    }

    public ReadOptions withEdges(@Nullable EdgeWays changed) {
        return new ReadOptions(meanings, walls, gridName, kind, hint, changed);
    }

    /** Takes a hint from the start and goals as typed: a row and a column, or a name. */
    public ReadOptions withEnds(List<String> ends) {
        boolean cells = ends.stream().anyMatch(end -> end.matches("(?i)anywhere|\\W*\\d+\\W+\\d.*"));
        return ends.isEmpty()
                ? this
                : new ReadOptions(meanings, walls, gridName, kind, cells ? MapKind.GRID : MapKind.GRAPH, edges);
    }

    /** What these options say of a file that could be either a grid or a graph. */
    public Optional<MapKind> expected() {
        return Stream.of(
                        kind,
                        hint,
                        walls.isEmpty() && meanings.isEmpty() ? null : MapKind.GRID,
                        edges == null ? null : MapKind.GRAPH)
                .filter(Objects::nonNull)
                .findFirst();
    }
}
