package searchlight.view.window.lesson;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.CheckBox;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import searchlight.controller.lesson.Clicker;
import searchlight.controller.lesson.PlacedStop;
import searchlight.controller.lesson.StopEditor;
import searchlight.controller.lesson.Stops;
import searchlight.controller.playback.Playback;
import searchlight.model.option.Words;
import searchlight.model.scene.AutomaticStops;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Shell;

/** Marking stops, and the menu above the picture that lists those of the scene. */
final class StopCommands {
    private static final int LONGEST_QUOTE = 60;

    private final Shell shell;
    private final Clicker clicker;
    private final StopEditor editor;
    private final List<Command> commands;

    StopCommands(Shell shell, Clicker clicker) {
        this.shell = shell;
        this.clicker = clicker;
        editor = new StopEditor(shell.workbench());
        commands = List.of(
                new Command("Mark or caption a stop here…", this::mark)
                        .key("M")
                        .enabledWhen(() -> !shell.workbench().isSearching()),
                new Command("Unmark this stop", editor::unmarkHere)
                        .key("Shift+M")
                        .unlisted()
                        .shownWhen(editor::isMarkedHere),
                visiting("Visit marked and automatic stops", AutomaticStops.ALL),
                visiting("Visit marked stops and the result", AutomaticStops.RESULT),
                visiting("Visit marked stops only", AutomaticStops.NONE),
                new Command("Unmark all stops", editor::unmarkAll)
                        .unlisted()
                        .shownWhen(() -> !editor.marked().isEmpty()));
    }

    private Command visiting(String label, AutomaticStops automatic) {
        return new Command(label, () -> editor.setAutomatic(automatic))
                .unlisted()
                .tickedWhen(() -> editor.automatic() == automatic)
                .shownWhen(() -> !editor.marked().isEmpty());
    }

    void addToMenu() {
        shell.commands().addToLastGroup(shell, Commands.Heading.TEACH, commands.toArray(Command[]::new));
    }

    MenuButton newButton() {
        MenuButton button = Controls.described(new MenuButton(), "Where a clicker's presses come to rest");
        button.setId("stops");
        button.getStyleClass().add(Styles.FLAT);
        button.getItems().add(new SeparatorMenuItem());
        button.setOnShowing(event -> button.getItems().setAll(items()));
        return button;
    }

    /** For the button: "Stop 2 of 5", or between stops their number. */
    String summary() {
        int count = clicker.stops().size();
        return clicker.currentStop()
                .map(index -> "Stop " + (index + 1) + " of " + count)
                .orElse(Words.count(count, "stop"));
    }

    private List<MenuItem> items() {
        List<MenuItem> items = new ArrayList<>();
        List<PlacedStop> stops = clicker.stops();
        for (int index = 0; index < stops.size(); index++) {
            int stop = index;
            Command go = new Command(label(stops.get(stop)), () -> clicker.goTo(stop))
                    .tickedWhen(() -> clicker.currentStop().orElse(-1) == stop);
            go.refresh();
            items.add(go.menuItem(shell));
        }
        items.add(new SeparatorMenuItem());
        commands.forEach(command -> items.add(command.menuItem(shell)));
        return items;
    }

    private static String label(PlacedStop stop) {
        String caption = stop.caption().replace('\n', ' ');
        String quoted = caption.length() > LONGEST_QUOTE ? caption.substring(0, LONGEST_QUOTE) + "…" : caption;
        return stop.reason() + (stop.question() ? " (a question)" : "") + (caption.isEmpty() ? "" : ":  " + quoted);
    }

    private void mark() {
        Playback playback = shell.workbench().playback();
        playback.seek(playback.position());
        TextDialog form = new TextDialog(
                shell,
                "Stop at: " + Stops.name(playback.position(), playback.searchEnd(), playback.end()),
                editor.isMarkedHere() ? "Keep" : "Mark");
        String name = "Caption, in place of the step's own sentence (optional)";
        String text = editor.captionHere().orElse("");
        // One line lets Enter accept, but would drop the breaks in a caption from a file.
        TextInputControl caption =
                form.add(name, "stop-caption-field", text.contains("\n") ? new TextArea(text) : new TextField(text));
        CheckBox question = new CheckBox("On the web page, ask students for the next step here");
        question.setId("stop-is-question");
        question.setSelected(editor.isQuestionHere());
        form.add(question);
        form.show(caption, () -> editor.markHere(caption.getText().strip(), question.isSelected()));
    }
}
