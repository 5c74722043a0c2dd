package searchlight.format.reader;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;

/**
 * What each part of a file was taken as, and what remains to be asked.
 *
 * @param text what was read: the file, a workbook's sheet or a notebook's code. It still has the skipped lines
 * @param spans by offsets in that text once the skipped lines are emptied, as {@link ReadOptions#kept} does
 * @param columns those of the file's table of edges; empty if it has none
 * @param kinds the kinds of problem that the file could be read as; empty where its format leaves no choice
 */
public record Account(
        SourceText text,
        LineSet skipped,
        List<Span> spans,
        List<Column> columns,
        List<MapKind> kinds,
        List<FileQuestion> questions) {

    public static final Account NONE =
            new Account(new SourceText(""), LineSet.NONE, List.of(), List.of(), List.of(), List.of());

    /** The characters from {@code start} up to {@code end}, and what they were taken as. */
    public record Span(int start, int end, Use use) {}

    /**
     * One column of a table.
     *
     * @param number from 1, as {@link Columns} takes it
     * @param heading empty if the table has no header
     * @param example its first cell
     * @param use one of {@link Use#COLUMN_ROLES}, or what else became of it
     */
    public record Column(int number, String heading, String example, Use use) {}

    /** One line of the text. Its spans count from the line's beginning, are in order, and do not overlap. */
    public record MarkedLine(int number, String text, List<Span> spans) {}

    public Account {
        spans = spans.stream().sorted(Comparator.comparingInt(Span::start)).toList();
        columns = List.copyOf(columns);
        kinds = List.copyOf(kinds);
        questions = List.copyOf(questions);
    }

    public boolean hasText() {
        return !text.content().isEmpty();
    }

    public Account withText(SourceText whole, LineSet skippedLines) {
        return new Account(whole, skippedLines, spans, columns, kinds, questions);
    }

    public Account withKinds(List<MapKind> possible) {
        return new Account(text, skipped, spans, columns, possible, questions);
    }

    public Account withSpans(List<Span> more) {
        return new Account(
                text, skipped, Stream.concat(spans.stream(), more.stream()).toList(), columns, kinds, questions);
    }

    /** Each of these spans counts from the beginning of the line with that number. */
    public Account withSpansInLines(Map<Integer, Span> byLine) {
        return withSpans(keptLines()
                .flatMap(line -> Stream.ofNullable(byLine.get(line.number()))
                        .map(span -> new Span(line.start() + span.start(), line.start() + span.end(), span.use())))
                .toList());
    }

    /** The new question is asked before the others. */
    public Account withQuestion(FileQuestion question) {
        return new Account(
                text,
                skipped,
                spans,
                columns,
                kinds,
                Stream.concat(Stream.of(question), questions.stream()).toList());
    }

    /** With more ways to settle the first question. */
    public Account withAnswers(List<FileQuestion.Choice> more) {
        FileQuestion first = questions.get(0);
        List<FileQuestion> changed = new ArrayList<>(questions);
        changed.set(
                0,
                new FileQuestion(
                        first.text(),
                        Stream.concat(first.choices().stream(), more.stream()).toList()));
        return new Account(text, skipped, spans, columns, kinds, changed);
    }

    /** The first lines of the text, each cut to {@code widest} characters. Where spans nest, the inner one shows. */
    public List<MarkedLine> lines(int most, int widest) {
        List<MarkedLine> marked = new ArrayList<>();
        Iterator<Line> whole = text.allLines().limit(most).iterator();
        Iterator<Line> kept = keptLines().iterator();
        List<Span> open = new ArrayList<>();
        int next = 0;
        while (whole.hasNext()) {
            Line written = whole.next();
            Line line = kept.next();
            for (; next < spans.size() && spans.get(next).start() < line.end(); next++) {
                open.add(spans.get(next));
            }
            open.removeIf(span -> span.end() <= line.start());
            int width = Math.min(widest, written.length());
            marked.add(new MarkedLine(
                    line.number(),
                    written.part(0, width).text(),
                    skipped.contains(line.number())
                            ? List.of(new Span(0, width, Use.SKIPPED))
                            : flattened(open, line.start(), width)));
        }
        return marked;
    }

    private Stream<Line> keptLines() {
        return (skipped.isEmpty() ? text : text.without(skipped::contains)).allLines();
    }

    private static List<Span> flattened(List<Span> spans, int origin, int width) {
        Use[] uses = new Use[width];
        spans.stream()
                .sorted(Comparator.comparingInt(span -> span.start() - span.end()))
                .forEach(span -> {
                    for (int at = Math.max(0, span.start() - origin); at < Math.min(width, span.end() - origin); at++) {
                        uses[at] = span.use();
                    }
                });
        List<Span> flat = new ArrayList<>();
        int from = 0;
        for (int at = 1; at <= width; at++) {
            if (at == width || uses[at] != uses[from]) {
                if (uses[from] != null) {
                    flat.add(new Span(from, at, uses[from]));
                }
                from = at;
            }
        }
        return flat;
    }
}
