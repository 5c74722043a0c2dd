package searchlight.format.sheet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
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
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.SensorlessPuzzle;

/** A map on its way from symbols to a puzzle. Every reader of other people's grids fills one in. */
public final class MapDraft {
    private static final int MOST_MARKERS = 1_000_000;

    private final SymbolSheet sheet;
    private final SymbolLegend legend;
    private final List<Integer> givenStarts = new ArrayList<>();
    private final List<Integer> givenGoals = new ArrayList<>();
    private final Map<String, String> settings = new LinkedHashMap<>();
    private final List<String> remarks = new ArrayList<>();
    private final List<String> doubts = new ArrayList<>();
    private boolean fromCode;
    private Optional<String> statedWall = Optional.empty();

    public MapDraft(SymbolSheet sheet, ReadOptions options) {
        this.sheet = sheet;
        legend = new SymbolLegend(sheet, options);
    }

    public SymbolSheet sheet() {
        return sheet;
    }

    public SymbolLegend legend() {
        return legend;
    }

    /** Source code has customs of its own. */
    public void markAsCode() {
        fromCode = true;
    }

    boolean isFromCode() {
        return fromCode;
    }

    /** Which of 0 and 1 the file's own words call the wall. */
    public void stateWall(String digit) {
        statedWall = Optional.of(digit);
    }

    Optional<String> statedWall() {
        return statedWall;
    }

    /** A start that the file gives by its position. Any such replace those drawn in the map. */
    public void addStart(int cell) {
        givenStarts.add(cell);
    }

    public void addGoal(int cell) {
        givenGoals.add(cell);
    }

    List<Integer> givenEnds() {
        return Stream.concat(givenStarts.stream(), givenGoals.stream()).toList();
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
        if (!doubts.contains(sentence)) {
            doubts.add(sentence);
        }
    }

    public OpenedFile open() {
        List<Symbol> symbols = legend.symbols();
        Grid grid = grid(symbols);
        List<String> parts = new ArrayList<>(List.of(grid.toString()));
        parts.addAll(groundWords(symbols));
        List<Integer> starts = ends("start", givenStarts, grid, parts, SymbolMeaning.START, SymbolMeaning.TOKEN);
        List<Integer> goals = ends("goal", givenGoals, grid, parts, SymbolMeaning.GOAL);
        Puzzle puzzle;
        if (starts.size() > 1 || !legend.symbolsThatAre(SymbolMeaning.TOKEN).isEmpty()) {
            puzzle = new SensorlessPuzzle(grid, MoveOrder.DEFAULT, starts, goals);
            if (grid.mostTerrain() > 1) {
                doubt("Tokens take no account of terrain, so the costs in the map have no effect.");
            }
        } else {
            puzzle = new GridPuzzle(grid, GridRules.DEFAULT, starts, goals);
            for (Map.Entry<String, String> rule : settings.entrySet()) {
                puzzle = puzzle.with(rule.getKey(), rule.getValue());
            }
        }
        parts.addAll(remarks);
        List<String> allDoubts =
                Stream.concat(legend.doubts().stream(), doubts.stream()).toList();
        return new OpenedFile(
                Lesson.of(Scene.of(puzzle)), String.join(", ", parts), allDoubts, symbols, List.of(), List.of(), false);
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

    private List<Integer> ends(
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
