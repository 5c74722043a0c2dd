package searchlight.controller.practice;

import java.util.List;
import java.util.stream.IntStream;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.Solution;
import searchlight.model.problem.Cost;
import searchlight.model.problem.RouteProblem;
import searchlight.model.problem.Successors;
import searchlight.model.run.Run;
import searchlight.model.run.RunTrait;
import searchlight.model.run.Status;
import searchlight.model.scene.Display;
import searchlight.model.scene.Heat;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.model.search.ValueTable;

/** A question on one place of the value table. The search is put away, and an answer shows the cheapest path from there. */
abstract class PlaceQuestion implements Question {
    final RouteProblem problem;
    final ValueTable values;
    final int place;
    final Successors moves;

    /** The place must reach a goal, and not be one. */
    PlaceQuestion(RouteProblem problem, ValueTable values, int place) {
        this.problem = problem;
        this.values = values;
        this.place = place;
        moves = problem.successors(place);
    }

    /** Whether the table may be drawn while the question is open, less its arrows. */
    abstract boolean showsValues();

    @Override
    public Object key() {
        return List.of(getClass(), place);
    }

    @Override
    public Frame adjust(Frame frame, boolean answered) {
        Scene scene = frame.scene();
        Display bare = scene.display()
                .withoutPolicy()
                .with(Layer.OFFENDERS, false)
                .with(Layer.PATH, true)
                .with(Layer.HEATMAP, showsValues() && (frame.shows(Layer.HEATMAP) || scene.has(RunTrait.VALUE_TABLE)))
                .with(Heat.VALUE);
        Run run = new Run(
                List.of(), Status.FOUND, answered ? values.planFrom(place).orElseThrow() : null, true, 0, "");
        Solution shown = Solution.pending(scene.withDisplay(bare)).withRun(run);
        if (showsValues()) {
            shown = shown.withEstimates(values, frame.solution().heuristic());
        }
        return new Frame(shown, null, 0, frame.hovered(), Focus.onPlace(place));
    }

    String name() {
        return problem.stateName(place);
    }

    /** The index of the policy's move: the first in move order among the best. */
    int bestMove() {
        return IntStream.range(0, moves.size()).filter(this::isBest).findFirst().orElseThrow();
    }

    boolean isBest(int move) {
        return total(move) == values.value(place);
    }

    long total(int move) {
        return moves.cost(move) + values.value(moves.state(move));
    }

    String moveName(int move) {
        return "going to " + problem.stateName(moves.state(move));
    }

    /** As in "going to (2,3) costs 1 + 8 = 9". */
    String working(int move) {
        String to = moveName(move) + " ";
        return values.reachesGoal(moves.state(move))
                ? to + "costs " + Cost.text(moves.cost(move)) + " + " + Cost.text(values.value(moves.state(move)))
                        + " = " + Cost.text(total(move))
                : to + "leads to no goal";
    }
}
