package searchlight.model.sensorless;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static searchlight.model.sensorless.Mazes.ample;

import java.util.Optional;
import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.Plan;
import searchlight.model.problem.Successors;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.run.Status;

class TokenPropertiesTest {
    private static final Set<String> SHORTEST = Set.of("auto", "astar", "bfs", "ucs", "iddfs", "idastar");

    @Property(seed = "41", tries = 200)
    void everyAlgorithmAgreesWithTheReference(
            @ForAll long seed, @ForAll @IntRange(min = 1, max = 4) int tokens, @ForAll @IntRange(max = 3) int goals) {
        SensorlessPuzzle puzzle = Mazes.random(seed, 6, tokens, goals);
        Optional<ReferenceTokens.Answer> answer = ReferenceTokens.solve(puzzle);
        for (Algorithm algorithm : puzzle.algorithms()) {
            Run run = Mazes.solve(puzzle, algorithm.id());
            boolean mustMeet = algorithm == TokenAlgorithm.MERGE_THEN_WALK;
            if (answer.isEmpty()
                    || (mustMeet
                            && ReferenceTokens.solve(puzzle.meetingAnywhere()).isEmpty())) {
                assertThat(run.status()).as(algorithm.id()).isEqualTo(Status.NO_PATH);
                assertThat(run.note()).isNotEmpty();
                continue;
            }
            Plan plan = requireNonNull(run.plan(), algorithm.id());
            long shortest = Cost.of(answer.get().length());
            assertThat(ReferenceTokens.works(puzzle, plan)).as(algorithm.id()).isTrue();
            assertThat(run.lowerBound()).isLessThanOrEqualTo(shortest);
            if (run.optimal() || SHORTEST.contains(algorithm.id())) {
                assertThat(plan.cost()).as(algorithm.id()).isEqualTo(shortest);
                assertThat(run.optimal()).isTrue();
            }
        }
    }

    @Property(seed = "42", tries = 200)
    void everyHeuristicIsConsistent(
            @ForAll long seed,
            @ForAll @IntRange(min = 1, max = 4) int tokens,
            @ForAll @IntRange(max = 3) int goals,
            @ForAll TokenHeuristic choice,
            @ForAll boolean roomForPairs) {
        SensorlessPuzzle puzzle = Mazes.random(seed, 6, tokens, goals);
        TokenProblem problem = new TokenProblem(puzzle, ample());
        Heuristic heuristic = choice.on(problem, puzzle, roomForPairs ? ample() : new Budget(10, 0, () -> 0));
        for (int state = 0; state < problem.stateCount(); state++) {
            Successors moves = problem.successors(state);
            long most = problem.isGoal(state) ? 0 : Cost.INFINITE;
            for (int index = 0; index < moves.size(); index++) {
                most = Math.min(most, Cost.ONE + heuristic.estimate(moves.state(index)));
            }
            assertThat(heuristic.estimate(state)).isLessThanOrEqualTo(most);
        }
    }

    @Property(seed = "43", tries = 200)
    void shortestListsAreCountedAsTheReferenceCountsThem(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 4) int tokens, @ForAll @IntRange(max = 2) int goals) {
        SensorlessPuzzle puzzle = Mazes.random(seed, 6, tokens, goals);
        assertThat(ShortestLists.of(puzzle, ample())
                        .map(lists -> new ReferenceTokens.Answer(
                                lists.length(), lists.count().longValueExact())))
                .isEqualTo(ReferenceTokens.solve(puzzle));
    }

    @Property(seed = "44", tries = 200)
    void theFirstMergeIsTheOneThatMergeThenWalkTakes(
            @ForAll long seed, @ForAll @IntRange(min = 2, max = 4) int tokens) {
        SensorlessPuzzle puzzle = Mazes.random(seed, 6, tokens, 1);
        assertThat(Merge.all(puzzle, ample()).stream().findFirst().map(Merge::moves))
                .isEqualTo(Optional.ofNullable(
                                Mazes.solve(puzzle, "merge-then-walk").plan())
                        .map(MoveList::of));
    }

    @Property(seed = "45", tries = 100)
    void aChaseGathersAnyTokensThatShareARoom(@ForAll long seed, @ForAll @IntRange(max = 1) int goals) {
        SensorlessPuzzle puzzle = Mazes.random(seed, 10, 12, goals);
        Optional<int[]> moves = new ChasePlanner(puzzle, ample()).attempt(Integer.MAX_VALUE);
        assertThat(moves.isPresent())
                .isEqualTo(NoPlanReason.toPlan(puzzle, ample()).isEmpty());
        moves.ifPresent(found -> assertThat(
                        ReferenceTokens.works(puzzle, new TokenProblem(puzzle, ample()).follow(found)))
                .isTrue());
    }
}
