package searchlight.format.table;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.Fit;
import searchlight.format.reader.Ledger;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.NamedPart;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Reading;
import searchlight.format.reader.Use;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;
import searchlight.model.tiles.Board;
import searchlight.model.tiles.BoardText;
import searchlight.model.tiles.TilePuzzle;

/** Finds the boards of a sliding puzzle in lines of text: a start, perhaps a goal, or several puzzles. */
public final class Boards {
    private static final int LONGEST_TEXT = 200_000;

    /** The most lines that a board takes: its size, then sixteen tiles, one to a line. */
    private static final int TALLEST = 17;

    /** The most digits in a board: one for its size, and two for each of sixteen tiles. */
    private static final int MOST_DIGITS = 33;

    private static final Pattern LABEL = Pattern.compile("\\W*\\p{L}{2,}[\\p{L}_ ]*(\\d* ?[:=]|\\d*\\W*$)?");
    private static final Pattern GOAL_LABEL = Pattern.compile("(?i).*(goal|target|final|end|solved).*");
    private static final Pattern WORD = Pattern.compile("[\\w*]+:?");
    private static final List<String> USUAL_GOALS = List.of("012345678", "123804765");

    private record Found(Board board, List<Line> lines, boolean isGoal) {}

    private final ReadOptions options;
    private final boolean saysWhetherSolvable;
    private final List<Found> found = new ArrayList<>();

    /** The lines with digits that are in no board. */
    private final List<Line> others = new ArrayList<>();

    private Boards(List<Line> lines, ReadOptions options) {
        this.options = options;
        saysWhetherSolvable =
                lines.stream().limit(2).anyMatch(line -> line.text().matches("(?i).*puzzle is (un)?solvable.*"));
        boolean isGoal = false;
        for (int at = 0; at < lines.size() && others.size() < TALLEST; at++) {
            Matcher label = LABEL.matcher(lines.get(at).text());
            if (label.lookingAt()) {
                isGoal = GOAL_LABEL.matcher(label.group()).matches();
                lines.set(at, lines.get(at).from(label.end()));
            }
            Optional<Found> board = longestBoard(lines.subList(at, Math.min(lines.size(), at + TALLEST)), isGoal);
            if (board.isPresent()) {
                found.add(board.get());
                at += board.get().lines().size() - 1;
                isGoal = false;
            } else if (lines.get(at).text().matches(".*\\d.*")) {
                others.add(lines.get(at));
            }
        }
    }

    public static List<Reading> readings(SourceText text, ReadOptions options) {
        boolean asked = options.kind() == MapKind.TILES;
        long digits = text.content()
                .chars()
                .limit(LONGEST_TEXT)
                .filter(Character::isDigit)
                .distinct()
                .count();
        if (text.content().length() > LONGEST_TEXT || (digits < 5 && !asked)) {
            return List.of();
        }
        List<Line> lines = text.filledLines().toList();
        Boards plain = new Boards(new ArrayList<>(lines), options);
        Boards paired = new Boards(halves(lines), options);
        Boards boards = paired.areJustTwo() && !plain.areJustTwo() ? paired : plain;
        if (boards.found.isEmpty()) {
            // A board with a typing mistake is refused as a board, and does not become a map of costs.
            Fit fit = isNearlyBoard(boards.others) ? Fit.LIKELY : Fit.ON_REQUEST;
            return List.of(new Reading(
                    MapKind.TILES,
                    fit,
                    () -> open(BoardText.parse(text.content()), Optional.empty(), options, new Ledger())));
        }
        boolean alone = boards.others.stream()
                        .allMatch(line ->
                                numbers(line.text()).size() <= 2 || !line.text().matches("[\\d\\W]*"))
                && boards.others.size() <= 2 * boards.found.size()
                && boards.found.get(0).board().squares() > 4;
        // A table of 1 to 9 is as good a map of costs. One of 1 to 16 is seldom that, unless the options say so.
        Found first = boards.found.get(0);
        Fit withoutBlank = first.board().squares() > 9 ? Fit.CLEAR : Fit.LIKELY;
        Fit fit = lacksBlank(first.lines().stream().map(Line::text).collect(joining("\n"))) ? withoutBlank : Fit.SURE;
        return List.of(new Reading(MapKind.TILES, alone ? fit : Fit.ON_REQUEST, boards::open));
    }

    private boolean areJustTwo() {
        return found.size() == 2 && others.isEmpty() && found.get(0).board().squares() > 6;
    }

    /** The left halves of a few lines, and then their right halves, since books print the start and the goal side by side. */
    private static List<Line> halves(List<Line> lines) {
        List<Line> left = new ArrayList<>();
        List<Line> right = new ArrayList<>();
        for (Line line : lines) {
            List<MatchResult> words =
                    WORD.matcher(line.head(Line.HEAD)).results().toList();
            if (words.isEmpty() || words.size() % 2 == 1 || lines.size() > TALLEST) {
                return List.of();
            }
            left.add(line.part(0, words.get(words.size() / 2 - 1).end()));
            right.add(line.from(words.get(words.size() / 2).start()));
        }
        left.addAll(right);
        return left;
    }

    private static Optional<Found> longestBoard(List<Line> lines, boolean isGoal) {
        int most = 0;
        for (long digits = 0;
                most < lines.size() && !LABEL.matcher(lines.get(most).text()).lookingAt();
                most++) {
            digits += lines.get(most).text().chars().filter(Character::isDigit).count();
            if (digits > MOST_DIGITS && most > 0) {
                break;
            }
        }
        for (int count = most; count > 0 && !lines.get(0).isBlank(); count--) {
            Optional<Board> board = parsed(aligned(lines.subList(0, count)));
            if (board.isPresent()) {
                return Optional.of(new Found(board.get(), List.copyOf(lines.subList(0, count)), isGoal));
            }
        }
        return Optional.empty();
    }

    /** The lines as they stand under each other, less the margin that all have. A gap at either end of one may be the blank. */
    private static String aligned(List<Line> lines) {
        List<String> placed = lines.stream()
                .map(line ->
                        line.content().substring(line.origin(), line.start()).replaceAll("\\S", " ") + line.text())
                .toList();
        int margin = placed.stream()
                .mapToInt(line -> line.length() - line.stripLeading().length())
                .min()
                .orElseThrow();
        return placed.stream().map(line -> line.substring(margin)).collect(joining("\n"));
    }

    /** Whether the text has each of 1 to 9, or of 1 to 16, and no other number. */
    public static boolean lacksBlank(String text) {
        List<Integer> tiles = numbers(text).stream().sorted().toList();
        return Stream.of(9, 16)
                .anyMatch(size ->
                        tiles.equals(IntStream.rangeClosed(1, size).boxed().toList()));
    }

    /** Programs write the blank as -1 too, or as the number after the last tile. */
    public static Optional<Board> parsed(String text) {
        String blank = lacksBlank(text) ? Integer.toString(numbers(text).size()) : "-1";
        try {
            return Optional.of(BoardText.parse(text.replaceAll("(?<![\\w-])" + blank + "(?![\\w-])", "0")));
        } catch (InputException noBoard) {
            return Optional.empty();
        }
    }

    private static boolean isNearlyBoard(List<Line> lines) {
        List<Integer> tiles = lines.stream()
                .map(line -> numbers(line.text()))
                .filter(row -> row.size() > 2)
                .flatMap(List::stream)
                .toList();
        return List.of(9, 16, 25).contains(tiles.size())
                && tiles.contains(0)
                && tiles.stream().filter(tile -> tile < tiles.size()).distinct().count() >= tiles.size() - 1;
    }

    private static List<Integer> numbers(String text) {
        return Stream.of(text.split("\\D+"))
                .filter(number -> number.matches("\\d{1,4}"))
                .map(Integer::valueOf)
                .toList();
    }

    private OpenedFile open() {
        Optional<Found> goal = found.size() < 2
                ? Optional.empty()
                : found.stream().filter(Found::isGoal).findFirst().or(this::secondAsGoal);
        List<Found> starts = found.stream()
                .filter(each -> !each.isGoal() && !goal.equals(Optional.of(each)))
                .toList();
        List<Found> offered = starts.isEmpty() ? found : starts;
        return NamedPart.choose(
                IntStream.range(0, offered.size())
                        .mapToObj(
                                index -> new NamedPart("" + (index + 1), "board", () -> open(offered.get(index), goal)))
                        .toList(),
                options);
    }

    /** Of two boards with no labels, one that books use as a goal is the goal. */
    private Optional<Found> secondAsGoal() {
        if (found.size() != 2) {
            return Optional.empty();
        }
        return Stream.of(found.get(1), found.get(0))
                .filter(each -> each.board().equals(TilePuzzle.of(each.board()).goal())
                        || IntStream.range(0, each.board().squares())
                                .allMatch(at -> each.board().tile(at) == at)
                        || USUAL_GOALS.contains(each.board().toString())
                        || options.ends().goals().contains(each.board().toString()))
                .findFirst();
    }

    private OpenedFile open(Found start, Optional<Found> sharedGoal) {
        int next = found.indexOf(start) + 1;
        Optional<Found> goal =
                next < found.size() && found.get(next).isGoal() ? Optional.of(found.get(next)) : sharedGoal;
        Ledger ledger = new Ledger();
        for (Found each : found) {
            Use use = each.equals(start) ? Use.START : goal.equals(Optional.of(each)) ? Use.GOAL : Use.REMARK;
            each.lines().forEach(line -> ledger.mark(line, use));
        }
        Board board = start.board();
        List<Integer> sizes =
                List.of(board.rows(), board.columns(), board.squares(), board.squares() - 1, found.size());
        others.stream()
                .filter(line -> sizes.containsAll(numbers(line.text())))
                .forEach(line -> ledger.mark(line, Use.SIZE));
        if (found.size() == 2
                && goal.isEmpty()
                && options.gridName().isEmpty()
                && options.ends().goals().isEmpty()) {
            Found second = found.get(1);

            ledger.ask(
                    "Line " + second.lines().get(0).number()
                            + ": This second board may be the goal, or another puzzle.",
                    List.of(
                            aimingAt("Take it as the goal", second.board()),
                            FileQuestion.Choice.skipping(
                                    LineSet.of(second.lines().stream().mapToInt(Line::number)))));
        }
        if (saysWhetherSolvable && goal.isEmpty() && options.ends().goals().isEmpty()) {
            ledger.ask(
                    "It says whether the board can be solved, but not for which goal.",
                    List.of(aimingAtUsual(board), aimingAt("Wind the tiles round the blank", spiral(board))));
        }
        return open(board, goal.map(Found::board), options, ledger);
    }

    public static Choice aimingAt(String label, Board goal) {
        return new Choice(label, given -> given.withEnds(List.of(), List.of(goal.toString())));
    }

    public static Choice aimingAtUsual(Board start) {
        return aimingAt("Take the usual goal", TilePuzzle.of(start).goal());
    }

    /** The tiles in order, clockwise from the top left, as in 123804765. */
    private static Board spiral(Board like) {
        int[] tiles = new int[like.squares()];
        int[] steps = {1, like.columns(), -1, -like.columns()};
        int[] lengths = {like.columns(), like.rows() - 1};
        int square = -1;
        int tile = 1;
        for (int side = 0; tile < tiles.length; side++) {
            for (int left = lengths[side % 2]--; left > 0; left--) {
                square += steps[side % steps.length];
                tiles[square] = tile++ % tiles.length;
            }
        }
        return Board.of(like.rows(), like.columns(), tiles);
    }

    /** A goal that the user has typed takes the place of the file's. */
    public static OpenedFile open(Board start, Optional<Board> written, ReadOptions options, Ledger ledger) {
        Optional<Board> goal = options.ends().goals().stream()
                .findFirst()
                .flatMap(Boards::parsed)
                .filter(typed -> typed.shape().equals(start.shape()))
                .or(() -> written);
        TilePuzzle puzzle = goal.map(TilePuzzle.of(start)::withGoal).orElse(TilePuzzle.of(start));
        String summary = start.shape() + " board " + start + (goal.isPresent() ? ", goal " : ", the usual goal ")
                + puzzle.goal();
        return OpenedFile.of(puzzle, summary, List.of(), List.of(), ledger.account());
    }
}
