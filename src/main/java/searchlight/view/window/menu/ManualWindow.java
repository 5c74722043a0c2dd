package searchlight.view.window.menu;

import static java.util.Objects.requireNonNull;

import java.util.List;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** The manual in a window of its own, so that it can stay open beside the work: its pages, a search of them, and the page on show. */
final class ManualWindow {
    private static final double WIDTH = 1000;
    private static final double HEIGHT = 660;

    private final Shell shell;
    private final Manual manual = new Manual();
    private final Stage stage = new Stage();
    private final TextField search = new TextField();
    private final ListView<Manual.Section> list = new ListView<>();
    private final VBox page = new VBox(18);
    private final ScrollPane scroller = new ScrollPane(page);

    ManualWindow(Shell shell) {
        this.shell = shell;
        search.setId("search-manual");
        search.setPromptText("Search the manual");
        search.textProperty().addListener((property, old, text) -> listSections());
        search.setOnAction(event -> list.requestFocus());
        list.setId("manual-pages");
        list.setCellFactory(view -> new SectionCell());
        list.setPlaceholder(Controls.label("Nothing has those words.", "quiet"));
        list.getSelectionModel().selectedItemProperty().addListener((property, old, section) -> {
            if (section != null) {
                show(section);
            }
        });
        VBox.setVgrow(list, Priority.ALWAYS);
        VBox side = new VBox(search, list);
        side.getStyleClass().add("manual-side");
        page.setId("manual-page");
        scroller.setFitToWidth(true);
        scroller.setFocusTraversable(true);

        javafx.scene.Scene scene =
                new javafx.scene.Scene(new BorderPane(scroller, null, null, null, side), WIDTH, HEIGHT);
        scene.addEventFilter(KeyEvent.KEY_PRESSED, press -> {
            if (press.getCode() == KeyCode.ESCAPE) {
                stage.hide();
            }
        });
        stage.setScene(scene);
        stage.setTitle("Searchlight's manual");
        stage.getIcons().setAll(shell.stage().getIcons());
        shell.appearance().changed().listen(this::dress);
        shell.onClose(stage::hide);
        dress();
        listSections();
    }

    void open() {
        stage.show();
        stage.toFront();
        list.requestFocus();
    }

    private void dress() {
        stage.getScene().getStylesheets().setAll(shell.appearance().stylesheets());
        stage.getScene()
                .getStylesheets()
                .add(requireNonNull(ManualWindow.class.getResource("manual.css"))
                        .toExternalForm());
    }

    private void listSections() {
        WordQuery query = new WordQuery(search.getText());
        list.getSelectionModel().clearSelection();
        list.getItems().setAll(query.isEmpty() ? manual.contents() : manual.find(query));
        list.getSelectionModel().selectFirst();
    }

    private void follow(Manual.Section target) {
        list.getSelectionModel().clearSelection();
        if (list.getItems().contains(firstOfPage(target))) {
            list.getSelectionModel().select(firstOfPage(target));
        }
        show(target);
        scroller.requestFocus();
    }

    private void show(Manual.Section target) {
        List<Manual.Section> sections = manual.sectionsOf(target.page());
        page.getChildren()
                .setAll(sections.stream()
                        .map(section -> new ManualText(manual, section, this::follow).set())
                        .toList());
        int index = sections.indexOf(target);
        scroller.setVvalue(0);
        if (index > 0) {
            scroller.applyCss();
            scroller.layout();
            double beyondView = page.getHeight() - scroller.getViewportBounds().getHeight();
            scroller.setVvalue(Math.min(
                    1, (page.getChildren().get(index).getLayoutY() - page.getSpacing()) / Math.max(1, beyondView)));
        }
    }

    private Manual.Section firstOfPage(Manual.Section section) {
        return manual.sectionsOf(section.page()).get(0);
    }

    /** A section's heading, over its page's title where that is another. */
    private final class SectionCell extends ListCell<Manual.Section> {
        SectionCell() {
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(Manual.@Nullable Section section, boolean empty) {
            super.updateItem(section, empty);
            setAccessibleText(section == null ? null : section.title());
            if (section == null) {
                setGraphic(null);
            } else if (section.equals(firstOfPage(section))) {
                setGraphic(Controls.label(section.title()));
            } else {
                setGraphic(new VBox(
                        Controls.label(section.title()),
                        Controls.label(firstOfPage(section).title(), "hint")));
            }
        }
    }
}
