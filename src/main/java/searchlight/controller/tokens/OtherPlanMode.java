package searchlight.controller.tokens;

import java.util.List;
import searchlight.controller.Mode;
import searchlight.controller.Workbench;
import searchlight.controller.solve.Solution;
import searchlight.model.problem.Plan;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.sensorless.SensorlessPuzzle;

/** A mode that puts other moves on the plan's timeline, and brings the search's own answer back when it ends. */
abstract class OtherPlanMode implements Mode {
    final Workbench workbench;
    final SensorlessPuzzle puzzle;
    final Solution answer;
    private final int positionBefore;

    /** Any other mode must have ended, so that the solution on show is the search's own. */
    OtherPlanMode(Workbench workbench) {
        this.workbench = workbench;
        answer = workbench.solution();
        puzzle = (SensorlessPuzzle) answer.scene().puzzle();
        positionBefore = workbench.playback().position();
    }

    /** Shows the plan with this many of its moves made. */
    final void show(Plan plan, int made) {
        Status status = plan.problem().isGoal(plan.state(plan.length())) ? Status.FOUND : Status.LIMIT;
        workbench.show(answer.withRun(new Run(List.of(), status, plan, false, 0, "")), timeline -> made);
    }

    @Override
    public void ended() {
        if (answer.scene().asksTheSameAs(workbench.document().scene())) {
            workbench.show(answer, timeline -> positionBefore);
        }
    }
}
