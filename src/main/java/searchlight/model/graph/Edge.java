package searchlight.model.graph;

import searchlight.model.option.InputException;
import searchlight.model.option.Numbers;
import searchlight.model.problem.Cost;

/** A link between two vertices, given by their numbers. A loop leads from a vertex to itself, and is one move. */
public record Edge(int from, int to, long cost, boolean oneWay) {
    private static final double DEAREST = 1_000_000;

    public Edge {
        oneWay |= from == to;
    }

    public static long parseCost(String text) {
        if (text.strip().matches("[-−][0.,]*[1-9][\\d.,]*")) {
            throw new InputException("An edge's cost cannot be negative, as " + text.strip()
                    + " is: these searches rely on a route never getting cheaper as it grows.");
        }
        return Cost.of(Numbers.decimal("An edge's cost", text, 0, DEAREST));
    }

    public boolean isLoop() {
        return from == to;
    }

    public boolean leads(int start, int end) {
        return (from == start && to == end) || (!oneWay && from == end && to == start);
    }

    /** Whether the two would give one move two costs. */
    public boolean overlaps(Edge other) {
        return other.leads(from, to) || leads(other.from, other.to);
    }

    public int otherEnd(int vertex) {
        return vertex == from ? to : from;
    }
}
