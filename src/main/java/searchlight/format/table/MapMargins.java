package searchlight.format.table;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import searchlight.format.reader.Ledger;
import searchlight.format.reader.Use;
import searchlight.format.sheet.GivenEnds;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.StatedMeanings;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;
import searchlight.model.grid.Grid;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** Parts a text into the rows of its map and what stands round them: titles, comments, rules and robots. */
public final class MapMargins {
    public static final String CELL_WORDS =
            "true|false|wall|blocked|open|free|empty|start|goal|end|exit|finish|inf|nan|none|null";

    static final String TOO_TALL = "A map has at most " + Grid.LONGEST_SIDE + " rows, and this one has more.";

    /** Thin walls take two lines a row, and blank lines may double that. */
    private static final int MOST_LINES = 4 * Grid.LONGEST_SIDE;

    private static final Pattern WORD = Pattern.compile("\\p{L}{2,}");
    private static final Pattern CAPITALISED = Pattern.compile("\\p{Lu}\\p{Ll}{2,}");
    private static final Pattern NAMED_END =
            Pattern.compile("(?i)(start|goal|end)(\\s*[:=]|\\s+\\(|\\s+\\d+[, ]+\\d+$)|\\p{L} ?= ?-?\\d*\\.\\d");
    private static final Pattern PLACED_END = Pattern.compile(
            "(?i)(?:(?<start>start)|goal|end)\\s*(?:\\((?:(?<x>x), ?y|(?<row>row), ?col\\w*)\\)\\s*)?[:=]?\\s*"
                    + "[(\\[]?(?<first>\\d{1,4})[\\s,]+(?<second>\\d{1,4})[)\\]]?[\\s,;]*");
    private static final Pattern DIAGONALS =
            Pattern.compile("(?i)\\W*diagonals?( move\\w*)?(( are| is)? allowed| ?[:=] ?(yes|true))\\W*");
    private static final Pattern X_FIRST =
            Pattern.compile("(?i)(?!.*(\\(row|\\bnot\\b)).*\\((x, ?y(?!.*\\brow)|col\\w*, ?row)\\).*");
    private static final Pattern FROM_ZERO = Pattern.compile("(?i)from (0|zero)\\b|\\b(0|zero).(based|indexed)");
    private static final Pattern FROM_ONE =
            Pattern.compile("(?i)(count|number|index)\\w* from 1\\b|\\b(1|one).(based|indexed)");
    private static final Pattern CELL = Pattern.compile("[.#SG]|\\d{1,2}(\\.0)?");
    private static final Pattern NUMBERING =
            Pattern.compile("(?i)\\S+ (0 )?1 2 3.*|\\S+ 0 1 2|row ?\\d+:? [01#.SG] .*");
    /** Letters that a row of cells could spell: the usual markers, a run such as "TTSTT", or a word such as "wall". */
    private static final Pattern MAP_WORD =
            Pattern.compile("(?i)[a-hpsxowv]+|x*+.x*+|(.)\\1*+[sgeab]?\\1*+[sgeab]?\\1*+|.*(.)\\2{3}.*|" + CELL_WORDS);
    /** A line with no cells: a code fence, Excel's "sep=;", an end marker, brackets alone, or the rule under a Markdown table's header. */
    private static final Pattern DECORATION = Pattern.compile(
            "```\\w*|sep=.|end|END|\"\"\"|(?!.*],\\[])[();,]*+[\\[\\]{}][\\[\\]{}();,]*+|\\|?( *:?-{3,}+:? *\\|){2,}+( *:?-+:?)?");

    private static final int FEWEST_AMONG_WORDS = 3;
    private static final int MOST_SYMBOLS = 6;
    private static final Pattern COMMENT_OR_KEY = Pattern.compile("#|//|" + NAMED_END);
    private static final Pattern DRAWN_EDGE =
            Pattern.compile("[A-Z][)\\]]? ?<?-[-\\d() ]*[->] ?[(\\[*]?[A-Z]|/.* \\\\");
    private static final Pattern DRAWN_DOWNWARDS = Pattern.compile("[ \\d]*+[|/\\\\^v][ \\d|/\\\\^v]*+");

    private final List<Line> rows = new ArrayList<>();
    private final List<Line> robots = new ArrayList<>();
    private final List<Line> prose = new ArrayList<>();
    private final Ledger ledger;
    private final int drawnWidth;
    private @Nullable Line blankAbove;

    MapMargins(SourceText text, Ledger ledger) {
        this.ledger = ledger;
        drawnWidth = drawnWidth(text);
        text.lines().filter(line -> line.length() > 0).forEach(this::sort);
        // A spreadsheet's empty rows between the map and a note below it are no part of the map.
        while (!rows.isEmpty() && setsOffNote(rows.get(rows.size() - 1))) {
            ledger.mark(rows.remove(rows.size() - 1), Use.REMARK);
        }
        while (!rows.isEmpty()
                && isPadding(rows.get(rows.size() - 1))
                && !(rows.size() > 1 && isOpenRow(rows.get(rows.size() - 1), rows.get(rows.size() - 2)))) {
            rows.remove(rows.size() - 1);
        }
        if (blankAbove != null && !rows.isEmpty() && isOpenRow(blankAbove, rows.get(0))) {
            rows.add(0, blankAbove);
        }
        requireMap();
    }

    /** Lines such as "nqqqn" are no words if several are as wide as each other and have only a few symbols between them. 0 if none are. */
    private static int drawnWidth(SourceText text) {
        Map<Integer, List<String>> byWidth = text.opening(Line.HEAD).stream()
                .filter(line -> !line.contains(" "))
                .collect(groupingBy(String::length));
        return byWidth.values().stream()
                .filter(lines -> lines.size() >= FEWEST_AMONG_WORDS
                        && String.join("", lines).chars().distinct().count()
                                <= Math.min(MOST_SYMBOLS, lines.get(0).length()))
                .max(Comparator.comparingInt(List::size))
                .map(lines -> lines.get(0).length())
                .orElse(0);
    }

    private void sort(Line line) {
        if (rows.size() + robots.size() + prose.size() > MOST_LINES) {
            throw line.error(
                    0, rows.size() > Grid.LONGEST_SIDE ? TOO_TALL : "There is too much text here for a map file.");
        }
        String head = line.head(Line.HEAD).strip();
        if (head.regionMatches(true, 0, "\\robot", 0, 6)) {
            robots.add(line.stripped());
        } else if (StatedMeanings.isLegend(head)
                || (isProse(head) && !isMostlyCells(head) && (head.length() != drawnWidth || head.contains(" ")))) {
            // Empty cells and rules above a title are no part of the map.
            if (rows.stream()
                    .allMatch(row -> !row.hasCells() || row.head(Line.HEAD).matches("=+|-{3,}"))) {
                rows.clear();
            }
            prose.add(line);
            if (StatedMeanings.areIn(head)) {
                ledger.mark(line, Use.REMARK);
            }
        } else if (DECORATION.matcher(head).matches() || setsOffTitle(line, head)) {
            ledger.mark(line, Use.REMARK);
        } else if (!isPadding(line) || !rows.isEmpty()) {
            rows.add(line);
        } else {
            blankAbove = line;
        }
    }

    /** A line of spaces above or below the map is open ground if the row beside it is just as wide, and is more than a third blanks. */
    private static boolean isOpenRow(Line spaces, Line beside) {
        String head = beside.head(Line.HEAD);
        return spaces.length() == beside.length()
                && Math.abs(spaces.number() - beside.number()) == 1
                && !beside.isBlank()
                && head.chars().filter(each -> each == ' ').count() * 3 > head.length();
    }

    /** Whether it underlines the title, or is an empty row of a spreadsheet between the title and the map. */
    private boolean setsOffTitle(Line line, String head) {
        return rows.isEmpty()
                && !prose.isEmpty()
                && (!line.hasCells()
                        || head.matches("={3,}")
                        || head.equals("-"
                                .repeat(prose.get(prose.size() - 1).stripped().length())));
    }

    private boolean setsOffNote(Line line) {
        return !isPadding(line)
                && !line.hasCells()
                && !prose.isEmpty()
                && prose.get(prose.size() - 1).number() > line.number();
    }

    /** Tabs may be a spreadsheet's empty cells. */
    private static boolean isPadding(Line line) {
        return line.isBlank() && !line.head(Line.HEAD).contains("\t");
    }

    private static long cellsIn(String head) {
        return Arrays.stream(head.split("[\\s,;\"]+"))
                .filter(CELL.asMatchPredicate())
                .count();
    }

    /**
     * Whether most of the line is cells. A row with a typing mistake is then not taken for a title, and nor are column
     * numbers that follow a word in the corner.
     */
    private static boolean isMostlyCells(String head) {
        if (head.chars().noneMatch(each -> each == '.' || each == '#' || Character.isDigit(each))) {
            return false;
        }
        List<String> pieces = List.of(head.replace("\"", "").split("[\\s,;]+"));

        boolean wordFirst = !pieces.isEmpty() && isProse(pieces.get(0));
        boolean numbering = NUMBERING.matcher(String.join(" ", pieces)).matches();
        // Between separators, one odd cell is taken for a typing mistake.
        long filled = Arrays.stream(head.split("[,;\t]"))
                .filter(cell -> !cell.isBlank())
                .count();
        boolean oneTypo =
                filled > (wordFirst ? 3 : 2) && cellsIn(head) >= filled - 1 && !head.matches("(# |//).*|.*[=:].*");
        return numbering
                || oneTypo
                || (!wordFirst && !head.startsWith("# ") && cellsIn(head) * 3 >= Math.max(9, pieces.size() * 2L));
    }

    /** Whether it has a word that a row of cells would not spell. */
    public static boolean isProse(String head) {
        Matcher word = WORD.matcher(head);
        while (word.find()) {
            String letters = word.group();
            boolean capitalised = CAPITALISED.matcher(letters).matches()
                    && letters.chars().distinct().count() > 3
                    && !letters.matches("(?i)" + CELL_WORDS);
            if (capitalised || !MAP_WORD.matcher(letters).matches()) {
                return true;
            }
        }
        return NAMED_END.matcher(head).lookingAt();
    }

    List<Line> rows() {
        return rows;
    }

    /** Refuses a text that is mostly words, or whose rows are a drawing of a graph. */
    private void requireMap() {
        if (rows.isEmpty() && prose.isEmpty()) {
            throw new InputException("It is empty.");
        }
        long words = prose.stream()
                .map(line -> line.head(Line.HEAD).strip())
                .filter(head -> !COMMENT_OR_KEY.matcher(head).lookingAt() && !StatedMeanings.isLegend(head))
                .count();
        if (rows.isEmpty() || (rows.size() < FEWEST_AMONG_WORDS && words > 2L * rows.size())) {
            Line first = prose.get(0);
            throw first.error(
                    first.indent(),
                    "Expected a map, but found "
                            + Words.quote(first.head(Line.HEAD).strip())
                            + " and no rows of cells. Draw walls as # and open ground as dots, give a table of 0 and 1,"
                            + " or list a graph's edges as in \"A - B 3\".");
        }
        List<String> heads =
                rows.stream().limit(Line.HEAD).map(row -> row.head(Line.HEAD)).toList();
        if (heads.stream().anyMatch(DRAWN_EDGE.asPredicate())
                && heads.stream().anyMatch(DRAWN_DOWNWARDS.asMatchPredicate())
                && heads.stream().noneMatch(head -> head.matches(".*[#+%].*"))) {
            throw rows.get(0)
                    .error(
                            0,
                            "This looks like a drawing of a graph, which is not read. List its edges, as in \"A - B 3\".");
        }
    }

    /** Adds the robots, and the ends that lines such as "start: 0,0" give. */
    void placeEnds(MapDraft draft, boolean isNumberedFromOne) {
        SymbolSheet sheet = draft.sheet();
        for (Line robot : robots) {
            draft.ends().addStart(robotCell(robot, sheet));
            ledger.mark(robot, Use.START);
        }
        List<String> notes = prose.stream().map(line -> line.head(Line.HEAD)).toList();
        boolean xFirst = notes.stream()
                .filter(note -> !PLACED_END.matcher(note.strip()).matches())
                .anyMatch(X_FIRST.asMatchPredicate());
        boolean fromOne = notes.stream().anyMatch(FROM_ONE.asPredicate())
                || (isNumberedFromOne && notes.stream().noneMatch(FROM_ZERO.asPredicate()));
        for (Line line : prose) {
            Matcher end = PLACED_END.matcher(line.head(Line.HEAD).strip());
            if (end.matches()) {
                GivenEnds.Counting counting = new GivenEnds.Counting(
                        end.group("x") != null || (xFirst && end.group("row") == null), fromOne ? 1 : 0);
                draft.ends()
                        .place(
                                end.group("start") != null ? Use.START : Use.GOAL,
                                Integer.parseInt(end.group("first")),
                                Integer.parseInt(end.group("second")),
                                counting,
                                line);
            }
        }
    }

    /** A line that says only that diagonal moves are allowed. One that gives their cost too is left for a question. */
    void applyDiagonals(MapDraft draft) {
        for (Line line : prose) {
            if (DIAGONALS.matcher(line.head(Line.HEAD).strip()).matches()) {
                draft.setRule("moves", "8");
                draft.remark("8 moves");
                ledger.mark(line, Use.SETTING);
            }
        }
    }

    /** Dartmouth's mazes count x and y from the bottom left. */
    private static int robotCell(Line robot, SymbolSheet sheet) {
        Matcher position =
                Pattern.compile("(?i)\\\\robot\\s+(\\d{1,9})[\\s,]+(\\d{1,9})").matcher(robot.head(Line.HEAD));
        if (!position.matches()) {
            throw robot.error(0, "Write a robot as \\robot x y, counted from 0 at the bottom left.");
        }
        int x = Integer.parseInt(position.group(1));
        int y = Integer.parseInt(position.group(2));
        if (x >= sheet.columns() || y >= sheet.rows()) {
            throw robot.error(
                    position.start(1),
                    "This robot is outside the map, which is " + sheet.columns() + " wide and " + sheet.rows()
                            + " high.");
        }
        return (sheet.rows() - 1 - y) * sheet.columns() + x;
    }
}
