package searchlight.format.code;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.code.ProgramData.Named;
import searchlight.format.graph.AdjacencyMatrix;
import searchlight.format.graph.GraphDraft;
import searchlight.format.reader.Fit;
import searchlight.format.reader.Ledger;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Reading;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.Payoffs;
import searchlight.format.sheet.SymbolGuess;
import searchlight.format.sheet.WorldRules;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** Offers a reading of each grid, graph and board in Python, JSON, Java, MATLAB and their like. */
public final class SourceCodeReader {
    private static final int OPENING_LINES = 200;
    private static final int FEWEST_STATEMENTS = 3;

    private static final int LINES_BESIDE_A_SNIPPET = 12;

    /** A longer text is searched as code only if its first lines look like code. */
    private static final int LONGEST_SNIPPET = 1 << 20;

    private static final String HOW_TO_WRITE =
            " Write each row in brackets, as in [[0, 1], [0, 0]], or a graph as in {'A': {'B': 3}}.";

    /** An assignment with a call or a semicolon, such as {@code n = len(grid)}. A legend's "S = start" and "goal = (2, 3)" have neither. */
    private static final Pattern COMPUTATION = Pattern.compile("[\\w.\\[\\], ]+=.*(\\w\\(.*|;)");

    private static final Pattern PROGRAM = Pattern.compile(
            "(import [\\w.]+|from [\\w.]+ import|def \\w+\\(|class \\w+ ?[(:{]|#include|public (static|class|final) |package [\\w.]+;|function\\b.*\\(|class: \").*"
                    + "|using [\\w.]+;|/\\*\\*( \\p{L}.*)?|(export |module\\.exports|(const|var) \\w+ ?= ?require).*|\\w+(\\(.*\\))? ?:-");

    /** An assignment of brackets or of a call, a call with arguments, or JSON. */
    private static final Pattern STATEMENT = Pattern.compile(
            "[\\w.\\[\\]<>,:'\" ]+=\\s*(new )?([\\[{`]|\\(\\s*[(\\['\"]|\\($|[\\w.]+\\(|\"\"\"|'''|@\").*|[\\w.\\[\\]'\"]+\\(.*,.*\\)[;.]?(\\s*(#|//|%).*)?|\\{\\s*([\"'].*)?|\\[\\s*([\\[({].*)?");

    private static final String GRAPH_OR_WALLS_NAME = "(?i)graph|edges|roads|adj.*|walls|obstacles";
    private static final String JSON_OBJECT_START = "\\[?\\s*\\{\\s*\"[^\"]*\"\\s*:.*";

    private final SourceText source;
    private final ReadOptions options;
    private final List<String> opening;
    private final boolean isProgram;
    private final ProgramData program;
    private final CodeBoards boards;
    private final List<CodeGrid> grids;

    public SourceCodeReader(SourceText source, ReadOptions options) {
        this.source = source;
        this.options = options;
        opening = source.opening(OPENING_LINES);
        isProgram = isProgram(opening);
        program = new ProgramData(source);
        boards = new CodeBoards(program, options);
        List<CodeGrid> drawn = likeliestGrids();
        boolean hasProblem = drawn.stream().anyMatch(grid -> grid.isNamedAsGrid() || grid.isLarge())
                || !program.graphs.isEmpty()
                || !boards.isEmpty();
        grids = hasProblem ? drawn : ListedGrid.in(program).map(List::of).orElse(drawn);
    }

    /** Whether a text that does not look like code is short enough to search all the same, and has a bracket to find. */
    public static boolean mayHoldLiteral(SourceText text) {
        String content = text.content();
        return content.length() < LONGEST_SNIPPET
                && (content.contains("[") || content.contains("{") || content.contains("("));
    }

    /** Whether some of its first lines are code. Then it is searched as code before it is taken for a table. */
    public static boolean isCode(SourceText text) {
        List<String> opening = text.opening(OPENING_LINES);
        return isProgram(opening) || opening.stream().anyMatch(STATEMENT.asMatchPredicate());
    }

    private static boolean isProgram(List<String> opening) {
        return opening.stream().anyMatch(PROGRAM.asMatchPredicate())
                || opening.stream().filter(COMPUTATION.asMatchPredicate()).count() >= FEWEST_STATEMENTS;
    }

    /** The grids that are named like one, or are large. A small one with another name counts only if it is nearly all of the file. */
    private List<CodeGrid> likeliestGrids() {
        boolean asked = options.kind() == MapKind.GRID;
        List<CodeGrid> all = program.grids.stream()
                .filter(grid -> !grid.isOtherList()
                        && (asked || !boards.contains(grid.whole()))
                        && (program.graphs.isEmpty() || !grid.name().isEmpty()))
                .filter(grid -> !isProgram
                        || (grid.columns() > 1
                                && (grid.rows().size() != 1 || grid.name().matches("(?i)grid|maze|map|world"))))
                .toList();
        boolean alone = all.size() == 1
                && !isProgram
                && program.graphs.isEmpty()
                && opening.size() < all.get(0).rows().size() + LINES_BESIDE_A_SNIPPET;
        return all.stream()
                .filter(grid -> alone
                        || grid.isNamedAsGrid()
                        || (grid.isLarge() && (asked || (boards.isEmpty() && !holdsRecords(grid)))))
                .toList();
    }

    /** A loop that names each item of a row, as {@code for low, high, count in buckets} does, goes through records. */
    private boolean holdsRecords(CodeGrid table) {
        return !table.name().isEmpty()
                && program.code.has(
                        Pattern.compile("for[ (]\\w+,\\w+,[\\w,]+[ )]in " + Pattern.quote(table.name()) + "\\b"));
    }

    /** Each grid as a map, as payoffs, and as a graph's matrix if it is square. */
    public List<Reading> grids() {
        List<Reading> readings = new ArrayList<>();
        for (CodeGrid grid : grids) {
            Reading.Part part = program.part(grid.name(), grid.whole().start(), grid.isBlank());
            if (grid.listing().isPresent()) {
                readings.add(
                        grid.listing().get().hasPayoffs()
                                ? new Reading(part, MapKind.SLIPPERY, Fit.CLEAR, () -> openPayoffs(grid, part))
                                : new Reading(
                                        part,
                                        MapKind.GRID,
                                        Fit.CLEAR,
                                        () -> SymbolGuess.open(draft(grid, part, MapKind.GRID))));
                continue;
            }
            Optional<AdjacencyMatrix> matrix = grid.matrix(source);
            Fit asMatrix = matrix.map(square -> fit(grid, square)).orElse(Fit.ON_REQUEST);
            Fit asPayoffs = grid.isLarge() && grid.rows().size() <= OPENING_LINES
                    ? Payoffs.fit(
                            () -> grid.draft(source, options, new Ledger()).sheet(), source)
                    : Fit.ON_REQUEST;
            boolean unrivalled = grid.isNamedAsGrid() && !asMatrix.or(asPayoffs).isAtLeast(Fit.PLAUSIBLE);
            readings.add(new Reading(
                    part,
                    MapKind.GRID,
                    unrivalled ? Fit.CLEAR : Fit.PLAUSIBLE,
                    () -> SymbolGuess.open(draft(grid, part, MapKind.GRID))));
            readings.add(new Reading(part, MapKind.SLIPPERY, asPayoffs, () -> openPayoffs(grid, part)));
            matrix.ifPresent(square -> readings.add(new Reading(
                    part,
                    MapKind.GRAPH,
                    asMatrix,
                    () -> settings(part, grid.whole().definition().scope.function())
                            .open(square, grid))));
        }
        return readings;
    }

    /** Programs call a maze "graph" too, so that name only tips the scales, as does a list of as many vertices as it has rows. */
    private Fit fit(CodeGrid grid, AdjacencyMatrix matrix) {
        Fit shown = matrix.fit();
        boolean plausible = shown.isAtLeast(Fit.PLAUSIBLE);
        if (grid.name().matches("(?i).*adj.*")
                || (plausible && program.wayGivenTo(grid).isPresent())
                || (plausible && opening.stream().anyMatch(line -> line.matches("(?i).*adjacency.*")))) {
            return Fit.SURE;
        }
        boolean namedAsMaze = grid.isNamedAsGrid() && !grid.name().matches("(?i).*(matrix|map).*");
        boolean hasVertexList = !namedAsMaze
                && program.named.stream()
                        .anyMatch(list -> list.name().matches("(?i)" + GraphSettings.NAMES)
                                && list.value().items.size() == grid.rows().size()
                                && list.definition().scope.function()
                                        == grid.whole().definition().scope.function());
        if (hasVertexList || grid.name().matches("(?i).*((?<!para)graph|dist|edges).*")) {
            return plausible ? Fit.CLEAR : Fit.PLAUSIBLE;
        }
        return namedAsMaze && plausible ? Fit.POSSIBLE : shown;
    }

    private MapDraft draft(CodeGrid grid, Reading.Part part, MapKind kind) {
        Surroundings around = surroundings(part, grid.whole().definition().scope.function(), new Ledger());
        MapDraft draft = grid.draft(source, options, around.ledger);
        new GridSettings(around, grid, draft).apply(kind);
        draft.markAsCode();
        return draft;
    }

    /** A world's rules are read from its table down to the next table. The first world also takes those above it. */
    private OpenedFile openPayoffs(CodeGrid grid, Reading.Part part) {
        TreeSet<Integer> tables =
                grids.stream().map(other -> other.whole().start()).collect(toCollection(TreeSet::new));
        int from = tables.lower(part.start()) == null ? 0 : part.start();
        int to = requireNonNullElse(tables.higher(part.start()), Integer.MAX_VALUE);
        List<WorldRules.Rule> rules =
                RuleNumbers.in(program.statements, at -> grids.stream().anyMatch(table -> table.holds(at))).stream()
                        .filter(rule -> rule.start() >= from && rule.start() < to)
                        .toList();
        return Payoffs.open(draft(grid, part, MapKind.SLIPPERY), new WorldRules(source, rules));
    }

    /** These rank below a grid that is named like one, since a maze's program may keep its turns in a dictionary. */
    public List<Reading> graphs() {
        List<CodeGraph> graphs = program.graphs.stream()
                .filter(graph -> !isProgram || !graph.isFaint())
                .toList();
        boolean meant = program.graphs.stream()
                .anyMatch(graph -> GraphShapes.isGraphName(graph.name) || graph.calls.size() + graph.parts.size() > 1);
        Predicate<CodeGraph> isUsual =
                graph -> graph.calls.stream().allMatch(EdgeCall::hasUsualName) && !graph.joinsAllPairs();
        boolean hasUsual = program.graphs.stream().anyMatch(isUsual);
        return graphs.stream()
                .map(graph -> {
                    Reading.Part part = program.part(graph.name, graph.start, false);
                    return new Reading(
                            part,
                            MapKind.GRAPH,
                            hasUsual && !isUsual.test(graph) ? Fit.ON_REQUEST : meant ? Fit.LIKELY : Fit.POSSIBLE,
                            () -> settings(part, graph.function()).open(graph));
                })
                .toList();
    }

    private GraphSettings settings(Reading.Part part, int function) {
        GraphDraft draft = new GraphDraft(options.spellings());
        return new GraphSettings(surroundings(part, function, draft.ledger()), draft, options);
    }

    private Surroundings surroundings(Reading.Part part, int function, Ledger ledger) {
        Stream<Integer> starts = Stream.concat(
                program.graphs.stream().map(graph -> graph.start),
                grids.stream().map(grid -> grid.whole().start()));
        return new Surroundings(program, ledger, part, function, starts.toList());
    }

    public List<Reading> boards() {
        return boards.readings((part, function) -> surroundings(part, function, new Ledger()));
    }

    /** For a text that has no readings as code. The other shapes would make nonsense of a program, or blame one of its characters. */
    public void refuseIfProgram() {
        if (source.content().startsWith("[[") && source.content().contains(" ... ")) {
            throw source.error(
                    source.content().indexOf("..."),
                    "NumPy left cells out here. Print the array with tolist(), or save it with savetxt().");
        }
        for (Named each : isCode(source) ? program.named : List.<Named>of()) {
            Value value = each.value();
            boolean unclosed = value.kind == Value.Kind.UNKNOWN && value.text.matches("[\\[{(]");
            boolean made = value.isCall()
                    ? value.text.matches("(\\w+\\.)?(zeros|ones|full)")
                    : !value.items.isEmpty() || unclosed;
            if (made
                    && !boards.contains(each)
                    && (CodeGrid.isGridName(each.name()) || each.name().matches(GRAPH_OR_WALLS_NAME))) {
                throw source.error(
                        value.start,
                        Words.quote(each.name())
                                + (unclosed
                                        ? " ends before its brackets are closed."
                                        : " is not a grid or a graph written out in full, and code is read, never run."
                                                + HOW_TO_WRITE));
            }
        }
        if (program.named.stream().anyMatch(each -> each.definition().statement.isFact())) {
            throw new InputException(
                    "None of its facts is read. Write an edge as edge(a, b, 1) and an estimate as h(a, 3).");
        }
        if (isProgram || String.join("", source.opening(3)).matches(JSON_OBJECT_START)) {
            throw nothingFound();
        }
    }

    public static InputException nothingFound() {
        return new InputException(
                "It holds no grid or graph that is written out in full, and code is read, never run." + HOW_TO_WRITE);
    }
}
