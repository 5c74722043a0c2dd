package searchlight.view.window;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Labeled;
import javafx.scene.control.Slider;
import javafx.scene.input.KeyCode;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import searchlight.model.grid.Maps;
import searchlight.model.option.Named;
import searchlight.model.scene.Heat;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Camera;

/** What a newcomer meets before they have read anything. */
class FirstMinuteTest extends WindowTest {
    @Test
    void theFirstScreenAsksTheQuestionAndKeepsTheAnswer() {
        assertThat(sentence()).startsWith("Which one list of moves takes both A and B to G?");
        assertThat(onShow(".label").stream().map(label -> ((Labeled) label).getText()))
                .noneMatch(text -> text != null && text.contains("23"));
        assertThat(read(() -> lookup("#option-algorithm")
                        .<Named>queryComboBox()
                        .getValue()
                        .label()))
                .isEqualTo("Automatic: A*");

        click("#jump-on");
        assertThat(sentence()).startsWith("Found a path of 23 moves");
    }

    @Test
    void theFirstScreenHasFewControlsAndALargePicture() {
        List<Node> controls = onShow("*").stream()
                .filter(node -> node instanceof ButtonBase || node instanceof Slider || node instanceof ComboBox)
                .filter(node -> !node.isDisabled() && !node.getStyleClass().contains("menu"))
                .toList();
        assertThat(controls).hasSizeLessThanOrEqualTo(24);
        assertThat(mazeHeight()).isGreaterThanOrEqualTo(510);

        keys(KeyCode.C);
        assertThat(mazeHeight()).isGreaterThanOrEqualTo(470);
    }

    @Test
    void theFirstRightAfterPlacingTheEndsIsTheFirstExpansion() {
        interact(() -> files.open(Path.of("sample-maps", "grid-a.py")));
        settle();
        Point2D corner = screenSpot("0,5");
        click("#tool-start");
        clickPlace("1,0");
        click("#tool-goal");
        clickPlace("0,5");
        assertThat(screenSpot("0,5")).isEqualTo(corner);
        assertThat(frame().plan()).isNotNull();
        assertThat(sentence()).endsWith("Press the Right arrow or Play to watch the search.");

        keys(KeyCode.RIGHT);

        assertThat(requireNonNull(frame().moment()).step()).isEqualTo(1);
        assertThat(sentence()).startsWith("Took (1,0)");
    }

    @Test
    void aVisitToAnotherKindAsksNothingAndLosesNothing() {
        click("#kind-grid");
        dragPlace("4,5", "0,5");
        keys(KeyCode.RIGHT, KeyCode.RIGHT, KeyCode.Z);
        Camera zoomed = read(shell.picture()::camera);

        click("#kind-cube");
        assertThat(read(() -> Window.getWindows().size())).isEqualTo(1);
        click("#kind-grid");

        assertThat(requireNonNull(frame().moment()).step()).isEqualTo(2);
        assertThat(read(shell.picture()::camera)).isEqualTo(zoomed);
        assertThat(frame().puzzle().places().goals()).containsExactly(5);
    }

    @Test
    void theHeatmapBeginsWithWhatGuidesTheSearch() {
        click("#kind-grid");

        click("#layer-heatmap");
        assertThat(frame().scene().display().heat()).isEqualTo(Heat.H);

        click("#heat-" + Heat.VALUE.id());
        assertThat(frame().scene().display().heat()).isEqualTo(Heat.VALUE);
    }

    @Test
    void underArrowsTheHeatmapIsTheCostThatTheyFollowUnlessAnotherWasAskedFor() {
        Scene plain = Maps.scene("S...G");
        open(plain);
        keys(KeyCode.H, KeyCode.P);
        assertThat(frame().scene().display().heat()).isEqualTo(Heat.VALUE);

        open(plain.withDisplay(plain.display().with(Layer.HEATMAP, true).with(Heat.H)));
        keys(KeyCode.P);
        assertThat(frame().scene().display().heat()).isEqualTo(Heat.H);
    }

    @Test
    void theNumbersInTheCellsCanBeSwitchedOffWithNoHeatmap() {
        click("#kind-grid");
        click("#layer-numbers");
        assertThat(frame().shows(Layer.NUMBERS)).isFalse();
    }

    private List<Node> onShow(String selector) {
        return read(() -> shell.stage().getScene().getRoot().lookupAll(selector).stream()
                .filter(node -> Stream.<Node>iterate(node, Objects::nonNull, Node::getParent)
                        .allMatch(Node::isVisible))
                .toList());
    }

    /** Of all 19 rows, from two cells that are 16 rows apart. */
    private double mazeHeight() {
        return (screenSpot("17,9").getY() - screenSpot("1,9").getY()) / 16 * 19;
    }
}
