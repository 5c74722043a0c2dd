package searchlight.format.lesson;

import static searchlight.format.lesson.LessonReader.ANYWHERE;
import static searchlight.format.lesson.LessonReader.NONE;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import searchlight.format.text.Quoting;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;
import searchlight.model.option.Option;
import searchlight.model.option.Words;
import searchlight.model.puzzle.EndChecks;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;

/** Writes a lesson as the text of our own format. */
public final class LessonWriter {
    private LessonWriter() {}

    public static String text(Lesson lesson) {
        EntryWriter out = new EntryWriter();
        out.line(LessonReader.MAGIC + " " + LessonReader.VERSION);
        if (!lesson.title().isEmpty()) {
            out.entry(LessonReader.LESSON, lesson.title());
        }
        Puzzle previous = null;
        for (Scene scene : lesson.scenes()) {
            out.line("");
            if (lesson.scenes().size() > 1 || !scene.title().isEmpty()) {
                out.entry(LessonReader.SCENE, scene.title());
            }
            write(scene, previous, out);
            previous = scene.puzzle();
        }
        String text = out.text();
        if (lesson.scenes().size() > LessonReader.MOST_SCENES || text.lines().count() > SourceText.MOST_LINES) {
            throw new InputException("A Searchlight file has at most " + Words.count(LessonReader.MOST_SCENES, "scene")
                    + " and " + Words.count(SourceText.MOST_LINES, "line")
                    + ". Split the lesson, or use fewer tokens.");
        }
        return text;
    }

    private static void write(Scene scene, @Nullable Puzzle previous, EntryWriter out) {
        Puzzle puzzle = scene.puzzle();
        out.prose(LessonReader.NOTES, scene.notes());
        out.entry(LessonReader.PROBLEM, puzzle.kind().id());
        Puzzle implied = PuzzleCodec.of(puzzle.kind()).write(puzzle, previous, out);
        if (!puzzle.places().starts().equals(implied.places().starts())) {
            if (puzzle.places().starts().size() > 1
                    && Arrays.equals(
                            EndChecks.toArray(puzzle.places().starts()),
                            LessonReader.everywhere(puzzle).toArray())) {
                out.entry(LessonReader.START, ANYWHERE);
            } else {
                writePlaces(LessonReader.START, puzzle.places().starts(), puzzle, out);
            }
        }
        if (!puzzle.places().goals().equals(implied.places().goals())) {
            writePlaces(LessonReader.GOAL, puzzle.places().goals(), puzzle, out);
        }
        for (Option option : scene.optionsUnlike(Scene.of(implied))) {
            out.entry(option.key(), option.value());
        }
    }

    private static void writePlaces(String key, List<Integer> places, Puzzle puzzle, EntryWriter out) {
        if (places.isEmpty()) {
            out.entry(key, NONE);
        }
        for (int place : places) {
            String name = puzzle.places().placeName(place);
            if (name.equalsIgnoreCase(NONE) || name.equalsIgnoreCase(ANYWHERE)) {
                out.line(key + ": " + Quoting.quoted(name));
            } else {
                out.entry(key, name);
            }
        }
    }
}
