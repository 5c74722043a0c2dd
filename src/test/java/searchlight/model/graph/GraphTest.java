package searchlight.model.graph;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import searchlight.model.problem.Cost;

class GraphTest {
    private static final Position HERE = new Position(0, 0);
    private static final Edge ONE_WAY = new Edge(0, 1, Cost.ONE, true);
    private static final Edge BACK = new Edge(1, 0, Cost.of(2), true);
    private static final Edge TWO_WAY = new Edge(1, 2, Cost.ONE, false);

    private static Graph graph(Edge... edges) {
        return new Graph(
                Stream.of("a", "A", "Bé").map(name -> new Vertex(name, 0, HERE)).toList(), List.of(edges));
    }

    @Test
    void onlyATwoWayEdgeLeadsBack() {
        Graph graph = graph(ONE_WAY, TWO_WAY);
        assertThat(graph.edge(0, 1)).contains(ONE_WAY);
        assertThat(graph.edge(2, 1)).contains(TWO_WAY);
        assertThat(List.of(graph.edge(1, 0), graph.edge(0, 2), graph.edge(2, 0)))
                .allMatch(edge -> edge.isEmpty());
    }

    @Test
    void anEdgeTakesThePlaceOfThoseThatMakeTheSameMove() {
        Graph graph = graph(ONE_WAY, TWO_WAY).withEdge(BACK);
        assertThat(graph.edges()).containsExactly(ONE_WAY, TWO_WAY, BACK);
        Edge both = new Edge(1, 0, Cost.of(3), false);
        assertThat(graph.withEdge(both).edges()).containsExactly(both, TWO_WAY);
        assertThat(graph.withoutEdge(TWO_WAY).edges()).containsExactly(ONE_WAY, BACK);
    }

    @Test
    void movingAVertexAsksTheSameQuestionAndAnyOtherEditDoesNot() {
        Graph graph = graph(ONE_WAY);
        assertThat(graph.isRedrawingOf(graph.withVertex(2, graph.vertex(2).at(new Position(5, 5)))))
                .isTrue();
        assertThat(List.of(
                        graph.withVertex(2, new Vertex("C", 0, HERE)),
                        graph.withVertex(2, new Vertex("Bé", Cost.ONE, HERE)),
                        graph.withVertex(3, new Vertex("C", 0, HERE)),
                        graph.withEdge(BACK)))
                .noneMatch(graph::isRedrawingOf);
    }

    @Test
    void capitalsMatterOnlyWhereTheyTellTwoVerticesApart() {
        assertThat(Stream.of("a", "A", " bÉ ").map(graph()::find)).containsExactly(0, 1, 2);
        Graph twoAlike = graph().withVertex(0, new Vertex("BÉ", 0, HERE));
        assertThatThrownBy(() -> twoAlike.find("bé")).hasMessageContaining("no vertex called");
    }

    @Test
    void aGraphMayBeJustAsLargeAsItsLimits() {
        assertThatCode(() -> Graph.checkSize(Graph.MOST_VERTICES, Graph.MOST_EDGES))
                .doesNotThrowAnyException();
        assertThatThrownBy(() -> Graph.checkSize(1, Graph.MOST_EDGES + 1)).hasMessageContaining("at most");
    }

    @Test
    void edgesOfOneCostMakeTheFewestMovesTheCheapest() {
        assertThat(GraphPuzzle.of(graph(ONE_WAY, TWO_WAY)).problem().hasEqualCosts())
                .isTrue();
        assertThat(GraphPuzzle.of(graph(ONE_WAY, BACK)).problem().hasEqualCosts())
                .isFalse();
    }
}
