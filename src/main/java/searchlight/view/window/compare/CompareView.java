package searchlight.view.window.compare;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.control.Button;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.compare.ComparedRun;
import searchlight.controller.compare.Comparison;
import searchlight.controller.compare.RunTotals;
import searchlight.view.draw.Camera;
import searchlight.view.picture.Figure;
import searchlight.view.picture.FrontierPlot;
import searchlight.view.picture.LegendKey;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Shell;

/** The runs side by side in the picture's place, with one legend, the table and the plot beneath. */
public final class CompareView extends VBox {
    private static final double LEAST_PLOT_HEIGHT = 76;

    private final Shell shell;
    private final Comparison comparison;
    private final ObjectProperty<Camera> camera = new SimpleObjectProperty<>(Camera.FIT);
    private final Map<ComparedRun, ComparedRunView> views = new HashMap<>();
    private final HBox row = new HBox();
    private final SmallCanvas legend;
    private final Scoreboard scoreboard;
    private final SmallCanvas plot;
    private final Button add;
    private boolean onShow;

    private CompareView(Shell shell, Comparison comparison, Command addRun) {
        this.shell = shell;
        this.comparison = comparison;
        legend = new SmallCanvas(shell);
        scoreboard = new Scoreboard(shell);
        plot = new SmallCanvas(shell);
        plot.setId("frontier-plot");
        plot.setAccessibleText("Frontier size by step");
        plot.setMinSize(230, LEAST_PLOT_HEIGHT);
        plot.setOnMousePressed(this::seek);
        plot.setOnMouseDragged(this::seek);
        add = addRun.button(shell, "Add a run", Feather.PLUS);
        add.setId("add-run");
        HBox.setHgrow(plot, Priority.ALWAYS);
        Button leave = Controls.described(new Button("Leave (Esc)"), "Stop comparing");
        leave.setId("leave-compare");
        leave.setOnAction(event -> comparison.toggle());
        HBox results = new HBox(scoreboard, plot, add, leave);
        results.getStyleClass().add("results");
        results.setMinHeight(USE_PREF_SIZE);
        row.setMinSize(0, 0);
        row.setPrefHeight(0);
        setVgrow(row, Priority.ALWAYS);
        setMinSize(0, 0);
        getChildren().addAll(row, legend, results);
    }

    public static void install(Shell shell) {
        Executor workers = shell.workers("compare", Comparison.WORKERS);
        Comparison comparison = new Comparison(shell.workbench(), workers, Platform::runLater);
        Command compare =
                new Command("Compare runs", comparison::toggle).key("C").tickedWhen(comparison::isOn);
        Command addRun = new Command("Add a run to compare", comparison::add)
                .key("Shift+C")
                .enabledWhen(() -> comparison.isOn() && comparison.lanes().size() < Comparison.MOST_LANES);
        shell.commands().add(shell, Commands.Heading.SEARCH, compare, addRun);
        Button button = compare.button(shell, "Compare runs", Feather.COLUMNS);
        button.setId("compare");
        shell.commands().addColumnButton(button);
        CompareView view = new CompareView(shell, comparison, addRun);
        shell.onRefreshFirst(frame -> {
            view.refresh();
        });
        shell.onClose(comparison::ended);
    }

    private void refresh() {
        List<ComparedRun> lanes = comparison.lanes();
        views.forEach((lane, view) -> {
            if (!lanes.contains(lane)) {
                view.closeSettings();
            }
        });
        views.keySet().retainAll(lanes);
        List<ComparedRunView> shown = lanes.stream()
                .map(lane -> views.computeIfAbsent(lane, key -> new ComparedRunView(shell, comparison, lane, camera)))
                .toList();
        if (!shown.equals(row.getChildren())) {
            row.getChildren().setAll(shown);
            if (onShow != comparison.isOn()) {
                onShow = comparison.isOn();
                shell.setMainContent(onShow ? this : null);
            }
            shell.setLeadPicture(onShow ? shown.get(0).pane() : null);
            shell.picture().requestFocus();
        }
        if (onShow) {
            for (int index = 0; index < shown.size(); index++) {
                shown.get(index).refresh(index);
            }
            showLegend(shown);
            scoreboard.refresh(comparison);
            plot.show((pen, viewport) ->
                    frontiers().draw(pen, viewport, shell.workbench().playback().position()));
            Controls.showIf(
                    add,
                    lanes.size() < Comparison.MOST_LANES && !shell.appearance().isPresenting());
        }
    }

    /** Each key once. A heatmap's scale may differ from run to run, so it stays under its own picture. */
    private void showLegend(List<ComparedRunView> shown) {
        Map<String, LegendKey> keys = new LinkedHashMap<>();
        shown.stream()
                .flatMap(view -> Figure.keys(view.pane().picture(), view.pane().frame()).stream())
                .filter(key -> !key.isScale())
                .forEach(key -> keys.putIfAbsent(key.label(), key));
        legend.show((pen, viewport) -> legend.setMinHeight(Figure.legend(pen, viewport, List.copyOf(keys.values()))));
        legend.setMinHeight(Math.max(1, legend.getMinHeight()));
    }

    private FrontierPlot frontiers() {
        return new FrontierPlot(
                comparison.lanes().stream()
                        .map(lane -> lane.tally().map(RunTotals::frontier))
                        .toList(),
                shell.workbench().playback().searchEnd());
    }

    private void seek(MouseEvent event) {
        shell.workbench().playback().seek(frontiers().stepAt(plot.viewport(), event.getX()));
    }
}
