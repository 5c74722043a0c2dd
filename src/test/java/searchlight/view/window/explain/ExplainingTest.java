package searchlight.view.window.explain;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseButton;
import javafx.scene.text.Text;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.testfx.util.NodeQueryUtils;
import searchlight.controller.step.Moment;
import searchlight.controller.step.Scenes;
import searchlight.model.cube.Knights;
import searchlight.view.window.WindowTest;

class ExplainingTest extends WindowTest {
    private static final String OPEN = ".S../..../...G";

    /** Every text in view in the side column, with its place and its state, then the sentence. */
    private List<String> panels() {
        return read(() -> Stream.concat(
                        lookup(".side .text").queryAll().stream()
                                .filter(node -> node instanceof Text text
                                        && !text.getText().isEmpty())
                                .filter(NodeQueryUtils.isVisible())
                                .map(node -> Math.round(node.localToScene(node.getLayoutBounds())
                                                .getMinY()) + " " + ((Text) node).getText() + " "
                                        + node.getParent().getPseudoClassStates())
                                .sorted(),
                        Stream.of(lookup("#sentence").queryLabeled().getText()))
                .toList());
    }

    private Node row(String name) {
        return read(() -> lookup("#frontier .list-cell")
                .match((Node cell) -> cell.isVisible()
                        && String.valueOf(cell.getAccessibleText()).startsWith(name))
                .query());
    }

    @Test
    void aLongFrontierScrollsToItsLastRow() {
        open(Knights.topToBottom("algorithm", "bfs", "side", "20", "step", "300"));
        List<String> names = read(() -> {
            Moment moment = requireNonNull(shell.workbench().frame().moment());
            return IntStream.range(0, moment.frontier().size())
                    .map(moment.frontier()::node)
                    .mapToObj(moment.phase()::nodeName)
                    .toList();
        });
        assertThat(rowsInView())
                .hasSizeLessThan(names.size() / 2)
                .first()
                .asString()
                .startsWith(names.get(0));

        clickOn(row(names.get(0)));
        keys(KeyCode.DOWN);
        assertThat(has(row(names.get(1)).lookup(".frontier-row"), "chosen")).isTrue();

        drag("#frontier .thumb")
                .dropBy(
                        0,
                        read(() -> lookup("#frontier").query().getLayoutBounds().getHeight()));
        settle();
        assertThat(rowsInView()).last().asString().startsWith(names.get(names.size() - 1));
    }

    private List<String> rowsInView() {
        return read(() -> lookup("#frontier").queryParent().getChildrenUnmodifiable().stream()
                .filter(cell -> cell.getStyleClass().contains("list-cell"))
                .map(Node::getAccessibleText)
                .toList());
    }

    private static boolean has(Node node, String state) {
        return node.getPseudoClassStates().contains(PseudoClass.getPseudoClass(state));
    }

    @BeforeEach
    void openTheSidePanel() {
        openDetails();
    }

    @Test
    void aRowAndItsPlaceShareOneSelection() {
        open(Scenes.grid(OPEN).withStep(1));
        assertThat(row("(1,1)").getAccessibleText()).isEqualTo("(1,1), g 1, h 3, f 4, from (0,1), added, next");
        clickOn(row("(0,0)"));
        settle();
        assertThat(frame().places(frame().selected())).containsExactly(0);
        assertThat(frame().hovered()).isEqualTo(frame().selected());
        assertThat(text("#standing")).startsWith("It is number 3 of 3. (0,0) has f = 1 + 5 = 6");
        keys(KeyCode.UP);
        assertThat(text("#standing")).startsWith("It is number 2 of 3. (0,2) ties with (1,1)");

        clickPlace("1,1");
        assertThat(has(row("(1,1)").lookup(".frontier-row"), "chosen")).isTrue();
        assertThat(has(row("(0,2)").lookup(".frontier-row"), "chosen")).isFalse();
        click("Step 2: expanded, g = 1");
        assertThat(sentence()).startsWith("Took (1,1)");
    }

    @Test
    void steppingBackRestoresTheTableTheCodeAndTheFooter() {
        open(Scenes.grid(OPEN).withStep(1));
        clickPlace("2,1");
        for (String tab : List.of("#tab-frontier", "#tab-code")) {
            click(tab);
            Deque<List<String>> shown = new ArrayDeque<>();
            for (int press = 0; press < 3; press++) {
                shown.push(panels());
                keys(KeyCode.RIGHT);
                assertThat(panels()).hasSizeGreaterThan(10).isNotEqualTo(shown.peek());
            }
            while (!shown.isEmpty()) {
                keys(KeyCode.LEFT);
                assertThat(panels()).isEqualTo(shown.pop());
            }
            keys(KeyCode.I);
        }
    }

    @Test
    void runsToAPlaceAndToWhereTheCheapestPathWasLost() {
        open(Scenes.grid("S9..#G/....#./......", "algorithm=greedy"));
        clickOn(screenSpot("0,3"), MouseButton.SECONDARY);
        settle();
        click("Run to here");
        assertThat(sentence()).startsWith("Took (0,3)");
        keys(KeyCode.END);
        click("#loss");
        assertThat(sentence()).startsWith("The cheapest path costs");
        keys(KeyCode.RIGHT, KeyCode.LEFT);
        assertThat(sentence()).startsWith("Took (0,1)");
    }

    @Test
    void theClassPredictsByClickByRowAndByKeysWhilePresenting() {
        open(Scenes.grid(OPEN));
        keys(KeyCode.Q);
        assertThat(text("#frontier-heading")).contains("order hidden");
        clickPlace("0,1");
        clickPlace("0,0");
        assertThat(sentence()).startsWith("Not quite.");
        click("#go-on");
        click("#go-on");
        clickOn(row("(2,1)"));
        settle();
        assertThat(text("#score")).isEqualTo("Score 2 of 3");

        moveTo("#sentence");
        interact(() -> shell.appearance().setPresenting(true));
        keys(KeyCode.UP, KeyCode.ENTER);
        assertThat(sentence()).startsWith("Right. You took (2,2)");
        assertThat(text("#score")).isEqualTo("Score 3 of 4");
    }

    @Test
    void theClassPredictsAValue() {
        open(Scenes.grid(OPEN));
        clickPlace("0,0");
        push(KeyCode.SHIFT, KeyCode.V);
        settle();
        assertThat(text("#mode")).isEqualTo("What is the value of (0,0)?");
        clickOn(read(() -> lookup("#answers").lookup("5").queryButton()));
        settle();
        assertThat(sentence()).startsWith("Right.");
        keys(KeyCode.ESCAPE);
        assertThat(sentence()).startsWith("What is the shortest way from S to G?");
    }
}
