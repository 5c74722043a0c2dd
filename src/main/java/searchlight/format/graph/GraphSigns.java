package searchlight.format.graph;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.table.MapMargins;
import searchlight.format.text.Line;
import searchlight.format.text.Quoting;
import searchlight.format.text.SourceText;

/**
 * Tells a graph from a grid by a file's opening lines. "S A 1" could be a row of either, but a vertex comes back on other
 * lines, where a map's marker stands once.
 */
final class GraphSigns {
    private static final int OPENING_LINES = 40;
    private static final Pattern NAME = Pattern.compile("[\\p{L}\\p{N}][\\p{L}\\p{M}\\p{N} _.'’\\-]*");
    private static final Pattern WORD = Pattern.compile("\\s[\\p{L}\\p{M}]{3}");
    /** What a map may hold many of: letters for wall, floor and token, runs of one letter, and the names of cells. */
    private static final Pattern CELLS = Pattern.compile("(?i)[XOWTFHP]|(\\p{L} ?)\\1+.*|" + MapMargins.CELL_WORDS);

    private static final Pattern DRAWING = Pattern.compile("(?i)[SGEPABXOWT\\d\\p{Punct} ]*");

    private final SourceText text;
    private final List<Line> opening;
    private final List<GraphLine> parsed;
    private final List<Line> titles;

    GraphSigns(SourceText text) {
        this.text = text;
        opening = GraphDraft.meaningful(text.lines()).limit(OPENING_LINES).toList();
        parsed =
                opening.stream().flatMap(line -> GraphLine.parse(line).stream()).toList();
        titles = opening.stream()
                .takeWhile(line -> GraphLine.parse(line).isEmpty())
                .toList();
    }

    /** The lines before the first that belongs to the graph. */
    List<Line> titles() {
        return titles;
    }

    boolean showGraph() {
        if (!parsed.isEmpty() && parsed.get(0).kind() == GraphLine.Kind.HEADING) {
            return !isHeadingATitle();
        }
        // Grids can have a start and a goal too, so those lines count for neither side.
        long ends = parsed.stream()
                .filter(line -> line.kind() == GraphLine.Kind.START || line.kind() == GraphLine.Kind.GOAL)
                .count();
        List<GraphLine> named = parsed.stream()
                .filter(line -> isTable(line)
                        || (line.isEdge() && names(line).allMatch(NAME.asMatchPredicate()))
                        || isQuoted(line))
                .toList();
        boolean listed = titles.isEmpty()
                && named.size() > 1
                && named.get(0).kind() == GraphLine.Kind.ONE_WAY
                && wallRows() == 0;
        return (listed || named.size() * 2L > opening.size() + wallRows() - ends)
                && named.stream().anyMatch(line -> isSure(line, named));
    }

    /** The one word "graph" may stand over a grid too. */
    private boolean isHeadingATitle() {
        return opening.get(titles.size()).head(Line.HEAD).matches("(?i)graph:?")
                && parsed.stream()
                        .noneMatch(line -> isTable(line)
                                || (line.isEdge()
                                        && (line.kind() != GraphLine.Kind.ROW
                                                || names(line).allMatch(GraphSigns::isLettered)
                                                || opening.size() == parsed.size() + titles.size())));
    }

    /** Rows that begin with a wall look like comments, but have no words. */
    private long wallRows() {
        return text.opening(OPENING_LINES).stream()
                .filter(line -> line.startsWith("#") && !WORD.matcher(line).find())
                .count();
    }

    private static boolean isTable(GraphLine line) {
        return line.kind() == GraphLine.Kind.H
                || line.kind() == GraphLine.Kind.POSITION
                || line.kind() == GraphLine.Kind.VERTEX;
    }

    private static boolean isQuoted(GraphLine line) {
        return line.isEdge()
                && line.parts().stream()
                        .anyMatch(part -> Quoting.unquoted(part.text()).isPresent());
    }

    private static Stream<String> names(GraphLine edge) {
        return edge.isEdge() ? Stream.of(edge.text(0), edge.text(1)) : Stream.empty();
    }

    private static boolean isSure(GraphLine line, List<GraphLine> all) {
        if (isTable(line) || line.kind() == GraphLine.Kind.ONE_WAY) {
            return true;
        }
        if (line.text(0).equals(line.text(1)) || names(line).anyMatch(CELLS.asMatchPredicate())) {
            return false;
        }
        if (names(line).allMatch(GraphSigns::isWord)) {
            boolean spacedDash =
                    line.parts().get(1).start() > line.parts().get(0).end() + 2;
            return !names(line).allMatch(DRAWING.asMatchPredicate())
                    && (line.hasCost() || (all.size() > 1 && spacedDash));
        }
        return names(line).allMatch(GraphSigns::isLettered)
                && names(line)
                        .filter(name -> !name.equalsIgnoreCase("G"))
                        .anyMatch(name -> all.stream()
                                        .flatMap(GraphSigns::names)
                                        .filter(name::equals)
                                        .count()
                                > 1);
    }

    private static boolean isLettered(String name) {
        return name.matches("\\p{L}[^\\s.]*") || isWord(name);
    }

    private static boolean isWord(String name) {
        return name.matches("\\p{L}[\\p{L}\\p{M}].*") && !name.contains("..");
    }
}
