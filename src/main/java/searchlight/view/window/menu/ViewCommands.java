package searchlight.view.window.menu;

import java.util.List;
import java.util.stream.Stream;
import javafx.scene.control.Button;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.edit.Tool;
import searchlight.model.scene.Scene;
import searchlight.view.picture.catalog.Pictures;
import searchlight.view.window.shell.Appearance;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.PicturePane;
import searchlight.view.window.shell.Shell;
import searchlight.view.window.shell.SideColumn;

/** The View menu. */
public final class ViewCommands {
    private static final double ZOOM_STEP = 1.4;
    private static final double TEXT_STEP = 0.1;

    private ViewCommands() {}

    public static void install(Shell shell) {
        Commands commands = shell.commands();
        commands.add(
                shell,
                Commands.Heading.VIEW,
                new Command("Zoom in", () -> zoom(shell.activePicture(), ZOOM_STEP)).key("Z"),
                new Command("Zoom out", () -> zoom(shell.activePicture(), 1 / ZOOM_STEP)).key("X"),
                new Command("Fit the picture", () -> shell.activePicture().fit()).key("F"),
                new Command("Next view", () -> nextView(shell)).key("V").unlisted());

        commands.addSubmenu(shell, Commands.Heading.VIEW, "Appearance", appearanceCommands(shell.appearance()));
        commands.addToLastGroup(
                shell,
                Commands.Heading.VIEW,
                new Command("Leave a mode, a tool, a message or presenting", () -> escape(shell))
                        .key("Esc")
                        .unlisted());
    }

    private static List<Command> appearanceCommands(Appearance appearance) {
        Stream<Command> themes = Appearance.THEMES.stream()
                .map(theme -> new Command(theme.label(), () -> appearance.setPalette(theme))
                        .tickedWhen(() -> appearance.palette() == theme));
        Stream<Command> others = Stream.of(
                new Command("Next theme", () -> appearance.setPalette(after(Appearance.THEMES, appearance.palette())))
                        .key("Shortcut+T")
                        .unlisted(),
                new Command("Larger text", () -> appearance.growText(TEXT_STEP)).key("Shortcut+Plus"),
                new Command("Smaller text", () -> appearance.growText(-TEXT_STEP)).key("Shortcut+Minus"),
                new Command("Reduce motion", () -> appearance.setReducedMotion(!appearance.hasReducedMotion()))
                        .tickedWhen(appearance::hasReducedMotion));
        return Stream.concat(themes, others).toList();
    }

    private static void zoom(PicturePane pane, double factor) {
        pane.zoom(factor, pane.viewport().area().centre());
    }

    /** Installed after the other header buttons, so that it stands over the panel that it opens. */
    public static void installDetails(Shell shell) {
        SideColumn side = shell.side();
        Command details = new Command("Details: the frontier, code and tree", () -> side.setOpen(!side.isOpen()))
                .key("F4")
                .tickedWhen(side::isOpen)
                .enabledWhen(() -> shell.workbench().driver().isEmpty());
        shell.commands().addToLastGroup(shell, Commands.Heading.VIEW, details);
        Button button = details.button(shell, "Details", Feather.SIDEBAR);
        button.setId("details");

        button.getGraphic().setScaleX(-1);
        shell.commands().addHeaderButton(button);
    }

    private static void nextView(Shell shell) {
        Scene scene = shell.document().scene();
        shell.workbench()
                .redraw(display -> display.with(after(Pictures.views(scene.puzzle()), Pictures.viewOf(scene))));
    }

    private static <T> T after(List<T> cycle, T current) {
        return cycle.get((cycle.indexOf(current) + 1) % cycle.size());
    }

    /** Undoes one thing at a time, the most recent kind first. */
    private static void escape(Shell shell) {
        if (shell.banner().isShowing()) {
            shell.banner().hide();
        } else if (shell.workbench().mode().isPresent()) {
            shell.workbench().leaveMode();
        } else if (shell.appearance().isPresenting()) {
            shell.appearance().setPresenting(false);
        } else if (shell.workbench().driver().isPresent()
                && shell.document().lesson().isBareMap()) {
            // In a lesson the comparison is the scene, and a clicker's stray Esc must not take it away.
            shell.workbench().endDriver();
        } else {
            shell.workbench().selection().clear();
            shell.workbench().editor().setTool(Tool.INSPECT);
        }
    }
}
