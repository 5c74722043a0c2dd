package searchlight.model.sensorless;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.model.grid.Direction;
import searchlight.model.option.InputException;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;
import searchlight.model.problem.LimitException;
import searchlight.model.problem.Plan;
import searchlight.model.run.Budget;

/** Moves for the tokens, as people write and read them. */
public record MoveList(List<Direction> moves) {
    public static final MoveList EMPTY = new MoveList(List.of());
    public static final int MOST_TYPED = 10_000;

    private static final double SECONDS_TO_FOLLOW = 2;
    private static final String EXAMPLES = " Write moves as LLDD, left left down, 3 left 4 down or left ×3, down ×4.";
    private static final Pattern SEPARATORS = Pattern.compile("(?:->|[\\s\\h,;.:'\"()\\[\\]-])*+");
    private static final String MOVE = "(?<move>up|left|down|right|[uldr^<v>↑←↓→])";
    private static final Pattern COUNT_FIRST = Pattern.compile(
            "(?:(?<before>\\d++)\\h*+[x×*]?\\h*+)?" + MOVE + "(?:\\h*+[x×*]\\h*+(?<after>\\d++))?",
            Pattern.CASE_INSENSITIVE);
    private static final Pattern COUNT_LAST =
            Pattern.compile("(?<before>)" + MOVE + "(?:\\h*+[x×*]?\\h*+(?<after>\\d++))?", Pattern.CASE_INSENSITIVE);
    /**
     * In "left 3 down 2" a count follows its move, and in "3 left 2 down" it comes first. This matches a list that
     * begins the first way.
     */
    private static final Pattern OPENS_WITH_COUNT_LAST =
            Pattern.compile("\\W*+" + MOVE + "\\h*+\\d", Pattern.CASE_INSENSITIVE);
    /** A count with no move after it also shows that counts follow their moves. */
    private static final Pattern DANGLING_COUNT = Pattern.compile("\\d\\h*+(?:[,;.\\v]|$)");

    private static final Pattern COUNT_OF_A_WORD = Pattern.compile("\\d++\\h++(?=\\p{L})");
    private static final String SYMBOLS = "uldr^<v>↑←↓→";

    /** The same move several times over, from this index of the list. */
    public record Stretch(Direction move, int first, int count) {
        public String text() {
            return count == 1 ? move.word() : move.word() + " ×" + count;
        }
    }

    public MoveList {
        moves = List.copyOf(moves);
    }

    public static MoveList of(Plan plan) {
        return ofActions(IntStream.range(0, plan.length()).map(plan::action).toArray());
    }

    public static MoveList ofActions(int... actions) {
        return new MoveList(Arrays.stream(actions).mapToObj(Direction::ofAction).toList());
    }

    /** Reads letters, words or arrows, each with an optional count, or throws an {@link InputException}. */
    public static MoveList parse(String text) {
        Matcher term = (countsComeLast(text) ? COUNT_LAST : COUNT_FIRST).matcher(text);
        Matcher gap = SEPARATORS.matcher(text);
        List<Direction> moves = new ArrayList<>();
        for (int at = skip(gap, 0, text); at < text.length(); at = skip(gap, term.end(), text)) {
            if (!term.region(at, text.length()).lookingAt()) {
                Matcher counted = COUNT_OF_A_WORD.matcher(text).region(at, text.length());
                int fault = counted.lookingAt() ? counted.end() : at;
                throw new InputException(Words.quote(wordAround(text, fault)) + " at character " + (fault + 1)
                        + " is not a move." + EXAMPLES);
            }
            long count = count(term.group("before")) * count(term.group("after"));
            if (moves.size() + count > MOST_TYPED) {
                throw new InputException("A move list may hold at most " + Words.count(MOST_TYPED, "move") + ".");
            }
            int symbol =
                    SYMBOLS.indexOf(Character.toLowerCase(term.group("move").charAt(0)));
            moves.addAll(Collections.nCopies((int) count, Direction.ofAction(symbol % TokenMaze.MOVES)));
        }
        if (moves.isEmpty()) {
            throw new InputException("There are no moves in that text." + EXAMPLES);
        }
        return new MoveList(moves);
    }

    private static boolean countsComeLast(String text) {
        return OPENS_WITH_COUNT_LAST.matcher(text).lookingAt()
                || (!text.strip().matches("(?s)\\d.*")
                        && DANGLING_COUNT.matcher(text).find());
    }

    private static int skip(Matcher gap, int from, String text) {
        return gap.region(from, text.length()).lookingAt() ? gap.end() : from;
    }

    private static long count(@Nullable String digits) {
        if (digits == null || digits.isEmpty()) {
            return 1;
        }
        return Numbers.whole("A move's count", digits, 1, MOST_TYPED);
    }

    private static String wordAround(String text, int at) {
        int from = at;
        int to = at + 1;
        while (from > 0 && Character.isLetter(text.charAt(from - 1))) {
            from--;
        }
        while (to < text.length() && Character.isLetterOrDigit(text.charAt(to))) {
            to++;
        }
        return text.substring(from, to);
    }

    public int size() {
        return moves.size();
    }

    public int[] actions() {
        return moves.stream().mapToInt(Direction::ordinal).toArray();
    }

    /** What these moves do in the maze, whether or not they solve it. Throws a {@link LimitException} if that is too much to hold. */
    public Plan planFor(SensorlessPuzzle puzzle) {
        Budget budget = Budget.ofSeconds(SECONDS_TO_FOLLOW);
        TokenProblem problem = new TokenProblem(puzzle, budget);
        int state = problem.start();
        for (Direction move : moves) {
            state = problem.after(state, move.ordinal());
            if (budget.isStopped()) {
                throw new LimitException("That is too many moves to follow for so many tokens.");
            }
        }
        return problem.follow(actions());
    }

    public MoveList then(MoveList more) {
        return new MoveList(Stream.concat(moves.stream(), more.moves.stream()).toList());
    }

    public MoveList first(int count) {
        return new MoveList(moves.subList(0, count));
    }

    public List<Stretch> stretches() {
        List<Stretch> stretches = new ArrayList<>();
        int first = 0;
        for (int index = 1; index <= size(); index++) {
            if (index == size() || moves.get(index) != moves.get(first)) {
                stretches.add(new Stretch(moves.get(first), first, index - first));
                first = index;
            }
        }
        return stretches;
    }

    /** Such as "left ×3, down ×3, right". {@link #parse} reads it back. */
    public String text() {
        return stretches().stream().map(Stretch::text).collect(joining(", "));
    }
}
