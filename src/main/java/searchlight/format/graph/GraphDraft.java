package searchlight.format.graph;

import static java.util.stream.Collectors.groupingBy;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.format.reader.EdgeWays;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.Ledger;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Spellings;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.model.graph.Edge;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphLayout;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.graph.Position;
import searchlight.model.graph.Vertex;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;

/** A graph on its way from a file to a puzzle. Every reader of graphs fills one in. Vertices are numbered as they are met. */
public final class GraphDraft {
    private static final int MOST_NAMED = 5;
    private static final int ALPHABET = 26;
    public static final Pattern INFINITE = Pattern.compile("(?i)(\\w+\\.)?inf(inity)?|∞");
    private static final String FOR_INFINITY = "1000000";

    private record Estimate(Field name, Field value) {}

    private final Map<String, Integer> numbers = new LinkedHashMap<>();
    private final Map<Integer, Position> positions = new HashMap<>();
    private final List<Estimate> estimates = new ArrayList<>();
    private final List<Field> starts = new ArrayList<>();
    private final List<Field> goals = new ArrayList<>();
    private final Set<String> doubts = new LinkedHashSet<>();
    private final Ledger ledger = new Ledger();
    private final @Nullable Spellings spellings;

    /** By each {@link #bare} name: how it was first written. */
    private final Map<String, String> firstSpellings = new HashMap<>();

    private final Links links = new Links(doubts);
    private @Nullable String directionQuestion;
    private @Nullable Field firstWithCost;
    private @Nullable Field firstWithoutCost;

    /** For a format whose specification tells names apart by their case. */
    public GraphDraft() {
        this(Spellings.DIFFERENT);
    }

    /** If {@code spellings} is null, one name in two spellings is a question. */
    public GraphDraft(@Nullable Spellings spellings) {
        this.spellings = spellings;
    }

    public Ledger ledger() {
        return ledger;
    }

    /** Returns its number. */
    public int vertex(Field name) {
        ledger.mark(name, Use.NAME);
        return number(name);
    }

    private int number(Field name) {
        Integer known = numbers.get(name.text());
        return known != null
                ? known
                : name.read(text -> {
                    int number = numbers.computeIfAbsent(spelling(name), unused -> numbers.size());
                    Graph.checkSize(numbers.size(), 0);
                    return number;
                });
    }

    private String spelling(Field name) {
        String written = Vertex.checkedName(name.text());
        // München is also typed as Muenchen.
        List<String> keys = List.of(bare(written), bare(written.replaceAll("[äöü]", "$0e")));
        String first = keys.stream()
                .map(firstSpellings::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(written);
        keys.forEach(key -> firstSpellings.putIfAbsent(key, first));
        // A graph with more vertices than the alphabet has letters may well use both "A" and "a".
        if (spellings == null && !first.equals(written) && (written.length() > 1 || numbers.size() < ALPHABET)) {
            ledger.ask(
                    name.placed(Words.quote(written) + " may be " + Words.quote(first) + " in another spelling."),
                    List.of(
                            new FileQuestion.Choice(
                                    "Take such names as one vertex", options -> options.withSpellings(Spellings.SAME)),
                            new FileQuestion.Choice(
                                    "Keep them apart", options -> options.withSpellings(Spellings.DIFFERENT))));
        }
        return spellings == Spellings.SAME ? first : written;
    }

    /** "Rimnicu-Vîlcea" is "RIMNICUVILCEA". A sign between digits stays, since 1-12 is not 11-2. */
    public static String bare(String name) {
        return Normalizer.normalize(name.replace('’', '\''), Normalizer.Form.NFKD)
                .replaceAll(
                        "[\\s_]|^0+(?=\\d*[2-9])|(?<=\\p{L})[.-](?=[\\p{L} ]|$)|\\*\\*|\\p{InCombiningDiacriticalMarks}",
                        "")
                .toUpperCase(Locale.ROOT);
    }

    /** In any letter case. */
    public boolean has(String name) {
        String wanted = Vertex.normalised(name);
        return numbers.containsKey(wanted) || numbers.keySet().stream().anyMatch(wanted::equalsIgnoreCase);
    }

    public int vertexCount() {
        return numbers.size();
    }

    /** As the file lists them, repeats included. */
    public int edgeCount() {
        return links.size();
    }

    /** Either every edge has a cost, or none has and each costs 1. */
    public Link edge(Field from, Field to, @Nullable Field cost, Link.Way way) {
        boolean hasCost = cost != null && !cost.isEmpty();
        firstWithCost = firstWithCost == null && hasCost ? to : firstWithCost;
        firstWithoutCost = firstWithoutCost == null && !hasCost ? to : firstWithoutCost;
        if (firstWithCost != null && firstWithoutCost != null) {
            throw firstWithoutCost.error("The edge to " + firstWithoutCost.quoted()
                    + " has no cost, though others have. Give every edge a cost, or none.");
        }
        long amount = cost == null || cost.isEmpty()
                ? Cost.ONE
                : SavedNumbers.plain(cost).read(Edge::parseCost);
        ledger.mark(from, Use.FROM);
        ledger.mark(to, Use.TO);
        if (cost != null) {
            ledger.mark(cost, Use.COST);
        }
        Link link = new Link(number(from), number(to), amount, way, from);
        links.add(link);
        return link;
    }

    /** An h for a vertex that the graph turns out not to have is left out. */
    public void estimate(Field name, Field value) {
        ledger.mark(name, Use.NAME);
        ledger.mark(value, Use.H);
        if (value.matches(INFINITE)) {
            doubt("An infinite h is read as " + Words.number(Long.parseLong(FOR_INFINITY)) + ".");
        }
        estimates.add(
                new Estimate(name, value.matches(INFINITE) ? value.withText(FOR_INFINITY) : SavedNumbers.plain(value)));
    }

    public void position(Field name, Position position) {
        once(positions, vertex(name), position, name, "position");
    }

    public void position(Field name, Field x, Field y) {
        ledger.mark(x, Use.X);
        ledger.mark(y, Use.Y);
        position(
                name,
                x.read(unused -> Position.parse(SavedNumbers.plain(x).text() + " "
                        + SavedNumbers.plain(y).text())));
    }

    public void start(Field name) {
        ledger.mark(name, Use.START);
        starts.add(name);
    }

    public void goal(Field name) {
        ledger.mark(name, Use.GOAL);
        goals.add(name);
    }

    /** How to read the edges that do not say, unless the user does. {@code because} ends a sentence. */
    public void suggest(EdgeWays ways, String because) {
        links.suggest(ways, because);
    }

    /** The question is asked only if the user has not said, and the edges themselves leave their direction open. */
    public void askDirection(String question) {
        directionQuestion = question;
    }

    public void doubt(String sentence) {
        doubts.add(sentence);
    }

    private static <T> void once(Map<Integer, T> table, int vertex, T value, Field name, String what) {
        T earlier = table.put(vertex, value);
        if (earlier != null && !earlier.equals(value)) {
            throw name.error(name.quoted() + " was already given another " + what + ".");
        }
    }

    public OpenedFile open(ReadOptions options) {
        // Positions that mostly coincide, as when all are (0, 0), give no layout.
        if (new HashSet<>(positions.values()).size() * 2 <= positions.size()) {
            positions.clear();
        }
        if (options.columns().isAbsent(Use.COST)) {
            links.ignoreCosts();
        }
        EdgeWays assumed = links.assumedWays(options.edges());
        Optional.ofNullable(directionQuestion)
                .or(links::signOfOneWay)
                .filter(question -> links.isGuess())
                .ifPresent(question -> ledger.ask(
                        question,
                        Stream.of(EdgeWays.values())
                                .map(FileQuestion.Choice::readingEdges)
                                .toList()));
        GraphPuzzle puzzle = puzzle(assumed);
        List<Edge> edges = puzzle.graph().edges();
        long oneWay = edges.stream().filter(Edge::oneWay).count();
        String ways = oneWay == 0
                ? "all two-way"
                : oneWay == edges.size() ? "all one-way" : Words.number(oneWay) + " one-way";
        return OpenedFile.of(
                        puzzle,
                        Words.capitalised(puzzle.summary()) + ", " + ways,
                        List.copyOf(doubts),
                        List.of(),
                        ledger.account())
                .withAssumedWays(assumed);
    }

    GraphPuzzle puzzle(@Nullable EdgeWays assumed) {
        List<Edge> edges = links.edges(assumed);
        Graph bare = graph(edges, Map.of());
        List<Integer> startVertices = new ArrayList<>();
        for (Field start : starts) {
            startVertices.add(start.read(bare::find));
            start.read(name -> GraphPuzzle.of(bare).withStarts(startVertices));
        }
        List<Integer> goalVertices =
                goals.stream().map(goal -> goal.read(bare::find)).toList();
        Graph graph = graph(edges, estimates(bare, goalVertices));

        return GraphPuzzle.of(GraphLayout.arranged(graph, positions::containsKey))
                .withEnds(startVertices, goalVertices);
    }

    private Graph graph(List<Edge> edges, Map<Integer, Long> table) {
        List<Vertex> vertices = new ArrayList<>();
        numbers.forEach((name, number) -> vertices.add(
                new Vertex(name, table.getOrDefault(number, 0L), positions.getOrDefault(number, new Position(0, 0)))));
        return new Graph(vertices, edges);
    }

    private Map<Integer, Long> estimates(Graph graph, List<Integer> goalVertices) {
        Map<Integer, Long> table = new HashMap<>();
        Map<Boolean, List<Estimate>> byKnown =
                estimates.stream().collect(groupingBy(each -> has(each.name().text())));
        for (Estimate each : byKnown.getOrDefault(true, List.of())) {
            once(table, each.name().read(graph::find), each.value().read(Vertex::parseH), each.name(), "h");
        }
        List<String> missing = IntStream.range(0, graph.size())
                .filter(vertex -> !table.containsKey(vertex) && !goalVertices.contains(vertex))
                .mapToObj(graph::name)
                .toList();
        List<Estimate> strays = byKnown.getOrDefault(false, List.of());
        if (!strays.isEmpty()) {
            Estimate stray = strays.get(0);
            String sentence = stray.name().placed(stray.name().quoted() + " is no vertex, so its h is left out.");
            doubt(sentence);
            // The name is then likely to be a misspelling of a vertex that lacks an h.
            if (missing.stream().anyMatch(name -> !Field.isNumber(name)) && spellings != Spellings.DIFFERENT) {
                ledger.ask(
                        sentence + " No h is given for " + Words.quote(missing.get(0)) + ".",
                        List.of(new FileQuestion.Choice(
                                "Keep the names apart", options -> options.withSpellings(Spellings.DIFFERENT))));
            }
        }
        if (!table.isEmpty() && !missing.isEmpty()) {
            doubt("No h is given for "
                    + (missing.size() > MOST_NAMED ? Words.count(missing.size(), "vertex") : Words.list(missing, "or"))
                    + ", so it is 0 there.");
        }
        return table;
    }

    public boolean hasEstimates() {
        return !estimates.isEmpty();
    }

    public boolean hasEnds() {
        return !starts.isEmpty() || !goals.isEmpty();
    }
}
