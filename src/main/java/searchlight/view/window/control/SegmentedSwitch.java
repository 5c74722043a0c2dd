package searchlight.view.window.control;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** A set of buttons that shows the model's choice, and asks for another when clicked. */
public final class SegmentedSwitch<T> extends StackPane {
    private final Pane layout;
    private final Function<T, ToggleButton> maker;
    private final Consumer<T> chooser;
    private final Map<T, ToggleButton> buttons = new HashMap<>();
    private List<T> offered = List.of();

    /** In one row. */
    public SegmentedSwitch(Function<T, ToggleButton> maker, Consumer<T> chooser) {
        this(new HBox(), maker, chooser);
        layout.getStyleClass().add("segments");
        setMinWidth(USE_PREF_SIZE);
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
    }

    public SegmentedSwitch(Pane layout, Function<T, ToggleButton> maker, Consumer<T> chooser) {
        this.layout = layout;
        this.maker = maker;
        this.chooser = chooser;
        getChildren().add(layout);
    }

    public static ToggleButton segment(String id, String label) {
        ToggleButton button = new ToggleButton(label);
        button.setId(id);
        button.getStyleClass().setAll("segment");
        button.setMinWidth(USE_PREF_SIZE);
        return button;
    }

    public void show(List<T> choices, @Nullable T chosen) {
        if (!choices.equals(offered)) {
            offered = List.copyOf(choices);
            Controls.setChildren(layout, choices.stream().map(this::buttonFor).toList());
        }
        choices.forEach(choice -> buttonFor(choice).setSelected(choice.equals(chosen)));
    }

    private ToggleButton buttonFor(T choice) {
        return buttons.computeIfAbsent(choice, this::make);
    }

    /** Up and Down move along the buttons, since Left and Right belong to playback. */
    private ToggleButton make(T choice) {
        ToggleButton button = maker.apply(choice);
        button.setOnAction(event -> {
            button.setSelected(true);
            chooser.accept(choice);
        });
        button.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
                int step = event.getCode() == KeyCode.UP ? -1 : 1;
                ToggleButton next =
                        buttonFor(offered.get(Math.floorMod(offered.indexOf(choice) + step, offered.size())));
                next.requestFocus();
                next.fire();
                event.consume();
            }
        });
        return button;
    }
}
