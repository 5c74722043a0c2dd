package searchlight.format.code;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;
import static java.util.stream.Collectors.toMap;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.graph.AdjacencyMatrix;
import searchlight.format.graph.GraphDraft;
import searchlight.format.reader.Fit;
import searchlight.format.reader.Ledger;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Reading;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.reader.Use;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.Payoffs;
import searchlight.format.sheet.StatedMeanings;
import searchlight.format.sheet.SymbolGuess;
import searchlight.format.table.Boards;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.tiles.Board;
import searchlight.model.tiles.TilePuzzle;

/** Offers a reading of each grid, graph and board in Python, JSON, Java, MATLAB and their like. */
public final class SourceCodeReader {
    private static final int OPENING_LINES = 200;
    private static final int FEWEST_STATEMENTS = 3;
    private static final int LINES_BESIDE_A_SNIPPET = 12;

    /** A longer text is searched as code only if its first lines look like code. */
    private static final int LONGEST_SNIPPET = 1 << 20;

    private static final String HOW_TO_WRITE =
            " Write each row in brackets, as in [[0, 1], [0, 0]], or a graph as in {'A': {'B': 3}}.";
    private static final Pattern OPEN_NAME =
            Pattern.compile("(?i)(is_?)?(open|free|passable|walkable)(_?(cells|grid|map))?");
    private static final Pattern WORLD_NAME = Pattern.compile("(?i)graph|edges|roads|adj.*|walls|obstacles");
    private static final Pattern BOARD_NAME = Pattern.compile(
            "(?i).*(start|init|state|board|puzzle|tiles|goal|final|target|solution|solved|source|src).*");

    /** A line of a program, where a legend has "S = start" and the ends "goal = (2, 3)". */
    private static final Pattern COMPUTATION = Pattern.compile("[\\w.\\[\\], ]+=.*(\\w\\(.*|;)");

    private static final Pattern PROGRAM = Pattern.compile(
            "(import [\\w.]+|from [\\w.]+ import|def \\w+\\(|class \\w+ ?[(:{]|#include|public (static|class|final) |package [\\w.]+;|function\\b.*\\(|class: \").*");

    /** An assignment of brackets or of a call, a call with arguments, or JSON. */
    private static final Pattern STATEMENT = Pattern.compile(
            "[\\w.\\[\\]<>,:'\" ]+=\\s*(new )?([\\[{`]|\\(\\s*[(\\['\"]|\\($|[\\w.]+\\(|\"\"\"|'''|@\").*|[\\w.\\[\\]'\"]+\\(.*,.*\\)[;.]?(\\s*(#|//|%).*)?|\\{\\s*([\"'].*)?|\\[\\s*([\\[({].*)?");

    private static final Pattern JSON_OBJECT = Pattern.compile("\\[?\\s*\\{\\s*\"[^\"]*\"\\s*:");

    private final SourceText text;
    private final ReadOptions options;
    private final boolean isProgram;
    private final CodeValues values;
    private final Map<Integer, Board> boards = new HashMap<>();
    private final List<GridLiteral> grids;

    public SourceCodeReader(SourceText text, ReadOptions options) {
        this.text = text;
        this.options = options;
        isProgram = isProgram(text.opening(OPENING_LINES));
        boolean worthSearching = isCode(text)
                || (text.content().length() < LONGEST_SNIPPET && text.content().matches("(?s).*[\\[{(].*"));
        values = new CodeValues(worthSearching ? text : new SourceText(""));
        boardValues().forEach(value -> board(value).ifPresent(board -> boards.put(value.start(), board)));
        grids = likeliest();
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

    /** Those that are named like a grid, or are large. In a program, a small literal with no such name is any list at all. */
    private List<GridLiteral> likeliest() {
        List<GridLiteral> all = values.grids.stream()
                .filter(grid -> !grid.isNamedAsOther()
                        && (options.kind() == MapKind.GRID
                                || !boards.containsKey(grid.value().start())))
                .filter(grid -> values.graphs.isEmpty() || !grid.value().name().isEmpty())
                .filter(grid -> !isProgram
                        || (grid.columns() > 1
                                && (grid.rows().size() != 1
                                        || grid.value().name().matches("(?i)grid|maze|map|world"))))
                .toList();
        boolean alone = all.size() == 1
                && !isProgram
                && values.graphs.isEmpty()
                && text.opening(OPENING_LINES).size() < all.get(0).rows().size() + LINES_BESIDE_A_SNIPPET;
        return all.stream()
                .filter(grid -> alone
                        || grid.isNamedAsGrid()
                        || (grid.isLarge() && (boards.isEmpty() || options.kind() == MapKind.GRID)))
                .toList();
    }

    /** Each grid as a map, as payoffs, and as a graph's matrix if it is square. */
    public List<Reading> grids() {
        List<Reading> readings = new ArrayList<>();
        for (GridLiteral grid : grids) {
            String name = grid.value().name();
            Reading.Part part = new Reading.Part(name, grid.value().start());
            boolean saysGrid =
                    grid.isNamedAsGrid() && !name.matches("(?i).*(matrix|map).*") && !AdjacencyMatrix.isCalledOne(name);
            Optional<AdjacencyMatrix> matrix = grid.matrix(values);
            Fit asMatrix = matrix.map(square -> fit(name, square, saysGrid)).orElse(Fit.ON_REQUEST);
            Fit asPayoffs = grid.isLarge() && grid.rows().size() <= OPENING_LINES
                    ? Payoffs.fit(
                            () -> grid.draft(values, options, new Ledger()).sheet(), text)
                    : Fit.ON_REQUEST;
            boolean unrivalled = !asMatrix.or(asPayoffs).isAtLeast(Fit.PLAUSIBLE);
            readings.add(new Reading(
                    part,
                    MapKind.GRID,
                    grid.isNamedAsGrid() && unrivalled ? Fit.CLEAR : Fit.PLAUSIBLE,
                    () -> open(grid, part)));
            readings.add(new Reading(part, MapKind.SLIPPERY, asPayoffs, () -> openPayoffs(grid, part)));
            matrix.ifPresent(square -> readings.add(new Reading(
                    part,
                    MapKind.GRAPH,
                    asMatrix,
                    () -> settings(part, grid.value().definition().statement).open(square, grid))));
        }
        return readings;
    }

    /** Programs call a maze "graph" too, so that name only tips the scales. */
    private Fit fit(String name, AdjacencyMatrix matrix, boolean saysGrid) {
        Fit shown = matrix.fit();
        if (name.matches("(?i).*adj.*")
                || (shown.isAtLeast(Fit.PLAUSIBLE)
                        && text.opening(OPENING_LINES).stream().anyMatch(line -> line.matches("(?i).*adjacency.*")))) {
            return Fit.SURE;
        }
        if (AdjacencyMatrix.isCalledOne(name)) {
            return shown.isAtLeast(Fit.PLAUSIBLE) ? Fit.CLEAR : Fit.PLAUSIBLE;
        }
        return saysGrid && shown != Fit.ON_REQUEST ? Fit.POSSIBLE : shown;
    }

    /** A grid that is named like one comes before these, since a maze's program may keep its turns in a dictionary. */
    public List<Reading> graphs() {
        boolean meant = values.graphs.stream()
                .anyMatch(
                        graph -> GraphShapes.isGraphName(graph.name) || graph.calls.size() + graph.sources.size() > 1);
        return values.graphs.stream()
                .map(graph -> {
                    Reading.Part part = new Reading.Part(graph.name, graph.start);
                    return new Reading(
                            part,
                            MapKind.GRAPH,
                            meant ? Fit.LIKELY : Fit.POSSIBLE,
                            () -> settings(part, graph.firstStatement()).open(graph));
                })
                .toList();
    }

    private Stream<CodeValues.Value> boardValues() {
        return Stream.concat(
                        values.grids.stream().map(GridLiteral::value),
                        values.named.stream()
                                .filter(value ->
                                        BOARD_NAME.matcher(value.name()).matches()))
                .filter(value -> value.literal().end() - value.start() < Line.HEAD
                        && value.literal().isPlain()
                        && !value.literal().isCall());
    }

    private Optional<Board> board(CodeValues.Value value) {
        Literal literal = value.literal();
        String written = literal.isWord()
                ? literal.text()
                : literal.values().stream()
                        .map(row -> row.all()
                                .filter(Literal::isWord)
                                .map(tile -> tile.text().isBlank() ? "0" : tile.text())
                                .collect(joining(" ")))
                        .collect(joining("\n"));
        boolean mayBeCosts =
                Boards.lacksBlank(written) && !BOARD_NAME.matcher(value.name()).matches();
        return Boards.parsed(written).filter(board -> board.squares() > 4 && !mayBeCosts);
    }

    /** Each board that is not named as a goal, with the goal that belongs to it. */
    public List<Reading> boards() {
        Predicate<CodeValues.Value> isGoal =
                value -> value.name().matches("(?i).*(goal|final|target|end|solved|solution).*");
        Function<CodeValues.Value, Optional<Board>> board =
                value -> value.literal().unwrapped().isPlain()
                        ? Optional.ofNullable(
                                boards.get(value.literal().unwrapped().start()))
                        : Optional.empty();
        return boardValues()
                .filter(isGoal.negate().and(value -> boards.containsKey(value.start())))
                .collect(toMap(CodeValues.Value::start, value -> value, (one, same) -> one, TreeMap::new))
                .values()
                .stream()
                .map(start -> {
                    Reading.Part part = new Reading.Part(start.name(), start.start());
                    return new Reading(part, MapKind.TILES, Fit.PLAUSIBLE, () -> {
                        Surroundings around = surroundings(part, start.definition().statement, new Ledger());
                        Optional<CodeValues.Value> goal = around.takeOnly(
                                isGoal.and(value -> board.apply(value).isPresent()));
                        around.account(start.definition());
                        if (goal.isEmpty() && options.ends().goals().isEmpty()) {
                            askAboutGoal(around, board.apply(start).orElseThrow());
                        }
                        around.ledger.mark(start.start(), start.literal().end(), Use.START);
                        goal.ifPresent(value -> around.ledger.mark(
                                value.start(), value.literal().end(), Use.GOAL));
                        return Boards.open(board.apply(start).orElseThrow(), goal.flatMap(board), around.ledger);
                    });
                })
                .toList();
    }

    /** A goal may be worked out, or have a slip in it, or stand with no name in a test such as {@code state == [...]}. */
    private void askAboutGoal(Surroundings around, Board start) {
        Predicate<CodeValues.Value> unread = around.called(Surroundings.GOALS + "(state|board)?")
                .and(value -> value.literal().all().anyMatch(Literal::isNumber)
                        && !value.literal().isWord())
                .and(around::isInScope);
        Predicate<CodeValues.Value> nameless = value -> value.name().isEmpty()
                && value.literal().isPlain()
                && value.definition().statement.terms().stream().anyMatch(term -> term.isMark("=="))
                && board(value)
                        .filter(other -> !other.equals(TilePuzzle.of(start).goal()))
                        .isPresent();
        around.find(unread.or(nameless))
                .ifPresent(
                        goal -> around.leaveUnused(
                                List.of(goal.definition().statement),
                                "This may be the goal, but it is not read. Write it as in goal = [1, 2, 3, 8, 0, 4, 7, 6, 5], with each tile once."));
    }

    private Surroundings surroundings(Reading.Part part, Statement statement, Ledger ledger) {
        List<Integer> starts = Stream.of(
                        values.graphs.stream().map(graph -> graph.start),
                        grids.stream().map(grid -> grid.value().start()),
                        Stream.of(part.start()))
                .flatMap(each -> each)
                .distinct()
                .toList();
        return new Surroundings(values, ledger, part, statement.function(), starts);
    }

    private GraphSettings settings(Reading.Part part, Statement statement) {
        GraphDraft draft = new GraphDraft(options.spellings());
        return new GraphSettings(surroundings(part, statement, draft.ledger()), draft, options);
    }

    private MapDraft draft(GridLiteral grid, Reading.Part part, MapKind kind) {
        Statement statement = grid.value().definition().statement;
        Surroundings around = surroundings(part, statement, new Ledger());
        if (grid.value().isTransformed()) {
            throw text.error(
                    statement.start(),
                    "This works the grid out from a table, but code is read, never run. Write the grid as it is meant.");
        }
        MapDraft draft = grid.draft(values, options, around.ledger);
        CodeSettings settings = new CodeSettings(around, grid, draft);
        settings.apply();
        if (kind == MapKind.GRID) {
            settings.askAboutSlipping();
        }
        draft.markAsCode();
        StatedMeanings.addTo(draft.legend(), text);
        if (OPEN_NAME.matcher(part.name()).matches()) {
            draft.legend().state("1", SymbolMeaning.OPEN);
        }
        return draft;
    }

    /** A world's rules stand before the next table of numbers, and only the first world's may stand above it. */
    private OpenedFile openPayoffs(GridLiteral grid, Reading.Part part) {
        TreeSet<Integer> tables = values.grids.stream()
                .filter(other -> other.rows().size() > 1 && !other.isNamedAsOther())
                .map(other -> other.value().start())
                .collect(toCollection(TreeSet::new));
        int from = tables.lower(part.start()) == null ? 0 : part.start();
        int to = requireNonNullElse(tables.higher(part.start()), text.content().length());
        return Payoffs.open(draft(grid, part, MapKind.SLIPPERY), text, from, to);
    }

    private OpenedFile open(GridLiteral grid, Reading.Part part) {
        MapDraft draft = draft(grid, part, MapKind.GRID);
        SymbolGuess.fillIn(draft);
        OpenedFile opened = draft.open();
        boolean unmarked =
                opened.lesson().scenes().get(0).puzzle().places().goals().isEmpty();
        return isProgram
                        && unmarked
                        && !grid.isNamedAsGrid()
                        && options.expected().isEmpty()
                        && grids.size() == 1
                ? opened.withDoubt(text.position(part.start())
                        + ": This table is read as the map, though its name does not say so.")
                : opened;
    }

    /** For a text that has no readings as code. The other shapes would make nonsense of a program, or blame one of its characters. */
    public void refuseIfProgram() {
        if (text.content().startsWith("[[") && text.content().contains(" ... ")) {
            throw text.error(
                    text.content().indexOf("..."),
                    "NumPy left cells out here. Print the array with tolist(), or save it with savetxt().");
        }
        for (Definition each : values.program.all) {
            Literal value = each.value;
            boolean made = value.isCall()
                    ? value.text().matches("(\\w+\\.)?(zeros|ones|full)")
                    : !value.isWord()
                            && (!value.items().isEmpty() || value.text().equals(Literal.UNCLOSED));
            if (made
                    && !boards.containsKey(value.start())
                    && (GridLiteral.isGridName(each.name)
                            || WORLD_NAME.matcher(each.name).matches())
                    && isCode(text)) {
                throw text.error(
                        value.start(),
                        Words.quote(each.name)
                                + (value.text().equals(Literal.UNCLOSED)
                                        ? " ends before its brackets are closed."
                                        : " is not a grid or a graph written out in full, and code is read, never run."
                                                + HOW_TO_WRITE));
            }
        }
        if (isProgram || JSON_OBJECT.matcher(String.join("", text.opening(3))).lookingAt()) {
            throw nothingFound();
        }
    }

    public static InputException nothingFound() {
        return new InputException(
                "It holds no grid or graph that is written out in full, and code is read, never run." + HOW_TO_WRITE);
    }
}
