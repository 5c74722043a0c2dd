package searchlight.view.window.control;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.controlsfx.control.SegmentedButton;
import org.jspecify.annotations.Nullable;

/** A segmented switch that shows the model's choice, and asks for another when clicked. */
public final class SegmentedSwitch<T> extends SegmentedButton {
    private final Function<T, ToggleButton> maker;
    private final Consumer<T> chooser;
    /** Made once each, because ControlsFX never lets go of a button that it has shown. */
    private final Map<T, ToggleButton> buttons = new HashMap<>();

    private List<T> offered = List.of();

    public SegmentedSwitch(Function<T, ToggleButton> maker, Consumer<T> chooser) {
        this.maker = maker;
        this.chooser = chooser;
        setMinWidth(USE_PREF_SIZE);
    }

    public static ToggleButton segment(String id, String label) {
        ToggleButton button = new ToggleButton(label);
        button.setId(id);
        button.setMinWidth(USE_PREF_SIZE);
        return button;
    }

    public void show(List<T> choices, @Nullable T chosen) {
        if (!choices.equals(offered)) {
            offered = List.copyOf(choices);
            getButtons()
                    .setAll(choices.stream()
                            .map(choice -> buttons.computeIfAbsent(choice, this::make))
                            .toList());
        }
        for (int index = 0; index < choices.size(); index++) {
            getButtons().get(index).setSelected(choices.get(index).equals(chosen));
        }
    }

    /** Up and Down move along the segments, since Left and Right belong to playback. */
    private ToggleButton make(T choice) {
        ToggleButton button = maker.apply(choice);
        button.setOnAction(event -> {
            button.setSelected(true);
            chooser.accept(choice);
        });
        button.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.UP || event.getCode() == KeyCode.DOWN) {
                int step = event.getCode() == KeyCode.UP ? -1 : 1;
                ToggleButton next = getButtons().get(Math.floorMod(offered.indexOf(choice) + step, offered.size()));
                next.requestFocus();
                next.fire();
                event.consume();
            }
        });
        return button;
    }
}
