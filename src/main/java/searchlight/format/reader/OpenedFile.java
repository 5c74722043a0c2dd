package searchlight.format.reader;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;

/**
 * What a file held, and how it was read.
 *
 * @param summary one line, such as "19×19, 1 = open, tokens A and B, goal G"
 * @param doubts a sentence for each guess that could well be wrong
 * @param symbols empty where the format leaves no choice of meanings
 * @param gridNames the grids, graphs or sheets to choose from, the default first; empty unless there are several
 * @param queries empty unless the file is a scenario; the lesson shows the first
 * @param assumedWays how the edges were read whose direction the file does not give; null if there are none
 * @param files all that were read: the file itself, and any that it names
 * @param account what each part of the file was taken as, and what remains to be asked
 */
public record OpenedFile(
        Lesson lesson,
        String summary,
        List<String> doubts,
        List<Symbol> symbols,
        List<String> gridNames,
        List<ScenarioQuery> queries,
        boolean isOwnFormat,
        @Nullable EdgeWays assumedWays,
        Account account,
        List<Path> files) {

    public OpenedFile {
        doubts = List.copyOf(doubts);
        symbols = List.copyOf(symbols);
        gridNames = List.copyOf(gridNames);
        queries = List.copyOf(queries);
    }

    public OpenedFile(
            Lesson lesson,
            String summary,
            List<String> doubts,
            List<Symbol> symbols,
            List<String> gridNames,
            List<ScenarioQuery> queries,
            boolean isOwnFormat) {
        this(lesson, summary, doubts, symbols, gridNames, queries, isOwnFormat, null, Account.NONE, List.of());
    }

    /** One problem from another program's file. */
    public static OpenedFile of(
            Puzzle puzzle, String summary, List<String> doubts, List<Symbol> symbols, Account account) {
        return new OpenedFile(Lesson.of(Scene.of(puzzle)), summary, doubts, symbols, List.of(), List.of(), false)
                .withAccount(account);
    }

    public OpenedFile withAssumedWays(@Nullable EdgeWays ways) {
        return new OpenedFile(lesson, summary, doubts, symbols, gridNames, queries, isOwnFormat, ways, account, files);
    }

    public OpenedFile withPuzzle(Puzzle puzzle, String described) {
        return new OpenedFile(
                Lesson.of(Scene.of(puzzle)),
                described,
                doubts,
                symbols,
                gridNames,
                queries,
                isOwnFormat,
                assumedWays,
                account,
                files);
    }

    public MapKind kind() {
        String id = lesson.scenes().get(0).puzzle().kind().id();
        return Stream.of(MapKind.values())
                .filter(kind -> kind.id().equals(id))
                .findFirst()
                .orElse(MapKind.GRID);
    }

    /** Whether it is a FrozenLake map, whose walls are holes. */
    public boolean isFrozenLake() {
        return Symbol.areFrozenLakes(symbols.stream().map(Symbol::text).toList());
    }

    public OpenedFile withDoubt(String sentence) {
        List<String> all = Stream.concat(Stream.of(sentence), doubts.stream()).toList();
        return new OpenedFile(
                lesson, summary, all, symbols, gridNames, queries, isOwnFormat, assumedWays, account, files);
    }

    public OpenedFile withAccount(Account changed) {
        return new OpenedFile(
                lesson, summary, doubts, symbols, gridNames, queries, isOwnFormat, assumedWays, changed, files);
    }

    /** With something that the user must settle before the problem is answered. */
    public OpenedFile withQuestion(FileQuestion question) {
        return withAccount(account.withQuestion(question));
    }

    public OpenedFile withFiles(List<Path> read) {
        return new OpenedFile(
                lesson, summary, doubts, symbols, gridNames, queries, isOwnFormat, assumedWays, account, read);
    }

    /** As the chosen one of a file's several grids, graphs or sheets. */
    OpenedFile asOneOf(List<String> names, String chosen) {
        return new OpenedFile(
                lesson,
                summary + ", from " + chosen,
                doubts,
                symbols,
                names,
                queries,
                isOwnFormat,
                assumedWays,
                account,
                files);
    }
}
