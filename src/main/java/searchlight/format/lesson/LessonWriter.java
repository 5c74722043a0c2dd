package searchlight.format.lesson;

import static searchlight.format.lesson.LessonReader.ANYWHERE;
import static searchlight.format.lesson.LessonReader.NONE;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.InputException;
import searchlight.model.problem.Places;
import searchlight.model.puzzle.EndChecks;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Comment;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Script;

/** Writes a lesson as the text of our own format. */
public final class LessonWriter {
    private LessonWriter() {}

    /**
     * The text has been read back and compared, so that a good file is never replaced by one that has lost something.
     *
     * @throws InputException if it would be too large to read again, or would not read as this lesson
     */
    public static String text(Lesson lesson) {
        String text = uncheckedText(lesson);
        ReadBack.check(lesson, text);
        return text;
    }

    /** Throws an {@link InputException} if the text would be too large to read again. */
    static String uncheckedText(Lesson lesson) {
        LessonLimits.checkScenes(lesson);
        List<String> body = new ArrayList<>();
        Puzzle previous = null;
        for (Scene scene : lesson.scenes()) {
            EntryWriter out = new EntryWriter();
            if (lesson.scenes().size() > 1 || !scene.title().isEmpty()) {
                out.entry(LessonReader.SCENE, scene.title());
            }
            write(scene, hasCommentsInWorld(scene) ? null : previous, out);
            body.add("");
            body.addAll(CommentWriter.merged(out.lines(), scene.script().comments()));
            previous = scene.puzzle();
        }
        List<String> lines = Stream.of(heading(lesson), body, footing(lesson))
                .flatMap(List::stream)
                .toList();
        LessonLimits.check(new LessonLimits.Size(
                lines.size(),
                lines.stream()
                        .mapToLong(line -> line.getBytes(StandardCharsets.UTF_8).length + 1L)
                        .sum()));
        return String.join("\n", lines) + "\n";
    }

    private static List<String> heading(Lesson lesson) {
        EntryWriter out = new EntryWriter();
        out.lines()
                .add(new EntryWriter.Written(LessonReader.MAGIC, "", LessonReader.MAGIC + " " + LessonReader.VERSION));
        if (!lesson.title().isEmpty()) {
            out.entry(LessonReader.LESSON, lesson.title());
        }
        return CommentWriter.merged(
                out.lines(),
                lesson.comments().stream()
                        .filter(comment -> !comment.key().equals(Comment.FOOT))
                        .toList());
    }

    private static List<String> footing(Lesson lesson) {
        List<String> lines = lesson.comments().stream()
                .filter(comment -> comment.key().equals(Comment.FOOT))
                .map(Comment::text)
                .toList();
        return lines.isEmpty()
                ? lines
                : Stream.concat(Stream.of(""), lines.stream()).toList();
    }

    /** Such a map or graph is written out in full, even where it is the same as the one before. */
    static boolean hasCommentsInWorld(Scene scene) {
        return scene.script().comments().stream()
                .anyMatch(comment -> comment.index() > 0
                        && (comment.key().equals(MapCodec.MAP) || comment.key().equals(GraphCodec.GRAPH)));
    }

    private static void write(Scene scene, @Nullable Puzzle previous, EntryWriter out) {
        Puzzle puzzle = scene.puzzle();
        Script script = scene.script();
        Set<String> kept = new HashSet<>(script.writtenOut());
        script.comments().forEach(comment -> kept.add(comment.key()));
        out.prose(LessonReader.NOTES, scene.notes());
        out.prose(LessonReader.PRIVATE, script.privateNotes());
        out.entry(LessonReader.PROBLEM, puzzle.kind().id());
        Puzzle implied = PuzzleCodec.of(puzzle.kind()).write(puzzle, previous, out);
        out.lines().forEach(line -> kept.remove(line.key()));
        if (puzzle instanceof MapPuzzle) {
            writeEnds(puzzle, implied.places(), kept, out);
        }
        SettingsCodec.write(scene, Scene.of(implied), kept::contains, out);
        out.prose(LessonReader.OUTPUT, script.output());
        StagingCodec.write(scene, kept::contains, out);
    }

    private static void writeEnds(Puzzle puzzle, Places implied, Set<String> kept, EntryWriter out) {
        Places places = puzzle.places();
        if (!places.starts().equals(implied.starts()) || kept.contains(LessonReader.START)) {
            if (startsAnywhere(places)) {
                out.entry(LessonReader.START, ANYWHERE);
            } else {
                writePlaces(LessonReader.START, places.starts(), puzzle, out);
            }
        }
        if (!places.goals().equals(implied.goals()) || kept.contains(LessonReader.GOAL)) {
            writePlaces(LessonReader.GOAL, places.goals(), puzzle, out);
        }
    }

    static boolean startsAnywhere(Places places) {
        return places.starts().size() > 1
                && Arrays.equals(
                        EndChecks.toArray(places.starts()),
                        LessonReader.everywhere(places).toArray());
    }

    private static void writePlaces(String key, List<Integer> places, Puzzle puzzle, EntryWriter out) {
        if (places.isEmpty()) {
            out.entry(key, NONE);
        }
        for (int place : places) {
            String name = puzzle.places().placeName(place);
            if (name.equalsIgnoreCase(NONE) || name.equalsIgnoreCase(ANYWHERE)) {
                out.quotedEntry(key, name);
            } else {
                out.entry(key, name);
            }
        }
    }
}
