package searchlight.view.window.file;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.collections.FXCollections;
import javafx.scene.control.Button;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;
import searchlight.controller.document.Document;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ScenarioQuery;
import searchlight.model.option.Numbers;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Scene;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** Lists a scenario's queries. It is narrow, so that the one picked can be seen in the picture beside it. */
final class QueryPanel {
    private final Shell shell;
    private final Puzzle map;
    private final PopOver popOver;

    QueryPanel(Shell shell, OpenedFile opened) {
        this.shell = shell;
        map = opened.lesson().scenes().get(0).puzzle();
        ListView<ScenarioQuery> list = new ListView<>(FXCollections.observableArrayList(opened.queries()));
        list.setId("queries");
        list.setPrefSize(map.places().placeCount() > 10_000 ? 310 : 250, 340);
        list.setFixedCellSize(26);
        list.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable ScenarioQuery query, boolean empty) {
                super.updateItem(query, empty);
                setText(query == null ? "" : describe(query));
            }
        });
        Puzzle shown = shell.document().scene().puzzle();
        opened.queries().stream()
                .filter(query -> shown.places().starts().equals(List.of(query.start()))
                        && shown.places().goals().equals(List.of(query.goal())))
                .findFirst()
                .ifPresent(query -> {
                    list.getSelectionModel().select(query);
                    list.scrollTo(query);
                });
        list.getSelectionModel().selectedItemProperty().addListener((property, old, query) -> {
            if (query != null) {
                shell.attempt(() -> ask(query));
            }
        });
        Button done = new Button("Done");
        done.getStyleClass().add(Styles.ACCENT);
        popOver = Controls.popOver(
                shell.appearance().stylesheets(),
                new VBox(8, Controls.label("Queries", "heading"), list, done),
                PopOver.ArrowLocation.BOTTOM_LEFT);
        done.setOnAction(event -> popOver.hide());
    }

    PopOver popOver() {
        return popOver;
    }

    /** Shows a query's start and goal. That counts as an edit only if the map has been edited already. */
    private void ask(ScenarioQuery query) {
        Document document = shell.document();
        Scene scene = document.scene();
        Scene asked = scene.withPuzzle(
                        ((MapPuzzle) scene.puzzle()).withEnds(List.of(query.start()), List.of(query.goal())))
                .withStep(Scene.END);
        document.reread(asked, document.source().orElse(document.origin()));
    }

    private String describe(ScenarioQuery query) {
        return map.places().placeName(query.start()) + " to " + map.places().placeName(query.goal()) + ", cost "
                + Numbers.plain(Math.rint(query.cost() * 100) / 100);
    }
}
