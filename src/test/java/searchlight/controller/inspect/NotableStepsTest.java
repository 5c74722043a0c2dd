package searchlight.controller.inspect;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import searchlight.controller.Workbench;
import searchlight.controller.edit.Focus;
import searchlight.controller.narration.Narrator;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.Moment;
import searchlight.controller.step.Scenes;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.Mazes;
import searchlight.model.trace.Trace;

class NotableStepsTest {
    /** Greedy search crosses the dear cell, and finds the cheap way to what lies behind it only later. */
    private static final String DETOUR = "S9..#G/....#./......";

    private static SelectionDetails details(Workbench workbench) {
        Frame frame = workbench.frame();
        Moment moment = requireNonNull(frame.moment());
        return SelectionDetails.of(frame, moment, new StateHistory(moment.phase(), frame.selected()));
    }

    private static Focus place(Workbench workbench, String name) {
        return Focus.onPlace(((MapPuzzle) workbench.frame().puzzle()).parsePlace(name));
    }

    @Example
    void aPlaceSaysWhyItIsNotNext() {
        Workbench workbench = Scenes.workbench(Scenes.grid(".S..G"));
        workbench.selection().select(place(workbench, "0,0"));
        assertThat(details(workbench).standing()).isEqualTo("It has not been reached yet.");
        workbench.playback().seek(1);
        assertThat(details(workbench).standing())
                .isEqualTo("It is number 2 of 2. (0,0) has f = 1 + 4 = 5, but (0,2) has only f = 1 + 2 = 3.");
        assertThat(details(workbench).links())
                .containsExactly(new SelectionDetails.Link("Step 1: generated, g = 1", 1, false));
    }

    @Example
    void runsToAPlaceOrSaysThatItIsNeverReached() {
        Workbench workbench = Scenes.workbench(Scenes.grid("..S..G"));
        NotableSteps notableSteps = new NotableSteps(workbench);
        notableSteps.runTo(place(workbench, "0,4"));
        assertThat(Narrator.sentence(workbench.frame())).startsWith("Took (0,4)");
        notableSteps.runTo(place(workbench, "0,1"));
        assertThat(Narrator.sentence(workbench.frame())).contains("Added (0,1)");
        assertThatThrownBy(() -> notableSteps.runTo(place(workbench, "0,0")))
                .hasMessage("This search never reaches (0,0).");
        assertThatThrownBy(notableSteps::runToReopening).hasMessageContaining("never reopens");
        notableSteps.runToGoalGenerated();
        assertThat(Narrator.sentence(workbench.frame())).contains("Added (0,5)");
    }

    @Example
    void runsToAReopening() {
        Workbench workbench =
                Scenes.workbench(Scenes.grid("S9..#G/....#./....#./......", "algorithm=weighted-astar", "weight=9"));
        new NotableSteps(workbench).runToReopening();
        assertThat(Narrator.sentence(workbench.frame())).contains("Reopened");
        assertThat(details(workbench).links()).anyMatch(link -> link.text().contains("reopened") && !link.isAhead());
    }

    @Example
    void greedySearchLosesTheCheapestPathAtItsFirstWrongTurn() {
        CheapestPathLoss loss = CheapestPathLoss.of(Solution.of(Scenes.grid(DETOUR, "algorithm=greedy")));
        assertThat(loss.step()).isEqualTo(2);
        assertThat(loss.explanation())
                .contains("costs 9 and goes through (1,0)", "takes (0,1) instead, for 17 at best");
    }

    @Example
    void breadthFirstLosesItByIgnoringACheaperRoute() {
        CheapestPathLoss loss = CheapestPathLoss.of(Solution.of(Scenes.grid("S./9G", "algorithm=bfs")));
        assertThat(loss.step()).isEqualTo(3);
        assertThat(loss.explanation()).contains("from (0,1) to (1,1) with g = 2", "already waiting with g = 10");
    }

    @Example
    void mergingFirstLosesItWhileMerging() {
        CheapestPathLoss loss =
                CheapestPathLoss.of(Solution.of(Scenes.with(Scene.of(Mazes.CLASSIC), "algorithm=merge-then-walk")));
        assertThat(loss.phaseIndex()).isZero();
        assertThat(loss.explanation()).startsWith("The cheapest path costs 23.");
    }

    @Property(seed = "12", tries = 1500)
    void aLossIsExplainedExactlyWhenThePathIsDearer(@ForAll long seed) {
        Scene scene = Scenes.random(seed);
        Solution solution = Solution.of(scene);
        Plan plan = solution.plan();
        if (plan == null || !CheapestPathLoss.isPossible(solution)) {
            return;
        }
        long least = requireNonNull(Solution.of(Scenes.with(scene, "algorithm=ucs", "goal-test=on-removal"))
                        .plan())
                .cost();
        if (plan.cost() == least) {
            assertThatThrownBy(() -> CheapestPathLoss.of(solution)).hasMessageStartingWith("Nothing was lost");
        } else {
            CheapestPathLoss loss = CheapestPathLoss.of(solution);
            Trace trace = solution.phases().get(loss.phaseIndex()).trace();
            assertThat(loss.explanation()).startsWith("The cheapest path costs " + Cost.text(least));
            assertThat(loss.step()).isBetween(Math.max(1, trace.generatedAt(loss.node())), trace.stepCount());
        }
    }
}
