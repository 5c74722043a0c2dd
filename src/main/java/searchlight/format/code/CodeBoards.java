package searchlight.format.code;

import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.code.ProgramData.Named;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.Fit;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Reading;
import searchlight.format.reader.Use;
import searchlight.format.table.Boards;
import searchlight.format.text.Line;
import searchlight.model.option.Words;
import searchlight.model.tiles.Board;
import searchlight.model.tiles.TilePuzzle;

/** The boards of a sliding puzzle that a program holds, and which of them are its starts and its goal. */
final class CodeBoards {
    /** Six tiles and a closing quote. */
    private static final int SHORTEST = 7;

    private static final int MOST_CHOICES = 6;
    private static final String NAME =
            "(?i).*(start|init|state|board|puzzle|tiles|goal|final|target|solution|solved|source|src).*";

    private final ProgramData program;
    private final ReadOptions options;
    private final List<Named> all;
    private final Set<Named> lists = new HashSet<>();

    CodeBoards(ProgramData program, ReadOptions options) {
        this.program = program;
        this.options = options;

        all = Stream.concat(
                        program.grids.stream().flatMap(this::boardsIn),
                        program.named.stream()
                                .map(CodeBoards::asArgument)
                                .filter(each -> isNamedAsBoard(each) || isFullBoard(each)))
                .filter(each -> !each.value().isCall() && board(each).isPresent())
                .distinct()
                .sorted(Comparator.comparingInt(Named::start))
                .toList();
    }

    /** A call's one argument goes by the call's name, as in the fact {@code start_state([1, 2, 0])}. */
    private static Named asArgument(Named each) {
        Value value = each.value();
        return each.name().isEmpty() && value.isCall() && value.unwrapped() != value
                ? new Named(value.lastName(), value.unwrapped(), each.definition())
                : each;
    }

    /** A table is one board, or has one in each row. */
    private Stream<Named> boardsIn(CodeGrid table) {
        List<Named> rows = table.rows().stream()
                .limit(Line.HEAD)
                .map(row -> new Named(table.name(), row, table.whole().definition()))
                .toList();
        if (rows.size() > 1 && rows.stream().allMatch(row -> board(row).isPresent())) {
            lists.add(table.whole());
            return rows.stream();
        }
        return Stream.of(table.whole());
    }

    boolean contains(Named value) {
        return all.contains(value) || lists.contains(value);
    }

    boolean isEmpty() {
        return all.isEmpty();
    }

    /** A list with each of 0 to 8, or of 0 to 15, once is a board whatever its name. */
    private static boolean isFullBoard(Named each) {
        return each.isWhole()
                && each.value().isList()
                && !each.name().isEmpty()
                && List.of(9, 16).contains(each.value().items.size());
    }

    private static boolean isNamedAsBoard(Named each) {
        return each.name().matches(NAME) || CodeGrid.isGridName(each.name());
    }

    /** A table of 1 to 9 may be costs, unless its name says otherwise. */
    private static Optional<Board> board(Named each) {
        Value value = each.value().unwrapped();
        if (value.end - value.start > 2 * Line.HEAD
                || value.end - value.start < SHORTEST
                || !value.isPlain()
                || value.isCall()) {
            return Optional.empty();
        }
        Function<Value, String> tiles = row -> row.all()
                .filter(Value::isWord)
                .map(tile -> tile.text.isBlank() ? "0" : tile.text)
                .collect(joining(" "));
        String written =
                value.isWord() ? value.text : value.values().stream().map(tiles).collect(joining("\n"));
        return Boards.parsed(written)
                .filter(board -> board.squares() > 4
                        && (!Boards.lacksBlank(written) || each.name().matches(NAME)));
    }

    /** It is named so, or is compared with as in {@code return state == [1, 2, 3, 8, 0, 4, 7, 6, 5]}. */
    private static boolean isGoal(Named board) {
        return board.name().matches("(?i).*(goal|fin(al|$)|target|end|solved|solution).*")
                || board.name().toLowerCase(Locale.ROOT).matches(Surroundings.GOALS)
                || (board.name().isEmpty()
                        && board.definition().statement.phrases().stream().anyMatch(phrase -> phrase.is("==")));
    }

    /** A program keeps a solved board as its goal, or shuffles it, unless it calls it the start. */
    private boolean isLeftSolved(Named each) {
        Board board = board(each).orElseThrow();
        return board.equals(TilePuzzle.of(board).goal())
                && !each.name().matches("(?i).*(start|init).*")
                && program.hasLogic();
    }

    /** Each board that is not a goal, with the goal that belongs to it. */
    List<Reading> readings(BiFunction<Reading.Part, Integer, Surroundings> surroundings) {
        Set<Value> offered = new HashSet<>();
        List<Named> starts = all.stream()
                .filter(board -> offered.add(board.value()) && !isGoal(board) && !isLeftSolved(board))
                .toList();
        boolean someAreNamed = starts.stream().anyMatch(CodeBoards::isNamedAsBoard);
        return starts.stream()
                .map(start -> {
                    Reading.Part part = program.part(start.name(), start.start(), false);
                    return new Reading(
                            part,
                            MapKind.TILES,
                            isNamedAsBoard(start) || !someAreNamed ? Fit.PLAUSIBLE : Fit.POSSIBLE,
                            () -> open(
                                    start,
                                    starts,
                                    surroundings.apply(
                                            part, start.definition().scope.function())));
                })
                .toList();
    }

    private OpenedFile open(Named start, List<Named> starts, Surroundings around) {
        List<String> typed = options.ends().goals();
        Board first = board(start).orElseThrow();
        Optional<Named> goal = around.takeEnd(
                each -> isGoal(asArgument(each))
                        && board(each)
                                .filter(board -> board.squares() == first.squares())
                                .isPresent(),
                typed);
        around.use(start.value(), start.definition());
        // Only a name tells a second puzzle from the goal, or from a table of weights.
        List<Named> strangers = starts.stream()
                .filter(other -> around.isInScope(other)
                        && !other.name().isEmpty()
                        && !isNamedAsBoard(other)
                        && !first.equals(board(other).orElseThrow()))
                .filter(other ->
                        !other.name().replaceAll("\\d", "").equals(start.name().replaceAll("\\d", "")))
                .toList();
        if (goal.isEmpty() && typed.isEmpty()) {
            askAboutGoal(first, strangers, around);
        } else if (goal.isPresent()
                && !strangers.isEmpty()
                && !isNamedAsBoard(start)
                && !program.isSearched(start.name())
                && options.gridName().isEmpty()) {
            around.ledger.ask(
                    "The names of its boards do not say which is the start.",
                    starts.stream()
                            .map(Named::name)
                            .distinct()
                            .limit(MOST_CHOICES)
                            .map(name -> new Choice("Start from " + name, given -> given.withGrid(name)))
                            .toList());
        }
        around.mark(start, Use.START);
        goal.ifPresent(each -> around.mark(each, Use.GOAL));
        return Boards.open(first, goal.flatMap(CodeBoards::board), options, around.ledger);
    }

    /** With no goal the usual one is taken, so anything that may be the program's own is a question. */
    private void askAboutGoal(Board start, List<Named> strangers, Surroundings around) {
        Predicate<Named> mayBeGoal = each -> each.value().items.size() == start.squares()
                || (around.isInScope(each)
                        && !each.value().isWord()
                        && each.value().all().anyMatch(Value::isNumber));
        around.find(around.called(Surroundings.GOALS).and(mayBeGoal))
                .ifPresent(unread -> around.askAbout(
                        unread,
                        "If it is the goal, write it as in goal = [1, 2, 3, 8, 0, 4, 7, 6, 5], with each tile once."));
        Board usual = TilePuzzle.of(start).goal();
        if (strangers.isEmpty()
                && all.stream().noneMatch(other -> usual.equals(board(other).orElseThrow()))
                && program.hasLogic()) {
            Board blankFirst = Board.of(
                    start.rows(),
                    start.columns(),
                    IntStream.range(0, start.squares()).toArray());
            around.ledger.ask(
                    "The program does not write its goal out as a board.",
                    List.of(Boards.aimingAtUsual(start), Boards.aimingAt("Put the blank first", blankFirst)));
        }
        for (Named other : strangers) {
            Board board = board(other).orElseThrow();
            if (board.squares() == start.squares() && !board.equals(usual)) {
                around.ask(
                        other.definition().statement,
                        Words.quote(other.name()) + " may be the goal, or another puzzle.",
                        Boards.aimingAt("Take it as the goal", board),
                        Boards.aimingAtUsual(start));
            }
        }
    }
}
