package searchlight.view.window.bar;

import javafx.css.PseudoClass;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.layout.HBox;
import searchlight.controller.document.Examples;
import searchlight.model.option.Choice;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.SegmentedSwitch;
import searchlight.view.window.file.FileActions;
import searchlight.view.window.shell.Shell;

/** The top row: the menus, the switch between problems, and the main buttons. */
public final class Header extends HBox {
    private static final PseudoClass NARROW = PseudoClass.getPseudoClass("narrow");
    private static final double ROOMY = 1120;

    public Header(Shell shell, FileActions files) {
        MenuBar menus = new MenuBar(shell.commands().menus().toArray(Menu[]::new));
        menus.setMinWidth(USE_PREF_SIZE);
        SegmentedSwitch<Choice> kinds = new SegmentedSwitch<>(
                kind -> SegmentedSwitch.segment("kind-" + kind.id(), kind.label()), files::switchTo);
        kinds.setAccessibleText("Kind of problem");
        getChildren()
                .addAll(
                        menus,
                        Controls.spacer(),
                        kinds,
                        Controls.spacer(),
                        shell.commands().headerButtons());
        getStyleClass().add("header");
        // Left to its own least width, it would push the whole window's right edge off a small screen.
        setMinWidth(0);
        widthProperty()
                .addListener((property, old, width) -> pseudoClassStateChanged(NARROW, width.doubleValue() < ROOMY));
        shell.onRefresh(frame ->
                kinds.show(Examples.kinds(), shell.document().scene().puzzle().family()));
    }
}
