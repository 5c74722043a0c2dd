package searchlight.model.tiles;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntUnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/**
 * Reads a board as courses write it: {@code 724506831}, numbers split by blanks or commas, rows on lines or split by
 * slashes, a list of lists, or a table drawn with bars. The blank is 0 or a sign such as _.
 */
public final class BoardText {
    private static final int LONGEST = 2000;
    private static final int HEX = 16;
    /** Text as long as a 5×5 board still counts as a board, so that the error can say that it is too large. */
    private static final int MOST_WORDS = 25;

    private static final Set<String> BLANKS =
            Set.of("_", "__", "--", "*", ".", "-", "#", "x", "b", "e", "blank", "none", "null", "□");
    /**
     * What may come before the board: a variable's name, as in "start =", or a line with just the side, such as "3".
     */
    private static final Pattern HEADING = Pattern.compile("^\\s*([a-z_][\\w ]*[=:]|[234] *\\n(?= *\\d+ +\\d))");

    private static final Pattern RULE = Pattern.compile(
            "(?m)^[ \\t+|:]*[-=─]{3}[-=+|: \\t\\u2500-\\u257f]*$|(?m)^[ \\t]*[┌├└+][-+\\u2500-\\u257f]+[ \\t]*$");
    private static final Pattern EMPTY_CELL =
            Pattern.compile("(?<=,) *(?=,)|(?<=[|│]) +(?=[|│])|' ?'|\" ?\"|(?m)^(?=[\\t,].*\\d)|(?<=\\d\\t)(?=\\t|$)");
    private static final Pattern OTHER_BLANK = Pattern.compile("(?<!\\w)[0_bex]-|-[0_bex](?!\\w)");
    private static final Pattern ROW_END = Pattern.compile("[\\n/;\\])}]|\\\\\\\\");
    private static final Pattern GAP = Pattern.compile("[\\s\\p{Zs},|│&\\[({'\"]+");

    private BoardText() {}

    /** The board, or an {@link InputException} that names what is wrong with it. */
    public static Board parse(String text) {
        return read(text, null);
    }

    /** The same, where tiles that are not split into rows take the shape of another board if they fill it. */
    public static Board parse(String text, Board like) {
        return read(text, like);
    }

    /**
     * Whether the text is meant as a board, faults and all, and not as a map: it is as small as one, and most of its
     * words are different numbers.
     */
    public static boolean resembles(String text) {
        if (text.length() > LONGEST) {
            return false;
        }
        List<String> words = rows(text).stream().flatMap(List::stream).toList();
        String tile = words.size() == HEX ? "\\d{1,2}|[a-f]" : "\\d{1,2}";
        long numbers =
                words.stream().filter(word -> word.matches(tile)).distinct().count();
        return words.size() <= MOST_WORDS && numbers > 2 && 3 * numbers >= 2L * words.size();
    }

    private static Board read(String text, @Nullable Board like) {
        if (text.length() > LONGEST) {
            throw new InputException("That is too long for a board, which has at most 16 squares.");
        }
        List<List<String>> rows = rows(text);
        List<String> words = rows.stream().flatMap(List::stream).toList();
        if (words.isEmpty()) {
            throw new InputException("The board is empty. Write it by rows with 0 for the blank, as in 724506831.");
        }
        boolean hex = words.size() == HEX && words.stream().allMatch(word -> word.length() == 1) && words.contains("a");
        int[] tiles = words.stream().mapToInt(word -> tile(word, hex)).toArray();
        Board shape = rows.size() > 1 ? shapeOfRows(rows, tiles) : shapeOfList(tiles, like);
        String faults = faults(tiles, shape);
        if (!faults.isEmpty()) {
            throw new InputException(faults);
        }
        return Board.of(shape.rows(), shape.columns(), tiles);
    }

    private static List<List<String>> rows(String text) {
        String plain = text.toLowerCase(Locale.ROOT).replace("\r", "");
        // A hyphen is the blank in "1-5/234/678". It separates tiles only if the blank is written some other way.
        plain = OTHER_BLANK.matcher(plain).find() ? plain.replaceAll("(?<=\\w)-(?=\\w)", " ") : plain;
        plain = RULE.matcher(HEADING.matcher(plain).replaceFirst("")).replaceAll("");
        List<List<String>> rows = spelledOut(split(plain));
        if (rows.stream().flatMap(List::stream).anyMatch(word -> word.matches("0+") || BLANKS.contains(word))) {
            return rows;
        }
        String filled = EMPTY_CELL.matcher(withGapFilled(plain)).replaceAll(" 0 ");
        // With no other sign of the blank, a comma that ends a row, as in "7,8,", has the blank after it.
        return spelledOut(split(filled.equals(plain) ? plain.replaceAll("(?m),[ ]*$", ",0") : filled));
    }

    /** Where lines are aligned and one lacks a tile that all the others have, the blank is written there. */
    private static String withGapFilled(String text) {
        List<String> lines = text.lines().filter(line -> !line.isBlank()).toList();
        int width = lines.stream().mapToInt(String::length).max().orElse(0);
        List<StringBuilder> padded = lines.stream()
                .map(line -> new StringBuilder(line + " ".repeat(width - line.length())))
                .toList();
        boolean aligned = lines.size() > 2 && text.matches("[\\d \\n]*");
        for (int column = width - 1; column >= 0 && aligned; column--) {
            int at = column;
            List<StringBuilder> lacking = padded.stream()
                    .filter(line -> !Character.isDigit(line.charAt(at)))
                    .toList();
            if (lacking.size() == 1 && lacking.get(0).charAt(at) == ' ' && isApart(lacking.get(0), at, text)) {
                lacking.get(0).setCharAt(at, '0');
                return String.join("\n", padded);
            }
        }
        return text;
    }

    /** Whether a 0 put here would not join another number. With no tile above 9, digits may touch. */
    private static boolean isApart(CharSequence line, int at, String text) {
        String around = line.subSequence(Math.max(0, at - 1), Math.min(line.length(), at + 2))
                .toString();
        return around.isBlank() || text.chars().filter(Character::isDigit).count() < ExactDistances.MOST_SQUARES;
    }

    private static List<List<String>> split(String text) {
        return ROW_END.splitAsStream(text)
                .map(row ->
                        GAP.splitAsStream(row).filter(word -> !word.isEmpty()).toList())
                .filter(row -> !row.isEmpty())
                .toList();
    }

    /** Takes apart tiles that are written with nothing between them: "724506831", or by rows, "724 506 831". */
    private static List<List<String>> spelledOut(List<List<String>> rows) {
        List<String> words = rows.stream().flatMap(List::stream).toList();
        boolean oneToALine = rows.size() == words.size();
        if (words.size() <= Board.LONGEST_SIDE
                && (rows.size() == 1 || oneToALine)
                && words.stream().allMatch(word -> word.length() > 1 && word.matches(".*\\d.*|[a-f]{4}"))) {
            return words.stream()
                    .map(word -> word.codePoints().mapToObj(Character::toString).toList())
                    .toList();
        }
        return oneToALine ? List.of(words) : rows;
    }

    private static int tile(String word, boolean hex) {
        if (word.matches(hex ? "[0-9a-f]" : "[0-9]{1,4}")) {
            return Integer.parseInt(word, hex ? HEX : 10);
        }
        if (BLANKS.contains(word)) {
            return Board.BLANK;
        }
        throw new InputException(Words.quote(word)
                + " is not a tile. Write a board's numbers by rows with 0 for the blank, as in 724506831.");
    }

    private static Board shapeOfRows(List<List<String>> rows, int[] tiles) {
        int columns = rows.stream().mapToInt(List::size).max().orElseThrow();
        if (rows.size() > Board.LONGEST_SIDE || columns > Board.LONGEST_SIDE) {
            throw new InputException("A board is from 2×2 to 4×4, and this is " + rows.size() + "×" + columns + ".");
        }
        for (int row = 0; row < rows.size(); row++) {
            if (rows.get(row).size() < columns) {
                int usual = rows.stream().mapToInt(List::size).sorted().toArray()[rows.size() / 2];
                int odd = rows.stream()
                        .map(other -> other.size() == usual)
                        .toList()
                        .indexOf(false);
                throw new InputException(("Row " + (odd + 1) + " has "
                                + Words.count(rows.get(odd).size(), "square") + ", not " + usual + ". "
                                + faults(tiles, Board.ordered(rows.size(), Math.max(Board.SHORTEST_SIDE, usual))))
                        .strip());
            }
        }
        return Board.ordered(rows.size(), columns);
    }

    /** A list does not say whether it is 2×3 or 3×2, so by itself it must be square. */
    private static Board shapeOfList(int[] tiles, @Nullable Board like) {
        if (like != null && like.squares() == tiles.length) {
            return like;
        }
        int side = Math.max(Board.SHORTEST_SIDE, (int) Math.round(Math.sqrt(tiles.length)));
        if (side > Board.LONGEST_SIDE) {
            throw new InputException("A board is from 2×2 to 4×4, and this has " + tiles.length + " squares.");
        }
        Board square = Board.ordered(side, side);
        if (tiles.length != square.squares()) {
            String faults = Math.abs(tiles.length - square.squares()) == 1 ? " " + faults(tiles, square) : "";
            boolean oblong = Set.of(6, 8, 12).contains(tiles.length)
                    && Arrays.stream(tiles).max().orElseThrow() < tiles.length;
            throw new InputException(
                    "This has " + Words.count(tiles.length, "square") + ", and a square board has 4, 9 or 16." + faults
                            + (oblong ? " For another shape split the rows, as in 123/450." : ""));
        }
        return square;
    }

    /** Sentences that name every tile that is missing, repeated or too large; empty if there is none. */
    private static String faults(int[] tiles, Board shape) {
        int squares = shape.squares();
        IntUnaryOperator count = tile ->
                (int) Arrays.stream(tiles).filter(other -> other == tile).count();
        List<String> faults = new ArrayList<>();
        Arrays.stream(tiles)
                .filter(tile -> tile >= squares)
                .distinct()
                .sorted()
                .limit(1)
                .forEach(tile -> faults.add("A " + shape.shape() + " board has no tile " + tile + "."));
        faults.add(sentence(IntStream.range(0, squares).filter(tile -> count.applyAsInt(tile) > 1), "repeated"));
        faults.add(sentence(IntStream.range(0, squares).filter(tile -> count.applyAsInt(tile) == 0), "missing"));
        return faults.stream().filter(fault -> !fault.isEmpty()).collect(joining(" "));
    }

    private static String sentence(IntStream tiles, String fault) {
        List<String> names = tiles.mapToObj(tile -> tile == Board.BLANK ? "the blank (0)" : "tile " + tile)
                .toList();
        return names.isEmpty()
                ? ""
                : Words.capitalised(Words.list(names, "and")) + (names.size() == 1 ? " is " : " are ") + fault + ".";
    }
}
