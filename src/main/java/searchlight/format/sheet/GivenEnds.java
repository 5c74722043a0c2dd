package searchlight.format.sheet;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.IntUnaryOperator;
import java.util.function.Predicate;
import java.util.stream.Stream;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.reader.Use;
import searchlight.format.text.Line;
import searchlight.model.grid.Grid;

/**
 * The ends that a file gives by their positions, which replace any that are drawn. A position is a row and a column, from 0. Files
 * also count from 1, or put x first, so the user is asked where only such a counting fits, or where the numbers have no label.
 */
public final class GivenEnds {
    private static final Counting USUAL = new Counting(false, 0);
    private static final List<Counting> ROW_FIRST = List.of(USUAL, new Counting(false, 1));
    private static final List<Counting> X_FIRST = List.of(new Counting(true, 0), new Counting(true, 1));

    private record Written(Use end, int first, int second, Line line) {}

    /** How a pair of numbers names a cell: which comes first, and whether they count from 0 or from 1. */
    public record Counting(boolean xFirst, int origin) {
        private String remark() {
            return "positions as " + (xFirst ? "(x,y)" : "(row,column)") + " from " + origin;
        }

        private String label() {
            return (xFirst ? "Read them as x and y from " : "Count rows and columns from ") + origin;
        }

        private int row(Written end) {
            return (xFirst ? end.second() : end.first()) - origin;
        }

        private int column(Written end) {
            return (xFirst ? end.first() : end.second()) - origin;
        }
    }

    final List<Integer> starts = new ArrayList<>();
    final List<Integer> goals = new ArrayList<>();
    private final List<Written> written = new ArrayList<>();
    private final MapDraft draft;
    private boolean labelled = true;

    /** From a row or a column as the file counts it to the sheet's. */
    private IntUnaryOperator inSheet = index -> index;

    GivenEnds(MapDraft draft) {
        this.draft = draft;
    }

    public void addStart(int cell) {
        starts.add(cell);
    }

    public void addGoal(int cell) {
        goals.add(cell);
    }

    /** The file counts only its own cells, which stand at the sheet's odd rows and columns. */
    public void countBetweenWalls() {
        inSheet = index -> 2 * index + 1;
    }

    /** A position that the line calls the start or a goal. */
    public void place(Use end, int first, int second, Counting counting, Line line) {
        Written given = new Written(end, first, second, line);
        Written position = new Written(end, counting.row(given), counting.column(given), line);
        if (!counting.equals(USUAL)) {
            draft.remark(counting.remark());
        }
        written.add(position);
        add(position, USUAL);
    }

    /** Four numbers with no label, which may be the start and the goal. */
    public void offer(List<Line> lines, List<Integer> numbers) {
        labelled = false;
        written.add(new Written(Use.START, numbers.get(0), numbers.get(1), lines.get(0)));
        written.add(new Written(Use.GOAL, numbers.get(2), numbers.get(3), lines.get(lines.size() - 1)));
    }

    List<Integer> cells() {
        return Stream.concat(starts.stream(), goals.stream()).toList();
    }

    private OptionalInt cell(Written end, Counting counting) {
        return draft.sheet().cell(inSheet.applyAsInt(counting.row(end)), inSheet.applyAsInt(counting.column(end)));
    }

    private void add(Written end, Counting counting) {
        cell(end, counting).ifPresent(end.end() == Use.START ? starts::add : goals::add);
    }

    /** Once the walls are known. */
    void settle(Grid grid) {
        if (written.isEmpty()) {
            return;
        }
        Predicate<Counting> fits = counting -> written.stream()
                .allMatch(end -> cell(end, counting).stream().anyMatch(cell -> !labelled || grid.isOpen(cell)));
        List<Counting> fitting = ROW_FIRST.stream().filter(fits).collect(toCollection(ArrayList::new));
        if (labelled || fitting.isEmpty()) {
            X_FIRST.stream().filter(fits).forEach(fitting::add);
        }
        ReadOptions.Ends typed = draft.options().ends();
        Optional<Counting> chosen = fitting.stream()
                .filter(counting -> asTyped(counting).equals(typed))
                .findFirst();
        if (chosen.isPresent()) {
            starts.clear();
            goals.clear();
            written.forEach(end -> add(end, chosen.get()));
            markLines();
        } else if (labelled
                && (fitting.isEmpty() || fitting.contains(USUAL) || !typed.equals(ReadOptions.DEFAULT.ends()))) {
            written.forEach(this::accountAsUsual);
        } else if (!labelled
                && isKnown(typed.starts(), SymbolMeaning.START)
                && isKnown(typed.goals(), SymbolMeaning.GOAL)) {
            markLines();
        } else {
            ask(fitting);
        }
    }

    private boolean isKnown(List<String> typed, SymbolMeaning end) {
        return !typed.isEmpty() || !draft.legend().symbolsThatAre(end).isEmpty();
    }

    private void markLines() {
        written.forEach(end -> draft.ledger().mark(end.line(), end.end()));
    }

    private void accountAsUsual(Written end) {
        List<String> typed = end.end() == Use.START
                ? draft.options().ends().starts()
                : draft.options().ends().goals();
        if (cell(end, USUAL).isPresent() || !typed.isEmpty()) {
            draft.ledger().mark(end.line(), end.end());
        } else {
            String size = draft.sheet().rows() + "×" + draft.sheet().columns();
            draft.doubt("Line " + end.line().number() + ": The " + end.end().id() + " is outside the " + size
                    + " grid, so it is left out.");
        }
    }

    private ReadOptions.Ends asTyped(Counting counting) {
        Function<Use, List<String>> positions = use -> written.stream()
                .filter(end -> end.end() == use)
                .map(end -> inSheet.applyAsInt(counting.row(end)) + "," + inSheet.applyAsInt(counting.column(end)))
                .toList();
        return new ReadOptions.Ends(positions.apply(Use.START), positions.apply(Use.GOAL));
    }

    private void ask(List<Counting> fitting) {
        List<FileQuestion.Choice> choices = new ArrayList<>();
        for (Counting counting : fitting) {
            ReadOptions.Ends ends = asTyped(counting);
            choices.add(
                    new FileQuestion.Choice(counting.label(), given -> given.withEnds(ends.starts(), ends.goals())));
        }
        choices.add(FileQuestion.Choice.skipping(
                LineSet.of(written.stream().mapToInt(end -> end.line().number()))));
        String why = labelled
                ? "Counted as a row and a column from 0, an end is on a wall or outside the map."
                : "These numbers may be the start and the goal, but the file does not say how they are counted.";
        draft.ledger().ask("Line " + written.get(0).line().number() + ": " + why, choices);
    }
}
