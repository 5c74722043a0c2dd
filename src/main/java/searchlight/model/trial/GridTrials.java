package searchlight.model.trial;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntSupplier;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.GridRules;
import searchlight.model.grid.MoveOrder;
import searchlight.model.grid.OnGrid;
import searchlight.model.marking.Mistake;
import searchlight.model.output.Bug;
import searchlight.model.output.PrintedValue;
import searchlight.model.problem.Cost;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.run.Budget;
import searchlight.model.search.ValueTable;
import searchlight.model.sensorless.SensorlessPuzzle;
import searchlight.model.trace.Trace;

/** Small grids for a table, a path or two tokens. A map is written row by row, with # for a wall and * for a start on the goal. */
record GridTrials(ProgramTask task, GridRules rules, boolean variesCost) implements Trials {
    private static final int LONGEST_SIDE = 7;
    private static final int LONGEST_TOKEN_SIDE = 5;
    private static final double MOST_WALLS = 0.4;
    private static final int DEAREST_STEP = 3;

    @Override
    public List<Probe> probes() {
        Stream<Probe> built = switch (task) {
            case PATH -> forPaths();
            case TOKENS -> forTokens();
            default -> forTables();
        };
        // The maps were built for four moves. With eight, a right answer to one rules no mistake out.
        return built.filter(probe -> staysUnder99(probe.puzzle()))
                .map(probe -> rules.diagonals() ? Probe.of(probe.puzzle()) : probe)
                .toList();
    }

    /** Square maps come first, since a program with its axes swapped crashes on any other. */
    private Stream<Probe> forTables() {
        return Stream.of(
                Probe.of(map(".G/.#"), Bug.SWAPPED_AXES),
                Probe.of(map("G../.#./..."), Bug.NO_OVERWRITE),
                Probe.of(map(".../.../..G")),
                Probe.of(map("G#./.#./..."), Bug.THROUGH_WALL),
                Probe.of(map("G.#/.#./#.."), Bug.UNREACHABLE_AS_ZERO),
                Probe.of(dearer(map("G./#."), 2)),
                Probe.of(map("..../.G../..../....")),
                Probe.of(map("...../.###./.#G#./.#.#./.....")),
                Probe.of(map("G")),
                Probe.of(map("G...")),
                Probe.of(map("./././G")),
                Probe.of(map(".../..G")),
                Probe.of(map(".G/../#./..")),
                Probe.of(map("G#/#.")),
                Probe.of(map("......./######./......./.######/......./######./G......")),
                Probe.of(map(".#...#G/.#.#.#./.#.#.#./.#.#.#./...#...")));
    }

    private Stream<Probe> forPaths() {
        return Stream.of(
                Probe.of(map("S.G/.##/..."), Bug.BACKWARDS, Bug.SWAPPED_AXES),
                Probe.of(map("S#G/.#./..."), Bug.THROUGH_WALL),
                Probe.of(map("S../.../..G"), Bug.DIAGONAL_MOVES),
                Probe.of(map(".../.../G.S")),
                Probe.of(map(".S./###/.G.")),
                Probe.of(map("S../##./G..")),
                Probe.of(map(".../S#G/.#./...")),
                Probe.of(map("...../S#.#./...#G"), Bug.OVERESTIMATES, Mistake.RANKED_BY_H),
                Probe.of(map("...../.S.../...../...G./.....")),
                Probe.of(map("*./..")),
                Probe.of(map("SG")),
                Probe.of(map("G..S")),
                Probe.of(map("S/././G")),
                Probe.of(map("S#G")),
                Probe.of(map("S.../..##/..#G")),
                Probe.of(map(".G/../#./S.")),
                Probe.of(dearer(map("..../.##./S#.G"), 2)),
                Probe.of(map("S....../######./......./.######/......./######./G......")));
    }

    private Stream<Probe> forTokens() {
        return Stream.of(
                Probe.of(map("GBA"), Bug.MERGED_FIRST),
                Probe.of(map("AGB"), Bug.ONE_TOKEN),
                Probe.of(map("A../.#./B.G")),
                Probe.of(map("AB./.G./...")),
                Probe.of(map("A#G/.#./B..")),
                Probe.of(map("G/./A/B")),
                Probe.of(map("*.B")),
                Probe.of(map("AB#G")),
                Probe.of(map("A.G#B")),
                Probe.of(map("A..#/.#.G/B...")),
                Probe.of(map("A#.../...#./.#G../...#B")));
    }

    private OnGrid map(String rows) {
        String symbols = rows.replace("/", "");
        byte[] cells = new byte[symbols.length()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = symbols.charAt(cell) == '#' ? Grid.WALL : Grid.OPEN;
        }
        int columns = rows.split("/", 2)[0].length();
        return puzzle(new Grid(cells.length / columns, columns, cells), marked(symbols, "SAB*"), marked(symbols, "G*"));
    }

    private static List<Integer> marked(String symbols, String marks) {
        return IntStream.range(0, symbols.length())
                .filter(cell -> marks.indexOf(symbols.charAt(cell)) >= 0)
                .boxed()
                .toList();
    }

    private OnGrid puzzle(Grid grid, List<Integer> starts, List<Integer> goals) {
        return task == ProgramTask.TOKENS
                ? new SensorlessPuzzle(grid, MoveOrder.DEFAULT, starts, goals)
                : new GridPuzzle(grid, rules, starts, goals);
    }

    private Puzzle dearer(Puzzle puzzle, int cost) {
        return variesCost && task.hasGridRules() ? puzzle.with(GridRules.COST, Integer.toString(cost)) : puzzle;
    }

    /** Courses print 99 for no route, so a true value must stay below that, even when it is counted one too high. */
    private boolean staysUnder99(Puzzle puzzle) {
        return !task.wantsTable()
                || ValueTable.of(((GridPuzzle) puzzle).problem(), Budget.untimed())
                                .largest()
                        < Cost.of(PrintedValue.NO_ROUTE - 1);
    }

    @Override
    public Puzzle random(RandomGenerator random) {
        return Stream.generate(() -> attempt(random))
                .flatMap(Optional::stream)
                .filter(this::staysUnder99)
                .findFirst()
                .orElseThrow();
    }

    private Optional<Puzzle> attempt(RandomGenerator random) {
        int longest = task == ProgramTask.TOKENS ? LONGEST_TOKEN_SIDE : LONGEST_SIDE;
        // The larger of two draws, since small maps hold few surprises.
        IntSupplier side = () -> 1 + Math.max(random.nextInt(longest), random.nextInt(longest));
        Grid open = Grid.filled(side.getAsInt(), side.getAsInt(), Grid.OPEN);
        double share = random.nextDouble(MOST_WALLS);
        Grid grid = open.painted(
                open.openCells().filter(cell -> random.nextDouble() < share).toArray(), Grid.WALL);
        int[] cells = grid.openCells().toArray();
        int startCount = task.wantsTable() ? 0 : task == ProgramTask.TOKENS ? 2 : 1;
        if (cells.length < Math.max(1, startCount)) {
            return Optional.empty();
        }
        IntSupplier anyCell = () -> cells[random.nextInt(cells.length)];
        List<Integer> starts =
                IntStream.generate(anyCell).distinct().limit(startCount).boxed().toList();
        Puzzle puzzle = puzzle(grid, starts, List.of(anyCell.getAsInt()));
        return Optional.of(random.nextBoolean() ? puzzle : dearer(puzzle, 1 + random.nextInt(DEAREST_STEP)));
    }

    @Override
    public Stream<Puzzle> smaller(Puzzle puzzle) {
        OnGrid map = (OnGrid) puzzle;
        Grid grid = map.grid();
        List<Puzzle> smaller = new ArrayList<>();
        IntStream.range(0, grid.rows())
                .forEach(row -> without(map, row, Trace.NONE).ifPresent(smaller::add));
        IntStream.range(0, grid.columns())
                .forEach(column -> without(map, Trace.NONE, column).ifPresent(smaller::add));
        // A program that needs its map square can lose a row only together with a column.
        IntStream.range(0, grid.rows() == grid.columns() ? grid.rows() : 0)
                .forEach(both -> without(map, both, both).ifPresent(smaller::add));
        IntStream.of(grid.walls())
                .forEach(wall -> smaller.add(
                        map.withGrid(grid.painted(new int[] {wall}, Grid.OPEN), map.starts(), map.goals())));
        smaller.add(dearer(puzzle, 1));
        return smaller.stream().filter(other -> !other.equals(puzzle) && staysUnder99(other));
    }

    /** Either may be NONE. An end that stood on what is cut moves to the next cell, if that is open and has no token. */
    private static Optional<Puzzle> without(OnGrid map, int row, int column) {
        Grid grid = map.grid();
        int rows = grid.rows() - (row == Trace.NONE ? 0 : 1);
        int columns = grid.columns() - (column == Trace.NONE ? 0 : 1);
        if (rows == 0 || columns == 0) {
            return Optional.empty();
        }
        int[] kept = IntStream.range(0, grid.cellCount())
                .filter(cell -> grid.row(cell) != row && grid.column(cell) != column)
                .toArray();
        byte[] cells = new byte[kept.length];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = grid.content(kept[cell]);
        }
        Grid cut = new Grid(rows, columns, cells);
        UnaryOperator<List<Integer>> moved = ends -> ends.stream()
                .map(cell -> cut.cell(shifted(grid.row(cell), row, rows), shifted(grid.column(cell), column, columns)))
                .filter(cut::isOpen)
                .distinct()
                .toList();
        List<Integer> starts = moved.apply(map.starts());
        List<Integer> goals = moved.apply(map.goals());
        return starts.size() == map.starts().size() && !goals.isEmpty()
                ? Optional.of(map.withGrid(cut, starts, goals))
                : Optional.empty();
    }

    private static int shifted(int index, int removed, int count) {
        return Math.min(count - 1, removed != Trace.NONE && index > removed ? index - 1 : index);
    }

    @Override
    public String describe(Puzzle puzzle) {
        long cost = puzzle instanceof GridPuzzle grid ? grid.rules().costs().get(0) : Cost.ONE;
        return ((OnGrid) puzzle).grid() + " map, " + Trials.ends(puzzle.places())
                + (cost == Cost.ONE ? "" : ", where a step costs " + Cost.text(cost));
    }
}
