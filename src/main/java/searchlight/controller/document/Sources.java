package searchlight.controller.document;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Lesson;

/** What each of the document's maps was read from. A scene is known by its map, so a copy of a scene has the same source. */
final class Sources {
    /** A problem as it was read. */
    private record Source(Puzzle puzzle, DocumentOrigin origin) {}

    /** The latest first. */
    private final Deque<Source> sources = new ArrayDeque<>();

    /** A lesson of several scenes is passed over, since what is said of its file is true of no one scene. */
    void note(Lesson read, DocumentOrigin from) {
        if (read.scenes().size() == 1) {
            Puzzle puzzle = read.scenes().get(0).puzzle();
            sources.removeIf(old -> old.puzzle.world().equals(puzzle.world()));
            sources.push(new Source(puzzle, from));
        }
    }

    Optional<DocumentOrigin> originOf(Puzzle puzzle) {
        return find(puzzle).map(Source::origin);
    }

    /** The line on how the problem was read, or nothing if its map or its ends have changed since. */
    String readingOf(Puzzle puzzle) {
        return find(puzzle)
                .filter(source -> source.puzzle.kind().equals(puzzle.kind())
                        && source.puzzle
                                .places()
                                .starts()
                                .equals(puzzle.places().starts())
                        && source.puzzle.places().goals().equals(puzzle.places().goals()))
                .map(source -> source.origin.reading())
                .orElse("");
    }

    void clear() {
        sources.clear();
    }

    private Optional<Source> find(Puzzle puzzle) {
        return sources.stream()
                .filter(source -> source.puzzle.world().equals(puzzle.world()))
                .findFirst();
    }
}
