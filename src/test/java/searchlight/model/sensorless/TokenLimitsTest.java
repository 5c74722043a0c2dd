package searchlight.model.sensorless;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static searchlight.model.sensorless.Mazes.CLASSIC;
import static searchlight.model.sensorless.Mazes.ample;
import static searchlight.model.sensorless.Mazes.settings;
import static searchlight.model.sensorless.Mazes.solve;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridGenerator;
import searchlight.model.grid.MoveOrder;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.run.Status;

/** Mazes with no plan, and those whose proof is out of reach. */
class TokenLimitsTest {
    private static final SensorlessPuzzle ANYWHERE = CLASSIC.fromAnywhere();

    @Test
    void aMazeWithNoPlanSaysWhyWithoutSearching() {
        assertThat(solve(Mazes.of("A.C#B"), "bfs"))
                .isEqualTo(noPlan("A at (0,0) and B at (0,4) can never meet: walls keep them apart."));
        assertThat(solve(Mazes.of("AG#B"), "auto"))
                .isEqualTo(noPlan("B at (0,3) can never reach the goal: walls cut it off."));
        assertThat(solve(Mazes.of("AG#GB"), "auto"))
                .isEqualTo(noPlan("A at (0,0) and B at (0,4) can never stand on goals at the same time."));
        assertThat(solve(Mazes.of("....#....").fromAnywhere(), "beam").note())
                .startsWith("The token at (0,0) and the token at (0,5) can never meet");
    }

    private static Run noPlan(String reason) {
        return Run.unsearched(Status.NO_PATH, reason);
    }

    @Test
    void eachBetterPlanIsReportedAndCancellingKeepsTheBest() {
        Budget budget = ample();
        List<Run> reports = new ArrayList<>();
        Run run = ANYWHERE.solve(settings(ANYWHERE, "auto"), budget, better -> {
            reports.add(better);
            if (reports.size() == 3) {
                budget.cancel();
            }
        });
        List<Plan> plans =
                reports.stream().map(report -> requireNonNull(report.plan())).toList();
        assertThat(plans).hasSize(3).allMatch(plan -> ReferenceTokens.works(ANYWHERE, plan));
        assertThat(plans.stream().map(Plan::length))
                .doesNotHaveDuplicates()
                .isSortedAccordingTo(Comparator.reverseOrder());
        assertThat(MoveList.of(requireNonNull(run.plan()))).isEqualTo(MoveList.of(plans.get(2)));
        assertThat(run.optimal()).isFalse();
        assertThat(run.lowerBound()).isBetween(Cost.of(23), plans.get(2).cost() - 1);
        assertThat(run.note()).startsWith("Stopped on request.");
        assertThat(run.phases().get(0).trace().stepCount())
                .isEqualTo(plans.get(2).length() + 1);
    }

    @Test
    void theBeamEndsWithinTheTimeAllowed() {
        AtomicLong clock = new AtomicLong();
        Run run = ANYWHERE.solve(
                settings(ANYWHERE, "beam"), new Budget(1, 2_000_000, () -> clock.addAndGet(500_000)), better -> {});
        assertThat(ReferenceTokens.works(ANYWHERE, requireNonNull(run.plan()))).isTrue();
        assertThat(clock.get()).isLessThan(1_010_000_000);
    }

    @Test
    void thereIsAPlanEvenIfTheTableOfPairsTakesAllTheTime() {
        SensorlessPuzzle corridor =
                new SensorlessPuzzle(Grid.filled(2, 700, Grid.OPEN), MoveOrder.DEFAULT, List.of(1, 3, 700), List.of(2));
        for (String algorithm : List.of("auto", "beam")) {
            AtomicLong clock = new AtomicLong();
            Run run = corridor.solve(
                    settings(corridor, algorithm),
                    new Budget(1, 2_000_000, () -> clock.addAndGet(2_000_000)),
                    better -> {});
            assertThat(ReferenceTokens.works(corridor, requireNonNull(run.plan())))
                    .isTrue();
            assertThat(run.note()).contains("time limit", "no time for a table of pairs");
        }
    }

    @Test
    void evenTheNarrowestBeamGathersAFewTokens() {
        for (long seed = 0; seed < 5; seed++) {
            Grid grid = GridGenerator.LOOPED_MAZE.generate(41, 41, seed);
            int[] tokens = grid.openCells().filter(cell -> cell % 37 == 0).toArray();
            PairTable pairs = new TokenMaze(grid).pairs(List.of(), ample()).orElseThrow();
            assertThat(new TokenBeam(pairs, tokens, ample()).pass(1, 3000)).isPresent();
        }
    }

    @Test
    void theConventionsExplainTheHardestPairOnlyWhereItIsUsed() {
        assertThat(CLASSIC.heuristicRule("default")).contains("hardest pair");
    }

    @Test
    void wideStatesReachTheMemoryLimitSooner() {
        Run run = ANYWHERE.solve(settings(ANYWHERE, "bfs"), new Budget(10, 20_000, () -> 0), better -> {});
        assertThat(run.status()).isEqualTo(Status.LIMIT);
        assertThat(run.note()).contains("memory limit");
        assertThat(run.generated()).isLessThan(5000);
    }

    @Test
    void aMapTooLargeForPairsStillGetsAPlan() {
        SensorlessPuzzle puzzle = new SensorlessPuzzle(
                Grid.filled(90, 90, Grid.OPEN), MoveOrder.DEFAULT, List.of(0, 8099, 89, 4000), List.of(45));
        Run run = solve(puzzle, "beam");
        assertThat(ReferenceTokens.works(puzzle, requireNonNull(run.plan()))).isTrue();
        assertThat(run.lowerBound()).isEqualTo(Cost.of(178));
        assertThat(run.note()).contains("too large for a table");
    }

    @Test
    void aNarrowBeamDrainsTheReactorInAtMost95Moves() throws IOException {
        Path file = Path.of("../shared/maps/sensorless/reactor.txt");
        assumeTrue(Files.exists(file));
        SensorlessPuzzle reactor = Mazes.of(
                        Files.readString(file).replace('X', '#').lines().toArray(String[]::new))
                .fromAnywhere();
        PairTable pairs = TokenMaze.of(reactor.grid()).pairs(List.of(), ample()).orElseThrow();
        int[] moves = new TokenBeam(pairs, reactor.startCells(), ample())
                .pass(6_000_000, 200)
                .orElseThrow();
        assertThat(moves.length).isLessThanOrEqualTo(95);
        assertThat(ReferenceTokens.works(reactor, new TokenProblem(reactor, ample()).follow(moves)))
                .isTrue();
    }
}
