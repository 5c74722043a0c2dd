package searchlight.view.window.shell;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.input.KeyCodeCombination;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import searchlight.model.option.Words;
import searchlight.view.window.input.Keyboard;

/** All the window's commands, and where they are offered. */
public final class Commands {
    public enum Heading {
        FILE,
        EDIT,
        VIEW,
        SEARCH,
        LESSON,
        PRACTICE,
        HELP
    }

    private final List<Command> all = new ArrayList<>();
    private final Map<Command, List<KeyCodeCombination>> forPresenting = new LinkedHashMap<>();
    private final Map<Heading, Menu> menus = new EnumMap<>(Heading.class);
    private final HBox headerButtons = new HBox(2);
    private final VBox columnButtons = new VBox();
    private final VBox courseLinks = new VBox();
    private final VBox ruleFields = new VBox(8);
    private final VBox toolButtons = new VBox(6);
    private final List<IntFunction<List<Command>>> forPlaces = new ArrayList<>();

    /** Adds a group of commands to a menu, under a separator. */
    public void add(Shell shell, Heading heading, Command... group) {
        Menu menu = menu(heading);
        if (!menu.getItems().isEmpty()) {
            menu.getItems().add(new SeparatorMenuItem());
        }
        addTo(shell, menu, List.of(group));
    }

    /** Adds a submenu to a menu's last group. */
    public Menu addSubmenu(Shell shell, Heading heading, String label, List<Command> group) {
        Menu submenu = new Menu(label);
        menu(heading).getItems().add(submenu);
        addTo(shell, submenu, group);
        return submenu;
    }

    /** Adds a command that has a key or a button but is in no menu. */
    public Command addUnlisted(Command command) {
        all.add(command);
        return command;
    }

    /** Adds a command whose keys work only while presenting, when they come before any other use of them. */
    public void addForPresenting(Command command, String... keys) {
        forPresenting.put(command, Stream.of(keys).map(Keyboard::parse).toList());
    }

    public Map<Command, List<KeyCodeCombination>> forPresenting() {
        return forPresenting;
    }

    /** A command that an earlier feature added, to offer it in another place too. */
    public Command get(CommandId id) {
        return all.stream().filter(command -> command.is(id)).findFirst().orElseThrow();
    }

    public void addHeaderButton(Node button) {

        headerButtons.getChildren().add(button);
    }

    /** Adds a button under the left column's folds. */
    public void addColumnButton(Node button) {
        columnButtons.getChildren().add(button);
    }

    /** Adds a control under the editing tools. It hides itself where it does not apply. */
    public void addToolButton(Node button) {
        toolButtons.getChildren().add(button);
    }

    /** Adds a link under the Course menu. It hides itself where it does not apply. */
    public void addCourseLink(Node link) {
        courseLinks.getChildren().add(link);
    }

    /** Adds a field under the rules, for one that makes another kind of problem. It hides itself where it does not apply. */
    public void addRuleField(Node field) {
        ruleFields.getChildren().add(field);
    }

    /** Adds a group to the menu that a right click on a place opens. */
    public void addForPlaces(IntFunction<List<Command>> group) {
        forPlaces.add(group);
    }

    public List<Command> all() {
        return all;
    }

    public Collection<Menu> menus() {
        return menus.values();
    }

    public Node columnButtons() {
        return columnButtons;
    }

    public Node courseLinks() {
        return courseLinks;
    }

    public Node ruleFields() {
        return ruleFields;
    }

    public Node toolButtons() {
        return toolButtons;
    }

    public Node headerButtons() {
        headerButtons.setAlignment(Pos.CENTER_RIGHT);
        return headerButtons;
    }

    ContextMenu menuFor(Shell shell, int place) {
        ContextMenu menu = new ContextMenu();
        for (IntFunction<List<Command>> source : forPlaces) {
            List<Command> group = source.apply(place);
            if (!group.isEmpty() && !menu.getItems().isEmpty()) {
                menu.getItems().add(new SeparatorMenuItem());
            }
            for (Command command : group) {
                command.refresh();
                menu.getItems().add(command.menuItem(shell));
            }
        }
        return menu;
    }

    /** A menu of commands that are made for the occasion. */
    public ContextMenu menuOf(Shell shell, List<Command> group) {
        group.forEach(Command::refresh);
        return new ContextMenu(
                group.stream().map(command -> command.menuItem(shell)).toArray(MenuItem[]::new));
    }

    void refresh() {
        all.forEach(Command::refresh);
    }

    private void addTo(Shell shell, Menu menu, List<Command> group) {
        all.addAll(group);
        group.forEach(command -> menu.getItems().add(command.menuItem(shell)));
    }

    private Menu menu(Heading heading) {
        return menus.computeIfAbsent(
                heading, name -> new Menu("_" + Words.capitalised(name.name().toLowerCase(Locale.ROOT))));
    }
}
