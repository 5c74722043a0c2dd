package searchlight.controller.inspect;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntToLongFunction;
import java.util.stream.IntStream;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.Attempt;
import searchlight.controller.step.ExpansionReplay;
import searchlight.controller.step.FrontierOrder;
import searchlight.controller.step.PhaseWording;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;
import searchlight.model.run.Phase;
import searchlight.model.run.Run;
import searchlight.model.run.RunTrait;
import searchlight.model.search.ValueTable;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

/**
 * The step at which the cheapest path was lost. A node is <i>on course</i> if its route can still be
 * finished at the least cost. The loss is the step that leaves no such node waiting. Where one waits to the end, it is
 * the step that passed it over for the first wrong turn of the path found.
 *
 * @param node the node to look at
 */
public record CheapestPathLoss(int phaseIndex, int step, int node, String explanation) {
    /** Whether the solution's path is, or may be, dearer than the cheapest. */
    public static boolean isPossible(Solution solution) {
        Run run = solution.run();
        if (run == null
                || run.plan() == null
                || run.phases().isEmpty()
                || !run.phases().get(0).has(RunTrait.OWN_EFFORT)) {
            return false;
        }
        return solution.values() == null ? !run.optimal() : solution.cheapest() != null;
    }

    /** Throws an {@link InputException} if nothing was lost, or that cannot be told quickly. */
    public static CheapestPathLoss of(Solution solution) {
        Plan plan = solution.plan();
        if (plan == null || !isPossible(solution)) {
            throw new InputException("No path is known to be cheaper than this one.");
        }
        ValueTable values = solution.values();
        IntToLongFunction remaining = values != null ? values::value : CheapestPaths.remaining(plan.problem());
        long least = remaining.applyAsLong(plan.state(0));
        if (least == plan.cost()) {
            throw new InputException("Nothing was lost: this path is a cheapest one.");
        }
        List<Phase> phases = solution.phases();
        int last = phases.size() - 1;
        return phases.get(last).problem().equals(plan.problem())
                ? new CheapestRoutes(phases.get(last), last, remaining, least).loss()
                : inStages(phases, plan, remaining, least);
    }

    /** For phases that each solve a part of the problem, and whose paths join to make the plan. */
    private static CheapestPathLoss inStages(List<Phase> phases, Plan plan, IntToLongFunction remaining, long least) {
        int move = IntStream.rangeClosed(1, plan.length())
                .filter(made -> plan.costAfter(made) + remaining.applyAsLong(plan.state(made)) != least)
                .findFirst()
                .orElseThrow();
        int index = 0;
        int within = move;
        while (within > phases.get(index).plan().orElseThrow().length()) {
            within -= phases.get(index++).plan().orElseThrow().length();
        }
        Phase phase = phases.get(index);
        int node = phase.trace().route(phase.ends().get(0))[within];
        return new CheapestPathLoss(
                index,
                phase.trace().generatedAt(node),
                node,
                "The cheapest path costs " + Cost.text(least) + ". The path found leaves it with move "
                        + Words.number(move)
                        + ", to " + phase.nodeName(node) + ", which this step generates. The phase "
                        + Words.quote(phase.title())
                        + " looks only for its own goal, and not at what must follow.");
    }

    /** {@code remaining} gives a state's true cost to the goal, or infinity where no cheapest path passes. */
    private record CheapestRoutes(Phase phase, int index, IntToLongFunction remaining, long least) {
        CheapestPathLoss loss() {
            Trace trace = phase.trace();
            Cursor cursor = new Cursor(trace);
            BitSet waiting = new BitSet();
            waiting.set(0);
            int count = 1;
            IntPredicate counts = onCourseAndNotRedundant();
            for (int step = 1; step <= trace.stepCount(); step++) {
                int last = waiting.length() - 1;
                count -= leave(waiting, trace.taken(step));
                for (int node = trace.nodesAfter(step - 1); node < trace.nodesAfter(step); node++) {
                    count -= leave(waiting, trace.replaced(node));
                    if (counts.test(node)) {
                        waiting.set(node);
                        count++;
                    }
                }
                if (count == 0) {
                    cursor.seek(step);
                    return trace.drops(step) ? droppedAsItLeft(cursor) : lostInExpansion(cursor, last);
                }
            }
            return passedOver(cursor, counts);
        }

        /** Nothing is lost with a dropped node if its state is expanded at the same cost. */
        private IntPredicate onCourseAndNotRedundant() {
            Trace trace = phase.trace();
            BitSet expanded = new BitSet();
            Arrays.stream(phase.takenNodes())
                    .filter(this::isOnCourse)
                    .map(trace::state)
                    .forEach(expanded::set);
            return node -> isOnCourse(node) && !(trace.isDropped(node) && expanded.get(trace.state(node)));
        }

        private CheapestPathLoss droppedAsItLeft(Cursor cursor) {
            int node = cursor.current();
            PhaseWording terms = new PhaseWording(phase);
            return new CheapestPathLoss(
                    index,
                    cursor.step(),
                    node,
                    opening() + " reaches " + phase.nodeName(node) + " with " + terms.cost(node)
                            + ". This step takes that node. " + terms.whyDropped(cursor, node));
        }

        private static int leave(BitSet waiting, int node) {
            if (node == Trace.NONE || !waiting.get(node)) {
                return 0;
            }
            waiting.clear(node);
            return 1;
        }

        private CheapestPathLoss lostInExpansion(Cursor cursor, int lastOnCourse) {
            Trace trace = phase.trace();
            for (Attempt attempt : ExpansionReplay.attempts(phase, cursor)) {
                String name = phase.problem().stateName(attempt.state());
                if (isOnCourse(attempt.state(), attempt.g()) && attempt.node() == Trace.NONE) {
                    return new CheapestPathLoss(
                            index,
                            cursor.step(),
                            attempt.earlier() == Trace.NONE ? cursor.current() : attempt.earlier(),
                            opening() + " goes on from " + phase.nodeName(cursor.current()) + " to " + name
                                    + " with g = " + Cost.text(attempt.g()) + ". " + rejection(attempt, name));
                }
                if (attempt.node() != Trace.NONE
                        && trace.replaced(attempt.node()) != Trace.NONE
                        && isOnCourse(attempt.earlier())) {
                    return new CheapestPathLoss(
                            index,
                            cursor.step(),
                            attempt.node(),
                            opening() + " reaches " + name + " with g = " + Cost.text(trace.g(attempt.earlier()))
                                    + ". This step replaces that node with one whose g is " + Cost.text(attempt.g())
                                    + ".");
                }
            }
            return new CheapestPathLoss(
                    index,
                    cursor.step(),
                    lastOnCourse,
                    opening() + " goes through " + phase.nodeName(lastOnCourse)
                            + ", but the search stopped at the first goal that it generated.");
        }

        private String rejection(Attempt attempt, String name) {
            return switch (attempt.verdict()) {
                case CUT_OFF -> "That is cut off, and a dearer path is found within the limit.";
                case DEAD_END -> "The heuristic wrongly calls that a dead end.";
                case SEEN -> "But " + name + " has been met before, and is never added again.";
                default ->
                    "But " + name + " is already "
                            + (attempt.verdict() == Attempt.Verdict.CLOSED ? "closed" : "waiting")
                            + " with g = " + Cost.text(phase.trace().g(attempt.earlier()))
                            + ", and these settings ignore the cheaper route.";
            };
        }

        private CheapestPathLoss passedOver(Cursor cursor, IntPredicate counts) {
            Trace trace = phase.trace();
            int goal = phase.ends().get(0);
            int stray = Arrays.stream(trace.route(goal))
                    .filter(node -> !isOnCourse(node))
                    .findFirst()
                    .orElseThrow();
            int takenAt = trace.stepsByNode()[stray];
            int step = takenAt > 0 ? takenAt : trace.stepCount();
            cursor.seek(takenAt > 0 ? step - 1 : step);
            int waiting = Arrays.stream(cursor.frontier())
                    .filter(counts)
                    .boxed()
                    .min(new FrontierOrder(phase, cursor)::compare)
                    .orElseThrow();
            String through = opening() + " goes through " + phase.nodeName(waiting);
            long total = trace.g(stray) + remaining.applyAsLong(trace.state(stray));
            if (takenAt == 0) {
                return new CheapestPathLoss(
                        index,
                        step,
                        waiting,
                        through + ", which is still waiting. The search stops at the first goal that it generates, for "
                                + Cost.text(trace.g(goal)) + ".");
            }
            return new CheapestPathLoss(
                    index,
                    step,
                    waiting,
                    through + ". This step takes " + phase.nodeName(stray) + " instead, "
                            + (total < Cost.INFINITE ? "for " + Cost.text(total) + " at best. " : "which is off it. ")
                            + new PhaseWording(phase).whyBehind(waiting, stray) + overestimate(waiting));
        }

        private String overestimate(int node) {
            long truth = remaining.applyAsLong(phase.trace().state(node));
            return phase.h(node) > truth
                    ? " The h of " + phase.nodeName(node) + " is " + Cost.text(phase.h(node))
                            + ", where the true cost is " + Cost.text(truth) + "."
                    : "";
        }

        private String opening() {
            return "The cheapest path costs " + Cost.text(least) + " and";
        }

        private boolean isOnCourse(int node) {
            return isOnCourse(phase.trace().state(node), phase.trace().g(node));
        }

        private boolean isOnCourse(int state, long g) {
            return g + remaining.applyAsLong(state) == least;
        }
    }
}
