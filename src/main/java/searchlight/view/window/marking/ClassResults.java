package searchlight.view.window.marking;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.geometry.Insets;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import searchlight.controller.marking.ClassMarks;
import searchlight.controller.marking.CommonMistake;
import searchlight.controller.marking.PartMark;
import searchlight.model.option.Words;
import searchlight.view.window.control.Controls;

/** A marked class in three tabs: its commonest mistakes, what the teacher must decide, and every mark. */
final class ClassResults extends TabPane {
    private static final double LONGEST_BAR = 160;
    private static final List<Integer> COLUMN_WIDTHS = List.of(200, 80, 120, 100, 340);

    private final IntConsumer openMistake;
    private final GridPane mistakes = new GridPane(12, 2);
    private final VBox doubts = new VBox(8);
    private final TableView<PartMark> table = new TableView<>();
    private final Tab doubtsTab = new Tab("", scrolling(doubts));

    /** {@code openMistake} gets an index among the commonest mistakes. */
    ClassResults(IntConsumer openMistake) {
        this.openMistake = openMistake;
        mistakes.setId("common-mistakes");
        doubts.setId("doubts");
        table.getStyleClass().addAll(Styles.DENSE, Styles.STRIPED);
        for (int index = 0; index < COLUMN_WIDTHS.size(); index++) {
            int at = index;
            TableColumn<PartMark, String> column = new TableColumn<>(Words.capitalised(PartMark.HEADINGS.get(at)));
            column.setCellValueFactory(
                    row -> new ReadOnlyStringWrapper(row.getValue().cells().get(at)));
            column.setPrefWidth(COLUMN_WIDTHS.get(at));
            table.getColumns().add(column);
        }
        Label feedback = Controls.paragraph("");
        feedback.setId("feedback");
        feedback.textProperty()
                .bind(table.getSelectionModel()
                        .selectedItemProperty()
                        .map(PartMark::feedback)
                        .orElse("Choose a row to read its feedback."));
        table.setMinHeight(0);
        VBox.setVgrow(table, Priority.ALWAYS);
        setTabClosingPolicy(TabClosingPolicy.UNAVAILABLE);
        getTabs()
                .addAll(List.of(
                        new Tab("Commonest mistakes", scrolling(mistakes)),
                        doubtsTab,
                        new Tab("Marks", new VBox(8, table, feedback))));
    }

    void show(ClassMarks marks) {
        List<CommonMistake> common = marks.commonMistakes();
        mistakes.getChildren().clear();
        for (int index = 0; index < common.size(); index++) {
            addMistake(index, common.get(index), common.get(0).students());
        }
        if (common.isEmpty()) {
            mistakes.addRow(0, Controls.label("No known mistake gives any of the answers.", "quiet"));
        }
        doubtsTab.setText("To decide (" + marks.doubts().size() + ")");
        doubts.getChildren().setAll(Controls.paragraph(marks.reading(), "quiet"));
        marks.doubts().forEach(doubt -> doubts.getChildren().add(Controls.paragraph(doubt)));
        table.getItems().setAll(marks.marks());
    }

    private void addMistake(int index, CommonMistake mistake, int most) {
        Region bar = new Region();
        bar.getStyleClass().add("count-bar");
        bar.setMaxWidth(Math.max(2, LONGEST_BAR * mistake.students() / most));
        bar.setPrefWidth(bar.getMaxWidth());
        Hyperlink open = new Hyperlink("Open as a scene");
        open.setId("open-mistake-" + (index + 1));
        open.setAccessibleText("Open as a scene: " + mistake.title());
        open.setOnAction(event -> openMistake.accept(index));
        mistakes.addRow(
                index,
                bar,
                Controls.label(Words.count(mistake.students(), "student")),
                Controls.label(mistake.title()),
                open);
    }

    private static ScrollPane scrolling(Region content) {
        content.setPadding(new Insets(10, 4, 4, 4));
        ScrollPane scroller = new ScrollPane(content);
        scroller.setFitToWidth(true);
        return scroller;
    }
}
