package searchlight.view.window.compare;

import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.compare.Comparison;
import searchlight.controller.compare.RunTotals;
import searchlight.view.picture.FrontierPlot;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Shell;

/** A comparison's table, its plot of the frontiers and its buttons, as a column beside the runs or a row beneath them. */
final class ResultsPanel extends BorderPane {
    private static final PseudoClass BESIDE = PseudoClass.getPseudoClass("beside");
    private static final double LEAST_PLOT_HEIGHT = 76;
    private static final double MOST_PLOT_HEIGHT = 170;

    private final Shell shell;
    private final Comparison comparison;
    private final Scoreboard scoreboard;
    private final SmallCanvas plot;
    private final Button add;
    private final HBox buttons;

    ResultsPanel(Shell shell, Comparison comparison, Command addRun) {
        this.shell = shell;
        this.comparison = comparison;
        scoreboard = new Scoreboard(shell);
        plot = new SmallCanvas(shell);
        plot.setId("frontier-plot");
        plot.setAccessibleText("Frontier size by step");
        plot.setMinHeight(LEAST_PLOT_HEIGHT);
        plot.setMaxHeight(MOST_PLOT_HEIGHT);
        plot.setOnMousePressed(this::seek);
        plot.setOnMouseDragged(this::seek);
        add = addRun.button(shell, "Add a run", Feather.PLUS);
        add.setId("add-run");
        Button leave = Controls.described(new Button("Leave (Esc)"), "Stop comparing");
        leave.setId("leave-compare");
        leave.setOnAction(event -> comparison.toggle());
        buttons = new HBox(add, leave);
        buttons.getStyleClass().add("results-buttons");
        setCenter(plot);
        setLeft(scoreboard);
        setRight(buttons);
        getStyleClass().add("results");
    }

    void refresh(boolean beside) {
        if (beside != (getTop() != null)) {
            getChildren().removeAll(scoreboard, buttons);
            (beside ? topProperty() : leftProperty()).set(scoreboard);
            (beside ? bottomProperty() : rightProperty()).set(buttons);
            pseudoClassStateChanged(BESIDE, beside);
        }
        int runs = comparison.lanes().size();
        setPrefWidth(CompareLayout.resultsWidth(runs) * shell.appearance().textScale());
        setMinHeight(beside ? 0 : USE_PREF_SIZE);
        scoreboard.refresh(comparison, beside);
        plot.show((pen, viewport) ->
                frontiers().draw(pen, viewport, shell.workbench().playback().position()));
        Controls.showIf(add, runs < Comparison.MOST_LANES);
        Controls.showIf(buttons, !shell.appearance().isPresenting());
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
