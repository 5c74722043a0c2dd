package searchlight.view.window.explain;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import searchlight.controller.edit.Focus;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.scene.View;
import searchlight.view.picture.graph.GraphPicture;
import searchlight.view.picture.tree.TreePicture;
import searchlight.view.window.WindowTest;
import searchlight.view.window.shell.PicturePane;

class TreeWindowTest extends WindowTest {
    /** In the textbook's search, Arad's second child. */
    private static final int SIBIU = 2;

    private Optional<Point2D> spot(int node) {
        return read(() -> {
            PicturePane pane = shell.picture();
            return ((TreePicture) pane.picture())
                    .locateNode(pane.viewport(), pane.frame(), node)
                    .map(spot -> pane.localToScreen(spot.x(), spot.y()));
        });
    }

    @Test
    void theTreeTakesTheMainAreaWhereItsNodesSelectFoldAndJump() {
        openExample("Romania");
        keys(KeyCode.END);
        click("#tab-tree");
        click("#shape-tree");
        click("#tree-swap");
        PicturePane side = read(() -> lookup("#side-picture").queryAs(PicturePane.class));
        assertThat(read(side::picture)).isInstanceOf(GraphPicture.class);

        clickOn(spot(SIBIU).orElseThrow());
        settle();
        assertThat(read(() -> side.frame().places(side.frame().selected())))
                .containsExactly(((MapPuzzle) frame().puzzle()).parsePlace("Sibiu"));
        click("#tree-jump");
        assertThat(requireNonNull(frame().moment()).step()).isEqualTo(2);

        int child = 4;
        doubleClickOn(spot(SIBIU).orElseThrow());
        settle();
        assertThat(spot(child)).isEmpty();
        keys(KeyCode.K);
        assertThat(spot(child)).isPresent();
        push(KeyCode.SHIFT, KeyCode.DOWN);
        keys(KeyCode.ENTER);
        assertThat(frame().selected()).isEqualTo(Focus.onNode(child));

        click("#shape-pruned-tree");
        assertThat(frame().scene().display().view()).isEqualTo(View.PRUNED_TREE);
        click("#tree-swap");
        assertThat(read(side::picture)).isInstanceOf(TreePicture.class);
    }
}
