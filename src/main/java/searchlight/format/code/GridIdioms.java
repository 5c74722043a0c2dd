package searchlight.format.code;

import java.util.List;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;

/** What a search's own code shows of its grid: which number of a position comes first, and whether it steps diagonally. */
final class GridIdioms {
    private static final Pattern Y_THEN_X =
            Pattern.compile("\\[(\\w*_|n|new|next)?[yY]\\d?]\\[(\\w*_|n|new|next)?[xX]\\d?]");
    private static final Pattern X_THEN_Y =
            Pattern.compile("\\[(\\w*_|n|new|next)?[xX]\\d?]\\[(\\w*_|n|new|next)?[yY]\\d?]");
    private static final Pattern PAIR_X_Y = Pattern.compile("\\bx, ?y\\b");
    private static final Pattern PAIR_Y_X = Pattern.compile("\\by, ?x\\b");

    private static final String OFFSETS =
            "[(\\[{] ?-1, ?0, ?1 ?[)\\]}]|range\\(\\w* ?- ?1, ?(?:\\w+ ?\\+ ?)?2\\)|= ?\\w* ?- ?1; ?\\w+ ?(?:<= ?(?:\\w+ ?\\+ ?)?1|< ?(?:\\w+ ?\\+ ?)?2);";

    /** Two loops over -1, 0 and 1, one inside the other, and the lines after them. */
    private static final Pattern ALL_AROUND =
            Pattern.compile("(?:for[^\\n]{1,40}(?:" + OFFSETS + ")[^\\n]{0,20}\\s{0,99}for[^\\n]{1,40}(?:" + OFFSETS
                    + ")|product\\((?:" + OFFSETS + "), ?repeat ?= ?2)(?<body>(?:[^\\n]*+\\n?){1,4})");

    /** As in {@code (r - 1, c + 1)} and {@code grid[r + 1][c + 1]}. */
    private static final Pattern DIAGONAL =
            Pattern.compile("[\\w\\]] ?([-+]) ?1(?:, ?|]\\[)[\\w.\\[\\]]{1,40} ?([-+]) ?1[)\\],]");

    private static final Pattern ROOT_OF_TWO = Pattern.compile(
            "(?i)sqrt\\W?2|\\b2 ?\\*\\* ?0?\\.5|\\b1\\.4|[=?] ?14\\b|\\b14 if|(sqrt|hypot)\\((pow\\()?d[a-z]\\b");
    private static final Pattern BESIDE_DIAGONAL =
            Pattern.compile("\\[\\w+ ?\\+ ?d\\w+]\\[\\w+]|\\[n([a-z])]\\[[a-z]]|(?i:corner.?cut|cut.{0,5}corner)");

    /** A test that leaves the diagonals out again, such as {@code abs(dx) == abs(dy)} or {@code dx * dy != 0}. */
    private static final Pattern SKIPS_DIAGONALS =
            Pattern.compile("abs\\(|d\\w ?\\* ?d\\w|!= ?0 (and|&&)|== ?0 (or|\\|\\|)|\\bif d\\w and d\\w");

    /** The program with the grid's own cells left out, since they may be millions. */
    private final String code;

    private final Value grid;

    GridIdioms(SourceText source, Value grid) {
        this.grid = grid;
        code = source.content().substring(0, grid.start) + source.content().substring(grid.end);
    }

    /** Whether its pairs are (x, y), as it shows by looking them up as {@code grid[y][x]} or says on the line of an end. */
    boolean putsXFirst(Line end) {
        Predicate<Pattern> has = idiom -> idiom.matcher(code).find();
        boolean saysSo = PAIR_X_Y.matcher(end.head(Line.HEAD)).find() && !code.contains("][");
        return (saysSo || has.test(Y_THEN_X)) && has.test(PAIR_X_Y) && !has.test(X_THEN_Y) && !has.test(PAIR_Y_X);
    }

    /** Where it first steps diagonally: in loops over all eight neighbours, or with each of the four diagonals written out. */
    OptionalInt stepsDiagonally() {
        Matcher loops = ALL_AROUND.matcher(code);
        if (loops.find() && !SKIPS_DIAGONALS.matcher(loops.group("body")).find()) {
            return OptionalInt.of(inSource(loops.start()));
        }
        List<MatchResult> steps = DIAGONAL.matcher(code).results().toList();
        return steps.stream()
                                .map(step -> step.group(1) + step.group(2))
                                .distinct()
                                .count()
                        == 4
                ? OptionalInt.of(inSource(steps.get(0).start()))
                : OptionalInt.empty();
    }

    boolean pricesDiagonals() {
        return ROOT_OF_TWO.matcher(code).find();
    }

    /** Whether it looks at the cells beside a diagonal step, as with {@code grid[r + dr][c]}. */
    boolean guardsCorners() {
        return BESIDE_DIAGONAL.matcher(code).find();
    }

    private int inSource(int offset) {
        return offset + (offset < grid.start ? 0 : grid.end - grid.start);
    }
}
