package searchlight.format;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import searchlight.model.graph.Edge;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.option.Words;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;

/** Reads a graph written as lines of text. It claims a file only on signs that a drawing of a grid does not give. */
final class GraphReader implements MapReader {
    private static final int OPENING_LINES = 40;
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} _.'’\\-]*");
    private static final Pattern WORD = Pattern.compile("\\s[\\p{L}\\p{M}]{3}");
    /** What mazes are drawn with: markers, the first two tokens, and letters for wall and floor. */
    private static final Pattern MAP_SYMBOLS = Pattern.compile("(?i)[SGEPABXOWT\\d\\p{Punct} ]*");

    @Override
    public Optional<Opened> read(Source source, ReadOptions options) {
        List<Line> opening = GraphDraft.meaningful(source.text().lines())
                .limit(OPENING_LINES)
                .toList();
        if (!isGraph(opening, wallRows(source))) {
            return Optional.empty();
        }
        Line first = opening.get(0);
        boolean titled = GraphLine.parse(first).isEmpty();
        GraphDraft draft = new GraphDraft();
        GraphPuzzle puzzle =
                draft.read(source.text().lines().filter(line -> !titled || line.number() > first.number()));
        List<String> doubts = new ArrayList<>(draft.doubts());
        if (titled) {
            doubts.add("Line " + first.number() + " is no edge, and is passed over as a title: "
                    + Words.quote(first.head(Line.HEAD)) + ".");
        }
        long oneWay = puzzle.graph().edges().stream().filter(Edge::oneWay).count();
        String ways = oneWay == 0
                ? "all two-way"
                : oneWay == puzzle.graph().edges().size() ? "all one-way" : Words.number(oneWay) + " one-way";
        String summary = Words.capitalised(puzzle.summary()) + ", " + ways;
        return Optional.of(
                new Opened(Lesson.of(Scene.of(puzzle)), summary, doubts, List.of(), List.of(), List.of(), false));
    }

    /** Rows that begin with a wall look like comments, but have no words. */
    private static long wallRows(Source source) {
        return source.text().opening(OPENING_LINES).stream()
                .filter(line -> line.startsWith("#") && !WORD.matcher(line).find())
                .count();
    }

    private static boolean isGraph(List<Line> opening, long wallRows) {
        List<GraphLine> parsed =
                opening.stream().flatMap(line -> GraphLine.parse(line).stream()).toList();
        if (!opening.isEmpty()
                && GraphLine.parse(opening.get(0))
                        .filter(line -> line.kind() == GraphLine.Kind.HEADING)
                        .isPresent()) {
            return parsed.stream()
                    .anyMatch(line -> line.isEdge()
                            ? line.kind() != GraphLine.Kind.ROW || opening.size() == parsed.size()
                            : isTable(line));
        }
        // Grids can have a start and a goal too, so those lines count for neither side.
        long ends = parsed.stream()
                .filter(line -> line.kind() == GraphLine.Kind.START || line.kind() == GraphLine.Kind.GOAL)
                .count();
        List<GraphLine> named = parsed.stream()
                .filter(line -> isTable(line) || (line.isEdge() && hasNames(line)))
                .toList();
        return named.size() * 2L > opening.size() + wallRows - ends
                && named.stream().anyMatch(line -> isSure(line, named.size()));
    }

    private static boolean isTable(GraphLine line) {
        return line.kind() == GraphLine.Kind.H
                || line.kind() == GraphLine.Kind.POSITION
                || line.kind() == GraphLine.Kind.VERTEX;
    }

    private static boolean hasNames(GraphLine edge) {
        return IntStream.range(0, 2)
                .allMatch(part -> NAME.matcher(edge.text(part)).matches()
                        || !edge.text(part).equals(edge.parts().get(part).text()));
    }

    private static boolean isSure(GraphLine line, int lines) {
        if (isTable(line) || line.kind() == GraphLine.Kind.ONE_WAY) {
            return true;
        }
        String names = line.text(0) + line.text(1);
        if (MAP_SYMBOLS.matcher(names).matches()
                || line.text(0).equals(line.text(1))
                || isRun(line.text(0))
                || isRun(line.text(1))) {
            return false;
        }
        boolean words = isWord(line.text(0)) && isWord(line.text(1));
        boolean letters =
                (line.text(0) + " " + line.text(1)).matches("\\p{L}\\S* \\p{L}\\S*") && names.indexOf('.') < 0;
        return line.hasCost()
                ? words || (letters && lines > 1)
                : words
                        && lines > 1
                        && line.parts().get(1).start() > line.parts().get(0).end() + 2;
    }

    private static boolean isWord(String name) {
        return name.matches("\\p{L}[\\p{L}\\p{M}].*") && !name.contains("..");
    }

    /** One symbol over and over, as a stretch of wall or floor is. */
    private static boolean isRun(String name) {
        return name.matches("(\\p{L} ?)\\1+.*");
    }
}
