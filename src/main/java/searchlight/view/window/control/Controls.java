package searchlight.view.window.control;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.controlsfx.control.PopOver;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.javafx.FontIcon;

/** Small controls made the same way everywhere. */
public final class Controls {
    private Controls() {}

    /** Shows a node, or hides it and gives up its room. */
    public static void showIf(Node node, boolean shown) {
        node.setVisible(shown);
        node.setManaged(shown);
    }

    /** Leaves in place whatever stays, so that it keeps the keyboard's focus. */
    public static void setChildren(Pane pane, List<? extends Node> children) {
        pane.getChildren().retainAll(children);
        for (int index = 0; index < children.size(); index++) {
            Node child = children.get(index);
            if (pane.getChildren().indexOf(child) != index) {
                pane.getChildren().remove(child);
                pane.getChildren().add(index, child);
            }
        }
    }

    public static Label label(String text, String... styleClasses) {
        Label label = new Label(text);
        label.getStyleClass().addAll(styleClasses);
        return label;
    }

    /** A label that wraps, and is never cut short. */
    public static Label paragraph(String text, String... styleClasses) {
        Label label = label(text, styleClasses);
        label.setWrapText(true);
        label.setMinHeight(Region.USE_PREF_SIZE);
        return label;
    }

    /** A flat button. {@code name} is its tooltip, and what a screen reader calls it. */
    public static Button button(String text, Ikon icon, String name) {
        Button button = new Button(text, new FontIcon(icon));
        button.getStyleClass().add(Styles.FLAT);
        return described(button, name);
    }

    public static <T extends Control> T described(T control, String name) {
        // A tooltip is a window of its own, too dear to make for every control at launch.
        control.addEventHandler(MouseEvent.MOUSE_ENTERED, event -> {
            if (control.getTooltip() == null) {
                control.setTooltip(new Tooltip(name));
            }
        });
        control.setAccessibleText(name);
        control.setMinWidth(Region.USE_PREF_SIZE);
        return control;
    }

    /** A quiet button whose menu is filled each time that it opens. */
    public static MenuButton menuButton(String id, String text, Supplier<List<MenuItem>> items) {
        MenuButton button = new MenuButton(text);
        button.setId(id);
        button.getStyleClass().addAll(Styles.FLAT, "quiet-menu");
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setOnShowing(event -> button.getItems().setAll(items.get()));
        return button;
    }

    public static Region spacer() {
        Region spacer = new Region();
        HBox.setHgrow(spacer, Priority.ALWAYS);
        return spacer;
    }

    /**
     * A pop-over that closes on Esc or a click elsewhere. It is a plain box, because an arrow or a shadow needs a transparent
     * window, which shows as a white slab on desktops with no compositor.
     */
    public static PopOver popOver(List<String> stylesheets, Node content, PopOver.ArrowLocation arrow) {
        PopOver popOver = new PopOver(content);
        popOver.getRoot().getStylesheets().setAll(stylesheets);
        popOver.setArrowSize(0);
        popOver.setCornerRadius(0);
        popOver.setArrowLocation(arrow);
        popOver.setDetachable(false);
        popOver.setAnimated(false);
        content.getStyleClass().add("pop-over-body");
        return popOver;
    }
}
