package searchlight.format.code;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.reader.MapReader;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.StatedWall;
import searchlight.format.sheet.SymbolGuess;
import searchlight.format.text.Source;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** Finds the grids in Python, NumPy, JSON, Java and their like, with the ends and the step cost named beside them, or else a graph. */
public final class SourceCodeReader implements MapReader {
    private static final int DEEPEST = 100;
    private static final int MOST_NAMES = 10_000;

    /** Apart from its grids. Text with more is no program, and is left to the other readers. */
    private static final int MOST_TOKENS = 500_000;

    private static final Pattern GRID_NAME =
            Pattern.compile("(?i)grid|maze|map|world|board|matrix|layout|lake|desc|terrain|level|cells|room");
    private static final Pattern OTHER_NAME = Pattern.compile(
            "(?i)(.*_)?(delta.*|dirs?|direction.*|moves?|motions?|actions?|neighbou?rs|offsets|steps|heuristic.*|values?|policy|path|"
                    + "expected.*|visited|closed|forward|colou?rs|obstacles|edges|(init|start|goal|token|target|end)s?_?\\w?)");

    private static final Pattern OPEN_NAME =
            Pattern.compile("(?i)(is_?)?(open|free|passable|walkable)(_?(cells|grid|map))?");
    private static final Pattern WALLS_NAME = Pattern.compile("(?i)walls|barriers|blocked|blocks");
    private static final Pattern WORLD_NAME = Pattern.compile("(?i)graph|edges|adj.*|walls|obstacles");

    @Override
    public Optional<OpenedFile> read(Source source, ReadOptions options) {
        SourceText text = source.text();
        if ("[{(\"'`".chars().allMatch(mark -> text.content().indexOf(mark) < 0)) {
            return Optional.empty();
        }
        Assignments found = new Assignments(text);
        List<GridLiteral> grids = likeliest(scan(text, found));
        List<Assignment> assignments = found.all();
        Optional<OpenedFile> graph = new DictionaryGraph(text, assignments)
                .read(grids.stream()
                        .filter(grid -> isGridName(grid.name()) || isLarge(grid))
                        .toList());
        if (graph.isPresent()) {
            return graph;
        }
        if (grids.isEmpty()) {
            refuseIfProgram(text, assignments);
            return Optional.empty();
        }
        List<String> names = names(grids);
        int chosen = options.gridName().isEmpty() ? 0 : names.indexOf(options.gridName());
        if (chosen < 0) {
            throw new InputException("It has no grid named " + Words.quote(options.gridName()) + ". Choose "
                    + Words.list(names, "or") + ".");
        }
        MapDraft draft = grids.get(chosen).draft(text, options);
        new CodeSettings(text, assignments, grids, grids.get(chosen), draft).apply();
        draft.markAsCode();
        StatedWall.in(text)
                .or(() -> Optional.of("0")
                        .filter(zero -> OPEN_NAME.matcher(names.get(chosen)).matches()))
                .ifPresent(draft::stateWall);
        SymbolGuess.fillIn(draft);
        if (grids.size() > 1) {
            draft.remark("from " + names.get(chosen));
            if (options.gridName().isEmpty()) {
                draft.doubt("The file holds " + Words.count(grids.size(), "grid") + ": " + Words.list(names, "and")
                        + ". The first is read.");
            }
        }
        return Optional.of(draft.open(grids.size() > 1 ? names : List.of()));
    }

    /** The other readers would make nonsense of a program, or blame one of its characters. */
    private static void refuseIfProgram(SourceText text, List<Assignment> assignments) {
        for (Assignment each : assignments) {
            if ((isGridName(each.name()) || WORLD_NAME.matcher(each.name()).matches())
                    && text.content().charAt(each.offset() - 1) == '='
                    && opensCode(new CodeScanner(text.content(), each.offset()))) {
                throw text.error(
                        each.offset(),
                        Words.quote(each.name())
                                + " is not a grid or a graph written out in full, and code is read, never run."
                                + " Write each row in brackets, as in [[0, 1], [0, 0]], or a graph as in {'A': {'B': 3}}.");
            }
        }
    }

    /** Not so a lone bracket over plain rows, which read as a table. */
    private static boolean opensCode(CodeScanner code) {
        boolean opens = code.isMark("[{");
        code.advance();
        return opens && (!code.isFirstOnLine() || code.opens() || code.kind() == CodeScanner.Kind.STRING);
    }

    private static List<GridLiteral> scan(SourceText text, Assignments assignments) {
        List<GridLiteral> literals = new ArrayList<>();
        CodeScanner code = new CodeScanner(text.content(), 0);
        int depth = 0;
        for (int tokens = 0;
                tokens < MOST_TOKENS
                        && assignments.all().size() + literals.size() < MOST_NAMES
                        && code.kind() != CodeScanner.Kind.END;
                tokens++) {
            Optional<GridLiteral> literal = literalAt(text, code, assignments.pendingName());
            if (literal.isPresent()) {
                literals.add(literal.get());
                code = new CodeScanner(text.content(), literal.get().end());
                assignments.forgetName();
                continue;
            }
            depth = Math.max(0, depth + (code.opens() ? 1 : 0) - (code.closes() ? 1 : 0));
            if (depth > DEEPEST) {
                throw text.error(
                        code.start(),
                        "Brackets are nested more than " + DEEPEST + " deep here. A grid needs two levels.");
            }
            assignments.see(code);
            code.advance();
        }
        return literals;
    }

    private static Optional<GridLiteral> literalAt(SourceText text, CodeScanner code, String name) {
        if (code.opens()) {
            return GridLiteral.at(text, code.start(), name, isGridName(name));
        }
        boolean block = code.isBlock()
                && !name.isEmpty()
                && !code.isFirstOnLine()
                && !code.text().isBlank()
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
    private static List<GridLiteral> likeliest(List<GridLiteral> literals) {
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
        return grids.isEmpty() && unnamed.size() == 1 ? unnamed : grids;
    }

    private static boolean isLarge(GridLiteral literal) {
        return literal.shape() == GridLiteral.Shape.BLOCK || (literal.rows() > 1 && literal.columns() > 2);
    }

    private static List<String> names(List<GridLiteral> grids) {
        Set<String> names = new LinkedHashSet<>();
        for (GridLiteral grid : grids) {
            String name = grid.name().isEmpty() ? "grid" : grid.name();
            int number = names.size() + 1;
            for (String tried = name; !names.add(tried); number++) {
                tried = name + "-" + number;
            }
        }
        return List.copyOf(names);
    }
}
