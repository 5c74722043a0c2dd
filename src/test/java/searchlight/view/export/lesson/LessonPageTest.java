package searchlight.view.export.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.openqa.selenium.Keys;
import searchlight.controller.lesson.SolvedScene;
import searchlight.controller.solve.Solution;
import searchlight.view.export.lesson.Browser.Screen;

class LessonPageTest extends PageTest {
    private static final String GRID = """
            searchlight 3

            scene: Grid
            problem: grid
            map:
            | .S..
            | ....
            | ...G
            """;

    private static final String TWO_SCENES =
            ExportedLessons.TEXT.replace("stop: plan-end", "stop: end\nstop: plan-end");

    private static final List<String> ROUTE = List.of(
            "Scene 1 of 2: Step 0 of 5",
            "Scene 1 of 2: Step 2 of 5",
            "Scene 1 of 2: Step 5 of 5",
            "Scene 1 of 2: Move 4 of 4",
            "Scene 2 of 2: Step 0 of 8",
            "Scene 2 of 2: Step 8 of 8",
            "The end: ");

    private String place() {
        return browser.text("#scene-count") + ": " + browser.text("#position");
    }

    private List<String> placesOnTheWay(Runnable press) {
        List<String> places = new ArrayList<>(List.of(place()));
        while (places.size() < ROUTE.size()) {
            press.run();
            places.add(place());
        }
        return places;
    }

    @ParameterizedTest
    @EnumSource
    void oneButtonOrOneKeyGoesThroughEveryStopToTheEnd(Screen screen) {
        browser.open(lessonPage(TWO_SCENES), screen);
        assertThat(browser.accessibilityFaults()).isEmpty();
        assertThat(placesOnTheWay(() -> browser.tap("#next"))).isEqualTo(ROUTE);
        assertThat(browser.text("#end")).contains("the end of the lesson");
        browser.tap("#next");
        assertThat(placesOnTheWay(() -> browser.press(Keys.PAGE_DOWN))).isEqualTo(ROUTE);
        browser.press(Keys.PAGE_UP);
        assertThat(browser.texts("#panel th[scope=row]")).contains("Cost", "Expanded");
        browser.prefer("dark", "reduce");
        assertThat(browser.accessibilityFaults()).isEmpty();
        browser.press(Keys.PAGE_UP, Keys.PAGE_UP);
        assertThat(place()).isEqualTo(ROUTE.get(3));
    }

    @Test
    void everyStepHasTheEnginesSentenceAndLooksTheSameFromEitherSide() {
        SolvedScene solved = SolvedScene.of(ExportedLessons.read(GRID).scenes().get(0), Solution::of);
        browser.open(lessonPage(GRID), Screen.LAPTOP);
        browser.press(Keys.HOME);
        List<Object> pictures = new ArrayList<>();
        for (int step = 0; step <= solved.runs().end(); step++) {
            assertThat(browser.find("#sentence").getDomProperty("textContent"))
                    .isEqualTo(solved.sentenceForReaders(step));
            pictures.add(browser.find("#pictures").getDomProperty("innerHTML"));
            browser.press(Keys.ARROW_RIGHT);
        }
        assertThat(pictures).doesNotHaveDuplicates();
        browser.follow(browser.address());
        browser.press(Keys.ARROW_LEFT, Keys.ARROW_LEFT);
        assertThat(browser.find("#pictures").getDomProperty("innerHTML")).isEqualTo(pictures.get(pictures.size() - 3));
    }

    @Test
    void theAddressKeepsThePlaceAndBackReturnsToTheOneBefore() {
        browser.open(lessonPage(TWO_SCENES), Screen.LAPTOP);
        browser.press(Keys.PAGE_DOWN, Keys.ARROW_RIGHT, "]");
        browser.goBack();
        assertThat(browser.address()).endsWith("#scene=1&step=3");
        browser.follow(browser.address());
        assertThat(place()).isEqualTo("Scene 1 of 2: Step 3 of 5");
        browser.press(Keys.PAGE_DOWN);
        assertThat(place()).isEqualTo(ROUTE.get(2));
        browser.follow(browser.address().replaceFirst("#.*", "#scene=99&step=nonsense"));
        assertThat(place()).isEqualTo(ROUTE.get(4));
    }

    @Test
    void aSceneThatOpensOnItsResultGoesBackToShowHowItCameAbout() {
        browser.open(lessonPage(GRID + "step: end\nstop: 1\nstop: end\n"), Screen.LAPTOP);
        assertThat(browser.text("#position")).isEqualTo("Step 5 of 5");
        browser.follow(browser.address());
        browser.tap("#next");
        assertThat(browser.text("#position")).isEqualTo("Step 1 of 5");
        browser.tap("#next");
        browser.follow(browser.address());
        assertThat(browser.text("#next")).isEqualTo("Finish");
    }

    @Test
    void playWaitsAtACaptionAndAGlideIsAnnouncedOnce() {
        browser.open(lessonPage(TWO_SCENES), Screen.LAPTOP);
        browser.prefer("light", "no-preference");
        browser.press(Keys.SPACE);
        browser.await("document.getElementById('play').ariaPressed === 'false'");
        assertThat(sentence()).startsWith("A caption");
        browser.run("""
                window.heard = 0;
                new MutationObserver(() => window.heard++).observe(document.querySelector('[aria-live]'), {childList: true});
                """);
        browser.press(Keys.PAGE_DOWN);
        browser.await("location.hash.endsWith('step=5')");
        assertThat(browser.run("return window.heard")).isEqualTo(1L);
    }

    @ParameterizedTest
    @EnumSource
    void aTapOnACellShowsItsNumbers(Screen screen) {
        browser.open(lessonPage(GRID), screen);
        browser.press(Keys.END);
        browser.tap(browser.written("G"));
        assertThat(browser.text("#readout")).containsPattern("^\\(2,3\\) +g = 4 +h = 0 +f = 4");
        assertThat(browser.find(".picture").getAccessibleName())
                .contains("Start: (0,1). Goal: (2,3). Path: (0,1), (1,1)");
    }

    @Test
    void theTeachersWordsStayTextInTheirOwnDirectionAndIndentation() {
        browser.open(lessonPage(TWO_SCENES), Screen.LAPTOP);
        browser.tap("#next");
        assertThat(browser.texts("h1, #title, #notes, #sentence"))
                .hasSize(4)
                .allMatch(text -> text.endsWith(ExportedLessons.HOSTILE));

        browser.open(practicePage("start: A\ngoal: \"<img src=x>'\"\nA -> \"<img src=x>'\" 1\n"), Screen.LAPTOP);
        browser.tapButton("A");
        assertThat(browser.text("#answers")).startsWith("<img src=x>'");
        assertThat(browser.run("return document.images.length")).isEqualTo(0L);

        browser.open(lessonPage(GRID + "notes:\n| if so:\n|     then\nstop: 0\n| שלום, A*!\n"), Screen.LAPTOP);
        assertThat(browser.text("#notes")).isEqualTo("if so:\n    then");
        assertThat(browser.find("#sentence").getCssValue("direction")).isEqualTo("rtl");
    }

    @Test
    void theKeyboardScrollsTheNotesAndKeepsTheListOfScenes() {
        String notes = "notes:\n" + "| A line\n".repeat(80);
        browser.open(lessonPage(GRID + notes + ("\nscene: More\n" + notes).repeat(2)), Screen.LAPTOP);
        browser.find("#side").sendKeys(Keys.PAGE_DOWN);
        browser.await("document.getElementById('side').scrollTop > 300");
        assertThat(place()).isEqualTo("Scene 1 of 3: Step 0 of 5");
        browser.find("#scene").sendKeys(Keys.ARROW_DOWN);
        browser.press(Keys.ARROW_DOWN);
        assertThat(place()).startsWith("Scene 3 of 3");
        browser.await("document.getElementById('side').scrollTop === 0");
    }

    @Test
    void aLongSearchKeepsItsFirstStepsAndItsPlanAndSaysWhereItSkips() throws IOException {
        Path page = folder.resolve("long.html");
        LessonExport export = ExportedLessons.export("""
                searchlight 3

                scene: Long
                problem: tiles
                start: 724506831
                goal: 012345678
                heuristic: misplaced

                scene: Short
                start: 102345678
                """);
        assertThat(export.writeWebPage(page)).singleElement().asString().contains("is long", "with every stop");
        browser.open(page, Screen.PHONE);
        int width = browser.find("#slider").getSize().width;
        browser.press(Keys.END, Keys.ARROW_LEFT.toString().repeat(25));
        assertThat(browser.text("#counter")).isEqualTo("Move 1 of 26");
        browser.press(Keys.ARROW_LEFT, Keys.ARROW_LEFT);
        assertThat(browser.text("#counter")).containsPattern("\\d+ steps? skipped");
        assertThat(browser.find("#slider").getSize().width).isEqualTo(width);
        browser.press(Keys.HOME, Keys.ARROW_RIGHT.toString().repeat(30));
        assertThat(browser.text("#counter")).startsWith("Step 30 of").doesNotContain("skipped");
        assertThat(Files.size(page)).isLessThan(5_000_000);
    }

    /** This lesson has grids, graphs, comparisons, panels and a heatmap. */
    @Test
    void onAPhoneEveryStopOfAShippedLessonIsLegibleAndWhole() throws IOException {
        browser.open(lessonPage(Files.readString(Path.of("sample-maps/lessons/heuristics.searchlight"))), Screen.PHONE);
        int stops = 0;
        for (; !browser.address().endsWith("#end"); stops++) {
            assertThat(browser.run("""
                    const small = [...document.querySelectorAll('svg text')]
                        .filter((text) => text.getAttribute('font-size') * text.getScreenCTM().a < 10.99);
                    const cut = [...document.querySelectorAll('body, main, h1, h2, #sentence')]
                        .filter((part) => part.scrollWidth > part.clientWidth);
                    const hidden = [document.getElementById('sentence')].filter((part) =>
                        part.getBoundingClientRect().bottom > document.querySelector('footer').offsetTop + 1);
                    return [...small, ...cut, ...hidden].map((part) => part.textContent).join();
                    """)).as(browser.address()).isEqualTo("");
            browser.press(Keys.PAGE_DOWN);
        }
        assertThat(stops).isGreaterThan(20);
    }

    @Test
    void aDeviceInDarkModeGetsTheDarkPicture() {
        browser.open(lessonPage(GRID), Screen.PHONE);
        assertThat(browser.find("#pictures").getDomProperty("innerHTML")).contains("#1a7f37");
        browser.prefer("dark", "reduce");
        browser.await("document.getElementById('pictures').innerHTML.includes('#6be07a')");
        assertThat(browser.find("body").getCssValue("background-color")).isEqualTo("rgba(13, 17, 23, 1)");
        assertThat(browser.find(".picture").getCssValue("filter")).isEqualTo("none");
    }

    @Test
    void aTreesCardsStandSideBySideAndAreInvertedInDarkMode() {
        browser.open(
                lessonPage(
                        "searchlight 3\n\nscene: Tiles\nproblem: tiles\nstart: 283164705\ngoal: 123804765\nstop: 0\n"),
                Screen.PHONE);
        browser.press(Keys.ARROW_RIGHT);
        String cards = ".picture g[transform]";
        assertThat(browser.texts(cards).stream().map(text -> text.replaceAll("\\s", "")))
                .containsExactlyInAnyOrder("283164755=0+51", "283147655=1+4", "283164757=1+6", "283164757=1+6");
        assertThat(browser.run("return new Set([...document.querySelectorAll('" + cards
                        + "')].map((card) => JSON.stringify(card.getBoundingClientRect()))).size"))
                .isEqualTo(4L);
        assertThat(browser.find(".picture").getCssValue("filter")).isEqualTo("none");
        browser.prefer("dark", "reduce");
        browser.await("getComputedStyle(document.querySelector('.picture')).filter.includes('invert')");
    }

    @ParameterizedTest
    @EnumSource
    void aStopThatIsAQuestionWaitsForItsAnswer(Screen screen) {
        browser.open(lessonPage(GRID + "panel: frontier\nstop: 1 question\n| Your turn.\nstop: end\n"), screen);
        browser.tap("#next");
        assertThat(sentence()).isEqualTo("Your turn.");
        assertThat(browser.text("#panel")).isEmpty();
        browser.tapButton("(0,0)");
        assertThat(sentence()).startsWith("Not quite. You took (0,0), f = 6.");
        assertThat(browser.text("#next")).isEqualTo("Reveal");
        browser.tapButton("(1,1)");
        assertThat(sentence()).startsWith("Right.");
        browser.tap("#next");
        assertThat(browser.text("#position")).isEqualTo("Step 5 of 5");
    }
}
