package searchlight.format.sheet;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.Ledger;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.reader.Use;
import searchlight.format.text.Line;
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
    private final List<Integer> givenStarts = new ArrayList<>();
    private final List<Integer> givenGoals = new ArrayList<>();
    private final Map<String, String> settings = new LinkedHashMap<>();
    private final Set<String> remarks = new LinkedHashSet<>();
    private final Set<String> doubts = new LinkedHashSet<>();
    private boolean fromCode;
    private boolean gapsAreEnds;
    private List<Line> positionLines = List.of();
    private List<Integer> positions = List.of();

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

    /** Source code has customs of its own. */
    public void markAsCode() {
        fromCode = true;
    }

    boolean isFromCode() {
        return fromCode;
    }

    /** If no end turns out to be marked, two gaps in the outer wall are the ends. */
    public void takeGapsAsEnds() {
        gapsAreEnds = true;
    }

    /** Four numbers with no label, which may be the start and the goal. Files count them in many ways, so the user is asked. */
    public void offerEnds(List<Line> lines, List<Integer> numbers) {
        positionLines = lines;
        positions = numbers;
    }

    private void settleOfferedEnds() {
        ReadOptions.Ends typed = options.ends();
        List<FileQuestion.Choice> choices = new ArrayList<>();
        for (int origin = 0; origin <= 1; origin++) {
            OptionalInt start = sheet.cell(positions.get(0) - origin, positions.get(1) - origin);
            OptionalInt goal = sheet.cell(positions.get(2) - origin, positions.get(3) - origin);
            List<String> from = List.of((positions.get(0) - origin) + "," + (positions.get(1) - origin));
            List<String> to = List.of((positions.get(2) - origin) + "," + (positions.get(3) - origin));
            if (start.isPresent() && goal.isPresent()) {
                choices.add(new FileQuestion.Choice(
                        "Count rows and columns from " + origin, given -> given.withEnds(from, to)));
                if (typed.equals(new ReadOptions.Ends(from, to))) {
                    addStart(start.getAsInt());
                    addGoal(goal.getAsInt());
                }
            }
        }
        boolean hasStart = !typed.starts().isEmpty()
                || !legend.symbolsThatAre(SymbolMeaning.START).isEmpty();
        boolean hasGoal = !typed.goals().isEmpty()
                || !legend.symbolsThatAre(SymbolMeaning.GOAL).isEmpty();
        if (hasStart && hasGoal) {
            positionLines.forEach(line -> ledger.mark(line, line.equals(positionLines.get(0)) ? Use.START : Use.GOAL));
        } else {
            choices.add(FileQuestion.Choice.skipping(
                    LineSet.of(positionLines.stream().mapToInt(Line::number))));
            ledger.ask(
                    "Line " + positionLines.get(0).number()
                            + ": These numbers may be the start and the goal, but the file does not say how they are counted.",
                    choices);
        }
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
        doubts.add(sentence);
    }

    public OpenedFile open() {
        if (gapsAreEnds) {
            BorderGaps.takeAsEnds(this);
        }
        if (!positions.isEmpty()) {
            settleOfferedEnds();
        }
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
