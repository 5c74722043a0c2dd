package searchlight.view.export;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.narration.OutcomeSentence;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.Solution;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.Plan;
import searchlight.model.problem.Problem;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.puzzle.Setting;
import searchlight.model.run.RunTrait;
import searchlight.model.scene.Display;
import searchlight.model.scene.Heat;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Task;
import searchlight.model.scene.View;
import searchlight.view.draw.Box;
import searchlight.view.draw.Palette;
import searchlight.view.export.surface.OneLineText;
import searchlight.view.export.surface.Pdf;
import searchlight.view.picture.catalog.Pictures;

/** An exercise in tracing the search by hand, and its answer key. The exercise does not tell how long the answer is. */
public final class Worksheet {
    private static final Box PICTURE_ROOM = new Box(0, 0, 720, 520);
    private static final Box TREE_ROOM = new Box(0, 0, 900, 1000);
    private static final double TALLEST_PROBLEM = 480;
    private static final double TALLEST_ANSWER = 380;
    private static final double TALLEST_TREE = 860;
    private static final double SHORTEST_TABLE = 340;
    private static final double ROOM_FOR_THE_PATH = 44;
    private static final int MOST_STATES_LISTED = 100;
    private static final int MOST_ENDS_LISTED = 12;

    private final ExportJob job;
    private final Scene scene;
    private final PageFlow pages;
    private final StepTable table;

    private Worksheet(ExportJob job) {
        this.job = job;
        scene = job.scene();
        pages = new PageFlow(job.typeface());
        table = StepTable.of(job, StepTable.Limits.WORKSHEET).withoutEmptyColumns();
    }

    static void writeQuestions(ExportJob job, OutputStream out) throws IOException {
        new Worksheet(job).addExercise().write(out);
    }

    static void writeKey(ExportJob job, OutputStream out) throws IOException {
        new Worksheet(job).addKey().write(out);
    }

    static void writeBoth(ExportJob job, OutputStream out) throws IOException {
        new Worksheet(job).addExercise().addKey().write(out);
    }

    /** The problem with no search on it. */
    public static Solution problemAlone(Scene scene, @Nullable Heuristic heuristic) {
        return Solution.pending(showing(scene, Layer.NUMBERS).asSearch()).withEstimates(null, heuristic);
    }

    /** The step table alone, filled in, with a row for each state that a student writes down. */
    public static void addWorking(PageFlow pages, Solution solution) {
        ExportJob job = new ExportJob(solution, FigureStyle.of(solution.scene(), Palette.LIGHT));
        new RuledTable(
                        pages,
                        pages.typeface(),
                        StepTable.of(job, StepTable.Limits.DOCUMENT)
                                .withoutEmptyColumns()
                                .withoutDrops())
                .addFilled();
    }

    private void write(OutputStream out) throws IOException {
        Pdf.write(
                SceneTitle.of(scene),
                job.typeface(),
                job.look().room().pixelScale(),
                out,
                pdf -> pages.addTo(pdf, Integer::toString));
    }

    /** The scene's notes are left out, since they often give the answer. */
    private Worksheet addExercise() {
        pages.title(SceneTitle.of(scene));
        pages.blanks("Name:");
        pages.heading("The problem");
        pages.paragraph(ends());
        addPicture(pages, "", problemAlone(scene, givenHeuristic()), palette(), PICTURE_ROOM, TALLEST_PROBLEM);
        pages.heading("Conventions");
        pages.bullet(WorksheetConventions.settings(scene));
        WorksheetConventions.rules(scene, job.solution().phases().get(0).strategy())
                .forEach(pages::bullet);
        pages.heading(scene.has(RunTrait.VALUE_TABLE) ? "Fill the value table" : "Trace the search", SHORTEST_TABLE);
        boolean whole = table.rows().size() > job.timeline().searchEnd();
        pages.paragraph((whole
                        ? "Fill in one row for each node taken. You may not need every row. "
                        : "Fill in one row for each of the first "
                                + (table.rows().size() - 1) + " steps. ")
                + String.join(" ", StepTable.reading(job.solution().phases().get(0))));
        RuledTable ruled = new RuledTable(pages, job.typeface(), table);
        if (whole) {
            ruled.addBlankWithSpareRows(ROOM_FOR_THE_PATH);
            if (scene.puzzle().missingEnd().isEmpty()) {
                pages.skip(12);
                pages.blanks("Path:", "Cost:");
            }
        } else {
            ruled.addBlank();
        }
        return this;
    }

    /**
     * The heuristic that the student is given. It is null for a search that uses none, and for filling the value table,
     * where an exact one would be the answer.
     */
    private @Nullable Heuristic givenHeuristic() {
        return scene.settings().uses(Setting.HEURISTIC) && scene.task() == Task.SEARCH
                ? job.solution().heuristic()
                : null;
    }

    private Worksheet addKey() {
        Solution solution = job.solution();
        pages.title("Answer key: " + SceneTitle.of(scene));
        pages.paragraph(String.join(" ", table.notes()));
        new RuledTable(pages, job.typeface(), table).addFilled();
        pages.heading("The path");
        pages.paragraph(OutcomeSentence.sentence(solution));
        Plan plan = solution.plan();
        if (plan != null) {
            addPlan(plan);
        }
        Scene finished = showing(scene, Layer.NUMBERS, Layer.EXPLORED, Layer.FRONTIER, Layer.PATH);
        addPicture(pages, "", solution.withScene(finished), palette(), PICTURE_ROOM, TALLEST_ANSWER);
        if (Pictures.views(scene.puzzle()).contains(View.PRUNED_TREE)) {
            Scene tree = finished.withDisplay(finished.display().with(View.PRUNED_TREE));
            addPicture(pages, "The pruned tree", solution.withScene(tree), palette(), TREE_ROOM, TALLEST_TREE);
        }
        return this;
    }

    private void addPlan(Plan plan) {
        Problem problem = plan.problem();
        String states = listed(plan.length() + 1, index -> problem.stateName(plan.state(index)), " → ");
        pages.paragraph(OneLineText.inListedOrder(states + ", at a cost of " + Cost.text(plan.cost()) + "."));
        // Where a state is several places, the moves are hard to read off, and they are the answer.
        if (!(scene.puzzle() instanceof RoutePuzzle) && plan.length() > 0) {
            pages.paragraph(
                    "The moves: " + listed(plan.length(), index -> problem.actionName(plan.action(index)), ", ") + ".");
        }
    }

    private static String listed(int count, IntFunction<String> item, String between) {
        return IntStream.range(0, Math.min(count, MOST_STATES_LISTED))
                        .mapToObj(item)
                        .collect(joining(between))
                + (count > MOST_STATES_LISTED ? between + "…" : "");
    }

    private String ends() {
        Puzzle puzzle = scene.puzzle();
        return Words.capitalised(puzzle.summary()) + "."
                + places("Start", puzzle.places().starts())
                + places("Goal", puzzle.places().goals());
    }

    private String places(String label, List<Integer> places) {
        if (places.isEmpty()) {
            return "";
        }
        return " " + label + ": "
                + (places.size() > MOST_ENDS_LISTED
                        ? Words.number(places.size()) + " places, as drawn"
                        : places.stream()
                                .map(scene.puzzle().places()::placeName)
                                .collect(joining(", ")))
                + ".";
    }

    /** The scene's map with only these layers. A cube cannot be turned on paper, so its net is shown too. */
    private static Scene showing(Scene scene, Layer... layers) {
        View view = Pictures.views(scene.puzzle()).contains(View.MAP_AND_NET) ? View.MAP_AND_NET : View.MAP;
        return scene.withText("", "")
                .withDisplay(new Display(Set.of(layers), Heat.VALUE, view))
                .withStep(Scene.END);
    }

    private Palette palette() {
        return job.look().palette().isDark() ? Palette.LIGHT : job.look().palette();
    }

    /** Drawn in the room, and then shrunk to fit the page and this height. */
    public static void addPicture(
            PageFlow pages, String heading, Solution shown, Palette palette, Box room, double mostHeight) {
        FigureStyle look = FigureStyle.onPaper(shown.scene(), palette, room);
        Frame frame = Frame.opening(shown);
        pages.figure(
                heading, new TitledFigure(pages.typeface(), look, shown.scene(), Stream.of(frame)), frame, mostHeight);
    }
}
