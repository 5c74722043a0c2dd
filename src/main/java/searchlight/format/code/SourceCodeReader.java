package searchlight.format.code;

import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.graph.AdjacencyMatrix;
import searchlight.format.reader.Evidence;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.NamedPart;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.StatedWall;
import searchlight.format.sheet.SymbolGuess;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** Finds the grids and graphs in Python, JSON, Java, MATLAB and their like, and reads the one that is chosen. */
public final class SourceCodeReader {
    private static final int OPENING_LINES = 200;
    private static final int MOST_NAMES = 10_000;

    /** Apart from its grids. Text with more is no program, and is left to the other readers. */
    private static final int MOST_TOKENS = 500_000;

    private static final String HOW_TO_WRITE =
            " Write each row in brackets, as in [[0, 1], [0, 0]], or a graph as in {'A': {'B': 3}}.";

    private static final Pattern GRID_NAME =
            Pattern.compile("(?i)grid|maze|map|world|board|matrix|layout|lake|desc|terrain|level|cells|room");
    private static final Pattern OTHER_NAME = Pattern.compile(
            "(?i)(.*_)?(delta.*|dirs?|direction.*|moves?|motions?|actions?|neighbou?rs|offsets|steps|heuristic.*|values?|policy|path|"
                    + "expected.*|visited|closed|forward|colou?rs|obstacles|edges|nodes|vertices|names|labels|cities|(init|start|goal|token|target|end)s?_?\\w?)");

    private static final Pattern OPEN_NAME =
            Pattern.compile("(?i)(is_?)?(open|free|passable|walkable)(_?(cells|grid|map))?");
    private static final Pattern WALLS_NAME = Pattern.compile("(?i)walls|barriers|blocked|blocks");
    private static final Pattern WORLD_NAME = Pattern.compile("(?i)graph|edges|adj.*|walls|obstacles");

    private static final int FEWEST_STATEMENTS = 3;
    private static final int LINES_BESIDE_A_SNIPPET = 12;

    /** A line of a program, where a legend has "S = start" and the ends "goal = (2, 3)". */
    private static final Pattern COMPUTATION = Pattern.compile("[\\w.\\[\\], ]+=.*(\\w\\(.*|;)");

    private static final Pattern PROGRAM = Pattern.compile(
            "(import [\\w.]+|from [\\w.]+ import|def \\w+\\(|class \\w+ ?[(:{]|#include|public (static|class|final) |package [\\w.]+;|function\\b.*\\(|class: \").*");

    /** An assignment of brackets or of a call, a call with arguments, or JSON. */
    private static final Pattern STATEMENT = Pattern.compile(
            "[\\w.\\[\\]<>,:'\" ]+=\\s*(new )?([\\[{`]|\\(\\s*[(\\['\"]|\\($|[\\w.]+\\(|\"\"\"|''').*|[\\w.\\[\\]'\"]+\\(.*,.*\\)[;.]?(\\s*(#|//|%).*)?|\\{\\s*([\"'].*)?|\\[\\s*([\\[({].*)?");

    private static final Pattern JSON_OBJECT = Pattern.compile("\\[?\\s*\\{\\s*\"[^\"]*\"\\s*:");

    private final SourceText text;
    private final ReadOptions options;
    private final boolean isProgram;
    private final GraphFinder finder;
    private final Assignments assignments;
    private final List<CodeGraph> graphs;
    private final List<GridLiteral> grids;

    private SourceCodeReader(SourceText text, ReadOptions options) {
        this.text = text;
        this.options = options;
        isProgram = isProgram(text.opening(OPENING_LINES));
        finder = new GraphFinder(text);
        graphs = finder.graphs();
        assignments = new Assignments(text);
        grids = likeliest(scan()).stream()
                .filter(grid -> !isProgram
                        || grid.shape() == GridLiteral.Shape.BLOCK
                        || (grid.columns() > 1
                                && (grid.rows() > 1
                                        || GRID_NAME.matcher(grid.name()).matches())))
                .filter(grid -> graphs.isEmpty() || isGridName(grid.name()) || isLarge(grid))
                .toList();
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

    /** Empty if it holds no grid or graph, and may be something other than a program. */
    public static Optional<OpenedFile> read(SourceText text, ReadOptions options) {
        return "[{(\"'`".chars().allMatch(mark -> text.content().indexOf(mark) < 0)
                ? Optional.empty()
                : new SourceCodeReader(text, options).choose();
    }

    static InputException nothingFound() {
        return new InputException(
                "It holds no grid or graph that is written out in full, and code is read, never run." + HOW_TO_WRITE);
    }

    /** A grid comes first if it is named like one, since a maze's program may keep its turns in a dictionary. */
    private Optional<OpenedFile> choose() {
        List<NamedPart> ofGrids = grids.stream().map(this::part).toList();
        List<NamedPart> ofGraphs = graphs.stream()
                .map(graph -> new NamedPart(
                        graph.name,
                        "graph",
                        () -> settings(graph.name, graph.start).open(graph, options)))
                .toList();
        boolean graphFirst = options.expected()
                .map(kind -> kind == MapKind.GRAPH)
                .orElseGet(() -> grids.stream().noneMatch(grid -> isGridName(grid.name()))
                        && graphs.stream()
                                .anyMatch(graph -> GraphShapes.isGraphName(graph.name)
                                        || graph.parts.size() > 1
                                        || grids.stream()
                                                .allMatch(grid -> grid.name().isEmpty())));
        List<NamedPart> parts = Stream.of(graphFirst ? ofGraphs : ofGrids, graphFirst ? ofGrids : ofGraphs)
                .flatMap(List::stream)
                .toList();
        if (parts.isEmpty()) {
            refuseIfProgram();
            return Optional.empty();
        }
        return Optional.of(NamedPart.choose(parts, options));
    }

    private GraphSettings settings(String name, int start) {
        List<Integer> starts = Stream.concat(
                        graphs.stream().map(graph -> graph.start),
                        grids.stream().map(GridLiteral::start))
                .toList();
        return new GraphSettings(text, finder, name, start, starts);
    }

    private NamedPart part(GridLiteral grid) {
        return new NamedPart(
                grid.name(),
                AdjacencyMatrix.isCalledOne(grid.name()) ? "graph" : "grid",
                () -> grid.matrix(text, finder::resolved)
                        .map(matrix -> evidence(grid.name(), matrix)
                                .choose(
                                        () -> open(grid),
                                        () -> settings(grid.name(), grid.start())
                                                .open(matrix, grid.shape() == GridLiteral.Shape.MATLAB, options),
                                        options))
                        .orElseGet(() -> open(grid)));
    }

    /** Programs call a maze "graph" too, so that name only tips the scales. */
    private Evidence evidence(String name, AdjacencyMatrix matrix) {
        Evidence shown = matrix.evidence();
        if (name.matches("(?i).*adj.*")
                || (shown.isAtLeast(Evidence.SOME)
                        && text.opening(OPENING_LINES).stream().anyMatch(line -> line.matches("(?i).*adjacency.*")))) {
            return Evidence.SURE;
        }
        if (AdjacencyMatrix.isCalledOne(name)) {
            return shown.isAtLeast(Evidence.SOME) ? Evidence.CLEAR : Evidence.SOME;
        }
        return isGridName(name) && !name.matches("(?i).*(matrix|map).*") && shown != Evidence.NONE
                ? Evidence.SLIGHT
                : shown;
    }

    private OpenedFile open(GridLiteral grid) {
        MapDraft draft = grid.draft(text, options);
        new CodeSettings(text, assignments.all(), grids, grid, draft).apply();
        draft.markAsCode();
        StatedWall.in(text)
                .or(() -> Optional.of("0")
                        .filter(zero -> OPEN_NAME.matcher(grid.name()).matches()))
                .ifPresent(draft::stateWall);
        SymbolGuess.fillIn(draft);
        OpenedFile opened = draft.open();
        boolean unmarked =
                opened.lesson().scenes().get(0).puzzle().places().goals().isEmpty();
        return isProgram
                        && unmarked
                        && !isGridName(grid.name())
                        && options.expected().isEmpty()
                        && grids.size() == 1
                ? opened.withDoubt(text.position(grid.start())
                        + ": This table is read as the map, though its name does not say so.")
                : opened;
    }

    /** The other readers would make nonsense of a program, or blame one of its characters. */
    private void refuseIfProgram() {
        for (Assignment each : assignments.all()) {
            if ((isGridName(each.name()) || WORLD_NAME.matcher(each.name()).matches())
                    && text.content().charAt(each.offset() - 1) == '='
                    && opensCode(new CodeScanner(text.content(), each.offset()))) {
                throw text.error(
                        each.offset(),
                        Words.quote(each.name())
                                + " is not a grid or a graph written out in full, and code is read, never run."
                                + HOW_TO_WRITE);
            }
        }
        if (isProgram || JSON_OBJECT.matcher(String.join("", text.opening(3))).lookingAt()) {
            throw nothingFound();
        }
    }

    /** Not so a lone bracket over plain rows, which read as a table. */
    private static boolean opensCode(CodeScanner code) {
        if (code.text().matches("(\\w+\\.)?(zeros|ones|full)")) {
            return true;
        }
        boolean opens = code.isMark("[{");
        code.advance();
        return opens && (!code.isFirstOnLine() || code.opens() || code.kind() == CodeScanner.Kind.STRING);
    }

    private List<GridLiteral> scan() {
        Map<Integer, Integer> graphEnds = graphs.stream()
                .flatMap(graph -> graph.parts.stream())
                .collect(toMap(Literal::start, Literal::end, Math::max));
        List<GridLiteral> literals = new ArrayList<>();
        CodeScanner code = new CodeScanner(text.content(), 0);
        int depth = 0;
        for (int tokens = 0;
                tokens < MOST_TOKENS
                        && assignments.all().size() + literals.size() < MOST_NAMES
                        && code.kind() != CodeScanner.Kind.END;
                tokens++) {
            Integer graphEnd = graphEnds.get(code.start());
            Optional<GridLiteral> literal =
                    graphEnd != null ? Optional.empty() : literalAt(text, code, assignments.pendingName());
            literal.ifPresent(literals::add);
            if (literal.isPresent() || graphEnd != null) {
                code = new CodeScanner(
                        text.content(),
                        graphEnd != null ? graphEnd : literal.get().end());
                assignments.forgetName();
                continue;
            }
            depth = Math.max(0, depth + (code.opens() ? 1 : 0) - (code.closes() ? 1 : 0));
            if (depth > SourceText.DEEPEST) {
                throw text.error(
                        code.start(),
                        "Brackets are nested more than " + SourceText.DEEPEST + " deep here. A grid needs two levels.");
            }
            assignments.see(code);
            code.advance();
        }
        return literals;
    }

    private static Optional<GridLiteral> literalAt(SourceText text, CodeScanner code, String name) {
        if (code.opens()) {
            // The one row in "np.zeros((10, 12))" is a size.
            return GridLiteral.at(text, code.start(), name, isGridName(name))
                    .filter(grid -> grid.rows() > 1 || !code.isMark("("));
        }
        boolean block = code.isBlock()
                && !name.isEmpty()
                && !code.isFirstOnLine()
                && code.text().strip().lines().limit(2).count() > 1
                && !code.isProse();
        return block
                ? Optional.of(new GridLiteral(name, GridLiteral.Shape.BLOCK, code.start(), code.end(), 0, 0))
                : Optional.empty();
    }

    private static boolean isGridName(String name) {
        return !name.isEmpty()
                && GRID_NAME.matcher(name).find()
                && !OTHER_NAME.matcher(name).matches();
    }

    /** Those named like a grid come first. Lists of moves and of positions are left out. */
    private List<GridLiteral> likeliest(List<GridLiteral> literals) {
        List<GridLiteral> named =
                literals.stream().filter(literal -> isGridName(literal.name())).toList();
        List<GridLiteral> unnamed = literals.stream()
                .filter(literal -> !isGridName(literal.name())
                        && !OTHER_NAME.matcher(literal.name()).matches())
                .filter(literal -> literal.columns() != 2
                        || !WALLS_NAME.matcher(literal.name()).matches())
                .toList();
        List<GridLiteral> large =
                unnamed.stream().filter(SourceCodeReader::isLarge).toList();
        List<GridLiteral> grids = Stream.concat(named.stream(), large.stream()).toList();
        // In a program, a small literal with no such name is any list at all.
        boolean alone = unnamed.size() == 1
                && !isProgram
                && text.opening(OPENING_LINES).size() < unnamed.get(0).rows() + LINES_BESIDE_A_SNIPPET;
        return grids.isEmpty() && alone ? unnamed : grids;
    }

    private static boolean isLarge(GridLiteral literal) {
        return (literal.shape() == GridLiteral.Shape.BLOCK && !literal.name().matches("diagram|.*doc.*"))
                || (literal.rows() > 1 && literal.columns() > 2);
    }
}
