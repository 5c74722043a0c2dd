package searchlight.model.output;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import searchlight.model.cube.Cube;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.cube.Point;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.option.Words;
import searchlight.model.problem.Plan;
import searchlight.model.problem.Problem;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.Setting;
import searchlight.model.puzzle.Settings;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.SensorlessPuzzle;

/** Judges a printed path, a list of moves or a claim that there is none, and answers what each {@link Bug} asks. */
final class RouteCheck {
    private static final int MOST_TOKENS_NAMED = 4;

    private final Scene scene;
    private final Printed printed;
    private final Printed.Steps steps;
    private final Problem problem;
    private final RouteStandard standard;
    private final Walk walk;

    RouteCheck(Scene scene, Printed printed) {
        this.scene = scene;
        this.printed = printed;
        steps = printed instanceof Printed.Steps listed ? listed : new Printed.Steps(printed.shows(), List.of());
        problem = scene.problem();
        standard = new RouteStandard(scene);
        walk = Walk.of(scene.puzzle(), problem, steps);
    }

    Judgement judgement() {
        Plan best = standard.best();
        if (printed instanceof Printed.NoRoute || (steps.names().isEmpty() && !walk.arrives())) {
            String finding = best == null || standard.allowsNoRoute()
                    ? "Right: " + (best == null ? "there is no way to the goal." : "this search finds no way.")
                    : "It says that there is no way to the goal, but "
                            + (best.length() == 0
                                    ? "the start is the goal."
                                    : "there is one of " + Words.count(best.length(), "move") + ".");
            return new Judgement(scene, printed, standard.allowsNoRoute(), finding, List.of(), List.of(), null, best);
        }
        Optional<String> error = error(walk);
        List<Judgement.Diagnosis> mistakes = new ArrayList<>();
        if (error.isPresent()) {
            mistakes.addAll(Bug.diagnoses(printed.shows(), bug -> bug.gives(this)));
            mistakes.addAll(isValid() ? searches().diagnoses() : List.of());
        }
        String finding = error.map(sentence -> best == null ? sentence + " There is no way to the goal." : sentence)
                .orElseGet(() -> standard.whyRight(walk.plan()));
        return new Judgement(scene, printed, error.isEmpty(), finding, mistakes, List.of(), walk.plan(), best);
    }

    private Optional<String> error(Walk walked) {
        if (!walked.fault().isEmpty()) {
            return Optional.of(walked.fault());
        }
        if (walked.arrives()) {
            return standard.shortfall(walked.plan());
        }
        Plan plan = walked.plan();
        List<String> places = IntStream.of(plan.problem().places(walked.end()))
                .mapToObj(scene.puzzle().places()::placeName)
                .toList();
        String after = "After " + Words.count(plan.length(), "move");
        return Optional.of(
                places.size() > 1 && places.size() <= MOST_TOKENS_NAMED
                        ? after + " the tokens are still apart, at " + Words.list(places, "and") + "."
                        : after + " it ends at " + plan.problem().stateName(walked.end()) + ", which is not the goal.");
    }

    Scene scene() {
        return scene;
    }

    Printed.Steps steps() {
        return steps;
    }

    /** Whether it reaches the goal by moves that can be made. */
    boolean isValid() {
        return walk.arrives();
    }

    boolean isRight(Printed.Steps other) {
        return error(Walk.of(scene.puzzle(), problem, other)).isEmpty();
    }

    boolean isRightFor(Puzzle other, Printed.Steps otherSteps) {
        RouteCheck check = new RouteCheck(scene.withPuzzle(other), otherSteps);
        return check.error(check.walk).isEmpty();
    }

    RouteSearches searches() {
        return new RouteSearches(scene, walk.plan());
    }

    boolean hasFewestMoves() {
        return !problem.hasEqualCosts() && walk.plan().length() == fewestMoves(scene.puzzle());
    }

    boolean hasFewestMovesOn(Puzzle other) {
        return Routes.positions(scene.puzzle().places(), steps).size() - 1 == fewestMoves(other);
    }

    private static int fewestMoves(Puzzle puzzle) {
        Plan plan = puzzle.solve(
                        Settings.defaultsFor(puzzle).with(Setting.ALGORITHM, ClassicAlgorithm.BFS.id(), puzzle))
                .plan();
        return plan == null ? -1 : plan.length();
    }

    /** Whether it cannot be walked, and would reach the goal if these moves were allowed. */
    boolean arrivesBy(LooseMoves moves) {
        if (!(scene.puzzle() instanceof GridPuzzle puzzle) || walk.fault().isEmpty()) {
            return false;
        }
        int[] cells = Routes.positions(puzzle, steps).stream()
                .mapToInt(position -> moves.cellAt(puzzle.grid(), position[0], position[1]))
                .toArray();
        return puzzle.goals().contains(cells[cells.length - 1])
                && IntStream.range(1, cells.length)
                        .allMatch(at -> moves.from(puzzle, cells[at - 1]).anyMatch(move -> move.to() == cells[at]));
    }

    /** What is wrong with its jumps, if it is a chain of knight's jumps to the goal of a cube. */
    Set<Cube.Verdict> forbiddenJumps() {
        if (!(scene.puzzle() instanceof CubePuzzle puzzle)) {
            return Set.of();
        }
        Cube cube = puzzle.cube();
        List<Point> points =
                Routes.positions(puzzle, steps).stream().map(Walk::point).toList();
        Set<Cube.Verdict> verdicts = EnumSet.noneOf(Cube.Verdict.class);
        for (int at = 1; at < points.size(); at++) {
            Point jump = points.get(at).minus(points.get(at - 1));
            if (!Cube.JUMPS.contains(jump)) {
                return Set.of();
            }
            verdicts.add(cube.judge(points.get(at - 1), jump));
        }
        verdicts.remove(Cube.Verdict.LEGAL);
        return points.get(points.size() - 1).equals(cube.point(puzzle.goals().get(0))) ? verdicts : Set.of();
    }

    /** Whether the tokens meet as soon as any moves could make them, and then take a shortest walk. */
    boolean mergesThenWalks() {
        if (!(scene.puzzle() instanceof SensorlessPuzzle puzzle)
                || puzzle.isCloud()
                || puzzle.starts().size() < 2) {
            return false;
        }
        Plan plan = walk.plan();
        return IntStream.rangeClosed(0, plan.length())
                .filter(moves -> plan.problem().places(plan.state(moves)).length == 1)
                .limit(1)
                .anyMatch(met -> met == fewestMoves(puzzle.meetingAnywhere())
                        && plan.length() - met == fewestMoves(puzzle.startingFrom(plan.problem(), plan.state(met))));
    }

    boolean leavesSomeBehind() {
        return scene.puzzle() instanceof SensorlessPuzzle puzzle
                && walk.fault().isEmpty()
                && !walk.arrives()
                && IntStream.of(walk.plan().problem().places(walk.end())).anyMatch(puzzle.goals()::contains);
    }
}
