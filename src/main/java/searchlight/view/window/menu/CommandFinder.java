package searchlight.view.window.menu;

import java.util.Comparator;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.stage.Popup;
import org.jspecify.annotations.Nullable;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.Keyboard;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Shell;

/** Every command in one list, narrowed by typing. Those that cannot run now are listed too, last and grey, once something is typed. */
final class CommandFinder extends VBox {
    private static final double WIDTH = 560;
    private static final double LIST_HEIGHT = 340;
    private static final double TOP = 48;

    private final Shell shell;
    private final TextField typed = new TextField();
    private final ListView<Commands.Entry> list = new ListView<>();
    private final Popup popup = new Popup();

    private CommandFinder(Shell shell) {
        this.shell = shell;
        typed.setId("find-command");
        typed.setAccessibleText("Find a command");
        typed.textProperty().addListener((property, old, text) -> narrow());
        list.setId("found-commands");
        list.setPrefSize(WIDTH, LIST_HEIGHT);
        list.setFocusTraversable(false);
        list.setCellFactory(view -> new EntryCell());
        list.setPlaceholder(Controls.label("No command has those words. Settings are left of the picture.", "quiet"));
        addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        getChildren().addAll(Controls.label("Find a command", "field-name"), typed, list);
        getStyleClass().add("command-finder");
        popup.getContent().add(this);
        popup.setAutoHide(true);
    }

    static void open(Shell shell) {
        CommandFinder finder = new CommandFinder(shell);
        finder.narrow();
        Node root = shell.stage().getScene().getRoot();
        Point2D corner = root.localToScreen((root.getLayoutBounds().getWidth() - WIDTH) / 2, TOP);
        finder.popup.show(shell.stage(), corner.getX(), corner.getY());
        finder.typed.requestFocus();
    }

    private void narrow() {
        WordQuery query = new WordQuery(typed.getText());
        list.getItems()
                .setAll(shell.commands().entries().stream()
                        .filter(entry -> query.isEmpty()
                                ? entry.command().isEnabled()
                                : query.isIn(
                                        place(entry) + " " + entry.command().label()))
                        .sorted(Comparator.comparing((Commands.Entry entry) ->
                                        !entry.command().isEnabled())
                                .thenComparing(
                                        entry -> !query.isIn(entry.command().label()))
                                .thenComparing(Commands.Entry::heading))
                        .toList());
        select(0);
    }

    private void press(KeyEvent press) {
        int index = list.getSelectionModel().getSelectedIndex();
        switch (press.getCode()) {
            case DOWN -> select(Math.min(list.getItems().size() - 1, index + 1));
            case UP -> select(Math.max(0, index - 1));
            case ENTER -> run(list.getSelectionModel().getSelectedItem());
            case ESCAPE -> popup.hide();
            default -> {
                return;
            }
        }
        press.consume();
    }

    private void select(int index) {
        list.getSelectionModel().select(index);
        list.scrollTo(Math.max(0, index - 5));
    }

    private void run(Commands.@Nullable Entry entry) {
        if (entry != null && entry.command().isEnabled()) {
            popup.hide();
            entry.command().run(shell);
        }
    }

    private static String place(Commands.Entry entry) {
        return entry.heading().title() + (entry.submenu().isEmpty() ? "" : " › " + entry.submenu());
    }

    private final class EntryCell extends ListCell<Commands.Entry> {
        EntryCell() {
            setPrefWidth(0);
            setOnMouseClicked(event -> run(getItem()));
        }

        @Override
        protected void updateItem(Commands.@Nullable Entry entry, boolean empty) {
            super.updateItem(entry, empty);
            setGraphic(entry == null ? null : row(entry));
            setAccessibleText(entry == null ? null : entry.command().label());
        }

        private Node row(Commands.Entry entry) {
            Command command = entry.command();
            Label label = Controls.label(command.label() + (command.isTicked() ? "  ✓" : ""));
            Label key = Controls.label(
                    command.combination().map(Keyboard.HERE::name).orElse(""), "key");
            label.setMinWidth(USE_PREF_SIZE);
            key.setMinWidth(USE_PREF_SIZE);
            HBox row = new HBox(
                    10,
                    label,
                    Controls.label(command.isEnabled() ? place(entry) : "does not apply now", "hint"),
                    Controls.spacer(),
                    key);
            row.setAlignment(Pos.CENTER_LEFT);
            row.setDisable(!command.isEnabled());
            return row;
        }
    }
}
