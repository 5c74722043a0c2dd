package searchlight.format.output;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.option.Words;
import searchlight.model.output.Printed;
import searchlight.model.output.PrintedTable;
import searchlight.model.output.PrintedValue;
import searchlight.model.output.Shows;

/** Finds the tables in a program's output that have a grid's shape: values, arrows, step numbers or a drawn path. */
final class TableFinder {
    private final GridPuzzle puzzle;
    private final Grid grid;
    private final Set<Shows> wanted;
    private final List<Finding> findings = new ArrayList<>();

    TableFinder(GridPuzzle puzzle, Set<Shows> wanted) {
        this.puzzle = puzzle;
        this.wanted = wanted;
        grid = puzzle.grid();
    }

    List<Finding> find(List<OutputLine> lines) {
        PrintedRow.bracketed(lines).forEach(this::addBlock);
        PrintedRow.numbered(lines).forEach(this::addBlock);
        for (TextDrawing drawing : TextDrawing.in(lines, puzzle)) {
            List<Printed> readings = symbolReadings(drawing.table());
            // Arrows alone, in fewer lines than the map has rows, are more likely a list of moves.
            boolean isWhole = drawing.table().cells().contains("*")
                    || (drawing.lastLine() - drawing.firstLine() + 1 == grid.rows() && grid.rows() > 1);
            add(drawing.firstLine(), drawing.lastLine(), readings, isWhole);
        }
        List<Finding> read = findings.stream()
                .filter(finding -> !finding.readings().isEmpty() && finding.weight() != Finding.Weight.STRAY)
                .toList();
        // Some rows of a drawing may look like a table of numbers that lacks the others.
        findings.removeIf(
                finding -> finding.readings().isEmpty() && read.stream().anyMatch(finding::overlaps));
        return findings;
    }

    private void addBlock(List<PrintedRow> block) {
        Optional<List<PrintedRow>> shaped = shaped(withoutIndex(block), grid.rows(), grid.columns())
                .or(() -> shaped(block, grid.columns(), grid.rows()));
        if (shaped.isEmpty()) {
            refuseShape(block);
            return;
        }
        List<PrintedRow> rows = shaped.get();
        PrintedTable<String> table = new PrintedTable<>(
                rows.get(0).cells().size(),
                rows.stream().flatMap(row -> row.cells().stream()).toList());
        List<Printed> readings = isNumeric(rows) ? numberReadings(table, rows) : symbolReadings(table);
        add(rows.get(0).line(), rows.get(rows.size() - 1).lastLine(), readings, true);
    }

    private void add(int firstLine, int lastLine, List<Printed> readings, boolean isWhole) {
        List<Printed> kept = readings.stream()
                .filter(reading -> wanted.contains(reading.shows()))
                .toList();
        if (!kept.isEmpty()) {
            Finding.Weight weight = switch (kept.get(0).shows()) {
                case VALUES, POLICY -> isWhole ? Finding.Weight.TABLE : Finding.Weight.STRAY;
                case PATH, MOVES, ORDER -> isWhole ? Finding.Weight.LIST : Finding.Weight.STRAY;
            };
            findings.add(Finding.of(firstLine, lastLine, weight, kept));
        }
    }

    /** Less the row numbers, if every row but a heading begins with its own. */
    private List<PrintedRow> withoutIndex(List<PrintedRow> block) {
        List<PrintedRow> rows = block.subList(Math.max(0, block.size() - grid.rows()), block.size());
        boolean isIndexed = rows.size() > 1
                && IntStream.range(0, rows.size())
                        .allMatch(row -> rows.get(row).cells().size() == grid.columns() + 1
                                && rows.get(row).cells().get(0).equals(Integer.toString(row)));
        return isIndexed
                ? rows.stream()
                        .map(row -> new PrintedRow(
                                row.line(),
                                row.lastLine(),
                                row.cells().subList(1, row.cells().size())))
                        .toList()
                : block;
    }

    /** The block's last table of this shape. A program may print one after each sweep, with a count before or after. */
    private static Optional<List<PrintedRow>> shaped(List<PrintedRow> block, int rows, int columns) {
        int end = block.size();
        while (end > 0 && block.get(end - 1).cells().size() != columns) {
            end--;
        }
        int start = end;
        while (start > 0 && block.get(start - 1).cells().size() == columns) {
            start--;
        }
        boolean isLast = block.stream().skip(end).allMatch(row -> row.cells().size() == 1);
        return end > start && (end - start) % rows == 0 && isLast
                ? Optional.of(block.subList(end - rows, end))
                : Optional.empty();
    }

    private static boolean isNumeric(List<PrintedRow> rows) {
        List<String> cells = rows.stream().flatMap(row -> row.cells().stream()).toList();
        return cells.stream().anyMatch(cell -> cell.matches("-?\\d.*"))
                && cells.stream().noneMatch(cell -> cell.matches("[<>^v*]"))
                && 2
                                * cells.stream()
                                        .filter(cell -> PrintedValue.read(cell).isPresent())
                                        .count()
                        > cells.size();
    }

    /** Pairs are left alone where a path is wanted, since they are its positions. */
    private void refuseShape(List<PrintedRow> block) {
        boolean isPairs = block.stream().allMatch(row -> row.cells().size() <= 2);
        boolean isArrows = block.stream().anyMatch(row -> row.cells().contains("*"));
        if ((isPairs && wanted.contains(Shows.PATH)) || !(isArrows || isNumeric(block))) {
            return;
        }
        String map = ", and the map has " + Words.count(grid.rows(), "row") + " of " + grid.columns() + ".";
        Optional<PrintedRow> odd = block.stream()
                .filter(row -> row.cells().size() != grid.columns())
                .findFirst();
        findings.add(Finding.flawed(
                odd.orElse(block.get(0)).line(),
                block.size() > 1 ? Finding.Weight.LIST : Finding.Weight.MISLABELLED,
                isArrows ? Set.of(Shows.POLICY) : Set.of(Shows.VALUES, Shows.ORDER),
                odd.map(row -> "This row has " + Words.count(row.cells().size(), "cell"))
                                .orElse("This table has " + Words.count(block.size(), "row"))
                        + map));
    }

    private List<Printed> numberReadings(PrintedTable<String> table, List<PrintedRow> rows) {
        for (PrintedRow row : rows) {
            for (String cell : row.cells()) {
                if (PrintedValue.read(cell).isEmpty()) {
                    findings.add(Finding.flawed(
                            row.line(),
                            Finding.Weight.TABLE,
                            Set.of(Shows.VALUES),
                            Words.quote(cell) + " is not a value."));
                    return symbolReadings(table);
                }
            }
        }
        PrintedTable<PrintedValue> values =
                table.map(cell -> PrintedValue.read(cell).orElseThrow());
        boolean isMap = table.fits(grid)
                && grid.cellCount() > 1
                && IntStream.range(0, grid.cellCount())
                        .allMatch(cell -> values.at(cell).number() == (grid.isOpen(cell) ? 0 : 1));
        if (isMap && wanted.contains(Shows.PATH)) {
            return List.of();
        }
        List<Printed> readings = new ArrayList<>(numberedSteps(values));
        readings.addAll(readings.isEmpty() && !isMap ? drawnPath(table) : List.of());
        readings.add(new Printed.Values(values));
        return readings;
    }

    /** The cells in the order of their numbers, if those count up from the start, with -1 in the other cells. */
    private List<Printed> numberedSteps(PrintedTable<PrintedValue> table) {
        if (!table.fits(grid) || puzzle.starts().isEmpty()) {
            return List.of();
        }
        List<Integer> cells = IntStream.range(0, grid.cellCount())
                .filter(cell -> table.at(cell).number() >= 0
                        && Double.isFinite(table.at(cell).number()))
                .boxed()
                .sorted(Comparator.comparingDouble(cell -> table.at(cell).number()))
                .toList();
        double first = table.at(puzzle.starts().get(0)).number();
        boolean counts = (first == 0 || first == 1)
                && IntStream.range(0, cells.size())
                        .allMatch(index -> table.at(cells.get(index)).number() == first + index);
        return counts
                ? Finding.states(cells.stream().map(grid::cellName).toList(), Shows.ORDER, Shows.PATH)
                : List.of();
    }

    private List<Printed> symbolReadings(PrintedTable<String> table) {
        PrintedTable<Character> arrows = table.map(TextDrawing::arrow);
        boolean isPolicy = !arrows.cells().contains(TextDrawing.UNKNOWN)
                && (arrows.cells().stream()
                                .anyMatch(arrow -> Printed.Policy.move(arrow).isPresent())
                        || !wanted.contains(Shows.PATH)
                                && !wanted.contains(Shows.VALUES)
                                && table.cells().stream().allMatch(cell -> cell.matches("[*\\s]*")));
        if (!isPolicy) {
            return drawnPath(table);
        }
        List<Printed> readings = new ArrayList<>(table.fits(grid) ? DrawnPath.alongArrows(arrows, puzzle) : List.of());
        readings.add(new Printed.Policy(arrows));
        return readings;
    }

    private List<Printed> drawnPath(PrintedTable<String> table) {
        return table.fits(grid) && wanted.contains(Shows.PATH) ? DrawnPath.throughMarks(table, puzzle) : List.of();
    }
}
