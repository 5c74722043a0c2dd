package searchlight.controller.slippery;

import java.util.ArrayList;
import java.util.List;
import searchlight.controller.step.CodeLine;
import searchlight.model.slippery.SlipMethod;
import searchlight.model.slippery.SlipRules;
import searchlight.model.slippery.Sweeps;

/** The three methods as pseudocode, under the rules in use. */
final class SweepCode {
    private final SlipRules rules;
    private final List<CodeLine> lines = new ArrayList<>();
    private final boolean begins;
    private final boolean whole;
    private final boolean works;
    private final boolean ends;

    private SweepCode(SweepStep step) {
        rules = step.world().rules();
        begins = step.step() == 0;
        whole = step.part() == 0;
        ends = step.isLast() && step.sweeps().ending() == Sweeps.Ending.CONVERGED;
        works = !begins && !ends;
    }

    static List<CodeLine> of(SweepStep step) {
        SweepCode code = new SweepCode(step);
        if (step.sweeps().method() == SlipMethod.POLICY_ITERATION) {
            code.policyIteration(step.sweeps().isEvaluation(step.step()));
        } else {
            code.valueIteration(step.sweeps().method() == SlipMethod.RANDOM_POLICY);
        }
        code.backup();
        return code.lines;
    }

    private void valueIteration(boolean random) {
        add(0, "V(s) ← 0 for every cell s", begins);
        add(0, "repeat:", false);
        add(1, "old ← V", works && whole);
        add(1, exitRule(), works && whole);
        add(1, "for each other cell s:", works);
        add(2, "V(s) ← the " + (random ? "mean" : "best") + " Q(s, a) of its four moves a", works);
        add(0, "until the values converge", ends);
        add(0, "point each arrow along its best move", ends);
    }

    private void policyIteration(boolean evaluates) {
        add(0, "choose any arrows; V(s) ← 0 for every cell s", begins);
        add(0, "repeat:", false);
        add(1, "evaluate: repeat", works && evaluates);
        add(2, "old ← V", works && evaluates);
        add(2, exitRule(), works && evaluates);
        add(2, "for each other cell s: V(s) ← Q(s, its arrow)", works && evaluates);
        add(1, "until the values converge", works && evaluates && whole);
        add(1, "improve: for each cell s", works && !evaluates);
        add(2, "if a move has a higher Q: turn the arrow to the best", works && !evaluates);
        add(0, "until no arrow turns", ends);
    }

    private void backup() {
        boolean lit = works && !whole;
        add(0, "Q(s, a): for each way that a can go, add chance × worth", lit);
        add(1, "landing on t is worth reward + discount × old(t)", lit);
        if (rules.paysOnEntering()) {
            add(1, "entering an exit is worth its payoff", lit);
        }
        add(
                1,
                rules.crash() == null ? "a bump into a wall lands on s" : "a crash is worth reward + discount × crash",
                lit);
    }

    private String exitRule() {
        return rules.paysOnEntering() ? "each exit keeps the value 0" : "V(exit) ← its payoff";
    }

    private void add(int depth, String text, boolean lit) {
        lines.add(new CodeLine(depth, text, lit));
    }
}
