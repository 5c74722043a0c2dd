package searchlight.view.window.menu;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.geometry.VerticalDirection;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import org.junit.jupiter.api.Test;
import searchlight.controller.edit.MapEdits;
import searchlight.controller.step.Scenes;
import searchlight.model.grid.GridGenerator;
import searchlight.model.grid.Maps;
import searchlight.model.grid.OnGrid;
import searchlight.model.problem.Cost;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.view.picture.Heatmaps;
import searchlight.view.window.WindowTest;
import searchlight.view.window.shell.PicturePane;

class EditingWindowTest extends WindowTest {
    private OnGrid map() {
        return (OnGrid) frame().puzzle();
    }

    @Test
    void aDraggedWallChangesThePathAndUndoBringsItBack() {
        open(Maps.scene("S...G/...../....."));
        click("#tool-wall");
        dragPlace("0,2", "1,2");
        assertThat(frame().plan().length()).isEqualTo(8);
        shortcut(KeyCode.Z);
        assertThat(frame().plan().length()).isEqualTo(4);
        shortcut(KeyCode.SHIFT, KeyCode.Z);
        clickPlace("2,2");
        assertThat(sentence()).contains("There is no path");
    }

    @Test
    void theGoalIsDraggedWithAnyToolAndIsRefusedOnAWall() {
        open(Maps.scene("S...G/..#.."));
        dragPlace("0,4", "1,1");
        assertThat(frame().plan().length()).isEqualTo(2);
        click("#tool-goal");
        clickPlace("1,2");
        assertThat(text("#banner")).contains("goal (1,2) is on a wall");
        assertThat(map().goals()).containsExactly(6);
    }

    @Test
    void aNewCostTurnsTheArrowsAndABadOneIsExplained() {
        open(Maps.scene("S./.G", "layers=arrows"));
        click("#rules");
        retype("#option-cost", "1,1,1,5");
        keys(KeyCode.ENTER);
        assertThat(frame().solution().values().value(0)).isEqualTo(Cost.of(6));

        retype("#option-cost", "free");
        keys(KeyCode.ENTER);
        assertThat(text("#banner")).contains("must be a number").contains("free");
        assertThat(read(() -> lookup("#option-cost").queryTextInputControl().getText()))
                .isEqualTo("1,1,1,5");
    }

    @Test
    void theKeysStillStepAfterAClickOnAControl() {
        open(Maps.scene("S...G"));
        choose("algorithm", "Breadth-first");
        keys(KeyCode.RIGHT);
        click("#layer-heatmap");
        keys(KeyCode.RIGHT);
        assertThat(text("#step")).startsWith("Step 2 of 5");
        assertThat(frame().scene().settings().algorithm()).isEqualTo(ClassicAlgorithm.BFS);
        assertThat(frame().shows(Layer.HEATMAP)).isTrue();
        keys(KeyCode.SPACE);
        assertThat(frame().moves()).isEqualTo(4);
        assertThat(frame().shows(Layer.HEATMAP)).isTrue();
    }

    @Test
    void aWallIsPlacedWithTheKeyboardAlone() {
        open(Maps.scene("S.G/..."));
        keys(KeyCode.T, KeyCode.T, KeyCode.T);
        push(KeyCode.SHIFT, KeyCode.RIGHT).push(KeyCode.SHIFT, KeyCode.RIGHT);
        keys(KeyCode.ENTER);
        assertThat(map().isOpen(1)).isFalse();
    }

    @Test
    void theRecursiveFillShowsItsOverwritesThenItsArrows() {
        open(Maps.scene("..#/.G."));
        choose("task", "Values: recursive fill");
        keys(KeyCode.HOME, KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.RIGHT);
        assertThat(sentence()).contains("Wrote 2 + 1 = 3 into (1,0)").contains("Call depth 4");
        assertThat(Heatmaps.showsPolicy(frame())).isFalse();
        keys(KeyCode.RIGHT);
        assertThat(sentence()).contains("= 1 into (1,0), called from (1,1), over the 3");
        keys(KeyCode.RIGHT);
        assertThat(sentence()).contains("complete after 6 writes");
        assertThat(Heatmaps.showsPolicy(frame())).isTrue();
    }

    @Test
    void aGeneratedMapHasTheSizeAskedForAndABadSizeKeepsTheDialogOpen() {
        open(Maps.scene("S.G"));
        shortcut(KeyCode.M);
        retype("#field-rows", "5000");
        click("Generate");
        assertThat(text("#refusal")).contains("from 1 to 4096");
        retype("#field-rows", "9");
        retype("#field-columns", "11");
        click("Generate");
        assertThat(map().grid()).isEqualTo(GridGenerator.PERFECT_MAZE.generate(9, 11, 1));
    }

    @Test
    void zoomingKeepsTheCellUnderThePointer() {
        open(Scene.of(MapEdits.blank(100, 100)));
        Point2D before = screenSpot("20,70");
        moveTo(before).scroll(40, VerticalDirection.DOWN);
        settle();
        assertThat(read(() -> shell.picture().camera().zoom())).isGreaterThan(1.2);
        assertThat(screenSpot("20,70").distance(before)).isLessThan(6);
    }

    @Test
    void aStrokeReachesItsReleaseThoughNoMoveWasReported() {
        open(Scenes.grid("S...G/....."));
        click("#tool-wall");
        interact(() -> {
            fire(MouseEvent.MOUSE_PRESSED, 5);
            fire(MouseEvent.MOUSE_RELEASED, 9);
        });
        settle();
        assertThat(IntStream.range(0, 10).filter(frame().puzzle().places()::isOpen))
                .containsExactly(0, 1, 2, 3, 4);
    }

    private void fire(EventType<MouseEvent> type, int place) {
        PicturePane pane = shell.picture();
        Point2D at = pane.locate(place)
                .map(spot -> pane.localToScene(spot.x(), spot.y()))
                .orElseThrow();
        pane.fireEvent(new MouseEvent(
                type,
                at.getX(),
                at.getY(),
                0,
                0,
                MouseButton.PRIMARY,
                1,
                false,
                false,
                false,
                false,
                true,
                false,
                false,
                false,
                false,
                false,
                null));
    }
}
