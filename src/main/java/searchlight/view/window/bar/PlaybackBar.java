package searchlight.view.window.bar;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.geometry.Side;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.Ikon;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import searchlight.controller.PlaybackDriver;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Playback;
import searchlight.controller.step.RunStep;
import searchlight.model.option.Words;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Shell;

/**
 * The playback controls: one slider for the search and one for the plan. The plan's would give the answer away, so
 * until the search ends a button stands in its place. Speed and the way back come once there is a use for them.
 */
public final class PlaybackBar extends HBox {
    private static final double PLAN_SHARE_OF_WIDTH = 0.19;

    private final Playback playback;
    private final Button play = Controls.button("Play", Feather.PLAY, "Play or pause (Space)");
    private final Button answer;
    private final Button restart;
    private final Button speed = Controls.described(new Button(), "Speed");
    private final Slider search = slider("search-slider", "Step of the search");
    private final Slider plan = slider("plan-slider", "Move of the plan");
    private final Label searchLabel = Controls.label("", "position");
    private final Label planLabel = Controls.label("", "position");
    private final VBox planPart = new VBox(planLabel, plan);
    private boolean refreshing;

    public PlaybackBar(Shell shell) {
        playback = shell.workbench().playback();
        play.setId("play");
        play.getStyleClass().setAll("button", Styles.ACCENT);
        play.setOnAction(event -> playback.playOrPause());
        answer = button("jump-on", Feather.SKIP_FORWARD, "Jump to the end of the search", playback::jumpOn);
        answer.setText("Show the answer");
        restart = button("jump-back", Feather.ROTATE_CCW, "Back to the start", () -> playback.seek(0));
        speed.setId("speed");
        speed.getStyleClass().add(Styles.FLAT);
        speed.setOnAction(event -> shell.commands().menuOf(shell, speeds()).show(speed, Side.TOP, 0, 0));
        searchLabel.setId("step");
        planLabel.setId("move");
        follow(search, value -> playback.seek((int) Math.round(value)));
        follow(plan, value -> playback.seek(playback.searchEnd() + (int) Math.round(value)));

        VBox searchPart = new VBox(searchLabel, search);
        searchPart.setPrefWidth(0);
        setHgrow(searchPart, Priority.ALWAYS);
        StackPane ending = new StackPane(planPart, answer);
        ending.setAlignment(Pos.CENTER_RIGHT);
        ending.prefWidthProperty().bind(widthProperty().multiply(PLAN_SHARE_OF_WIDTH));
        Stream.of(searchPart, ending).forEach(part -> setMargin(part, new Insets(0, 10, 0, 10)));
        getChildren()
                .addAll(
                        button("step-back", Feather.CHEVRON_LEFT, "Step back (Left)", () -> playback.step(-1)),
                        play,
                        button("step-on", Feather.CHEVRON_RIGHT, "Step forward (Right)", () -> playback.step(1)),
                        searchPart,
                        restart,
                        speed,
                        ending);
        getStyleClass().add("transport");
        shell.onRefresh(frame -> {
            refreshing = true;
            refresh(frame);
            shell.workbench().driver().map(PlaybackDriver::position).ifPresent(searchLabel::setText);
            refreshing = false;
        });
    }

    private void refresh(Frame frame) {
        int step = Math.min(playback.position(), playback.searchEnd());
        int moves = playback.end() - playback.searchEnd();
        int move = playback.position() - step;
        boolean answered = step == playback.searchEnd() && playback.partsLeft() == 0;
        boolean begun = playback.position() > 0 || playback.isPlaying();
        show(search, step, playback.searchEnd());
        show(plan, move, moves);
        RunStep shown = frame.step();
        searchLabel.setText(shown == null ? "Search" : shown.progress());
        planLabel.setText("Move " + Words.number(move) + " of " + Words.number(moves));
        planPart.setVisible(answered && moves > 0);
        answer.setVisible(!answered);
        restart.setVisible(begun);
        speed.setVisible(begun || playback.speed() != 1);
        speed.setText(times(playback.speed()));
        play.setText(playback.isPlaying() ? "Pause" : "Play");
        ((FontIcon) play.getGraphic()).setIconCode(playback.isPlaying() ? Feather.PAUSE : Feather.PLAY);
    }

    private List<Command> speeds() {
        return Stream.iterate(Playback.FASTEST, factor -> factor >= Playback.SLOWEST, factor -> factor / 2)
                .map(factor -> new Command("Speed " + times(factor), () -> playback.setSpeed(factor))
                        .tickedWhen(() -> playback.speed() == factor))
                .toList();
    }

    private static String times(double factor) {
        return (factor < 1 ? "1/" + Math.round(1 / factor) : Long.toString(Math.round(factor))) + "×";
    }

    private static void show(Slider slider, int value, int most) {
        slider.setMax(Math.max(1, most));
        slider.setDisable(most == 0);
        slider.setValue(value);
    }

    private void follow(Slider slider, DoubleConsumer action) {
        slider.valueProperty().addListener((property, old, value) -> {
            if (!refreshing) {
                action.accept(value.doubleValue());
            }
        });
    }

    private static Slider slider(String id, String name) {
        Slider slider = new Slider();
        slider.setId(id);
        slider.setAccessibleText(name);
        slider.setBlockIncrement(1);
        slider.getStyleClass().add(Styles.SMALL);
        return slider;
    }

    private static Button button(String id, Ikon icon, String name, Runnable action) {
        Button button = Controls.button("", icon, name);
        button.setId(id);
        button.setOnAction(event -> action.run());
        return button;
    }
}
