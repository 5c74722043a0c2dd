package searchlight.controller.document;

import static org.assertj.core.api.Assertions.assertThat;
import static searchlight.format.Maps.read;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.ShrinkingMode;
import org.junit.jupiter.api.Test;
import searchlight.controller.Workbench;
import searchlight.controller.lesson.LessonEditor;
import searchlight.format.lesson.LessonWriter;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.Maps;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;

class DocumentTest {
    private static final String READING = "2×3, no start, no goal";
    private static final DocumentOrigin MAZE = new DocumentOrigin(DocumentOrigin.Kind.MAP, "maze.txt", null, READING);
    private static final DocumentOrigin SAVED =
            new DocumentOrigin(DocumentOrigin.Kind.SAVED, "lecture.searchlight", null, "");

    private final Document document = new Document(Lesson.of(Maps.scene(".../...")), MAZE);
    private final Workbench workbench = new Workbench(document, Runnable::run, Runnable::run);
    private final LessonEditor lesson = new LessonEditor(document);

    private List<String> titles() {
        return document.lesson().scenes().stream().map(Scene::title).toList();
    }

    @Test
    void aPreviewIsNoWorkUntilItIsEditedAndUndoMakesItAPreviewAgain() {
        document.switchTo(CubePuzzle.KIND);
        workbench.redraw(display -> display.with(Layer.HEATMAP, true));
        assertThat(titles()).containsExactly("", "Knight, top to bottom");
        assertThat(document.hasUnsavedWork()).isFalse();
        assertThat(document.name()).isEqualTo("maze.txt");

        workbench.set("algorithm", "bfs");
        assertThat(document.keptLesson().scenes()).hasSize(2);
        assertThat(document.name()).isEqualTo("Untitled lesson");

        document.undo();
        assertThat(document.hasUnsavedWork()).isFalse();
        document.switchTo(GridPuzzle.KIND);
        assertThat(titles()).containsExactly("");
    }

    @Test
    void anExampleGivesWayToAnotherOnlyIfItHasNeverHeldWork() {
        document.open(Lesson.of(Maps.scene("S.G")), DocumentOrigin.example("First"));
        workbench.set("algorithm", "bfs");
        document.lookAt(Maps.scene("S..G"), "Second");
        assertThat(document.name()).isEqualTo("Second");

        document.edit(Maps.scene("S#.G"));
        document.undo();
        document.switchTo(CubePuzzle.KIND);
        document.redo();
        assertThat(document.scene()).isEqualTo(Maps.scene("S#.G"));
    }

    @Test
    void theLineOnHowAMapWasReadShowsOnlyWhileItIsTrue() {
        assertThat(document.reading()).isEqualTo(READING);
        document.switchTo(CubePuzzle.KIND);
        assertThat(document.reading()).isEmpty();
        assertThat(document.source()).isEmpty();

        document.closePreview();
        workbench.editor().placeGoal(3, false);
        assertThat(document.reading()).isEmpty();
        assertThat(document.source()).contains(MAZE);
        document.undo();
        assertThat(document.reading()).isEqualTo(READING);
    }

    @Test
    void readingAFileAgainChangesOnlyItsOwnScene() {
        lesson.copy();
        document.edit(document.scene().withText("Copy", ""));
        document.reread(Maps.scene("S#/.G"), MAZE);

        assertThat(document.lesson().scenes())
                .containsExactly(Maps.scene(".../..."), Maps.scene("S#/.G").withText("Copy", ""));
    }

    @Test
    void theQuestionNamesWhatWouldBeLost() {
        document.add(Lesson.of(Maps.scene("SG")), DocumentOrigin.example("Short"));
        assertThat(document.saveQuestion()).contains("this lesson, with both of its scenes");

        document.markSaved(document.lesson(), SAVED);
        workbench.set("algorithm", "bfs");
        assertThat(document.saveQuestion()).contains("lecture.searchlight", "your work on scene 2 (Short).");
        document.undo();
        lesson.move(-1);
        assertThat(document.saveQuestion()).contains("the new order of the scenes");
        lesson.delete();
        assertThat(document.saveQuestion()).contains("had 2 and now has 1");
    }

    @Property(seed = "25", tries = 25, shrinking = ShrinkingMode.OFF)
    void whateverIsDoneLookingLosesNothingAndWhatIsSavedOpensAgain(@ForAll long seed) {
        Document open = new Document(Lesson.of(Maps.scene("S../..G")), MAZE);
        Random random = new Random(seed);
        RandomActions actions = new RandomActions(new Workbench(open, Runnable::run, Runnable::run), random);
        Lesson onDisk = null;
        for (int count = 0; count < 40; count++) {
            int choice = random.nextInt(10);
            if (choice < 4) {
                Lesson before = open.keptLesson();
                actions.look();
                assertThat(open.keptLesson()).isEqualTo(before);
            } else if (choice < 9) {
                actions.change();
            } else {
                open.keepPreview();
                onDisk = read(LessonWriter.text(open.lesson())).lesson();
                open.markSaved(open.lesson(), SAVED);
                assertThat(RandomActions.content(onDisk)).isEqualTo(RandomActions.content(open.lesson()));
                assertThat(open.hasUnsavedWork()).isFalse();
            }
            if (onDisk != null && !open.hasUnsavedWork()) {
                assertThat(RandomActions.content(open.keptLesson())).isEqualTo(RandomActions.content(onDisk));
            }
        }
    }
}
