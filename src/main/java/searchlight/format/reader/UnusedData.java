package searchlight.format.reader;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.grid.OnGrid;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.tiles.TilePuzzle;

/**
 * Goes through whatever a reading left unmarked, for every shape alike. A title or a comment is harmless. Anything that
 * looks like the problem's own data becomes a question, so that no answer is given to a problem with a part missing.
 */
public final class UnusedData {
    private static final Pattern WORD = Pattern.compile("[^\\s,;:=()\\[\\]{}\"'|<>→↔]+");
    private static final Pattern COMMENT = Pattern.compile("\"?(#|//|%).*");
    private static final Pattern END_LABEL =
            Pattern.compile("(?i)\\W*(start|goal|end|source|target|destination|wall|obstacle|blocked)s?\\b.*");
    private static final Pattern GOAL_LABEL =
            Pattern.compile("(?i)\\W*(goal|target|final)( state)?\\h*[:=].+|.*goal.*(blank|corner|spiral|clockwise).*");

    /** What a teacher asks of a problem, or gives as its answer. */
    private static final Pattern EXERCISE =
            Pattern.compile("(?i)(answer|expected|optimal|show|list|explain)\\b[ :].*|\\p{L}+\\d?:? .* .*\\?");

    private static final Pattern FLAG = Pattern.compile("(?i)[\\w ]+[:=]\\h*(true|false|yes|no)\\W*");

    private final SourceText text;
    private final Puzzle puzzle;
    private final BitSet marked = new BitSet();
    private final BitSet mapRows = new BitSet();
    private final int firstEdge;

    /** A board that is given no goal gets the usual one, so an unread goal would change the problem unseen. */
    private final boolean assumesGoal;

    /** The map's symbols or the graph's names, as {@link Symbol#normalised} spells them. */
    private final Set<String> known = new HashSet<>();

    /** The numbers that a title may repeat, as "Maze 10 x 12" does. */
    private final Set<String> sizes = new HashSet<>();

    private UnusedData(SourceText text, OpenedFile opened) {
        this.text = text;
        for (Account.Span span : opened.account().spans()) {
            marked.set(span.start(), span.end());
            if (span.use() == Use.CELLS) {
                mapRows.set(span.start(), span.end());
            }
        }
        firstEdge = opened.account().spans().stream()
                .filter(span -> span.use() == Use.FROM)
                .mapToInt(Account.Span::start)
                .findFirst()
                .orElse(Integer.MAX_VALUE);
        opened.symbols().forEach(symbol -> known.add(symbol.text()));
        puzzle = opened.lesson().scenes().get(0).puzzle();
        assumesGoal = puzzle instanceof TilePuzzle
                && opened.account().spans().stream().noneMatch(span -> span.use() == Use.GOAL);
        if (puzzle instanceof GraphPuzzle graph) {
            graph.graph().vertices().forEach(vertex -> known.add(Symbol.normalised(vertex.name())));
            sizes.addAll(
                    List.of("" + graph.placeCount(), "" + graph.graph().edges().size()));
        } else if (puzzle instanceof OnGrid map) {
            // The row that was passed over may be the only one with these.
            known.addAll(List.of("S", "G"));
            sizes.addAll(List.of("" + map.grid().rows(), "" + map.grid().columns()));
        }
    }

    /** The reading, with the rest of the text marked as remarks or as unused, and with a question if any is unused. */
    public static OpenedFile check(SourceText text, OpenedFile opened) {
        UnusedData check = new UnusedData(text, opened);
        List<Account.Span> rest = new ArrayList<>();
        List<Line> unused = new ArrayList<>();
        text.filledLines().forEach(line -> {
            Line bare = line.stripped();
            int used = check.marked.get(bare.start(), bare.end()).cardinality();
            if (used == bare.length()) {
                return;
            }
            boolean whole = used == 0;
            if (whole ? check.isData(line) : check.leavesNumber(bare)) {
                unused.add(bare);
                rest.add(new Account.Span(bare.start(), bare.end(), Use.UNUSED));
            } else if (whole) {
                rest.add(new Account.Span(bare.start(), bare.end(), Use.REMARK));
            }
        });
        OpenedFile accounted = opened.withAccount(opened.account().withSpans(rest));
        // The reading's own question comes first, since it is likelier to name the cause.
        return unused.isEmpty() || !opened.account().questions().isEmpty()
                ? accounted
                : accounted.withQuestion(question(unused, opened));
    }

    private static FileQuestion question(List<Line> unused, OpenedFile opened) {
        Line first = unused.get(0);
        FileQuestion.Choice skipping =
                FileQuestion.Choice.skipping(LineSet.of(unused.stream().mapToInt(Line::number)));
        // A flag above a graph's edges, or a figure there that counts nothing, often gives their direction.
        boolean isHeader = first.head(Line.HEAD).matches("[\\d\\s,;_]+|" + FLAG)
                && opened.account().spans().stream()
                        .noneMatch(span -> span.use() == Use.FROM && span.start() < first.start());
        String more = unused.size() == 1
                ? ""
                : ", and so " + (unused.size() == 2 ? "does " : "do ") + Words.count(unused.size() - 1, "more line");
        return new FileQuestion(
                "Line " + first.number() + ": " + Words.quote(first.head(Line.HEAD))
                        + " holds data that is no part of the " + opened.kind().noun() + " as it is read" + more
                        + ". Correct the file if it belongs there.",
                isHeader && opened.assumedWays() != null
                        ? Stream.of(EdgeWays.values())
                                .map(ways -> skipping.and(FileQuestion.Choice.readingEdges(ways)))
                                .toList()
                        : List.of(skipping));
    }

    /** Whether a line that was partly used has a number to spare, before any comment. */
    private boolean leavesNumber(Line line) {
        StringBuilder rest = new StringBuilder();
        for (int at = 0; at < line.length(); at++) {
            rest.append(marked.get(line.start() + at) ? ' ' : line.at(at));
        }
        return words(rest.toString().replaceFirst("(#|//).*", "")).stream().anyMatch(Field::isNumber);
    }

    private boolean isData(Line line) {
        String head = line.head(Line.HEAD).strip();
        List<String> words = words(head);
        if (words.isEmpty() || head.matches("[-=_*+~|:, ]+")) {
            return false;
        }
        if (isLikeRowOfMap(line, words) || isSetting(head)) {
            return true;
        }
        if (EXERCISE.matcher(head).matches() && !standsBetweenRows(line)) {
            return false;
        }
        if (COMMENT.matcher(head).matches()) {
            return isRowWithHash(head, words);
        }
        List<String> data = words.stream().filter(this::isValue).toList();
        int others = words.size() - data.size();
        // Only a title may stand above a graph's rows, and nothing among them.
        if (others == 0 || standsBetweenRows(line) || (mapRows.isEmpty() && firstEdge < line.start())) {
            return true;
        }
        boolean hasWord = words.stream().anyMatch(word -> word.length() > 1 && !isValue(word));
        return !sizes.containsAll(data) && (!hasWord || isMostlyValues(head, words, data));
    }

    /** A line that would change the problem if it were read, as a flag beside edges or "goal: ..." beside a board. */
    private boolean isSetting(String head) {
        if (puzzle instanceof TilePuzzle && head.matches("(?i).*positions? (of|for) each.*")) {
            return true;
        }
        if (assumesGoal && GOAL_LABEL.matcher(head).matches()) {
            return true;
        }
        boolean hasEdges = firstEdge < Integer.MAX_VALUE;
        return hasEdges && FLAG.matcher(head).matches() && !head.matches("(?i).*(directed|weighted).*");
    }

    /** "#1,G,5" may be an edge from a vertex called #1. In "#A,G,5" the mark only switches off an edge from A. */
    private boolean isRowWithHash(String head, List<String> words) {
        return mapRows.isEmpty()
                && head.matches("#\\w.*")
                && words.size() > 1
                && words.size() < 4
                && !known.contains(Symbol.normalised(words.get(0).substring(1)))
                && known.contains(Symbol.normalised(words.get(1)))
                && words.stream().skip(2).allMatch(Field::isNumber);
    }

    private boolean isMostlyValues(String head, List<String> words, List<String> data) {
        int others = words.size() - data.size();
        // "Arad Sibiu far 3" and "start at 2, 3" are data, and "Week 3, part 2" is not.
        boolean namesVertex =
                mapRows.isEmpty() && data.stream().anyMatch(word -> !Field.isNumber(word) && word.length() > 1);
        return (data.size() >= others && data.size() > 1 && (namesVertex || isValue(words.get(0))))
                || (data.size() >= 2 * others && data.size() > 1)
                || (END_LABEL.matcher(head).matches() && others <= 3 && data.size() >= (mapRows.isEmpty() ? 1 : 2));
    }

    /** Whether the line looks like a row of the map. Among a maze's rows "# key #" does, though it begins like a comment. */
    private boolean isLikeRowOfMap(Line line, List<String> words) {
        int before = mapRows.previousSetBit(line.start());
        int inRow = before >= 0 ? before : mapRows.nextSetBit(line.start());
        if (inRow < 0) {
            return false;
        }
        Line row = text.lineHolding(inRow);
        Line bare = line.stripped();
        boolean walled = IntStream.of(0, bare.length() - 1)
                .allMatch(at -> !Character.isLetterOrDigit(bare.at(at)) && isValue(String.valueOf(bare.at(at))));
        boolean asLong = row.length() == line.length() || row.stripped().length() == bare.length();
        long values = words.stream().filter(this::isValue).count();
        boolean beginsAsRow =
                words.get(0).length() == row.stripped().length() && words.get(0).length() > 2 && isValue(words.get(0));
        return beginsAsRow
                || (standsBetweenRows(line) && (asLong || walled))
                || (asLong && walled)
                || (words.size() > 2
                        && words.size() == words(row.head(Line.HEAD)).size()
                        && values >= words.size() - 1);
    }

    private boolean standsBetweenRows(Line line) {
        return mapRows.previousSetBit(line.start()) >= 0 && mapRows.nextSetBit(line.end()) >= 0;
    }

    /** A number, a vertex, or a run of the map's symbols. */
    private boolean isValue(String word) {
        return Field.isNumber(word.replace("_", ""))
                || known.contains(Symbol.normalised(word))
                || (!mapRows.isEmpty()
                        && word.codePoints()
                                .allMatch(each -> known.contains(Symbol.normalised(Character.toString(each)))));
    }

    private static List<String> words(String text) {
        return WORD.matcher(text).results().map(MatchResult::group).toList();
    }
}
