package searchlight.view.window.graph;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import org.junit.jupiter.api.Test;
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
    void doubleClicksEditCostsAndEstimates() {
        openExample("Reopening");
        doubleClickOn(screenSpot("A").midpoint(screenSpot("D")));
        retype("#field-cost", "-1");
        click("Change");
        assertThat(text("#refusal")).startsWith("An edge's cost cannot be negative");
        retype("#field-cost", "7");
        click("Change");
        assertThat(cost()).isEqualTo("7");
        doubleClickOn(screenSpot("B"));
        retype("#field-h", "2.5");
        click("Change");
        assertThat(Cost.text(graph().vertex(1).h())).isEqualTo("2.5");
    }

    @Test
    void aNewGraphIsBuiltUpAndRewrittenAsText() {
        click("#kind-graph");
        click("#edit-graph");
        click("New graph");
        click("#edit-graph");
        click("Add a vertex…");
        click("Add");
        press(KeyCode.SHIFT);
        dragPlace("B", "C");
        release(KeyCode.SHIFT);
        retype("#field-cost", "4");
        click("Set");
        assertThat(graph().edge(1, 2)).contains(new Edge(1, 2, Cost.of(4), false));
        click("#edit-graph");
        click("Edit the graph as text…");
        retype("#graph-text", "P -> Q 2\nstart: P\ngoal: Q");
        click("Apply");
        assertThat(cost()).isEqualTo("2");
    }
}
