package searchlight.controller.step;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.run.Phase;
import searchlight.model.run.Status;
import searchlight.model.strategy.Cutoff;
import searchlight.model.strategy.GoalTest;
import searchlight.model.strategy.Revisit;
import searchlight.model.strategy.Strategy;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

/** A phase's algorithm as it ran, under its settings, and the lines that a step is at. */
public final class Pseudocode {
    /** What a line does, by which it is lit. */
    public enum Act {
        BEGIN,
        LOOP,
        TAKE,
        OUTSIDE_BEAM,
        DROP,
        TEST_TAKEN,
        EACH,
        SKIP,
        DEAD_END,
        CUT_OFF,
        ADD,
        REOPEN,
        TEST_GENERATED,
        MEET,
        DEEPEN,
        END
    }

    public record Line(int depth, String text, Act act) {}

    private final Phase phase;
    private final Strategy strategy;
    private final PhaseWording terms;
    private final List<Line> lines = new ArrayList<>();

    public Pseudocode(Phase phase) {
        this.phase = phase;
        strategy = phase.strategy();
        terms = new PhaseWording(phase);
        switch (phase.kind()) {
            case SEARCH -> search();
            case REPLAY -> beam();
            case WAVEFRONT -> wavefront();
            case RECURSIVE_FILL -> recursiveFill();
            case SWEEPS -> throw new IllegalArgumentException("Sweeps bring their own code.");
        }
    }

    public List<Line> lines() {
        return List.copyOf(lines);
    }

    /** For a fine step, its own line. For a whole step, each line that changed something. */
    public Set<Act> lit(Cursor cursor, @Nullable FineStep part) {
        if (part instanceof FineStep.Try tried) {
            Set<Act> lit = acts(cursor, tried.attempt());
            lit.add(Act.EACH);
            return lit;
        }
        if (part instanceof FineStep.Drop) {
            return Set.of(dropAct(cursor));
        }
        if (part != null) {
            return Set.of(part instanceof FineStep.Take ? Act.TAKE : Act.TEST_TAKEN);
        }
        Set<Act> lit = EnumSet.of(cursor.step() == 0 ? Act.BEGIN : Act.TAKE);
        for (Attempt attempt : ExpansionReplay.attempts(phase, cursor)) {
            if (attempt.node() != Trace.NONE || attempt.verdict() == Attempt.Verdict.CUT_OFF) {
                lit.addAll(acts(cursor, attempt));
            }
        }
        if (phase.trace().drops(cursor.step())) {
            lit.add(dropAct(cursor));
        }
        if (cursor.step() == phase.trace().stepCount() && phase.status() != Status.LIMIT) {
            lit.add(lastAct());
        } else if (cursor.step() == phase.trace().stepCount() && cursor.frontierSize() == 0) {
            lit.add(strategy.isBeam() ? Act.END : Act.DEEPEN);
        }
        return lit;
    }

    private Act dropAct(Cursor cursor) {
        return phase.isOutsideBeam(cursor.step()) ? Act.OUTSIDE_BEAM : Act.DROP;
    }

    private Act lastAct() {
        if (phase.status() == Status.NO_PATH) {
            return phase.leastCutOff() < Cost.INFINITE ? Act.DEEPEN : Act.END;
        }
        if (ExpansionReplay.testsGoal(phase, GoalTest.ON_REMOVAL)) {
            return Act.TEST_TAKEN;
        }
        return ExpansionReplay.testsGoal(phase, GoalTest.ON_GENERATION) ? Act.TEST_GENERATED : Act.END;
    }

    private Set<Act> acts(Cursor cursor, Attempt attempt) {
        Set<Act> acts = switch (attempt.verdict()) {
            case ADDED, IMPROVED -> EnumSet.of(Act.ADD);
            case REOPENED -> EnumSet.of(Act.ADD, Act.REOPEN);
            case CLOSED, WAITING, SEEN, ON_PATH -> EnumSet.of(Act.SKIP);
            case CUT_OFF -> EnumSet.of(Act.CUT_OFF);
            case DEAD_END -> EnumSet.of(Act.DEAD_END);
        };
        Trace trace = phase.trace();
        if (ExpansionReplay.endsSearch(phase, attempt.node())) {
            acts.add(Act.TEST_GENERATED);
        } else if (trace.isTwoSided()
                && attempt.node() != Trace.NONE
                && cursor.nodeOf(attempt.state(), !trace.isBackward(attempt.node())) != Trace.NONE) {
            acts.add(Act.MEET);
        }
        return acts;
    }

    private void search() {
        if (phase.trace().isTwoSided()) {
            add(0, "put the start on one frontier, the goal on another", Act.BEGIN);
            add(0, "while their lowest g's add up to less than the best meeting:", Act.LOOP);
            add(1, "by turns, take a side's node n with the lowest g", Act.TAKE);
            add(1, "(ties: " + terms.tieRule() + ")", Act.TAKE);
            successors();
            add(2, "if the other side has reached s: keep the best meeting", Act.MEET);
            add(0, "return the path through the best meeting, or \"no path\"", Act.END);
            return;
        }
        if (strategy.isBounded()) {
            add(0, "limit ← " + Cost.text(strategy.bound()), Act.BEGIN);
        }
        add(0, "put the start on the frontier", Act.BEGIN);
        if (strategy.goalTest() == GoalTest.ON_GENERATION && phase.ends().contains(0)) {
            add(0, "it is a goal: return it", Act.TEST_GENERATED);
            return;
        }
        add(0, "while the frontier is not empty:", Act.LOOP);
        take();
        if (strategy.goalTest() == GoalTest.ON_REMOVAL) {
            add(1, "if n is a goal: return its path", Act.TEST_TAKEN);
        }
        successors();
        if (strategy.goalTest() == GoalTest.ON_GENERATION) {
            add(2, "if s is a goal: return its path", Act.TEST_GENERATED);
        }
        if (strategy.cutoff() == Cutoff.DEPTH) {
            add(0, "if any were cut off: return \"cut off\"", Act.DEEPEN);
        } else if (strategy.isBounded()) {
            add(
                    0,
                    "if any were cut off: begin again, with their least " + terms.symbol() + " as the limit",
                    Act.DEEPEN);
        }
        add(0, strategy.isBeam() ? "give up: the beam is empty" : "return \"no path\"", Act.END);
    }

    private void take() {
        if (terms.isByAge()) {
            add(1, "take " + terms.order().replace("the ", "its ") + " node n", Act.TAKE);
        } else {
            add(
                    1,
                    "take n with the lowest " + (terms.isSum() ? "f = " : "") + terms.formula() + terms.group(),
                    Act.TAKE);
        }
        if (!terms.isByAge() || strategy.takesFirstSuccessor()) {
            add(1, "(ties: " + terms.tieRule() + ")", Act.TAKE);
        }
        if (strategy.isBeam()) {
            add(1, "drop n if " + Words.number(strategy.width()) + " of its level came before it", Act.OUTSIDE_BEAM);
        }
        if (!strategy.revisit().dropCondition().isEmpty()) {
            add(1, "drop n if " + strategy.revisit().dropCondition(), Act.DROP);
        }
    }

    private void successors() {
        Revisit rule = strategy.revisit();
        add(1, (rule.closesStates() ? "close n; " : "") + "for each successor s:", Act.EACH);
        add(2, strategy.countsMoves() ? "depth ← depth(n) + 1" : "g ← g(n) + the move's cost", Act.EACH);
        if (!rule.skipCondition().isEmpty()) {
            add(2, "skip s if " + rule.skipCondition(), Act.SKIP);
        }
        if (strategy.usesHeuristic()) {
            add(2, "skip s if h(s) is infinite", Act.DEAD_END);
        }
        if (strategy.isBounded()) {
            add(2, "cut s off if " + (strategy.countsMoves() ? "depth" : "g + h(s)") + " > limit", Act.CUT_OFF);
        }
        if (rule.reopens() && (strategy.usesHeuristic() || strategy.isBounded())) {
            add(2, "if s is closed: reopen it", Act.REOPEN);
        }
        add(2, rule.addLine(), Act.ADD);
    }

    private void beam() {
        add(0, "find some plan quickly", Act.BEGIN);
        add(0, "while time is left, widen the beam:", Act.BEGIN);
        add(1, "from the start, level by level:", Act.BEGIN);
        add(2, "make each move from each state", Act.BEGIN);
        add(2, "keep only the most promising", Act.BEGIN);
        add(1, "keep the plan if it is the shortest yet", Act.BEGIN);
        add(0, "replay the best plan:", Act.LOOP);
        add(1, "take its next state n", Act.TAKE);
        add(1, "if n is a goal: stop", Act.TEST_TAKEN);
        add(1, "make the plan's move from n", Act.ADD);
    }

    private void wavefront() {
        add(0, "give each goal the value 0, and put it on the frontier", Act.BEGIN);
        add(0, "while the frontier is not empty:", Act.LOOP);
        add(1, "settle n with the lowest value", Act.TAKE);
        add(1, "(ties: " + terms.tieRule() + ")", Act.TAKE);
        add(1, "for each s with a move to n:", Act.EACH);
        add(2, "v ← value(n) + the move's cost", Act.EACH);
        add(2, "skip s if it holds v or less", Act.SKIP);
        add(2, "value(s) ← v", Act.ADD);
        add(2, "put s on the frontier", Act.ADD);
        add(0, "point each arrow along the move with the least cost + value", Act.END);
    }

    private void recursiveFill() {
        add(0, "for each goal: fill(goal, 0)", Act.BEGIN);
        add(0, "point each arrow along the move with the least cost + value", Act.END);
        add(0, "fill(n, v):", Act.LOOP);
        add(1, "value(n) ← v", Act.TAKE);
        add(1, "for each s with a move to n:", Act.EACH);
        add(2, "w ← v + the move's cost", Act.EACH);
        add(2, "skip s if it holds w or less", Act.SKIP);
        add(2, "fill(s, w)", Act.ADD);
    }

    private void add(int depth, String text, Act act) {
        lines.add(new Line(depth, text, act));
    }
}
