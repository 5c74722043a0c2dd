package searchlight.view.window.menu;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;
import searchlight.controller.edit.Tool;
import searchlight.view.window.WindowTest;

class HelpWindowTest extends WindowTest {
    @Test
    void aCommandInNoMenuIsFoundByItsWordsAndRun() {
        shortcut(KeyCode.F);
        write("THEME next");
        keys(KeyCode.ENTER);
        assertThat(read(() -> shell.appearance().palette().isDark())).isTrue();
        assertThat(read(() -> shell.workbench().editor().tool()))
                .as("the letters typed are no keys")
                .isEqualTo(Tool.INSPECT);

        shortcut(KeyCode.F);
        write("lay graph");
        keys(KeyCode.ENTER);
        assertThat(read(() ->
                        lookup("#found-commands").queryListView().getItems().size()))
                .as("listed, but not run on a maze")
                .isEqualTo(1);
    }

    @Test
    void theMenusListOnlyTheCommandsOfTheProblemOnShow() {
        assertThat(menuEntries()).contains("Resize the map…").doesNotContain("Lay the graph out afresh", "Shuffle…");
        click("#kind-graph");
        assertThat(menuEntries()).contains("Lay the graph out afresh").doesNotContain("Resize the map…", "Variations");
    }

    @Test
    void theManualIsSearchedAndItsLinksAreFollowed() {
        click("_Help");
        click("Manual");
        click("graphs");
        assertThat(pageText()).startsWith("Named graphs");
        retype("#search-manual", "recursive fill overwrites");
        assertThat(pageText()).startsWith("Grids");
        assertThat(read(() -> lookup("#manual-page").query().getParent().getLayoutY()))
                .as("scrolled to the section")
                .isNegative();
    }

    private String pageText() {
        return read(() -> lookup("#manual-page .h1 > .text").queryText().getText());
    }

    private List<String> menuEntries() {
        return read(() -> shell.commands().menus().stream()
                .flatMap(menu -> menu.getItems().stream())
                .filter(item -> item.isVisible() && !(item instanceof SeparatorMenuItem))
                .map(MenuItem::getText)
                .toList());
    }
}
