package searchlight.format.reader;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.model.graph.GraphPuzzle;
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
        OtherKind otherKind,
        Account account,
        List<Path> files) {
    /** Whether a grid could also be read as a graph, or a graph as a grid. */
    public enum OtherKind {
        IMPOSSIBLE,
        POSSIBLE,
        /** Neither the file nor the options have settled it. */
        AS_LIKELY
    }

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
        this(
                lesson,
                summary,
                doubts,
                symbols,
                gridNames,
                queries,
                isOwnFormat,
                null,
                OtherKind.IMPOSSIBLE,
                Account.NONE,
                List.of());
    }

    public static OpenedFile ofGraph(
            GraphPuzzle puzzle, String summary, List<String> doubts, @Nullable EdgeWays assumedWays) {
        Lesson lesson = Lesson.of(Scene.of(puzzle));
        return new OpenedFile(
                lesson,
                summary,
                doubts,
                List.of(),
                List.of(),
                List.of(),
                false,
                assumedWays,
                OtherKind.IMPOSSIBLE,
                Account.NONE,
                List.of());
    }

    public MapKind kind() {
        String id = lesson.scenes().get(0).puzzle().kind().id();
        return Stream.of(MapKind.values())
                .filter(kind -> kind.id().equals(id))
                .findFirst()
                .orElse(MapKind.GRID);
    }

    /** Whether any of the {@link ReadOptions} would change it. */
    public boolean hasChoices() {
        return !symbols.isEmpty() || !gridNames.isEmpty() || assumedWays != null || otherKind != OtherKind.IMPOSSIBLE;
    }

    public OpenedFile withDoubt(String sentence) {
        List<String> all = Stream.concat(Stream.of(sentence), doubts.stream()).toList();
        return new OpenedFile(
                lesson, summary, all, symbols, gridNames, queries, isOwnFormat, assumedWays, otherKind, account, files);
    }

    public OpenedFile withAccount(Account changed) {
        return new OpenedFile(
                lesson,
                summary,
                doubts,
                symbols,
                gridNames,
                queries,
                isOwnFormat,
                assumedWays,
                otherKind,
                changed,
                files);
    }

    /** With something that the user must settle before the problem is answered. */
    public OpenedFile withQuestion(FileQuestion question) {
        return withAccount(account.withQuestion(question));
    }

    public OpenedFile withFiles(List<Path> read) {
        return new OpenedFile(
                lesson,
                summary,
                doubts,
                symbols,
                gridNames,
                queries,
                isOwnFormat,
                assumedWays,
                otherKind,
                account,
                read);
    }

    public OpenedFile withOtherKind(OtherKind other) {
        return new OpenedFile(
                lesson, summary, doubts, symbols, gridNames, queries, isOwnFormat, assumedWays, other, account, files);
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
                otherKind,
                account,
                files);
    }
}
