package searchlight.format.graph.rows;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import searchlight.format.graph.FieldRole;
import searchlight.format.graph.GraphDraft;
import searchlight.format.graph.GraphLines;
import searchlight.format.graph.Link;
import searchlight.format.graph.WrittenEdge;
import searchlight.format.graph.WrittenGraph;
import searchlight.format.reader.Columns;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;

/** Puts rows into a graph, once it is known whether each is an edge, a vertex or a list of neighbours. */
final class RowWriter {
    private static final List<List<String>> FIGURES =
            List.of(List.of(), List.of("h"), List.of("x", "y"), List.of("x", "y", "h"));

    final WrittenGraph graph = new WrittenGraph();
    final GraphDraft draft;
    final Columns columns;

    /** What the rows have given so far, by vertex and heading, such as "5" for ["A", "h"]. */
    private final Map<List<String>, String> given = new HashMap<>();

    RowWriter(GraphDraft draft, Columns columns) {
        this.draft = draft;
        this.columns = columns;
    }

    void edge(TableRow row) {
        edge(row, Collections.nCopies(row.size(), ""), row.parts()::get);
    }

    /** A comment after the row is one more cell, since it may say "one-way" or "closed". */
    void edge(TableRow row, List<String> header, IntFunction<Field> cell) {
        WrittenEdge edge = new WrittenEdge(Link.Way.UNSTATED);
        IntStream.range(0, header.size()).forEach(column -> edge.with(header.get(column), cell.apply(column)));
        row.remark().filter(words -> !words.text().matches(".*\\d.*")).ifPresent(words -> edge.with("comment", words));
        graph.edges().add(edge);
    }

    /** Refuses a second row that gives the vertex another h or position, since there is no telling which is meant. */
    void vertex(Field name, Map<String, Field> attributes) {
        attributes.forEach((key, value) -> {
            String earlier = given.putIfAbsent(List.of(name.text(), key), Symbol.normalised(value.text()));
            if (earlier != null
                    && FieldRole.of(key).describesVertex()
                    && !earlier.equals(Symbol.normalised(value.text()))) {
                throw name.error(name.quoted() + " was already given another " + key + ".");
            }
        });
        graph.vertex(name, attributes);
    }

    /** What the numbers beside a vertex mean, unless the user says: one is its h, two its position, and three both. */
    Map<String, Field> figures(TableRow row, List<Field> figures) {
        Map<String, Field> named = new HashMap<>();
        figures.forEach(figure -> draft.ledger().mark(figure, Use.REMARK));
        for (Use role : List.of(Use.H, Use.X, Use.Y)) {
            columns.find(role.id(), Collections.nCopies(row.size(), ""))
                    .ifPresent(column -> named.put(role.id(), row.parts().get(column)));
        }
        if (named.isEmpty()) {
            if (figures.size() >= FIGURES.size()) {
                throw row.line().error(0, GraphLines.expectation(row.text()));
            }
            List<String> roles = FIGURES.get(figures.size());
            IntStream.range(0, roles.size()).forEach(at -> named.put(roles.get(at), figures.get(at)));
            if (figures.size() == 3) {
                draft.doubt("Three numbers beside a vertex are read as its x, y and h.");
            }
        }
        if (columns.isAbsent(Use.H)) {
            named.remove(Use.H.id());
        }
        return named;
    }

    /** Names, each perhaps followed by its cost. Where numbers are names too, {@code paired} says whether they are. */
    void neighbours(Field vertex, List<Field> listed, boolean paired) {
        if (!paired
                && listed.stream().map(Field::text).distinct().count() + 1 < listed.size()
                && listed.stream().allMatch(Field::isNumber)) {
            throw vertex.error(
                    "This row has the same neighbours several times. If it is a matrix's row, take the label off it.");
        }
        boolean numbered = listed.stream().allMatch(Field::isNumber) || vertex.isNumber();
        for (int at = 0; at < listed.size(); at++) {
            Field neighbour = listed.get(at);
            if (neighbour.isNumber() && !numbered) {
                throw neighbour.error("Expected a neighbour's name, but found " + neighbour.quoted() + ".");
            }
            WrittenEdge edge =
                    new WrittenEdge(Link.Way.LISTED).with("from", vertex).with("to", neighbour);
            if ((paired || !numbered)
                    && at + 1 < listed.size()
                    && listed.get(at + 1).isNumber()) {
                edge.with("cost", listed.get(++at));
            }
            if (!neighbour.text().matches("(?i)[-–—]|none|null")) {
                graph.edges().add(edge);
            }
        }
    }
}
