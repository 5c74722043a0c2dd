package searchlight.view.export.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.openqa.selenium.Keys;
import org.openqa.selenium.Point;
import searchlight.cli.Cli;
import searchlight.cli.Terminal;
import searchlight.controller.solve.Solution;
import searchlight.model.run.Phase;
import searchlight.view.export.lesson.Browser.Screen;

class PracticePageTest extends PageTest {
    private static final String GRID = ".S..\n....\n...G\n";

    /** Finds a cell from where the start, (0,1), and the goal, (2,3), are drawn. */
    private void tapCell(int row, int column) {
        Point start = browser.written("S");
        Point goal = browser.written("G");
        browser.tap(new Point(start.x + (goal.x - start.x) * (column - 1) / 2, start.y + (goal.y - start.y) * row / 2));
    }

    /** The same answers as in the window's test, with the same replies and summary. */
    @ParameterizedTest
    @EnumSource
    void aWrongTapIsExplainedAndTriedAgainUntilTheSummary(Screen screen) {
        browser.open(practicePage(GRID), screen);
        assertThat(browser.text("#rules")).contains("in the order up, left, down, right", "In a tie");
        tapCell(0, 1);
        assertThat(sentence()).isEqualTo("Right. You took (0,1), f = 0 + 4 = 4.");
        assertThat(browser.texts("#answers button"))
                .containsExactly(
                        "(0,0), f = 6\n1 + 5, from step 1",
                        "(0,2), f = 4\n1 + 3, from step 1",
                        "(1,1), f = 4\n1 + 3, from step 1");
        tapCell(2, 0);
        assertThat(sentence()).contains("not on the frontier");
        tapCell(0, 2);
        assertThat(sentence())
                .contains("wins the tie", "by the order of successors")
                .doesNotContain("(1,1)");
        assertThat(browser.texts(".cross")).hasSize(1);
        assertThat(browser.accessibilityFaults()).isEmpty();
        browser.tapButton("(1,1)");
        assertThat(browser.texts(".cross")).isEmpty();
        tapCell(0, 0);
        assertThat(sentence()).contains("You took (0,0), f = 6.", "Perhaps you left h out. Try again.");
        tapCell(0, 1);
        assertThat(sentence()).contains("again. It was expanded in step 1");
        tapCell(2, 1);
        browser.tap("#hint");
        assertThat(sentence()).startsWith("Hint: Take the lowest f = g + h, which is 4.");
        tapCell(2, 2);
        tapCell(2, 3);
        assertThat(sentence())
                .isEqualTo(
                        "The search is over. 3 of 5 right at the first try, with 1 hint. It looks as if you used another"
                                + " tie rule or order of successors (step 2), left h out (step 3) and used another rule for"
                                + " repeated states (step 3).");
    }

    @ParameterizedTest
    @EnumSource
    void keysAnswerUndoAndRevealAndProgressIsKept(Screen screen) {
        Path page = practicePage(GRID);
        browser.open(page, screen);
        browser.press(Keys.ARROW_DOWN, Keys.ENTER, Keys.ARROW_DOWN);
        assertThat(browser.focused().getAccessibleName()).startsWith("(0,0)");
        browser.press(Keys.ENTER, Keys.ARROW_UP, Keys.ENTER);
        assertThat(browser.text("#instruction")).startsWith("Step 3:");
        browser.press(Keys.ARROW_LEFT, Keys.ARROW_UP, Keys.ENTER, Keys.ARROW_RIGHT);
        assertThat(sentence()).startsWith("(2,1) is next");
        browser.press(Keys.ARROW_RIGHT);

        browser.follow(page.toUri().toString());
        assertThat(browser.text("#score")).isEqualTo("Question 4 of 5 · Score 1 of 2");
        browser.press(Keys.PAGE_DOWN.toString().repeat(6));
        assertThat(sentence()).contains("1 of 2 right at the first try, and 3 revealed.");
        browser.tap("#next");
        assertThat(browser.text("#score")).isEqualTo("Question 1 of 5 · Score 0 of 0");
    }

    @Test
    void aTapOnACellWithTwoWaitingHeadingsNarrowsTheButtons() {
        String turns = "searchlight 3\n\nscene: Turns\nproblem: grid\nmap:\n| .S..\n| ....\n| ...G\n"
                + "algorithm: bfs\nfacing: down\nturns: 1,1,1\n";
        browser.open(practicePage(turns), Screen.PHONE);
        browser.follow(browser.address().replace("step=1", "step=5"));
        tapCell(1, 0);
        assertThat(browser.texts("#answers button")).hasSize(2).allMatch(name -> name.startsWith("(1,0,"));
        assertThat(browser.text("#score")).endsWith("Score 0 of 0");
        browser.tapButton("(1,0,");
        assertThat(browser.text("#score")).endsWith(" of 1");
    }

    @Test
    void valuesAndArrowsHaveOneTryEach() {
        browser.open(practicePage(GRID), Screen.PHONE);
        browser.tapButton("Values");
        String cell = browser.text("#instruction").replaceAll("\\D", "");
        int row = cell.charAt(0) - '0';
        int column = cell.charAt(1) - '0';
        browser.tapButton(Integer.toString(2 - row + 3 - column));
        assertThat(sentence()).startsWith("Right.");
        browser.tapButton("Arrows");
        assertThat(browser.text("#instruction").replaceAll("\\D", "")).isEqualTo(cell);
        tapCell(row == 0 ? row : row - 1, row == 0 ? column - 1 : column);
        assertThat(sentence()).startsWith("Not quite. Going to");
        assertThat(browser.text("#next") + ", " + browser.text("#score"))
                .isEqualTo("Go on, Question 1 of 10 · Score 0 of 1");
    }

    @ParameterizedTest
    @ValueSource(strings = {"romania.txt", "tiles-five-moves.searchlight", "knight.searchlight", "two-tokens.txt"})
    void theEnginesOrderIsRightOnEveryKindOfProblem(String sample) throws IOException {
        String text = Files.readString(Path.of("sample-maps", sample));
        Phase phase =
                Solution.of(ExportedLessons.read(text).scenes().get(0)).phases().get(0);
        browser.open(practicePage(text), Screen.PHONE);
        int[] taken = phase.takenNodes();
        for (int step = 0; step < 4; step++) {
            browser.tapButton(phase.nodeName(taken[step]));
        }
        assertThat(browser.text("#score")).endsWith("Score 4 of 4");
    }

    @Test
    void anExercisePageGoesRoundProblemsThatNoSeedRepeats() throws IOException {
        Path page = folder.resolve("drill.html");
        assertThat(drill(page)).contains("--seed is not used");
        String first = Files.readString(page);
        drill(page);
        assertThat(Files.readString(page)).isNotEqualTo(first);

        browser.open(page, Screen.PHONE);
        assertThat(browser.text("#title")).startsWith("Depth-first");
        assertThat(browser.text("#rules")).contains("A node whose state has been expanded is dropped");
        browser.tap("#another");
        assertThat(browser.text("#scene-count") + " " + browser.text("#title")).startsWith("Problem 2 of 2 A*");
        browser.tap("#another");
        assertThat(browser.text("#scene-count")).isEqualTo("Problem 1 of 2");
    }

    /** Returns what the command said. */
    private static String drill(Path page) {
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        List<String> command = Stream.concat(
                        Stream.of("exercise --practice --count 2 --parts dfs,astar --course cs188 --seed 7 -o"
                                .split(" ")),
                        Stream.of(page.toString()))
                .toList();
        assertThat(Cli.run(command, new Terminal(InputStream.nullInputStream(), said, said), file -> 1))
                .isZero();
        return said.toString();
    }
}
