package searchlight.format.lesson;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.sheet.GridText;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.table.Separator;
import searchlight.format.text.Line;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.GridRules;
import searchlight.model.grid.MoveOrder;
import searchlight.model.grid.OnGrid;
import searchlight.model.option.Choice;
import searchlight.model.option.InputException;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.sensorless.SensorlessPuzzle;
import searchlight.model.slippery.SlipperyPuzzle;

/** A puzzle on a grid is its map, drawn as text. */
final class MapCodec implements PuzzleCodec {
    static final MapCodec GRID =
            new MapCodec(GridPuzzle.KIND, "S", grid -> new GridPuzzle(grid, GridRules.DEFAULT, List.of(), List.of()));
    static final MapCodec SENSORLESS = new MapCodec(
            SensorlessPuzzle.KIND,
            "ABCDEFHIJKLMNOPQRTUVWXYZ",
            grid -> new SensorlessPuzzle(grid, MoveOrder.DEFAULT, List.of(), List.of()));

    static final MapCodec SLIPPERY = new MapCodec(
            SlipperyPuzzle.KIND,
            "S",
            grid -> SlipperyPuzzle.of(new GridPuzzle(grid, GridRules.DEFAULT, List.of(), List.of())));

    static final String MAP = "map";
    private static final String SAME = "same";

    private final Choice kind;
    private final String startLetters;
    private final Function<Grid, OnGrid> bare;

    private MapCodec(Choice kind, String startLetters, Function<Grid, OnGrid> bare) {
        this.kind = kind;
        this.startLetters = startLetters;
        this.bare = bare;
    }

    @Override
    public Choice kind() {
        return kind;
    }

    @Override
    public Puzzle read(Entries entries, @Nullable Puzzle previous) {
        Optional<Entry> map = entries.take(MAP);
        if (map.isEmpty() || (map.get().is(SAME) && map.get().block().isEmpty())) {
            if (previous instanceof OnGrid before) {
                return inherited(before);
            }
            throw entries.lacks("\"map:\" with its rows under it, since the scene before has no map to reuse");
        }
        if (!map.get().value().isEmpty() || map.get().block().isEmpty()) {
            throw map.get().error("Write the rows under \"map:\", each beginning with |, or write \"map: same\".");
        }
        SymbolSheet sheet = sheet(map.get());
        ReadOptions meanings = ReadOptions.DEFAULT;
        for (String symbol : sheet.symbols()) {
            meanings = meanings.withMeaning(symbol, meaning(Symbol.normalised(symbol), sheet));
        }
        MapDraft draft = new MapDraft(sheet, meanings);
        return map.get().read(unused -> {
            OnGrid drawn = (OnGrid) draft.open().lesson().scenes().get(0).puzzle();
            return bare.apply(drawn.grid()).withEnds(drawn.starts(), drawn.goals());
        });
    }

    /**
     * The map and the ends of the scene before, as far as this kind can hold them: a plain grid takes only the first
     * token as its start.
     */
    private OnGrid inherited(OnGrid before) {
        OnGrid puzzle = bare.apply(before.grid());
        return puzzle.withEnds(
                before.starts().stream().limit(puzzle.mostStarts()).toList(),
                before.goals().stream().limit(puzzle.mostGoals()).toList());
    }

    private static SymbolSheet sheet(Entry map) {
        List<Line> rows = map.block().stream().map(Line::stripped).toList();
        boolean spaced = rows.stream()
                .map(row -> row.head(Line.HEAD))
                .anyMatch(row -> row.contains(" ") || row.contains(",") || row.contains("\t"));
        Separator separator = spaced ? Separator.SPACES : Separator.NONE;
        int columns = separator.split(rows.get(0)).size();
        SymbolSheet sheet = map.read(unused -> new SymbolSheet(rows.size(), columns));
        for (Line row : rows) {
            separator.split(row).requireWidth(0, columns).addTo(sheet, 0, columns, 1);
        }
        return sheet;
    }

    private SymbolMeaning meaning(String symbol, SymbolSheet sheet) {
        if (symbol.matches("[1-9]\\d?")) {
            return SymbolMeaning.ofCost(Integer.parseInt(symbol));
        }
        if (symbol.length() == 1 && startLetters.contains(symbol)) {
            return SymbolMeaning.START;
        }
        return switch (symbol) {
            case "#" -> SymbolMeaning.WALL;
            case "." -> SymbolMeaning.OPEN;
            case "~" -> SymbolMeaning.WATER;
            case "G" -> SymbolMeaning.GOAL;
            default ->
                throw new InputException(sheet.cited(symbol) + " is not a cell of a "
                        + kind.id() + " map. Use # . ~ G, a cost from 1 to 99, or "
                        + (startLetters.length() == 1
                                ? "S. Tokens need \"problem: sensorless\"."
                                : "A, B, C and so on for tokens."));
        };
    }

    @Override
    public Puzzle write(Puzzle puzzle, @Nullable Puzzle previous, EntryWriter out) {
        Grid grid = ((OnGrid) puzzle).grid();
        if (previous instanceof OnGrid before && before.grid().equals(grid)) {
            out.entry(MAP, SAME);
            return inherited(before);
        }
        GridText drawing = new GridText(grid);
        List<Integer> starts = puzzle.places().starts();
        List<Integer> goals = puzzle.places().goals();
        boolean inReadingOrder = goals.equals(goals.stream().sorted().toList());
        boolean goalsDrawn = inReadingOrder && drawing.markAll(goals, index -> "G");
        boolean startsDrawn = starts.size() <= startLetters.length()
                && drawing.markAll(starts, index -> startLetters.substring(index, index + 1));
        out.block(MAP, drawing.rows());
        return bare.apply(grid).withEnds(startsDrawn ? starts : List.of(), goalsDrawn ? goals : List.of());
    }
}
