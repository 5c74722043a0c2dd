package searchlight.format.graph;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import searchlight.format.reader.EdgeWays;
import searchlight.model.graph.Edge;
import searchlight.model.graph.Graph;
import searchlight.model.problem.Cost;

/** Turns a file's links into edges: settles their directions, and leaves one edge at most from a vertex to another. */
final class Links {
    private static final int FEWEST_PAIRED = 6;

    private final List<Link> all = new ArrayList<>();
    private final Set<String> doubts;
    private boolean isGuess;
    private @Nullable String signOfOneWay;
    private @Nullable EdgeWays suggested;
    private String usualBecause = "the file gives no directions";

    Links(Set<String> doubts) {
        this.doubts = doubts;
    }

    /** An edge may be listed from both its ends. */
    void add(Link link) {
        all.add(link);
        link.source().read(name -> {
            Graph.checkSize(0, (all.size() + 1) / 2);
            return name;
        });
    }

    void ignoreCosts() {
        all.replaceAll(link -> new Link(link.from(), link.to(), Cost.ONE, link.way(), link.source()));
    }

    /** Whether {@link #assumedWays} had to choose, and the choice makes a difference. */
    boolean isGuess() {
        return isGuess;
    }

    /** Why the links that were taken as two-way may not be. */
    Optional<String> signOfOneWay() {
        return Optional.ofNullable(signOfOneWay);
    }

    int size() {
        return all.size();
    }

    void suggest(EdgeWays ways, String because) {
        suggested = ways;
        usualBecause = because;
    }

    /** How the links that do not say are to be read, or null if all do. */
    @Nullable
    EdgeWays assumedWays(@Nullable EdgeWays asked) {
        if (all.stream().allMatch(Link::isStated)) {
            return null;
        }
        if (asked != null) {
            return asked;
        }
        List<Link> unstated = all.stream()
                .filter(link -> link.way() == Link.Way.UNSTATED || (!link.isStated() && suggested == EdgeWays.TWO_WAY))
                .toList();
        if (unstated.isEmpty()) {
            if (suggested != null) {
                doubtUnlessPaired(all, EdgeWays.ONE_WAY);
            }
            return EdgeWays.ONE_WAY;
        }
        EdgeWays usual = suggested == null ? EdgeWays.TWO_WAY : suggested;
        Map<List<Integer>, Long> costs = unstated.stream().collect(toMap(Link::forth, Link::cost, Math::min));
        Optional<Link> uneven = unstated.stream()
                .filter(link -> suggested == null)
                .filter(link -> !Objects.equals(
                        costs.getOrDefault(link.back(), costs.get(link.forth())), costs.get(link.forth())))
                .findFirst();
        // Where one pair has two costs the same way round, they may be parallel edges.
        boolean parallel = unstated.stream().anyMatch(link -> !Objects.equals(costs.get(link.forth()), link.cost()));
        if (uneven.isPresent() && !parallel) {
            doubts.add(
                    uneven.get().source().placed("The way back has another cost, so all edges are read as one-way."));
            return EdgeWays.ONE_WAY;
        }
        List<Link> lone = unstated.stream()
                .filter(link -> !costs.containsKey(link.back()))
                .toList();
        if (uneven.isPresent()) {
            signOfOneWay = uneven.get().source().placed("The way back has another cost, so the edges may be one-way.");
        } else if (suggested == null
                && !lone.isEmpty()
                && unstated.size() - lone.size() >= Math.max(FEWEST_PAIRED, lone.size())) {
            signOfOneWay = lone.get(0)
                    .source()
                    .placed("Most edges are listed both ways and this one is not, so they may be one-way.");
        }
        doubtUnlessPaired(unstated, usual);
        return usual;
    }

    /** Where each link is given both ways, the choice makes no difference. */
    private void doubtUnlessPaired(List<Link> links, EdgeWays taken) {
        Set<List<Integer>> moves = links.stream().map(Link::forth).collect(toSet());
        isGuess = !links.stream().allMatch(link -> moves.contains(link.back()));
        if (isGuess) {
            doubts.add("Edges are read as " + taken.id() + ", since " + usualBecause + ".");
        }
    }

    /** Where links overlap, each move keeps the cheapest. */
    List<Edge> edges(@Nullable EdgeWays assumed) {
        Map<List<Integer>, Link> cheapest = new HashMap<>();
        Link dropped = null;
        for (Link link : all) {
            for (List<Integer> move :
                    isTwoWay(link, assumed) ? List.of(link.forth(), link.back()) : List.of(link.forth())) {
                Link other = cheapest.putIfAbsent(move, link);
                if (other != null && other.cost() != link.cost()) {
                    cheapest.put(move, link.cost() < other.cost() ? link : other);
                    dropped = dropped == null ? link : dropped;
                }
            }
        }
        if (dropped != null) {
            doubts.add(dropped.source().placed("This edge is given twice, and the cheaper is kept."));
        }
        List<Edge> edges = new ArrayList<>();
        for (Link link : all) {
            boolean forth = cheapest.remove(link.forth(), link);
            boolean back = cheapest.remove(link.back(), link);
            if (forth || back) {
                edges.add(new Edge(
                        forth ? link.from() : link.to(), forth ? link.to() : link.from(), link.cost(), forth != back));
            }
        }
        boolean listed = assumed == EdgeWays.ONE_WAY && all.stream().allMatch(link -> link.way() == Link.Way.LISTED);
        return listed ? paired(edges) : edges;
    }

    private static boolean isTwoWay(Link link, @Nullable EdgeWays assumed) {
        return link.isStated() ? link.way() == Link.Way.TWO_WAY : assumed == EdgeWays.TWO_WAY;
    }

    /** An edge that both its ends list becomes two-way, where that keeps the order of each end's neighbours. */
    private static List<Edge> paired(List<Edge> oneWay) {
        Map<Integer, Deque<Edge>> waiting =
                oneWay.stream().collect(groupingBy(Edge::from, LinkedHashMap::new, toCollection(ArrayDeque::new)));
        Set<Edge> unwritten = new HashSet<>(oneWay);
        List<Edge> edges = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Edge edge = waiting.values().stream()
                    .map(Deque::getFirst)
                    .filter(first -> !unwritten.contains(reversed(first)) || isNextBack(first, waiting))
                    .findFirst()
                    .orElse(waiting.values().iterator().next().getFirst());
            boolean twoWay = isNextBack(edge, waiting) && !edge.isLoop();
            for (int end : twoWay ? List.of(edge.from(), edge.to()) : List.of(edge.from())) {
                waiting.computeIfPresent(end, (vertex, leaving) -> {
                    unwritten.remove(leaving.removeFirst());
                    return leaving.isEmpty() ? null : leaving;
                });
            }
            edges.add(new Edge(edge.from(), edge.to(), edge.cost(), !twoWay));
        }
        return edges;
    }

    private static boolean isNextBack(Edge edge, Map<Integer, Deque<Edge>> waiting) {
        Deque<Edge> back = waiting.get(edge.to());
        return back != null && back.getFirst().equals(reversed(edge));
    }

    private static Edge reversed(Edge edge) {
        return new Edge(edge.to(), edge.from(), edge.cost(), true);
    }
}
