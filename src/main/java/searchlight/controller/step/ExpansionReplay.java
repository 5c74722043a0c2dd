package searchlight.controller.step;

import java.util.ArrayList;
import java.util.List;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Successors;
import searchlight.model.run.Phase;
import searchlight.model.run.RunTrait;
import searchlight.model.strategy.GoalTest;
import searchlight.model.strategy.Strategy;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

/** Works out again what a step did with each successor, since the recording keeps only those that became nodes. */
public final class ExpansionReplay {
    private ExpansionReplay() {}

    /** The successors that the cursor's step tried, in order. The cursor must be at the end of the step. */
    public static List<Attempt> attempts(Phase phase, Cursor cursor) {
        Trace trace = phase.trace();
        int step = cursor.step();
        if (!hasParts(phase, step) || trace.takesGoal(step) || trace.drops(step)) {
            return List.of();
        }
        int parent = cursor.current();
        Successors moves = phase.successors(parent);
        List<Attempt> attempts = new ArrayList<>();
        int next = trace.nodesAfter(step - 1);
        for (int index = 0; index < moves.size(); index++) {
            int state = moves.state(index);
            long g = trace.g(parent) + moves.cost(index);
            int earlier = cursor.newestOf(state, trace.isBackward(parent));
            while (earlier >= next) {
                earlier = trace.previous(earlier);
            }
            boolean made = next < trace.nodesAfter(step) && trace.state(next) == state && trace.g(next) == g;
            int node = made ? next++ : Trace.NONE;
            int ancestor = made ? Trace.NONE : phase.strategy().revisit().ancestorBarring(trace, parent, state);
            if (ancestor != Trace.NONE) {
                attempts.add(new Attempt(state, moves.action(index), g, Attempt.Verdict.ON_PATH, node, ancestor));
                continue;
            }
            Attempt.Verdict verdict =
                    made ? Attempt.Verdict.ofNode(cursor, node) : rejection(phase, cursor, state, g, earlier);
            attempts.add(new Attempt(state, moves.action(index), g, verdict, node, earlier));
            if (endsSearch(phase, node)) {
                break;
            }
        }
        return attempts;
    }

    /** The cursor's step in fine steps: the take, a drop or the goal test if it comes here, then each successor. */
    public static List<FineStep> parts(Phase phase, Cursor cursor) {
        if (!hasParts(phase, cursor.step())) {
            return List.of();
        }
        int nodes = phase.trace().nodesAfter(cursor.step() - 1);
        List<FineStep> parts = new ArrayList<>(List.of(new FineStep.Take(nodes)));
        if (phase.trace().drops(cursor.step())) {
            parts.add(new FineStep.Drop(nodes));
        } else if (testsGoal(phase, GoalTest.ON_REMOVAL)) {
            parts.add(new FineStep.TestGoal(nodes));
        }
        List<Attempt> attempts = attempts(phase, cursor);
        for (int index = 0; index < attempts.size(); index++) {
            Attempt attempt = attempts.get(index);
            nodes += attempt.node() == Trace.NONE ? 0 : 1;
            parts.add(new FineStep.Try(nodes, attempt, index + 1));
        }
        return parts;
    }

    /** Whether generating this node ended the search. */
    static boolean endsSearch(Phase phase, int node) {
        return testsGoal(phase, GoalTest.ON_GENERATION) && phase.ends().contains(node);
    }

    /** A table being filled has no goal to find, and a two-sided search looks for a meeting instead. */
    static boolean testsGoal(Phase phase, GoalTest when) {
        return phase.has(RunTrait.GOAL_TEST)
                && !phase.trace().isTwoSided()
                && phase.strategy().goalTest() == when;
    }

    private static boolean hasParts(Phase phase, int step) {
        return step > 0 && phase.has(RunTrait.FINE_STEPS);
    }

    private static Attempt.Verdict rejection(Phase phase, Cursor cursor, int state, long g, int earlier) {
        Strategy strategy = phase.strategy();
        long measure = strategy.countsMoves() ? phase.measure(cursor.current()) + Cost.ONE : g;
        if (earlier == Trace.NONE
                || measure < strategy.revisit().bar(phase.measure(earlier), cursor.isTaken(earlier))) {
            long h = strategy.heuristic().estimate(state);
            if (h >= Cost.INFINITE) {
                return Attempt.Verdict.DEAD_END;
            }
            if (measure + h > strategy.bound()) {
                return Attempt.Verdict.CUT_OFF;
            }
        }
        if (!cursor.isTaken(earlier)) {
            return Attempt.Verdict.WAITING;
        }
        return phase.trace().isDropped(earlier) ? Attempt.Verdict.SEEN : Attempt.Verdict.CLOSED;
    }
}
