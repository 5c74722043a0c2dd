package searchlight.view.window.control;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import javafx.css.PseudoClass;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Named;

/** The first rows of a table, with a list over each column that says what it holds. Each role has a tint of its own. */
public final class RoleTable<T extends Named> extends ScrollPane {
    public static final String STYLESHEET =
            requireNonNull(RoleTable.class.getResource("marks.css")).toExternalForm();

    private static final String LEFT_OUT = "Left out";
    private static final int TINTS = 8;
    private static final int MOST_COLUMNS = 100;
    private static final double WIDEST_CELL = 170;

    /**
     * @param heading empty if the table has no header
     * @param role null if the column is left out
     */
    public record Column<T>(
            String heading, List<String> cells, @Nullable T role) {}

    private final HBox views = new HBox(6);
    private final BiConsumer<Integer, Optional<T>> chooser;
    private List<T> roles = List.of();
    private boolean updating;

    /** {@code chooser} is told the column, from 0, and its new role. The lists have the ids "column-1" and on. */
    public RoleTable(BiConsumer<Integer, Optional<T>> chooser) {
        this.chooser = chooser;
        setContent(views);
        setVbarPolicy(ScrollBarPolicy.NEVER);
        // The room beneath the columns is for the scroll bar.
        minHeightProperty().bind(views.heightProperty().add(10));
        getStyleClass().add("role-table");
        getStylesheets().add(STYLESHEET);
    }

    /** The style class of the role with this index. */
    public static String tint(int role) {
        return "tint-" + role % TINTS;
    }

    /** The lists stay in place, so that the one in use keeps the keyboard's focus. */
    public void show(List<Column<T>> columns, List<T> offered) {
        roles = List.copyOf(offered);
        int count = Math.min(MOST_COLUMNS, columns.size());
        views.getChildren()
                .remove(
                        Math.min(count, views.getChildren().size()),
                        views.getChildren().size());
        updating = true;
        for (int index = 0; index < count; index++) {
            if (index == views.getChildren().size()) {
                views.getChildren().add(new ColumnView(index));
            }
            ((RoleTable<?>.ColumnView) views.getChildren().get(index)).show(columns.get(index));
        }
        updating = false;
    }

    private final class ColumnView extends VBox {
        private final ComboBox<String> list = new ComboBox<>();

        ColumnView(int index) {
            list.setId("column-" + (index + 1));
            list.setAccessibleText("What column " + (index + 1) + " holds");
            list.setMaxWidth(Double.MAX_VALUE);
            list.setOnAction(event -> {
                int chosen = list.getSelectionModel().getSelectedIndex();
                if (!updating && chosen >= 0) {
                    chooser.accept(index, chosen < roles.size() ? Optional.of(roles.get(chosen)) : Optional.empty());
                }
            });
            getChildren().add(list);
        }

        void show(Column<?> column) {
            List<String> labels = Stream.concat(roles.stream().map(Named::label), Stream.of(LEFT_OUT))
                    .toList();
            if (!labels.equals(list.getItems())) {
                list.getItems().setAll(labels);
            }
            int role = column.role() == null ? -1 : roles.indexOf(column.role());
            list.getSelectionModel().select(role < 0 ? roles.size() : role);
            getStyleClass().setAll("role-column");
            if (role >= 0) {
                getStyleClass().add(tint(role));
            }
            pseudoClassStateChanged(PseudoClass.getPseudoClass("unused"), role < 0);
            getChildren().remove(1, getChildren().size());
            if (!column.heading().isEmpty()) {
                getChildren().add(cell(column.heading(), "heading"));
            }
            column.cells().forEach(text -> getChildren().add(cell(text)));
        }

        private Label cell(String text, String... styleClasses) {
            Label cell = Controls.label(text.replaceAll("\\s+", " "), styleClasses);
            cell.setMaxWidth(WIDEST_CELL);
            return cell;
        }
    }
}
