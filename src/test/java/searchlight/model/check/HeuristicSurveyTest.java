package searchlight.model.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import searchlight.controller.step.Scenes;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.grid.Maps;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.LimitException;
import searchlight.model.problem.Plan;
import searchlight.model.problem.Problem;
import searchlight.model.problem.Successors;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.puzzle.StateSpace;
import searchlight.model.run.Budget;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.Mazes;

class HeuristicSurveyTest {
    private static final List<String> FORMULAS =
            List.of("dx+dy+dz", "max(dx,dy)/2", "3*dx", "(dx+dy)*((x+y)%2)", "sqrt(dx^2+dy^2)", "1", "min(dx,1)*y");

    private static HeuristicVerdict check(Scene scene) {
        Budget budget = Budget.ofSeconds(60);
        return HeuristicSurvey.of(HeuristicOnPuzzle.of(scene.puzzle(), scene.settings()), budget)
                .verdict(budget);
    }

    private static BadStartHunt hunt(Scene scene) {
        return BadStartHunt.find(scene.puzzle(), scene.settings(), Budget.ofSeconds(60));
    }

    private static Scene cube(String heuristic) {
        MapPuzzle cube = CubePuzzle.ofSide(9);
        return Scene.of(cube.withGoals(List.of(cube.parsePlace("2,0,3")))).with("heuristic", heuristic);
    }

    /** Any kind of puzzle, mostly with a formula. */
    private static Scene random(long seed) {
        Random random = new Random(seed);
        Scene scene = Maps.with(
                random.nextBoolean() ? Maps.random(seed) : Scenes.random(seed), "task=search", "algorithm=astar");
        boolean typed = random.nextInt(4) > 0 && scene.puzzle().formulaNames().contains("dx");
        return typed ? scene.with("heuristic", FORMULAS.get(random.nextInt(FORMULAS.size()))) : scene;
    }

    /** Every state's true cost, by relaxing every move until nothing changes. */
    private static Map<Integer, Long> trueCosts(Puzzle puzzle, Problem problem) {
        Map<Integer, Long> costs = new HashMap<>();
        (puzzle instanceof RoutePuzzle
                        ? IntStream.range(0, puzzle.places().placeCount()).filter(puzzle.places()::isOpen)
                        : IntStream.of(problem.start()))
                .forEach(state -> costs.put(state, Cost.INFINITE));
        Map<Integer, Long> before = Map.of();
        while (!before.equals(costs)) {
            before = Map.copyOf(costs);
            for (int state : before.keySet()) {
                Successors moves = problem.successors(state);
                costs.merge(state, problem.isGoal(state) ? 0 : Cost.INFINITE, Math::min);
                for (int move = 0; move < moves.size(); move++) {
                    long beyond = costs.computeIfAbsent(moves.state(move), any -> Cost.INFINITE);
                    costs.merge(state, beyond + moves.cost(move), Math::min);
                }
            }
        }
        return costs;
    }

    @Property(seed = "11", tries = 400)
    void agreesWithBruteForce(@ForAll long seed) {
        Scene scene = random(seed);
        StateSpace space = scene.puzzle().space(scene.settings().heuristic(), Budget.ofSeconds(60));
        Problem problem = space.problem();
        Map<Integer, Long> costs = trueCosts(scene.puzzle(), problem);
        List<Long> excesses = new ArrayList<>();
        List<Long> falls = new ArrayList<>();
        costs.forEach((state, cost) -> {
            long h = space.heuristic().estimate(state);
            excesses.add(h - cost);
            Successors moves = problem.successors(state);
            for (int move = 0; move < moves.size(); move++) {
                falls.add(h - moves.cost(move) - space.heuristic().estimate(moves.state(move)));
            }
        });
        HeuristicVerdict verdict = check(scene);
        assertThat(verdict.states()).isEqualTo(excesses.size());
        assertThat(verdict.moves()).isEqualTo(falls.size());
        excesses.removeIf(excess -> excess <= 0);
        falls.removeIf(fall -> fall <= 0);
        assertThat(verdict.overestimates()).isEqualTo(excesses.size());
        assertThat(verdict.drops()).isEqualTo(falls.size());
        assertThat(Optional.ofNullable(verdict.worstOverestimate()).map(worst -> worst.h() - worst.trueCost()))
                .isEqualTo(excesses.stream().max(Long::compare));
        assertThat(Optional.ofNullable(verdict.worstDrop())
                        .map(worst -> worst.from().h() - worst.to().h() - worst.cost()))
                .isEqualTo(falls.stream().max(Long::compare));
        assertThat(verdict.isConsistent()).isEqualTo(falls.isEmpty() && excesses.isEmpty());
        assertThat(verdict.isConsistent() || space.heuristic().guarantee() != Heuristic.Guarantee.CONSISTENT)
                .isTrue();
    }

    @Property(seed = "12", tries = 200)
    void aBadStartIsFoundExactlyWhenThereIsOne(@ForAll long seed) {
        Scene scene = random(seed);
        Problem problem = scene.puzzle().space("zero", Budget.ofSeconds(60)).problem();
        Set<List<Integer>> bad = new HashSet<>();
        trueCosts(scene.puzzle(), problem).forEach((state, cost) -> {
            List<Integer> places = Arrays.stream(problem.places(state)).boxed().toList();
            Plan plan = Maps.solve(scene.withPuzzle(((MapPuzzle) scene.puzzle()).withStarts(places)))
                    .plan();
            if (plan != null && plan.cost() > cost) {
                bad.add(places);
            }
        });
        BadStartHunt found = hunt(scene);
        if (bad.isEmpty()) {
            assertThat(found.start()).isNull();
            assertThat(found.sentence()).startsWith("There is none");
        } else {
            assertThat(bad).contains(found.start().places());
        }
    }

    @Test
    void manhattanOverestimatesOnTheCubeAndTheKnightsEstimateDoesNot() {
        HeuristicVerdict manhattan = check(cube("manhattan"));
        assertThat(manhattan.overestimates()).isEqualTo(466);
        assertThat(manhattan.tooHigh().cardinality()).isEqualTo(466);
        assertThat(manhattan.moves()).isEqualTo(3456);
        assertThat(check(cube("knight")).isConsistent()).isTrue();
    }

    @Test
    void aHeuristicMayBeAdmissibleAndNotConsistent() {
        HeuristicVerdict verdict = check(Maps.scene("...G", "heuristic=dx*(dx%2)"));
        assertThat(verdict.isAdmissible()).isTrue();
        assertThat(verdict.onMoves())
                .contains("1 of 6 moves")
                .contains("(0,0) to (0,1): h goes from 3 to 0 for a cost of 1");
    }

    @Test
    void roundingMakesNoFalseOffendersAndHidesNoRealOnes() {
        String open = String.join("/", Collections.nCopies(40, ".".repeat(40))).replaceFirst("\\.", "G");
        assertThat(check(Maps.scene(open, "moves=8", "heuristic=max(dx,dy)+(sqrt(2)-1)*min(dx,dy)"))
                        .isConsistent())
                .isTrue();
        assertThat(check(Maps.scene(open, "cost=0.1", "heuristic=0.1*dx+0.1*dy"))
                        .isConsistent())
                .isTrue();
        assertThat(check(Maps.scene(".G", "heuristic=1.00001*dx")).onEstimates())
                .contains("h = 1.00001, but the true cost is 1.");
    }

    @Test
    void tooManyStatesAreRefused() {
        assertThatThrownBy(() -> check(Scene.of(Mazes.CLASSIC.fromAnywhere())))
                .isInstanceOf(LimitException.class)
                .hasMessageContaining("too many to check");
    }

    @Test
    void aHuntThatRunsOutOfTimeDoesNotSayThatThereIsNone() {
        Scene scene = Maps.scene(".".repeat(99) + "G", "heuristic=2*dx");
        AtomicLong seconds = new AtomicLong();
        Budget budget = new Budget(60, 1_000_000, () -> seconds.getAndIncrement() * 1_000_000_000L);
        assertThat(BadStartHunt.find(scene.puzzle(), scene.settings(), budget).sentence())
                .contains("there may be one")
                .contains("time limit of 60 s");
        assertThat(hunt(scene).sentence()).startsWith("There is none").contains("100 in all");
    }
}
