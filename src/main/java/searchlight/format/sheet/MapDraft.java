package searchlight.format.sheet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import searchlight.format.reader.Ledger;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.GridRules;
import searchlight.model.grid.MoveOrder;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.sensorless.SensorlessPuzzle;

/** A map on its way from symbols to a puzzle. Every reader of other people's grids fills one in. */
public final class MapDraft {
    private static final int MOST_MARKERS = 1_000_000;

    private final SymbolSheet sheet;
    private final SymbolLegend legend;
    private final ReadOptions options;
    private final Ledger ledger;
    private final GivenEnds ends = new GivenEnds(this);
    private final Map<String, String> settings = new LinkedHashMap<>();
    private final Set<String> remarks = new LinkedHashSet<>();
    private final Set<String> doubts = new LinkedHashSet<>();
    private boolean fromCode;
    private boolean gapsAreEnds;
    private boolean onlyTestsCells;

    public MapDraft(SymbolSheet sheet, ReadOptions options) {
        this(sheet, options, new Ledger());
    }

    public MapDraft(SymbolSheet sheet, ReadOptions options, Ledger ledger) {
        this.sheet = sheet;
        this.options = options;
        this.ledger = ledger;
        legend = new SymbolLegend(sheet, options, ledger);
    }

    public ReadOptions options() {
        return options;
    }

    public Ledger ledger() {
        return ledger;
    }

    public SymbolSheet sheet() {
        return sheet;
    }

    public SymbolLegend legend() {
        return legend;
    }

    /** In source code, 1 is the wall even beside tokens A and B, where a table's wall would be 0. */
    public void markAsCode() {
        fromCode = true;
    }

    /** The map's program compares its cells and never adds them up, so a number in it is unlikely to be a cost. */
    public void markAsOnlyTested() {
        onlyTestsCells = true;
    }

    boolean onlyTestsCells() {
        return onlyTestsCells;
    }

    boolean isFromCode() {
        return fromCode;
    }

    /** If no end turns out to be marked, two gaps in the outer wall are the ends. */
    public void takeGapsAsEnds() {
        gapsAreEnds = true;
    }

    public GivenEnds ends() {
        return ends;
    }

    /** One of a grid's rules, such as its moves. Tokens have no such rules. */
    public void setRule(String key, String value) {
        settings.put(key, value);
    }

    /** A few words for the end of the summary. */
    public void remark(String words) {
        remarks.add(words);
    }

    public void doubt(String sentence) {
        doubts.add(sentence);
    }

    public OpenedFile open() {
        if (gapsAreEnds) {
            BorderGaps.takeAsEnds(this);
        }

        List<Symbol> symbols = legend.symbols();
        Grid grid = grid(symbols);
        ends.settle(grid);
        List<String> parts = new ArrayList<>(List.of(grid.toString()));
        parts.addAll(groundWords(symbols));
        List<Integer> starts = placed("start", ends.starts, grid, parts, SymbolMeaning.START, SymbolMeaning.TOKEN);
        List<Integer> goals = placed("goal", ends.goals, grid, parts, SymbolMeaning.GOAL);
        Puzzle puzzle;
        if (starts.size() > 1 || !legend.symbolsThatAre(SymbolMeaning.TOKEN).isEmpty()) {
            puzzle = new SensorlessPuzzle(grid, MoveOrder.DEFAULT, starts, goals);
            if (grid.mostTerrain() > 1) {
                doubt("Tokens take no account of terrain, so the costs in the map have no effect.");
            }
        } else {
            if (options.moves().equals("8")) {
                setRule("moves", "8");
            }
            puzzle = new GridPuzzle(grid, GridRules.DEFAULT, starts, goals);
            for (Map.Entry<String, String> rule : settings.entrySet()) {
                puzzle = puzzle.with(rule.getKey(), rule.getValue());
            }
        }
        parts.addAll(remarks);
        List<String> allDoubts =
                Stream.concat(legend.doubts().stream(), doubts.stream()).toList();
        return OpenedFile.of(puzzle, String.join(", ", parts), allDoubts, symbols, ledger.account());
    }

    private Grid grid(List<Symbol> symbols) {
        byte[] contents = new byte[symbols.size()];
        for (int code = 0; code < contents.length; code++) {
            contents[code] = symbols.get(code).meaning().content();
        }
        byte[] cells = new byte[sheet.cellCount()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = contents[sheet.code(cell)];
        }
        return new Grid(sheet.rows(), sheet.columns(), cells);
    }

    private List<String> groundWords(List<Symbol> symbols) {
        List<String> words = new ArrayList<>();
        List<String> walls = legend.symbolsThatAre(SymbolMeaning.WALL);
        boolean costs = symbols.stream().anyMatch(symbol -> symbol.meaning().cost() > 1);
        if (!costs
                && walls.equals(List.of("0"))
                && legend.symbolsThatAre(SymbolMeaning.OPEN).equals(List.of("1"))) {
            words.add("1 = open");
        } else {
            words.add(walls.isEmpty() ? "no walls" : labels(walls) + " = wall");
        }
        if (!legend.symbolsThatAre(SymbolMeaning.WATER).isEmpty()) {
            words.add(labels(legend.symbolsThatAre(SymbolMeaning.WATER)) + " = water");
        }
        if (costs) {
            words.add("numbers = cost of entering");
        }
        return words;
    }

    private List<Integer> placed(
            String role, List<Integer> given, Grid grid, List<String> words, SymbolMeaning... meanings) {
        List<String> marks = Arrays.stream(meanings)
                .flatMap(meaning -> legend.symbolsThatAre(meaning).stream())
                .toList();
        if (marks.stream().mapToLong(sheet::count).sum() > MOST_MARKERS) {
            throw new InputException("It marks more than " + Words.count(MOST_MARKERS, role) + ".");
        }
        given.stream()
                .filter(cell -> !grid.isOpen(cell))
                .findFirst()
                .ifPresent(
                        cell -> doubt("The " + role + " " + grid.cellName(cell) + " is on a wall, so it is left out."));
        List<Integer> cells = given.isEmpty()
                ? marks.stream().flatMap(mark -> sheet.cellsOf(mark).boxed()).toList()
                : given.stream().distinct().filter(grid::isOpen).toList();
        String noun = cells.size() > 1 && role.equals("start") ? "token" : role;
        if (cells.isEmpty()) {
            words.add("no " + noun);
        } else if (!given.isEmpty()) {
            words.add(cells.size() == 1 ? noun + " " + grid.cellName(cells.get(0)) : Words.count(cells.size(), noun));
        } else if (cells.size() == marks.size()) {
            words.add(noun + (cells.size() == 1 ? " " : "s ") + labels(marks));
        } else {
            words.add(Words.count(cells.size(), noun) + " " + labels(marks));
        }
        return cells;
    }

    private static String labels(List<String> symbols) {
        return Words.list(symbols.stream().map(Symbol::label).toList(), "and");
    }
}
