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
    private final Button leave = Controls.described(new Button(), "Stop comparing");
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
        int runs = comparison.runs().size();
        setPrefWidth(CompareLayout.resultsWidth(runs) * shell.appearance().textScale());
        setMinHeight(beside ? 0 : USE_PREF_SIZE);
        boolean inLesson = !shell.document().lesson().isBareMap();
        int position = shell.workbench().playback().position();
        // In a lesson or a talk, a run's results stay hidden until the playback reaches its end.
        int toldUpTo = inLesson || shell.appearance().isPresenting() ? position : Integer.MAX_VALUE;
        scoreboard.refresh(comparison, beside, toldUpTo);
        plot.show((pen, viewport) -> frontiers().draw(pen, viewport, position, toldUpTo));
        leave.setText(inLesson ? "Leave" : "Leave (Esc)");
        Controls.showIf(add, runs < Comparison.MOST_RUNS);
        Controls.showIf(buttons, !shell.appearance().isPresenting());
    }

    private FrontierPlot frontiers() {
        return new FrontierPlot(
                comparison.runs().stream()
                        .map(run -> run.totals().map(RunTotals::frontier))
                        .toList(),
                shell.workbench().playback().searchEnd());
    }

    private void seek(MouseEvent event) {
        shell.workbench().playback().seek(frontiers().stepAt(plot.viewport(), event.getX()));
    }
}
