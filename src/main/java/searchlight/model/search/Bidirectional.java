package searchlight.model.search;

import static searchlight.model.trace.Trace.NONE;

import java.util.List;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Problem;
import searchlight.model.problem.RouteProblem;
import searchlight.model.run.Budget;
import searchlight.model.run.Phase;
import searchlight.model.run.RunKind;
import searchlight.model.run.Status;
import searchlight.model.strategy.Strategy;
import searchlight.model.trace.Duplicates;
import searchlight.model.trace.Recorder;
import searchlight.model.trace.Trace;

/**
 * Uniform-cost search from both ends by turns, in one recording. The first meeting need not be the cheapest, so it goes
 * on until the two frontiers' least costs add up to no less than the best meeting.
 *
 * <p>It costs what two such searches to half the distance do, with a reached table for each. It needs moves that can be
 * followed backwards, and a rule under which a cheaper route replaces a node.
 */
public final class Bidirectional {
    private final Recorder recorder = new Recorder();
    private final ReachedTable fromStart = new ReachedTable();
    private final ReachedTable fromGoal = new ReachedTable();
    private final Problem problem;
    private final Search forward;
    private final Search backward;
    private long bestCost = Cost.INFINITE;
    private List<Integer> meeting = List.of();

    private Bidirectional(RouteProblem problem, Strategy strategy) {
        this.problem = problem;
        forward = new Search(problem, strategy, recorder, fromStart, new Frontier());
        backward = new Search(problem.reversed(), strategy, recorder, fromGoal, new Frontier());
    }

    public static Phase run(RouteProblem problem, Strategy strategy, Budget budget) {
        Bidirectional search = new Bidirectional(problem, strategy);
        search.forward.plant(new int[] {problem.start()});
        search.backward.plant(problem.goals());
        search.recorder.markBackwardFrom(1);
        search.lookForMeetings(0);
        Status status = search.loop(budget);
        Trace trace = search.recorder.freeze(false, Duplicates.REPLACE);
        budget.keep(trace.nodeCount());
        List<Integer> ends = status == Status.FOUND ? search.meeting : List.of();
        return new Phase("", RunKind.SEARCH, problem, strategy, trace, status, ends, Cost.INFINITE, "");
    }

    private Status loop(Budget budget) {
        while (true) {
            int ahead = forward.next();
            int behind = backward.next();
            if (ahead == NONE || behind == NONE || recorder.g(ahead) + recorder.g(behind) >= bestCost) {
                return meeting.isEmpty() ? Status.NO_PATH : Status.FOUND;
            }
            if (Search.isOver(budget, recorder)) {
                return Status.LIMIT;
            }
            int firstNew = recorder.nodeCount();
            if (recorder.stepCount() % 2 == 0) {
                forward.take(ahead);
                forward.expand(ahead);
            } else {
                backward.take(behind);
                backward.expand(behind);
                recorder.markBackwardFrom(firstNew);
            }
            lookForMeetings(firstNew);
        }
    }

    private void lookForMeetings(int firstNew) {
        int states = problem.stateCount();
        fromStart.makeRoomFor(states);
        fromGoal.makeRoomFor(states);
        for (int node = firstNew; node < recorder.nodeCount(); node++) {
            int ahead = fromStart.node(recorder.state(node));
            int behind = fromGoal.node(recorder.state(node));
            if (ahead != NONE && behind != NONE && recorder.g(ahead) + recorder.g(behind) < bestCost) {
                bestCost = recorder.g(ahead) + recorder.g(behind);
                meeting = List.of(ahead, behind);
            }
        }
    }
}
