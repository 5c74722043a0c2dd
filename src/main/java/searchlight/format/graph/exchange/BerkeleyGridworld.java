package searchlight.format.graph.exchange;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.UnaryOperator;
import searchlight.format.reader.Account;
import searchlight.format.reader.Account.Span;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.GridRules;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;
import searchlight.model.slippery.Exits;
import searchlight.model.slippery.SlipRules;
import searchlight.model.slippery.SlipperyPuzzle;

/** The gridworld of one of Berkeley's tests: _ is open, # a wall, S the start, and a number an exit with that payoff. */
final class BerkeleyGridworld {
    private final BerkeleyKeys keys;
    private final List<Span> spans = new ArrayList<>();
    private final List<String> assumed = new ArrayList<>();

    BerkeleyGridworld(BerkeleyKeys keys) {
        this.keys = keys;
    }

    /** A rule that the test leaves out has the value that Berkeley's gridworld.py gives it. */
    OpenedFile open() {
        SlipperyPuzzle world = map();
        world = withRule(world, SlipRules.DISCOUNT, "discount", "0.9", text -> text);
        world = withRule(world, SlipRules.SUCCESS, "noise", "0.2", BerkeleyGridworld::success);
        world = withRule(world, SlipRules.REWARD, "livingReward", "0", text -> text);
        String summary =
                world.summary() + ", " + Words.count(world.exits().payoffs().size(), "exit") + ", "
                        + world.rules().summary();
        List<String> doubts = assumed.isEmpty()
                ? List.of()
                : List.of("The test leaves out some rules, so it has Berkeley's " + Words.list(assumed, "and") + ".");
        return OpenedFile.of(world, summary, doubts, List.of(), Account.NONE.withSpans(spans));
    }

    private SlipperyPuzzle map() {
        List<Line> rows = keys.block("grid");
        int width = LineWords.of(rows.get(0)).size();
        Grid.checkSize(rows.size(), width);
        byte[] cells = new byte[rows.size() * width];
        List<Integer> starts = new ArrayList<>();
        StringJoiner exits = new StringJoiner(";");
        for (int row = 0; row < rows.size(); row++) {
            List<Field> words = LineWords.of(rows.get(row));
            if (words.size() != width) {
                throw rows.get(row)
                        .error(
                                0,
                                "This row has " + Words.count(words.size(), "cell") + ", and the first has " + width
                                        + ".");
            }
            for (int column = 0; column < width; column++) {
                Field cell = words.get(column);
                boolean isStart = cell.text().equalsIgnoreCase("S");
                cells[row * width + column] = cell.text().equals("#") ? Grid.WALL : Grid.OPEN;
                spans.add(new Span(cell.start(), cell.end(), isStart ? Use.START : Use.CELLS));
                if (isStart && starts.isEmpty()) {
                    starts.add(row * width + column);
                } else if (cell.isNumber()) {
                    exits.add(row + "," + column + "=" + cell.text());
                } else if (!cell.text().matches("[_#]")) {
                    throw cell.error("A cell is _, #, a payoff or the one S, and not " + cell.quoted() + ".");
                }
            }
        }
        GridPuzzle plain = new GridPuzzle(new Grid(rows.size(), width, cells), GridRules.DEFAULT, starts, List.of());
        return SlipperyPuzzle.of(plain).with(Exits.KEY, exits.toString());
    }

    private SlipperyPuzzle withRule(
            SlipperyPuzzle world, String rule, String key, String usual, UnaryOperator<String> conversion) {
        Optional<Field> given = keys.value(key);
        if (given.isEmpty()) {
            if (!usual.equals("0")) {
                assumed.add(key + " of " + usual);
            }
            return world.with(rule, conversion.apply(usual));
        }
        spans.add(new Span(given.get().start(), given.get().end(), Use.SETTING));
        return given.get().read(text -> world.with(rule, conversion.apply(text)));
    }

    private static String success(String noise) {
        return BigDecimal.ONE
                .subtract(Numbers.decimal("The noise", noise, 0, 1))
                .toPlainString();
    }
}
