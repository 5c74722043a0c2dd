package searchlight.view.window.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.event.Event;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Modality;
import javafx.stage.Stage;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import searchlight.controller.document.DocumentOrigin;
import searchlight.format.Maps;
import searchlight.model.scene.Scene;
import searchlight.view.window.WindowTest;

class PresentingWindowTest extends WindowTest {
    private static final Rectangle2D LAPTOP = new Rectangle2D(0, 0, 1280, 800);
    private static final String LESSON =
            """
            searchlight 2
            scene: First
            notes: For the class
            private-notes: Whispered
            problem: grid
            map:
            | S....
            | ....G
            panel: frontier
            automatic-stops: none
            stop: 2
            | A caption
            scene: Second
            notes: %s
            map: same
            compare: bfs
            compare: greedy
            stop: end
            """.formatted("Words that need several lines. ".repeat(9).strip());

    @BeforeEach
    void openTheLesson() {
        interact(() -> shell.document().open(Maps.read(LESSON).lesson(), DocumentOrigin.example("Test")));
        settle();
    }

    @ParameterizedTest
    @CsvSource({"PAGE_DOWN, PAGE_UP", "RIGHT, LEFT", "DOWN, UP"})
    void everyClickersButtonsGoThroughStopsAndScenes(KeyCode forward, KeyCode back) {
        keys(KeyCode.F5, forward);
        assertThat(sentence()).isEqualTo("A caption");
        assertThat(read(shell.side()::isOpen)).isTrue();

        keys(forward);
        assertThat(text("#scene-title")).isEqualTo("Second");
        assertThat(read(() -> shell.workbench().driver())).isPresent();

        keys(back);
        assertThat(sentence()).isEqualTo("A caption");
    }

    @Test
    void theAudienceIsToldTheAlgorithmUnlessRunsAreComparedUnderTheirOwnNames() {
        keys(KeyCode.F5);
        assertThat(text("#scene-corner")).startsWith("A*  ·  1 of");

        keys(KeyCode.PAGE_DOWN, KeyCode.PAGE_DOWN);
        assertThat(text("#scene-corner")).startsWith("2 of");
    }

    @Test
    void leavingAndResumingKeepsThePlaceAndTheComparison() {
        keys(KeyCode.F5, KeyCode.PAGE_DOWN, KeyCode.PAGE_DOWN);
        keys(KeyCode.PAGE_DOWN);
        int result = position();

        keys(KeyCode.ESCAPE);
        assertThat(read(shell.appearance()::isPresenting)).isFalse();
        keys(KeyCode.F5);

        assertThat(position()).isEqualTo(result).isPositive();
        assertThat(read(() -> shell.workbench().driver())).isPresent();
    }

    @ParameterizedTest
    @EnumSource(names = {"B", "PERIOD"})
    void theNextPressAfterBlankingOnlyBringsThePictureBack(KeyCode blank) {
        keys(KeyCode.F5, blank);
        assertThat(opacity()).isZero();

        keys(KeyCode.PAGE_DOWN);
        assertThat(opacity()).isOne();
        assertThat(position()).isZero();
    }

    @Test
    void longerNotesGetTheirRoomAtOnce() {
        keys(KeyCode.F5, KeyCode.PAGE_DOWN, KeyCode.PAGE_DOWN);

        ScrollPane notes = lookup(".scene-heading .scroll-pane").query();
        assertThat(read(() -> notes.getContent().getLayoutBounds().getHeight()))
                .isLessThanOrEqualTo(read(() -> notes.getViewportBounds().getHeight()));
    }

    @Test
    void aSecondScreenShowsTheSpeakerPrivateNotesAndTheNextPress() {
        interact(() -> shell.setScreens(List.of(new Rectangle2D(-1280, 0, 1280, 800), LAPTOP)));
        keys(KeyCode.F5);

        waitUntil(() -> !lookup("Whispered").queryAll().isEmpty());
        assertThat(text("#speaker-next-words")).isEqualTo("A caption");
        assertThat(from(shell.stage().getScene().getRoot()).lookup("Whispered").queryAll())
                .isEmpty();

        keys(KeyCode.PAGE_DOWN);
        assertThat(text("#speaker-next")).isEqualTo("Next press: Scene 2");
    }

    @Test
    void privateNotesGoTheMomentTheirWindowMovesAndStayAwayOnTheClassesScreen() {
        interact(() -> shell.setScreens(List.of(new Rectangle2D(-1280, 0, 1280, 800), LAPTOP)));
        keys(KeyCode.F5);
        waitUntil(() -> !lookup("Whispered").queryAll().isEmpty());
        Label notes = lookup("#speaker-notes").query();
        assertThat(read(() -> {
                    notes.getScene().getWindow().setX(-600);
                    return notes.getText();
                }))
                .startsWith("Hidden");
        ScreenRoles roles = new ScreenRoles(LAPTOP, new Rectangle2D(-1280, 0, 1280, 800));
        assertThat(roles.areKeptBy(new Point2D(640, 400), new Rectangle2D(-600, 0, 1280, 800)))
                .isFalse();
        assertThat(roles.areKeptBy(new Point2D(-640, 400), roles.speaker())).isFalse();
        assertThat(roles.areKeptBy(new Point2D(640, 400), roles.speaker())).isTrue();
    }

    @Test
    void mirroredScreensNeverShowPrivateNotesEvenInTheScenesForm() {
        interact(() -> shell.setScreens(List.of(LAPTOP, LAPTOP)));
        keys(KeyCode.F5, KeyCode.F2);

        assertThat(lookup("For the class").queryAll()).isNotEmpty();
        assertThat(lookup("Whispered").queryAll()).isEmpty();
    }

    @Test
    void theOverviewReordersScenesAndUndoPutsThemBack() {
        keys(KeyCode.O);
        push(KeyCode.SHIFT, KeyCode.RIGHT);
        settle();
        assertThat(read(() -> shell.document().lesson().scenes()))
                .extracting(Scene::title)
                .containsExactly("Second", "First");

        shortcut(KeyCode.Z);
        assertThat(read(() -> shell.document().lesson().scenes()))
                .extracting(Scene::title)
                .containsExactly("First", "Second");
    }

    @Test
    void aDialogDuringATalkIsNotModalButStillHoldsBackTheClicker() {
        keys(KeyCode.F5, KeyCode.O);
        assertThat(((Stage) window("All scenes")).getModality()).isEqualTo(Modality.NONE);
        interact(() -> Event.fireEvent(
                shell.picture(),
                new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.PAGE_DOWN, false, false, false, false)));
        assertThat(position()).isZero();

        click("Done");
        interact(() -> shell.stage().requestFocus());
        keys(KeyCode.PAGE_DOWN);
        assertThat(sentence()).isEqualTo("A caption");
    }

    private int position() {
        return read(() -> shell.workbench().playback().position());
    }

    private double opacity() {
        return read(() -> shell.stage().getScene().getRoot().getOpacity());
    }
}
