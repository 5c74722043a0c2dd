package searchlight.model.answer;

import java.util.EnumSet;
import searchlight.model.puzzle.Setting;
import searchlight.model.run.Phase;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.trace.Trace;

/** A candidate's run, laid beside the key. It may have been stopped once it had parted from the key. */
public final class CandidateRun {
    private final Candidate candidate;
    private final Run run;
    private final int[] taken;
    private final int agreed;

    CandidateRun(Candidate candidate, Run run, KeyedSpace space) {
        this.candidate = candidate;
        this.run = run;
        taken = run.taken();
        agreed = space.agreement(taken);
    }

    public Candidate candidate() {
        return candidate;
    }

    public Run run() {
        return run;
    }

    /** How many of the key's states the run takes before they part. */
    public int agreed() {
        return agreed;
    }

    int[] taken() {
        return taken;
    }

    /** Whether it came to its own end. A depth limit or a beam may end it with nothing proved. */
    public boolean isFinished() {

        return run.status() != Status.LIMIT || run.lastPhase().ranOut();
    }

    /** The settings that had not yet touched the run when it parted from the key. Raising them would not help. */
    EnumSet<Setting> limitsNotReached() {
        EnumSet<Setting> notReached = EnumSet.noneOf(Setting.class);
        Trace first = run.phases().get(0).trace();
        if (agreed <= candidate.scene().settings().depth()) {
            notReached.add(Setting.DEPTH);
        }
        if (first.droppedAfter(Math.min(agreed + 1, first.stepCount())) == 0) {
            notReached.add(Setting.WIDTH);
        }
        if (run.phases().stream().noneMatch(CandidateRun::generatesGoal)) {
            notReached.add(Setting.GOAL_TEST);
        }
        return notReached;
    }

    private static boolean generatesGoal(Phase phase) {
        for (int node = 0; node < phase.trace().nodeCount(); node++) {
            if (phase.problem().isGoal(phase.trace().state(node))) {
                return true;
            }
        }
        return false;
    }

    boolean endsOnGoal() {
        return run.status() == Status.FOUND && run.phases().get(0).problem().isGoal(taken[taken.length - 1]);
    }
}
