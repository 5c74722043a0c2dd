package searchlight.format.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.text.SourceText;

/** The start, goal and step cost that source code gives for one of its grids, such as goalA for gridA. */
final class CodeSettings {
    private static final String STARTS = "(init|initial|start|source|src|origin|begin|token)s?";
    private static final String GOALS = "(goal|end|target|dest|destination|finish|exit)s?";
    private static final String POSITION = "(pos|position|cell|node|state|point|loc|location)?";

    private final SourceText text;
    private final List<Assignment> assignments;
    private final List<GridLiteral> grids;
    private final GridLiteral grid;
    private final MapDraft draft;
    private final PositionArithmetic arithmetic;

    CodeSettings(
            SourceText text, List<Assignment> assignments, List<GridLiteral> grids, GridLiteral grid, MapDraft draft) {
        this.text = text;
        this.assignments = assignments;
        this.grids = grids;
        this.grid = grid;
        this.draft = draft;
        arithmetic = new PositionArithmetic(text, assignments, grid.name(), draft.sheet());
    }

    void apply() {
        find(STARTS + POSITION).ifPresent(found -> cells(found).forEach(draft::addStart));
        find(GOALS + POSITION).ifPresent(found -> cells(found).forEach(draft::addGoal));
        find("(step|move)?cost(step)?").ifPresent(this::stepCost);
        doubtLaterChanges();
    }

    private void doubtLaterChanges() {
        Matcher change = Pattern.compile(
                        "\\b" + Pattern.quote(grid.name()) + "[\\[(][\\d:, ]{1,20}[])](\\[[\\d:]{1,20}])? ?=[^=]")
                .matcher(text.content())
                .region(grid.end(), text.content().length());
        if (!grid.name().isEmpty() && change.find()) {
            draft.doubt(text.position(change.start())
                    + ": This changes the grid, but code is read and never run, so it is left out.");
        }
    }

    /** A name that ends as the grid's does wins. */
    private Optional<Assignment> find(String stem) {
        String suffix = plain(grid.name()).replaceFirst("^(grid|maze|map|world|board)", "");
        List<Assignment> own = suffix.isEmpty() ? List.of() : named(stem + Pattern.quote(suffix));
        return nearest(
                own.isEmpty() ? named(stem) : own,
                Assignment::offset,
                grid.start(),
                grids.stream().map(GridLiteral::start).toList());
    }

    /** Which of these belongs to the map at {@code start}: the first after it, or else the last before it. */
    static <T> Optional<T> nearest(List<T> found, ToIntFunction<T> offset, int start, List<Integer> allStarts) {
        int next = allStarts.stream()
                .filter(other -> other > start)
                .min(Integer::compare)
                .orElse(Integer.MAX_VALUE);
        boolean comeFirst = found.size() == allStarts.size()
                && allStarts.size() > 1
                && allStarts.stream().allMatch(each -> offset.applyAsInt(found.get(0)) < each);
        return found.stream()
                .filter(each -> !comeFirst && offset.applyAsInt(each) > start && offset.applyAsInt(each) < next)
                .findFirst()
                .or(() -> found.stream()
                        .filter(each -> offset.applyAsInt(each) < start)
                        .reduce((first, second) -> second))
                .or(() -> found.stream().findFirst());
    }

    private List<Assignment> named(String pattern) {
        Pattern wanted = Pattern.compile(pattern);
        return assignments.stream()
                .filter(each -> wanted.matcher(plain(each.name())).matches())
                .filter(each -> {
                    CodeScanner code = new CodeScanner(text.content(), each.offset());
                    // Not print(end=""), self.goal = goal or "if at == goal:".
                    return code.opens() || code.text().matches("\\d[\\d.]*|new|(np|numpy)\\.array");
                })
                .toList();
    }

    private static String plain(String name) {
        return name.toLowerCase(Locale.ROOT).replace("_", "");
    }

    private List<Integer> cells(Assignment assignment) {
        Optional<List<Integer>> numbers =
                arithmetic.numbers(assignment.offset()).filter(list -> list.size() % 2 == 0);
        if (numbers.isEmpty()) {
            leaveOut(assignment, "is not a [row, column] that can be worked out without running the code");
            return List.of();
        }
        SymbolSheet sheet = draft.sheet();
        int origin = grid.shape() == GridLiteral.Shape.MATLAB ? 1 : 0;
        if (origin == 1) {
            draft.doubt("The positions in the file are read as MATLAB counts them, from 1.");
        }
        List<Integer> cells = new ArrayList<>();
        for (int index = 0; index < numbers.get().size(); index += 2) {
            int row = numbers.get().get(index) - origin;
            int column = numbers.get().get(index + 1) - origin;
            if (row < 0 || row >= sheet.rows() || column < 0 || column >= sheet.columns()) {
                leaveOut(
                        assignment,
                        "is (" + (row + origin) + "," + (column + origin) + "), outside the " + sheet.rows() + "×"
                                + sheet.columns() + " grid");
                return List.of();
            }
            cells.add(row * sheet.columns() + column);
        }
        return cells;
    }

    private void stepCost(Assignment assignment) {
        CodeScanner code = new CodeScanner(text.content(), assignment.offset());
        String cost = code.text();
        code.advance();
        boolean alone = !code.isMark("+-*/") && (code.isFirstOnLine() || code.kind() != CodeScanner.Kind.WORD);
        if (!alone || !cost.matches("\\d{1,6}(\\.\\d{0,7})?") || Double.parseDouble(cost) < 0.001) {
            leaveOut(assignment, "is not one positive number");
        } else if (Double.parseDouble(cost) != 1) {
            draft.setRule("cost", cost);
            draft.remark("step cost " + cost);
        }
    }

    private void leaveOut(Assignment assignment, String why) {
        draft.doubt(text.position(assignment.offset()) + ": " + assignment.name() + " " + why + ", so it is left out.");
    }
}
