package searchlight.model.graph;

import searchlight.model.search.Cost;

/** A link between two vertices, given by their numbers. */
public record Edge(int from, int to, long cost, boolean oneWay) {
    public static long parseCost(String text) {
        return Cost.parse("An edge's cost", text);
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
