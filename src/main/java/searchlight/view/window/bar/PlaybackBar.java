package searchlight.view.window.bar;

import atlantafx.base.theme.Styles;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Slider;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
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
import searchlight.view.window.shell.Shell;

/** The playback controls: one slider for the search and one for the plan, so that either can be jumped to. */
public final class PlaybackBar extends HBox {
    private final Playback playback;
    private final Button play = Controls.button("Play", Feather.PLAY, "Play or pause (Space)");
    private final Slider search = slider("search-slider", "Step of the search");
    private final Slider plan = slider("plan-slider", "Move of the plan");
    private final Label searchLabel = Controls.label("", "position");
    private final Label planLabel = Controls.label("", "position");
    private final Label speedLabel = Controls.label("", "speed");
    private boolean refreshing;

    public PlaybackBar(Shell shell) {
        playback = shell.workbench().playback();
        play.setId("play");
        play.getStyleClass().setAll("button", Styles.ACCENT);
        play.setPrefWidth(86);
        play.setOnAction(event -> playback.playOrPause());
        searchLabel.setId("step");
        planLabel.setId("move");
        follow(search, value -> playback.seek((int) Math.round(value)));
        follow(plan, value -> playback.seek(playback.searchEnd() + (int) Math.round(value)));

        Slider speed = slider("speed", "Speed");
        speed.setMin(log2(Playback.SLOWEST));
        speed.setMax(log2(Playback.FASTEST));
        speed.setPrefWidth(80);
        follow(speed, value -> playback.setSpeed(Math.pow(2, Math.rint(value))));

        VBox searchPart = new VBox(searchLabel, search);
        VBox planPart = new VBox(planLabel, plan);
        HBox.setHgrow(searchPart, Priority.ALWAYS);
        planPart.prefWidthProperty().bind(widthProperty().multiply(0.2));
        searchPart.setPrefWidth(0);
        getChildren()
                .addAll(
                        button("jump-back", Feather.SKIP_BACK, "Jump back (Home)", playback::jumpBack),
                        button("step-back", Feather.CHEVRON_LEFT, "Step back (Left)", () -> playback.step(-1)),
                        play,
                        button("step-on", Feather.CHEVRON_RIGHT, "Step forward (Right)", () -> playback.step(1)),
                        button("jump-on", Feather.SKIP_FORWARD, "Jump forward (End)", playback::jumpOn),
                        searchPart,
                        planPart,
                        new VBox(speedLabel, speed));
        Stream.of(searchPart, planPart).forEach(part -> HBox.setMargin(part, new Insets(0, 10, 0, 10)));
        getStyleClass().add("transport");
        shell.onRefresh(frame -> {
            refreshing = true;
            refresh(frame);
            shell.workbench().takeover().map(PlaybackDriver::position).ifPresent(searchLabel::setText);
            speed.setValue(log2(playback.speed()));
            refreshing = false;
        });
    }

    private void refresh(Frame frame) {
        int step = Math.min(playback.position(), playback.searchEnd());
        int moves = playback.end() - playback.searchEnd();
        int move = playback.position() - step;
        show(search, step, playback.searchEnd());
        show(plan, move, moves);
        searchLabel.setText(searchText(frame));
        planLabel.setText(moves == 0 ? "Plan" : "Move " + Words.number(move) + " of " + Words.number(moves));
        speedLabel.setText("Speed "
                + (playback.speed() < 1
                        ? "1/" + Math.round(1 / playback.speed())
                        : Math.round(playback.speed()) + "×"));
        play.setText(playback.isPlaying() ? "Pause" : "Play");
        ((FontIcon) play.getGraphic()).setIconCode(playback.isPlaying() ? Feather.PAUSE : Feather.PLAY);
    }

    private static String searchText(Frame frame) {
        RunStep step = frame.step();
        return step == null ? "Search" : step.position();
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

    private static double log2(double value) {
        return Math.log(value) / Math.log(2);
    }
}
