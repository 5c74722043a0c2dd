package searchlight.format.save;

import static java.util.stream.Collectors.joining;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import searchlight.format.MapFiles;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.Preview;
import searchlight.format.reader.ReadOptions;
import searchlight.format.sheet.GridText;
import searchlight.format.sheet.StatedMeanings;
import searchlight.format.text.Source;
import searchlight.model.grid.Grid;
import searchlight.model.grid.MoveOrder;
import searchlight.model.grid.OnGrid;
import searchlight.model.option.InputException;
import searchlight.model.option.Option;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.SensorlessPuzzle;

/** Another program's format, which holds one map. What it drops is found by reading back what it writes. */
abstract class MapFormat extends SaveFormat {
    MapFormat(String extension, String label) {
        super(extension, label);
    }

    /** One or more, the plainest first. The first that opens as the same map, with no question, is written, or else the last. */
    abstract List<Supplier<String>> texts(OnGrid puzzle);

    /** A text, and the puzzle that it reads back as. */
    private record Written(String text, OnGrid kept) {}

    private Written written(OnGrid puzzle) {
        List<Supplier<String>> texts = texts(puzzle);
        for (Supplier<String> plainer : texts.subList(0, texts.size() - 1)) {
            String text = plainer.get();
            Preview reopened =
                    MapFiles.preview(new Source(text.getBytes(StandardCharsets.UTF_8), null), ReadOptions.DEFAULT);
            OpenedFile opened = reopened.isSettled() ? reopened.opened() : null;
            if (opened != null
                    && opened.kind() == MapKind.GRID
                    && opened.lesson().scenes().get(0).puzzle() instanceof OnGrid kept
                    && kept.grid().equals(puzzle.grid())) {
                return new Written(text, kept);
            }
        }
        return readBack(texts.get(texts.size() - 1).get());
    }

    /** A table of numbers may pass for a list of edges, or begin with what looks like a size. These two lines above it settle that. */
    static String withHeading(String rows, Grid grid) {
        return "# " + StatedMeanings.COSTS_TITLE + "\n" + grid.rows() + "," + grid.columns() + "\n" + rows;
    }

    @Override
    public boolean canHold(Lesson lesson) {
        return lesson.scenes().get(0).puzzle() instanceof OnGrid;
    }

    @Override
    public final Prepared prepare(Lesson lesson) {
        if (!(lesson.scenes().get(0).puzzle() instanceof OnGrid puzzle)) {
            throw new InputException(
                    "The " + label() + " format holds only grids and mazes. Save this as a Searchlight file.");
        }
        Written written = written(puzzle);
        return new Prepared(written.text(), losses(lesson, puzzle, written.kept()));
    }

    private static List<String> losses(Lesson lesson, OnGrid puzzle, OnGrid kept) {
        Scene scene = lesson.scenes().get(0);
        List<String> losses = new ArrayList<>();
        if (lesson.scenes().size() > 1) {
            losses.add("Only the first of the " + Words.count(lesson.scenes().size(), "scene") + " is saved.");
        }
        if (!(lesson.title() + scene.title() + scene.notes() + scene.script().privateNotes()).isEmpty()) {
            losses.add("Titles and notes are not saved.");
        }
        if (!scene.script().stops().isEmpty() || !scene.staging().comparison().isEmpty()) {
            losses.add("Stops and comparisons are not saved.");
        }
        if (!kept.grid().equals(puzzle.grid())) {
            losses.add("Some terrain is saved as plain ground.");
        }
        compare(puzzle.mostStarts() > 1 ? "tokens are" : "start is", puzzle.starts(), kept.starts(), losses);
        compare(puzzle.goals().size() > 1 ? "goals are" : "goal is", puzzle.goals(), kept.goals(), losses);
        if (!kept.kind().equals(puzzle.kind())) {
            losses.add("It will open as a " + kept.kind().id() + " problem.");
        }
        Puzzle plain = kept.kind().equals(puzzle.kind())
                ? kept
                : new SensorlessPuzzle(puzzle.grid(), MoveOrder.DEFAULT, puzzle.starts(), puzzle.goals());
        List<String> keys =
                scene.optionsUnlike(Scene.of(plain)).stream().map(Option::key).toList();
        if (!keys.isEmpty()) {
            losses.add("These settings are not saved: " + Words.list(keys, "and") + ".");
        }
        return losses;
    }

    private static void compare(String subject, List<Integer> wanted, List<Integer> kept, List<String> losses) {
        if (!wanted.equals(kept)) {
            losses.add("The " + subject
                    + (Set.copyOf(wanted).equals(Set.copyOf(kept)) ? " saved in reading order." : " not saved."));
        }
    }

    private Written readBack(String text) {
        // A table that could be a graph too is asked about when it is opened, and is a grid here.
        Lesson lesson = MapFiles.read(
                        text.getBytes(StandardCharsets.UTF_8), label(), ReadOptions.DEFAULT.withKind(MapKind.GRID))
                .lesson();
        return new Written(text, (OnGrid) lesson.scenes().get(0).puzzle());
    }

    /** With S and G. Tokens are A, B and so on where those letters are read as tokens, and otherwise each a P. */
    static GridText marked(OnGrid puzzle) {
        GridText drawing = new GridText(puzzle.grid());
        boolean goalDrawn =
                drawing.markAll(puzzle.goals(), index -> "G") && !puzzle.goals().isEmpty();
        int count = puzzle.starts().size();
        boolean lettered = count <= 6 && count >= (goalDrawn ? 2 : 3);
        drawing.markAll(puzzle.starts(), index -> lettered ? Character.toString('A' + index) : count == 1 ? "S" : "P");
        return drawing;
    }

    static String lines(Stream<String> rows) {
        return rows.collect(joining("\n", "", "\n"));
    }
}
