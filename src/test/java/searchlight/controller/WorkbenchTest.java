package searchlight.controller;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import searchlight.controller.document.Document;
import searchlight.controller.document.DocumentOrigin;
import searchlight.controller.edit.Editor;
import searchlight.controller.edit.MapEdits;
import searchlight.controller.edit.Tool;
import searchlight.controller.narration.Narrator;
import searchlight.model.grid.Grid;
import searchlight.model.grid.Maps;
import searchlight.model.grid.OnGrid;
import searchlight.model.problem.Cost;
import searchlight.model.run.Run;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;

class WorkbenchTest {
    private final Deque<Runnable> work = new ArrayDeque<>();
    private final Deque<Runnable> deliveries = new ArrayDeque<>();
    private final Document document =
            new Document(Lesson.of(Maps.scene("S..../...../....G")), DocumentOrigin.untitled());
    private final Workbench workbench = new Workbench(document, work::add, deliveries::add);

    private void finishWork() {
        while (!work.isEmpty() || !deliveries.isEmpty()) {
            (work.isEmpty() ? deliveries : work).remove().run();
        }
    }

    @Test
    void opensAtTheFirstStepAndShowsTheWholeAnswerAfterAnEdit() {
        finishWork();
        assertThat(workbench.frame().plan()).isNull();
        workbench.editor().placeGoal(2, false);
        finishWork();
        assertThat(workbench.frame().plan().length()).isEqualTo(2);
    }

    @Test
    void aStaleAnswerIsDropped() {
        finishWork();
        workbench.editor().placeGoal(1, false);
        work.remove().run();
        workbench.editor().placeGoal(3, false);
        deliveries.remove().run();
        assertThat(workbench.solution().plan().length()).isEqualTo(6);
        finishWork();
        assertThat(workbench.solution().plan().length()).isEqualTo(3);
    }

    @Test
    void aSlowSearchShowsTheEditThenItsProgressAndCanBeStopped() {
        finishWork();
        workbench.editor().placeGoal(1, false);
        workbench.advance(0.2);
        assertThat(workbench.frame().puzzle().places().goals()).containsExactly(1);
        assertThat(workbench.isSlow()).isFalse();
        workbench.advance(0.4);
        assertThat(workbench.isSlow()).isTrue();
        workbench.solver().stop();
        finishWork();
        assertThat(Narrator.sentence(workbench.frame())).contains("Stopped on request");
    }

    @Test
    void aLayerThatNeedsTheValueTableKeepsTheRunAndTheStep() {
        document.open(Lesson.of(Scene.of(MapEdits.blank(200, 200))), DocumentOrigin.untitled());
        finishWork();
        Run run = workbench.solution().run();
        workbench.playback().seek(7);
        assertThat(workbench.solution().values()).isNull();

        workbench.redraw(display -> display.with(Layer.HEATMAP, true));
        finishWork();

        assertThat(workbench.solution().values().largest()).isEqualTo(Cost.of(398));
        assertThat(workbench.solution().run()).isSameAs(run);
        assertThat(workbench.playback().position()).isEqualTo(7);
    }

    @Test
    void aDearerPathSaysByHowMuchAndOffersTheCheapest() {
        document.open(Lesson.of(Maps.scene("S9G/...", "algorithm=bfs", "step=end")), DocumentOrigin.untitled());
        finishWork();
        assertThat(Narrator.sentence(workbench.frame()))
                .contains("costing 10")
                .contains("not the cheapest")
                .contains("6 less");
        assertThat(workbench.solution().cheapest().states()).containsExactly(0, 3, 4, 5, 2);
    }

    @Test
    void aMapWithNoEndsAsksForEachInTurn() {
        document.open(Lesson.of(Maps.scene("...")), DocumentOrigin.untitled());
        finishWork();
        assertThat(Narrator.sentence(workbench.frame())).isEqualTo("Click a cell to place the start.");
        workbench.click(0, false);
        finishWork();
        assertThat(Narrator.sentence(workbench.frame())).isEqualTo("Click a cell to place the goal.");
        workbench.click(2, false);
        finishWork();
        assertThat(workbench.frame().plan().length()).isEqualTo(2);
    }

    @Test
    void aFastDragLeavesNoGapSparesTheMarkersAndIsOneUndoStep() {
        Editor editor = workbench.editor();
        Scene before = document.scene();
        editor.setTool(Tool.WALL);
        editor.press(10);
        editor.dragTo(0);
        editor.dragTo(14);
        editor.release();

        Grid grid = ((OnGrid) document.scene().puzzle()).grid();
        assertThat(IntStream.range(0, 15).filter(cell -> !grid.isOpen(cell))).containsExactly(1, 5, 6, 7, 8, 10, 13);
        Scene after = document.scene();
        document.undo();
        assertThat(document.scene()).isEqualTo(before);
        assertThat(document.hasUnsavedWork()).isFalse();
        document.redo();
        assertThat(document.scene()).isEqualTo(after);
        assertThat(document.hasUnsavedWork()).isTrue();
    }

    @Test
    void aDraggedMarkerWaitsBeforeAWall() {
        document.open(Lesson.of(Maps.scene("S.#.G")), DocumentOrigin.untitled());
        workbench.editor().press(4);
        workbench.editor().dragTo(3);
        workbench.editor().dragTo(2);
        assertThat(document.scene().puzzle().places().goals()).containsExactly(3);
    }

    @Test
    void shrinkingTheMapBringsItsMarkersInside() {
        OnGrid map = (OnGrid) document.scene().puzzle();
        OnGrid small = MapEdits.withGrid(map, map.grid().resized(2, 3));
        assertThat(small.goals().stream().map(small::placeName)).containsExactly("(1,2)");
    }

    @Test
    void playingWithAnExampleIsNotUnsavedWorkButPaintingItIs() {
        document.open(document.lesson(), DocumentOrigin.example("Example"));
        workbench.editor().placeGoal(3, false);
        workbench.set("moves", "8");
        assertThat(document.hasUnsavedWork()).isFalse();
        workbench.editor().setTool(Tool.WALL);
        workbench.click(7, false);
        assertThat(document.hasUnsavedWork()).isTrue();
    }
}
