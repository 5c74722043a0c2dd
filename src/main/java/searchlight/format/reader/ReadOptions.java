package searchlight.format.reader;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.format.text.SourceText;

/**
 * The user's word on what a file leaves open.
 *
 * @param meanings by symbol; these win over everything else
 * @param walls if not empty, these symbols are walls and no others are
 * @param gridName which of a file's grids, graphs or sheets to take; empty for the first of {@link OpenedFile#gridNames}
 * @param kind what the file must be read as
 * @param edges for the edges whose direction the file does not give
 * @param skipped the lines to go ahead without
 * @param ends the start and the goals as the user typed them
 * @param spellings whether names such as "Sibiu" and "SIBIU" are one vertex
 * @param moves 4 or 8, where a file's own steps are in doubt; otherwise empty
 */
public record ReadOptions(
        Map<String, SymbolMeaning> meanings,
        Set<String> walls,
        String gridName,
        @Nullable MapKind kind,
        @Nullable EdgeWays edges,
        Columns columns,
        LineSet skipped,
        Ends ends,
        @Nullable Spellings spellings,
        String moves) {

    public static final ReadOptions DEFAULT = new ReadOptions(
            Map.of(), Set.of(), "", null, null, Columns.NONE, LineSet.NONE, new Ends(List.of(), List.of()), null, "");

    /** Each is a row and a column, a name or a board. They hint at the kind, and settle a question about the ends. */
    public record Ends(List<String> starts, List<String> goals) {
        private @Nullable MapKind hint() {
            List<String> all = Stream.concat(starts.stream(), goals.stream()).toList();
            if (all.isEmpty()) {
                return null;
            }
            if (all.stream().anyMatch(end -> end.matches("\\d{9}|\\W*\\d+(\\W+\\d+){3,}\\W*|\\d{2,4}(/\\d{2,4})+"))) {
                return MapKind.TILES;
            }
            return all.stream().anyMatch(end -> end.matches("(?i)anywhere|\\W*\\d+\\W+\\d.*"))
                    ? MapKind.GRID
                    : MapKind.GRAPH;
        }
    }

    public ReadOptions {
        meanings = Map.copyOf(meanings);
        walls = Set.copyOf(walls);
    }

    public ReadOptions withMeaning(String symbol, SymbolMeaning meaning) {
        Map<String, SymbolMeaning> changed = new HashMap<>(meanings);
        changed.put(Symbol.keepingCase(symbol), meaning);
        return new ReadOptions(changed, walls, gridName, kind, edges, columns, skipped, ends, spellings, moves);
    }

    public ReadOptions withWalls(Collection<String> symbols) {
        Set<String> changed = symbols.stream().map(Symbol::keepingCase).collect(toSet());
        return new ReadOptions(meanings, changed, gridName, kind, edges, columns, skipped, ends, spellings, moves);
    }

    public ReadOptions withGrid(String name) {
        return new ReadOptions(meanings, walls, name, kind, edges, columns, skipped, ends, spellings, moves);
    }

    public ReadOptions withKind(@Nullable MapKind changed) {
        return new ReadOptions(meanings, walls, gridName, changed, edges, columns, skipped, ends, spellings, moves);
    }

    public ReadOptions withEdges(@Nullable EdgeWays changed) {
        return new ReadOptions(meanings, walls, gridName, kind, changed, columns, skipped, ends, spellings, moves);
    }

    public ReadOptions withColumns(Columns changed) {
        return new ReadOptions(meanings, walls, gridName, kind, edges, changed, skipped, ends, spellings, moves);
    }

    /** {@code column} is a heading, a number from 1, or {@link Columns#ABSENT}. */
    public ReadOptions withColumn(Use role, String column) {
        return withColumns(columns.with(role.id(), column));
    }

    public ReadOptions withSkipped(LineSet changed) {
        return new ReadOptions(meanings, walls, gridName, kind, edges, columns, changed, ends, spellings, moves);
    }

    public ReadOptions withEnds(List<String> starts, List<String> goals) {
        Ends changed = new Ends(List.copyOf(starts), List.copyOf(goals));
        return new ReadOptions(meanings, walls, gridName, kind, edges, columns, skipped, changed, spellings, moves);
    }

    public ReadOptions withSpellings(@Nullable Spellings changed) {
        return new ReadOptions(meanings, walls, gridName, kind, edges, columns, skipped, ends, changed, moves);
    }

    public ReadOptions withMoves(String changed) {
        return new ReadOptions(meanings, walls, gridName, kind, edges, columns, skipped, ends, spellings, changed);
    }

    /** The text to read: the skipped lines are empty, and the others keep their numbers. */
    public SourceText kept(SourceText text) {
        return skipped.isEmpty() ? text : text.without(skipped::contains);
    }

    /** What these options say of a file that could hold more than one kind of problem. */
    public Optional<MapKind> expected() {
        return Stream.of(
                        kind,
                        columns.isEmpty() ? null : MapKind.GRAPH,
                        ends.hint(),
                        namesSymbols() ? MapKind.GRID : null,
                        edges == null ? null : MapKind.GRAPH)
                .filter(Objects::nonNull)
                .findFirst();
    }

    /** Whether the user has said what any symbol means. */
    public boolean namesSymbols() {
        return !walls.isEmpty() || !meanings.isEmpty();
    }

    /** These options as the command line takes them, quoted for the shell. */
    public String arguments() {
        List<String> words = new ArrayList<>();
        add(words, "--as", Stream.ofNullable(kind).map(MapKind::id));
        add(words, "--grid", Stream.of(gridName).filter(name -> !name.isEmpty()));
        add(
                words,
                "--wall",
                walls.stream().sorted().map(wall -> wall.equals(Symbol.BLANK) ? wall : Symbol.label(wall)));
        add(
                words,
                "--symbol",
                new TreeMap<>(meanings)
                        .entrySet().stream()
                                .map(entry ->
                                        entry.getKey() + "=" + entry.getValue().id()));
        add(words, "--edges", Stream.ofNullable(edges).map(EdgeWays::id));
        add(
                words,
                "--column",
                columns.byRole().entrySet().stream().map(entry -> entry.getKey() + "=" + entry.getValue()));
        add(words, "--spellings", Stream.ofNullable(spellings).map(Spellings::id));
        add(words, "--moves", Stream.of(moves).filter(count -> !count.isEmpty()));
        add(words, "--start", ends.starts().stream());
        add(words, "--goal", ends.goals().stream());
        add(words, "--skip-lines", Stream.of(skipped.toString()).filter(lines -> !lines.isEmpty()));
        return words.stream().map(ReadOptions::shellQuoted).collect(joining(" "));
    }

    private static void add(List<String> words, String option, Stream<String> values) {
        values.forEach(value -> words.addAll(List.of(option, value)));
    }

    /** The word as a POSIX shell must be given it. */
    public static String shellQuoted(String word) {
        return word.matches("[\\w.,/+-][\\w.,/+=-]*") ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
