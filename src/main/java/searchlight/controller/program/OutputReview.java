package searchlight.controller.program;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.Workbench;
import searchlight.controller.marking.AnswerReview;
import searchlight.controller.marking.Review;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.model.grid.Grid;
import searchlight.model.grid.OnGrid;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.output.Judgement;
import searchlight.model.output.Printed;
import searchlight.model.output.PrintedTable;
import searchlight.model.output.Routes;
import searchlight.model.output.ShownAnswer;
import searchlight.model.output.Shows;
import searchlight.model.problem.Plan;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.scene.Display;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.model.scene.View;
import searchlight.model.trace.Trace;

/**
 * A program's table or route as it was printed, beside the right one. A position on the timeline is a number of moves
 * made, or for a table one of its wrong cells.
 */
public final class OutputReview implements Review {
    /**
     * What is drawn over one side's map.
     *
     * @param table each cell's entry; null for a route
     * @param wrong the places at which the two tables differ
     * @param current the one of those that the sentence is about, or NONE
     * @param stray a route's places from its first forbidden move on, with NONE for a position that is no place
     */
    public record Marks(
            @Nullable PrintedTable<String> table,
            List<Integer> goals,
            Set<Integer> wrong,
            int current,
            boolean isRight,
            List<Integer> stray) {}

    private final Workbench workbench;
    private final Judgement judgement;
    private final List<ShownAnswer> sides;
    private final Set<Integer> wrong;

    private OutputReview(Workbench workbench, Judgement judgement) {
        this.workbench = workbench;
        this.judgement = judgement;
        sides = List.of(ShownAnswer.printed(judgement), ShownAnswer.right(judgement));
        wrong = judgement.wrongPlaces();
    }

    /** This may search, so it belongs off the window's thread. A right order has nothing to be set beside. */
    public static Optional<Review> of(Workbench workbench, Judgement judgement) {
        if (judgement.printed() instanceof Printed.Steps steps && steps.shows() == Shows.ORDER) {
            return judgement.correct()
                    ? Optional.empty()
                    : Optional.of(new AnswerReview(
                            workbench, OutputJudge.of(judgement.scene()).mark(steps), "The program"));
        }
        return Optional.of(new OutputReview(workbench, judgement));
    }

    @Override
    public void begin() {
        workbench.handTo(this);
        workbench.playback().load(steps(), steps(), opening());
    }

    private boolean isTable() {
        return sides.get(0).table() != null;
    }

    private int walked(int side) {
        Plan plan = sides.get(side).plan();
        return plan == null ? 0 : plan.length();
    }

    /** 1 for a path that names its start, and otherwise 0. */
    private int startsListed(int side) {
        return sides.get(side).namesStart() ? 1 : 0;
    }

    private int printedMoves() {
        return sides.get(0).steps().size() - startsListed(0);
    }

    private boolean isStuck() {
        return walked(0) < printedMoves();
    }

    private int steps() {
        return isTable() ? judgement.faults().size() : Math.max(printedMoves(), walked(1));
    }

    private int opening() {
        return isTable() ? Math.min(1, steps()) : isStuck() ? walked(0) + 1 : steps();
    }

    private int step() {
        return workbench.playback().position();
    }

    @Override
    public Listing listing(int side) {
        ShownAnswer answer = sides.get(side);
        String title = side == 0 ? "The program" : "A right answer";
        if (!isTable() && answer.steps().isEmpty()) {
            return new Listing(title, List.of(answer.withoutSteps()), judgement.correct() ? -1 : 0, -1);
        }
        int marked = side == 0 && isStuck() ? walked(0) + startsListed(0) : -1;
        return new Listing(title, answer.steps(), marked, isTable() ? -1 : step() - 1 + startsListed(side));
    }

    /** The bare map, with as much of a route as can be walked. Nothing of our own search is on it. */
    @Override
    public Frame frame(int side) {
        ShownAnswer answer = sides.get(side);
        Scene shown = judgement.scene().asSearch();
        PrintedTable<String> table = answer.table();
        if (table != null && shown.puzzle() instanceof OnGrid map) {
            // The ends' markers would hide two of the entries.
            Grid grid = table.fits(map.grid()) ? map.grid() : Grid.filled(table.rows(), table.columns(), Grid.OPEN);
            shown = shown.withPuzzle(map.withGrid(grid, List.of(), List.of()));
        }
        Display display = workbench.document().scene().display();
        Solution bare = Solution.pending(shown.withDisplay(
                new Display(Set.of(Layer.PATH), display.heat(), display.view().isTree() ? View.MAP : display.view())));
        Plan plan = answer.plan();
        Solution solution = plan == null ? bare : bare.withRun(new Run(List.of(), Status.FOUND, plan, false, 0, ""));
        return new Timeline(solution).frame(solution, Math.min(step(), walked(side)));
    }

    public Marks marks(int side) {
        PrintedTable<String> table = sides.get(side).table();
        boolean isOnMap = table != null && judgement.scene().puzzle() instanceof OnGrid map && table.fits(map.grid());
        return new Marks(
                table,
                isOnMap ? judgement.scene().puzzle().places().goals() : List.of(),
                wrong,
                isTable() && step() > 0 ? judgement.faults().get(step() - 1).place() : Trace.NONE,
                side == 1,
                side == 0 && isStuck() ? stray() : List.of());
    }

    private List<Integer> stray() {
        if (!(judgement.scene().puzzle() instanceof MapPuzzle map && judgement.printed() instanceof Printed.Steps steps)
                || map.mostStarts() != 1) {
            return List.of();
        }
        Plan plan = requireNonNull(sides.get(0).plan());
        List<String> names = steps.shows() == Shows.MOVES
                ? Routes.positions(map, steps).stream()
                        .skip(1)
                        .map(Routes::position)
                        .toList()
                : steps.names().subList(startsListed(0), steps.names().size());
        return Stream.concat(
                        Stream.of(plan.problem().places(plan.state(plan.length()))[0]),
                        names.stream().skip(plan.length()).map(name -> placeOf(map, name)))
                .toList();
    }

    private static int placeOf(MapPuzzle map, String name) {
        try {
            return map.parsePlace(name);
        } catch (InputException offTheMap) {
            return Trace.NONE;
        }
    }

    @Override
    public String sentence() {
        if (isTable() && step() > 0) {
            return judgement.faults().get(step() - 1).sentence();
        }
        if (isTable() || step() == opening()) {
            return judgement.finding();
        }
        return step() == 0
                ? "No move has been made yet."
                : "Move " + Words.number(step()) + ": the program " + move(0) + ", and the right answer " + move(1)
                        + ".";
    }

    private String move(int side) {
        List<String> steps = sides.get(side).steps();
        int index = step() - 1 + startsListed(side);
        return index >= steps.size()
                ? "has ended"
                : (judgement.printed().shows() == Shows.MOVES ? "goes " : "goes to ") + steps.get(index);
    }

    @Override
    public String position() {
        return (isTable() ? "Wrong cell " : "Move ") + Words.number(step()) + " of " + Words.number(steps());
    }

    /** A verdict says nothing of another problem. */
    @Override
    public void sceneEdited() {
        Scene now = workbench.document().scene();
        if (!now.puzzle().asksTheSameAs(judgement.scene().puzzle())
                || !now.settings().equals(judgement.scene().settings())) {
            workbench.endDriver();
        }
    }
}
