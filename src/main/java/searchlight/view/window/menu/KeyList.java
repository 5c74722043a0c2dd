package searchlight.view.window.menu;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.VPos;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.Keyboard;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;

/** Every key, under the name of its menu. They are read from the commands themselves. */
final class KeyList extends HBox {
    private static final int COLUMNS = 3;

    private record Key(String name, String use) {}

    private record Group(String title, List<Key> keys) {}

    private static final List<Key> WITHOUT_A_COMMAND = List.of(
            new Key("Shift+arrows", "Move a cursor in the picture"),
            new Key("Enter", "Click there, or press a control"),
            new Key("W A S D", "Turn the cube, or pan"),
            new Key("Tab", "Go to the next control"),
            new Key("Up, Down", "Choose within a control"),
            new Key(Keyboard.HERE.menuKey(), "Open the menus"));

    KeyList(Commands commands) {
        setId("keys");
        List<GridPane> columns =
                Stream.generate(() -> new GridPane(8, 1)).limit(COLUMNS).toList();
        // Longest first, each into the shortest column, so that the columns come out even.
        groups(commands).stream()
                .sorted(Comparator.comparingInt(group -> -group.keys().size()))
                .forEach(group -> add(Collections.min(columns, Comparator.comparingInt(GridPane::getRowCount)), group));
        getChildren().addAll(columns);
    }

    private static List<Group> groups(Commands commands) {
        List<Group> groups = new ArrayList<>();
        commands.entries().stream()
                .collect(Collectors.groupingBy(
                        entry -> entry.heading().title(),
                        LinkedHashMap::new,
                        Collectors.flatMapping(entry -> keyOf(entry.command()).stream(), Collectors.toList())))
                .forEach((title, keys) -> groups.add(new Group(title, keys)));
        groups.add(new Group(
                "While presenting",
                commands.forPresenting().entrySet().stream()
                        .map(entry -> new Key(
                                entry.getValue().stream()
                                        .map(Keyboard.HERE::name)
                                        .collect(Collectors.joining(", ")),
                                entry.getKey().label()))
                        .toList()));
        groups.add(new Group("Getting about", WITHOUT_A_COMMAND));
        return groups;
    }

    private static Optional<Key> keyOf(Command command) {
        return command.combination().map(key -> new Key(Keyboard.HERE.name(key), command.label()));
    }

    private static void add(GridPane column, Group group) {
        Label title = Controls.label(group.title(), "key-group");
        GridPane.setMargin(title, new Insets(column.getRowCount() == 0 ? 0 : 8, 0, 0, 0));
        column.add(title, 0, column.getRowCount(), 2, 1);
        for (Key key : group.keys()) {
            Label name = Controls.label(key.name(), "key");
            name.setMinWidth(USE_PREF_SIZE);
            GridPane.setValignment(name, VPos.TOP);
            column.addRow(column.getRowCount(), name, Controls.paragraph(key.use(), "key-use"));
        }
    }
}
