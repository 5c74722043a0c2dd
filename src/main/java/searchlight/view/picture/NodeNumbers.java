package searchlight.view.picture;

import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import searchlight.controller.step.PhaseWording;
import searchlight.model.problem.Cost;
import searchlight.model.run.Phase;
import searchlight.view.draw.Lettering;

/**
 * A node's g, h and f, as briefly as they can be written in its place.
 *
 * @param hidden the nodes whose main number a student is to work out
 */
public record NodeNumbers(Phase phase, int decimals, IntPredicate hidden) {
    private static final int SAMPLES = 200;

    /** What the frontier is ordered by, or else g. */
    public String main(int node) {
        if (hidden.test(node)) {
            return "?";
        }
        if (isSum()) {
            return text(wording().amount(node));
        }
        return text(isGreedy() ? phase.h(node) : phase.trace().g(node));
    }

    /** What goes under the main number: "5 + 8" for a sum, g under h, or nothing. */
    public String detail(int node) {
        String g = text(phase.trace().g(node));
        if (isSum()) {
            return wording().formula().replace("g", g).replace("h", text(phase.h(node)));
        }
        return isGreedy() ? "g = " + g : "";
    }

    /** All on one line, as in "5+8=13". */
    public String line(int node) {
        if (isSum()) {
            return detail(node).replace(" ", "") + "=" + main(node);
        }
        return isGreedy()
                ? "g " + text(phase.trace().g(node)) + ", h " + main(node)
                : phase.words().costIs() + main(node);
    }

    /** Whether g is the only number of a node. */
    public boolean isGAlone() {
        return !isSum() && !isGreedy();
    }

    /** Says what {@link #main} is. It holds whether or not there is room for {@link #detail}. */
    public LegendKey key() {
        return LegendKey.note("Numbers: "
                + (isSum()
                        ? "f = " + wording().formula()
                        : isGreedy() ? "h" : phase.words().cost()));
    }

    /** Says what a {@link #line} is, where it has no letters of its own. */
    public LegendKey lineKey() {
        return LegendKey.note("Sums: " + wording().formula() + " = f").when(isSum());
    }

    /** The width of the longest such text in the phase, so that the type keeps its size from step to step. */
    public double ems(IntFunction<String> text) {
        int nodes = phase.trace().nodeCount();
        int count = Math.min(SAMPLES, nodes);
        return IntStream.range(0, count)
                .mapToObj(index -> text.apply(nodes - 1 - (int) ((long) index * nodes / count)))
                .mapToDouble(Lettering::ems)
                .max()
                .orElse(0);
    }

    private boolean isSum() {
        return wording().isSum();
    }

    private boolean isGreedy() {
        return !isSum() && phase.strategy().usesHeuristic();
    }

    private String text(long cost) {
        return Cost.text(cost, decimals);
    }

    private PhaseWording wording() {
        return new PhaseWording(phase);
    }
}
