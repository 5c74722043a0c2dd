package searchlight.view.window.graph;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
import searchlight.format.graph.GraphText;
import searchlight.model.graph.Edge;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.problem.Cost;
import searchlight.view.window.WindowTest;

class GraphWindowTest extends WindowTest {
    private Graph graph() {
        return ((GraphPuzzle) frame().puzzle()).graph();
    }

    private String cost() {
        return Cost.text(requireNonNull(frame().solution().plan()).cost());
    }

    @Test
    void draggingAVertexKeepsTheStepAndIsOneUndo() {
        click("#kind-graph");
        keys(KeyCode.RIGHT, KeyCode.RIGHT);
        Graph before = graph();
        Point2D arad = screenSpot("Arad");
        moveTo(arad)
                .press(MouseButton.PRIMARY)
                .moveTo(arad.add(20, 5))
                .moveTo(arad.add(50, 10))
                .release(MouseButton.PRIMARY);
        settle();
        assertThat(graph().vertex(0).position().x())
                .isGreaterThan(before.vertex(0).position().x());
        assertThat(requireNonNull(frame().moment()).step()).isEqualTo(2);
        shortcut(KeyCode.Z);
        assertThat(graph()).isEqualTo(before);
        assertThat(read(shell.document()::canUndo)).isFalse();
    }

    @Test
    void namesCostsAndEstimatesAreTypedInPlace() {
        openExample("Reopening");
        doubleClickOn(screenSpot("A").midpoint(screenSpot("D")));
        enter("-1");
        assertThat(text("#banner")).startsWith("An edge's cost cannot be negative");
        enter("7");
        assertThat(cost()).isEqualTo("7");
        doubleClickOn(screenSpot("B"));
        enter("Bravo\t2.5");
        assertThat(graph().name(1)).isEqualTo("Bravo");
        assertThat(Cost.text(graph().vertex(1).h())).isEqualTo("2.5");

        doubleClickOn(screenSpot("Bravo"));
        write("Typo").push(KeyCode.ESCAPE);
        waitUntil(() -> lookup("#field-name").tryQuery().isEmpty());
        settle();
        assertThat(graph().name(1)).isEqualTo("Bravo");
    }

    @Test
    void aGraphIsDrawnOnABlankBoardThatKeepsStill() {
        click("#kind-graph");
        shortcut(KeyCode.N);
        Point2D start = screenSpot("S");
        Point2D above = start.add(250, -150);
        Point2D below = start.add(500, 120);
        clickOn(above).write("\t6");
        settle();
        clickOn(below);
        enter("Cluj\t2");
        click("#tool-edge");
        dragPlace("S", "A");
        enter("2");
        clickPlace("A");
        clickPlace("Cluj");
        click("#edge-ways");
        enter("3");
        dragPlace("Cluj", "G");
        enter("4");

        assertThat(GraphText.write((GraphPuzzle) frame().puzzle()))
                .contains("S - A 2", "A -> Cluj 3", "Cluj -> G 4", "h(A) = 6", "h(Cluj) = 2");
        assertThat(cost()).isEqualTo("9");
        assertThat(screenSpot("S").distance(start)).isLessThan(0.01);
        assertThat(screenSpot("A").distance(above)).isLessThan(2);
        assertThat(screenSpot("Cluj").distance(below)).isLessThan(2);
        shortcut(KeyCode.Z);
        assertThat(graph().edges()).hasSize(2);
    }

    @Test
    void droppingOneVertexOnAnotherJoinsThemAndMovesNeither() {
        click("#tool-wall");
        clickPlace("9,4");
        click("#kind-graph");
        Graph before = graph();
        dragPlace("Oradea", "Neamt");
        enter("5");
        assertThat(graph())
                .isEqualTo(before.withEdge(new Edge(before.find("Oradea"), before.find("Neamt"), Cost.of(5), false)));
        shortcut(KeyCode.Z);
        assertThat(graph()).isEqualTo(before);
    }

    @Test
    void deleteAndEraseRemoveVerticesAndEdges() {
        click("#kind-graph");
        Point2D arad = screenSpot("Arad");
        clickPlace("Eforie");
        keys(KeyCode.DELETE);
        clickOn(arad.midpoint(screenSpot("Sibiu")));
        keys(KeyCode.BACK_SPACE);
        click("#tool-remove");
        clickPlace("Neamt");
        clickOn(screenSpot("Sibiu").midpoint(screenSpot("Fagaras")));
        settle();

        assertThat(GraphText.write((GraphPuzzle) frame().puzzle()))
                .doesNotContain("Eforie", "Neamt", "Arad - Sibiu", "Sibiu - Fagaras");
        assertThat(graph().edges()).hasSize(23 - 4);
        assertThat(screenSpot("Arad").distance(arad)).isLessThan(0.01);
    }

    @Test
    void aGraphIsRewrittenAsText() {
        click("#kind-graph");
        click("_Edit");
        click("Edit the graph as text…");
        retype("#graph-text", "P -> Q 2\nstart: P\ngoal: Q");
        click("Apply");
        assertThat(cost()).isEqualTo("2");
    }

    private void enter(String text) {
        write(text);
        keys(KeyCode.ENTER);
    }
}
