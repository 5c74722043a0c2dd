package searchlight.format.lesson;

import java.util.List;
import java.util.stream.Stream;
import searchlight.format.text.Source;
import searchlight.format.text.SourceText;
import searchlight.model.graph.Graph;
import searchlight.model.graph.Vertex;
import searchlight.model.grid.Grid;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.problem.Places;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Comment;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Script;
import searchlight.model.scene.Stop;

/** The limits of our own format, checked quickly enough to ask at every edit. */
public final class LessonLimits {
    static final int MOST_SCENES = 1000;

    /** More than a scene's keys and settings can take up, a formula and a comparison's four formulas included. */
    private static final int LINES_OF_SETTINGS = 150;

    private static final int BYTES_OF_SETTINGS = 12_000;
    private static final int BYTES_OF_A_SHORT_LINE = 24;
    private static final int BYTES_OF_A_NAME = 6 * Vertex.LONGEST_NAME + 2;

    /** An upper bound on a piece of text. */
    record Size(long lines, long bytes) {
        Size plus(Size other) {
            return new Size(lines + other.lines, bytes + other.bytes);
        }

        /** A character takes six bytes at most, as an escape. */
        static Size of(String text) {
            return new Size(
                    2 + text.chars().filter(letter -> letter == '\n').count(),
                    BYTES_OF_A_SHORT_LINE + 6L * text.length());
        }

        boolean fits() {
            return lines <= SourceText.MOST_LINES && bytes <= Source.MOST_BYTES;
        }
    }

    private LessonLimits() {}

    /**
     * Throws an {@link InputException} if an edit would make a lesson that cannot be saved. A map from another format may be
     * too large already, and can then still be made no larger.
     */
    public static void checkEdit(Lesson before, Lesson after) {
        checkScenes(after);
        Size size = bound(after);
        if (size.fits()) {
            return;
        }
        Size was = bound(before);
        if (size.lines() > was.lines() || size.bytes() > was.bytes()) {
            try {
                LessonWriter.uncheckedText(after);
            } catch (InputException tooLarge) {
                throw new InputException(
                        "That change was not made, because the lesson could no longer be saved. "
                                + tooLarge.getMessage(),
                        tooLarge);
            }
        }
    }

    static void checkScenes(Lesson lesson) {
        if (lesson.scenes().size() > MOST_SCENES) {
            throw new InputException("A lesson has at most " + Words.count(MOST_SCENES, "scene")
                    + ". Begin another lesson for the rest.");
        }
    }

    static void check(Size written) {
        if (written.lines() > SourceText.MOST_LINES) {
            throw new InputException("A Searchlight file has at most " + Words.count(SourceText.MOST_LINES, "line")
                    + ". Split the lesson, or use fewer tokens.");
        }
        if (!written.fits()) {
            throw new InputException("The file would be larger than 64 MB, which is too large to open again.");
        }
    }

    private static Size bound(Lesson lesson) {
        Size size = Size.of(lesson.title()).plus(bound(lesson.comments()));
        Puzzle previous = null;
        for (Scene scene : lesson.scenes()) {
            Puzzle puzzle = scene.puzzle();
            size = size.plus(boundOfText(scene)).plus(boundOfEnds(puzzle.places()));
            if (previous == null
                    || !previous.world().equals(puzzle.world())
                    || LessonWriter.hasCommentsInWorld(scene)) {
                size = size.plus(boundOfWorld(puzzle.world()));
            }
            previous = puzzle;
        }
        return size;
    }

    private static Size boundOfText(Scene scene) {
        Script script = scene.script();
        long folds = scene.staging().tree().folds().size();
        return Stream.concat(
                        Stream.of(scene.title(), scene.notes(), script.privateNotes(), script.output()),
                        script.stops().stream().map(Stop::caption))
                .map(Size::of)
                .reduce(new Size(LINES_OF_SETTINGS, BYTES_OF_SETTINGS + folds * BYTES_OF_A_SHORT_LINE), Size::plus)
                .plus(bound(script.comments()));
    }

    private static Size bound(List<Comment> comments) {
        return comments.stream().map(comment -> Size.of(comment.text())).reduce(new Size(0, 0), Size::plus);
    }

    private static Size boundOfEnds(Places places) {
        long lines = places.goals().size()
                + (LessonWriter.startsAnywhere(places) ? 1L : places.starts().size());
        boolean named = places.placeCount() > 0 && places.coordinates(0).length == 0;
        return new Size(lines, lines * (BYTES_OF_A_SHORT_LINE + (named ? BYTES_OF_A_NAME : 0)));
    }

    /** Any other world takes a few short lines. */
    private static Size boundOfWorld(Object world) {
        if (world instanceof Grid grid) {
            long cellWidth = grid.mostTerrain() < 10 ? 1 : 3;
            return new Size(grid.rows(), grid.rows() * (grid.columns() * cellWidth + "| ,\n".length()));
        }
        return world instanceof Graph graph ? bound(graph) : new Size(0, 0);
    }

    private static Size bound(Graph graph) {
        long lines = 2L * graph.size() + graph.edges().size() + 1;
        long longestName = graph.vertices().stream()
                .mapToInt(vertex -> vertex.name().length())
                .max()
                .orElse(0);
        return new Size(lines, lines * 2 * (BYTES_OF_A_SHORT_LINE + 6 * longestName));
    }
}
