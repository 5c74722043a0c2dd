package searchlight.view.window.shell;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
import org.jspecify.annotations.Nullable;
import searchlight.view.window.control.Keyboard;

/** All the window's commands, and where they are offered. */
public final class Commands {
    private static final String VARIATIONS = "Variations";

    public enum Heading {
        FILE("File"),
        EDIT("Edit"),
        VIEW("View"),
        SEARCH("Search"),
        TEACH("Teach"),
        HELP("Help");

        private final String title;

        Heading(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    /**
     * A command with where it belongs, whether or not the menu lists it.
     *
     * @param submenu the submenu's label, or empty
     */
    public record Entry(Command command, Heading heading, String submenu) {}

    private final List<Entry> entries = new ArrayList<>();
    private final Map<Command, List<KeyCodeCombination>> forPresenting = new LinkedHashMap<>();
    private final Map<Heading, Menu> menus = new EnumMap<>(Heading.class);
    private final HBox headerButtons = new HBox(2);
    private final VBox columnButtons = new VBox();
    private final VBox courseLinks = new VBox();
    private final VBox ruleFields = new VBox(8);
    private final HBox toolButtons = new HBox(4);
    private final List<IntFunction<List<Command>>> forPlaces = new ArrayList<>();
    private @Nullable Menu variations;

    /** Adds a group of commands to a menu, under a separator. */
    public void add(Shell shell, Heading heading, Command... group) {
        menu(heading).getItems().add(new SeparatorMenuItem());
        addToLastGroup(shell, heading, group);
    }

    public void addToLastGroup(Shell shell, Heading heading, Command... group) {
        addTo(shell, menu(heading), heading, "", List.of(group));
    }

    /** Adds a submenu to a menu's last group. It is hidden while none of its commands is shown. */
    public Menu addSubmenu(Shell shell, Heading heading, String label, List<Command> group) {
        Menu submenu = new Menu(label);
        menu(heading).getItems().add(submenu);
        addTo(shell, submenu, heading, label, group);
        return submenu;
    }

    /** Adds commands that turn the problem into a related one, such as a grid into a slippery grid. */
    public void addVariations(Shell shell, Command... group) {
        if (variations == null) {
            variations = addSubmenu(shell, Heading.EDIT, VARIATIONS, List.of());
        }
        addTo(shell, variations, Heading.EDIT, VARIATIONS, List.of(group));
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
        return all().stream().filter(command -> command.is(id)).findFirst().orElseThrow();
    }

    public void addHeaderButton(Node button) {

        headerButtons.getChildren().add(button);
    }

    /** Adds a button under the left column's folds. */
    public void addColumnButton(Node button) {
        columnButtons.getChildren().add(button);
    }

    /** Adds a control beside the editing tools. It hides itself where it does not apply. */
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

    public List<Entry> entries() {
        return entries;
    }

    public List<Command> all() {
        return entries.stream().map(Entry::command).toList();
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
        toolButtons.setAlignment(Pos.CENTER_LEFT);
        return toolButtons;
    }

    public Node headerButtons() {
        headerButtons.setAlignment(Pos.CENTER_RIGHT);
        return headerButtons;
    }

    ContextMenu menuFor(Shell shell, int place) {
        ContextMenu menu = new ContextMenu();
        for (IntFunction<List<Command>> source : forPlaces) {
            menu.getItems().add(new SeparatorMenuItem());
            menu.getItems().addAll(itemsOf(shell, source.apply(place)));
        }
        hideWhatIsEmpty(menu.getItems());
        return menu;
    }

    /** A menu of commands that are made for the occasion. */
    public ContextMenu menuOf(Shell shell, List<Command> group) {
        return new ContextMenu(itemsOf(shell, group).toArray(MenuItem[]::new));
    }

    /** Items for a menu that is made for the occasion. */
    public static List<MenuItem> itemsOf(Shell shell, List<Command> group) {
        group.forEach(Command::refresh);
        return group.stream().map(command -> command.menuItem(shell)).toList();
    }

    void refresh() {
        entries.forEach(entry -> entry.command().refresh());
        menus.values().forEach(menu -> hideWhatIsEmpty(menu.getItems()));
    }

    /** Hides each submenu with nothing to show, and each separator that does not part two items. Says whether any item is left. */
    public static boolean hideWhatIsEmpty(List<MenuItem> items) {
        boolean anyShown = false;
        MenuItem separator = null;
        Set<MenuItem> needed = new HashSet<>();
        for (MenuItem item : items) {
            if (item instanceof Menu submenu) {
                submenu.setVisible(hideWhatIsEmpty(submenu.getItems()));
            }
            if (item instanceof SeparatorMenuItem) {
                separator = anyShown ? item : null;
            } else if (item.isVisible()) {
                anyShown = true;
                if (separator != null) {
                    needed.add(separator);
                }
            }
        }
        items.stream()
                .filter(SeparatorMenuItem.class::isInstance)
                .forEach(item -> item.setVisible(needed.contains(item)));
        return anyShown;
    }

    private void addTo(Shell shell, Menu menu, Heading heading, String submenu, List<Command> group) {
        for (Command command : group) {
            entries.add(new Entry(command, heading, submenu));
            if (command.isListed()) {
                menu.getItems().add(command.menuItem(shell));
            }
        }
    }

    private Menu menu(Heading heading) {
        return menus.computeIfAbsent(heading, name -> new Menu("_" + name.title()));
    }
}
