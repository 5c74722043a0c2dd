package searchlight.view.window.practice;

import static org.assertj.core.api.Assertions.assertThat;

import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import searchlight.model.scene.Scene;
import searchlight.model.tiles.BoardText;
import searchlight.model.tiles.TilePuzzle;
import searchlight.view.window.WindowTest;

class PracticeWindowTest extends WindowTest {
    @Test
    void harderPracticeAsksForFAndAnotherBeginsAfresh() {
        openExample("Romania");
        push(KeyCode.SHIFT, KeyCode.Q);
        settle();
        clickPlace("Arad");
        assertThat(text("#mode")).isEqualTo("What is f for Arad?");
        click("#hint");
        write("366");
        keys(KeyCode.ENTER);
        assertThat(sentence()).startsWith("Right. Arad has f = 0 + 366 = 366.");
        click("#undo-step");
        assertThat(text("#mode")).startsWith("Step 1:");

        click("#another");
        waitUntil(() -> shell.workbench().mode().isPresent()
                && shell.document().scene().puzzle().places().placeCount() < 10);
        settle();
        assertThat(text("#score")).isEqualTo("Score 0 of 0");
        clickPlace("S");
        assertThat(text("#mode")).isEqualTo("What is f for S?");
    }

    @Test
    void practiceAndSteeringSurviveALookAtAnotherKindOfProblem() {
        keys(KeyCode.Y, KeyCode.DOWN, KeyCode.DOWN);
        String steered = sentence();
        assertThat(steered).startsWith("Move 2: down.");
        openExample("Romania");
        keys(KeyCode.Q);
        clickPlace("Arad");
        clickPlace("Zerind");

        click("Sensorless");
        assertThat(sentence()).isEqualTo(steered);
        keys(KeyCode.UP);
        assertThat(sentence()).startsWith("Move 3: up.");

        click("Graph");
        assertThat(text("#score")).isEqualTo("Score 1 of 2");
        clickPlace("Sibiu");
        assertThat(text("#mode")).startsWith("Step 3:");
    }

    @Test
    void slidingTilesArePractisedOnTheirNodes() {
        open(Scene.of(TilePuzzle.of(BoardText.parse("123405786"))));
        keys(KeyCode.Q, KeyCode.DOWN, KeyCode.ENTER);
        assertThat(sentence()).startsWith("Right. You took 123405786");
        assertThat(text("#rules")).contains("lowest f", "In a tie", "in the order up, left, down, right");
    }
}
