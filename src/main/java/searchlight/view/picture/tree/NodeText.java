package searchlight.view.picture.tree;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.StateDiagram;
import searchlight.model.run.Phase;
import searchlight.model.strategy.Priority;
import searchlight.view.draw.Lettering;
import searchlight.view.picture.StateDiagrams;

/** What is written on a phase's nodes: the state, and the numbers that its algorithm goes by. */
final class NodeText {
    private static final int SAMPLES = 200;
    private static final double WIDEST_EMS = 14;
    private static final double NARROWEST_EMS = 1.6;

    private final Phase phase;
    private final double nameEms;
    private final double narrowEms;
    private final double numbersEms;

    private final double orderEms;
    private final double foldEms;
    private final @Nullable StateDiagram shape;

    /** In a {@code pruned} tree each node keeps room for a count of the nodes folded under it. */
    NodeText(Phase phase, boolean pruned) {
        this.phase = phase;
        shape = phase.trace().nodeCount() == 0 ? null : diagram(0).orElse(null);
        orderEms = badgeEms(Integer.toString(phase.trace().stepCount()));
        foldEms = pruned && phase.trace().stepCount() > 1
                ? badgeEms(folded(phase.trace().nodeCount() / 3))
                : 0;
        nameEms = widest(phase::nodeName);
        numbersEms = widest(this::numbers);
        narrowEms = Math.max(
                widest(node -> nameLines(node).get(0)),
                widest(node -> nameLines(node).get(nameLines(node).size() - 1)));
    }

    Optional<StateDiagram> diagram(int node) {
        return phase.problem().diagram(phase.trace().state(node));
    }

    boolean hasDiagrams() {
        return shape != null;
    }

    double diagramWidthEms() {
        return shape == null ? 0 : shape.columns() * StateDiagrams.SQUARE_EMS;
    }

    double diagramHeightEms() {
        return shape == null ? 0 : shape.rows() * StateDiagrams.SQUARE_EMS;
    }

    double nameEms() {
        return nameEms;
    }

    double numbersEms() {
        return numbersEms;
    }

    double orderEms() {
        return orderEms;
    }

    double foldEms() {
        return foldEms;
    }

    private static double badgeEms(String text) {
        return (Lettering.ems(text) + 0.7) * NodeShape.BADGE_SHARE;
    }

    static String folded(int count) {
        return "+" + Words.number(count);
    }

    String name(int node) {
        return phase.nodeName(node);
    }

    double narrowEms() {
        return narrowEms;
    }

    /** The name, broken at its middle space if it has any. */
    List<String> nameLines(int node) {
        List<String> words = List.of(name(node).split(" ", -1));
        int half = words.size() / 2;
        return half == 0
                ? words
                : List.of(
                        String.join(" ", words.subList(0, half)), String.join(" ", words.subList(half, words.size())));
    }

    String numbers(int node) {
        long g = phase.trace().g(node);
        long h = phase.h(node);
        if (!phase.strategy().usesHeuristic()) {
            return phase.words().costIs() + brief(g);
        }
        return switch (phase.strategy().priority()) {
            case H, STACK_BY_H, LEVEL_BY_H -> "h = " + brief(h);
            case WEIGHTED_F -> brief(phase.priority(node)) + " = " + brief(g) + " + " + weight() + brief(h);
            default -> brief(g + h) + " = " + brief(g) + " + " + brief(h);
        };
    }

    /** The same, with a question mark for the number that the node is ranked by. */
    String numbersToWorkOut(int node) {
        return numbers(node).replaceFirst("[\\d.,]+", "?");
    }

    /** How to read {@link #numbers}, where they do not name themselves. */
    Optional<String> formula() {
        Priority priority = phase.strategy().priority();
        return phase.strategy().usesHeuristic() && !priority.isH()
                ? Optional.of("f = g + " + (priority == Priority.WEIGHTED_F ? weight() : "") + "h")
                : Optional.empty();
    }

    private String weight() {
        return Numbers.plain(phase.strategy().weight()) + "×";
    }

    private static String brief(long cost) {
        return Cost.text(cost, cost < Cost.ONE ? 3 : 2);
    }

    /** From a sample of the nodes. A text that turns out wider is set smaller. */
    private double widest(IntFunction<String> text) {
        int count = phase.trace().nodeCount();
        int stride = Math.max(1, count / SAMPLES);
        double widest = NARROWEST_EMS;
        for (int node = count - 1; node >= 0; node -= stride) {
            widest = Math.max(widest, Lettering.ems(text.apply(node)));
        }
        return Math.min(WIDEST_EMS, widest);
    }
}
