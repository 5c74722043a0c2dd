package searchlight.view.window.compare;

import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import searchlight.controller.compare.ComparedRun;
import searchlight.controller.compare.Comparison;
import searchlight.controller.compare.RunTotals;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** The table of a comparison's results: a row for each run. */
final class Scoreboard extends GridPane {
    private static final int LONGEST_TITLE = 44;

    private final Shell shell;
    private List<Object> shownFor = List.of();

    Scoreboard(Shell shell) {
        this.shell = shell;
        setId("scoreboard");
        getStyleClass().add("scoreboard");
    }

    void refresh(Comparison comparison) {
        List<RunTotals> all = comparison.tallies();
        List<String> titles =
                comparison.lanes().stream().map(ComparedRun::title).toList();
        List<List<String>> rows = comparison.lanes().stream()
                .map(lane -> lane.tally().map(tally -> tally.cells(all)).orElse(List.of()))
                .toList();
        List<Object> state = List.of(
                titles, rows, shell.appearance().palette(), shell.appearance().textScale());
        if (state.equals(shownFor)) {
            return;
        }
        shownFor = state;
        getChildren().clear();
        setStyle(shell.appearance().fontStyle(12));
        addCells(0, RunTotals.HEADINGS, "quiet");
        for (int run = 0; run < rows.size(); run++) {
            SmallCanvas badge = new SmallCanvas(shell);
            badge.showBadge(run);
            addRow(run + 1, badge, title(titles.get(run)));
            addCells(run + 1, rows.get(run), "figure");
        }
    }

    /** Only a formula can be too long for its row. */
    private static Label title(String text) {
        Label title = Controls.label(
                text.length() > LONGEST_TITLE
                        ? text.replaceFirst("h = .{12,}?(, (?=[a-z-]+ \\w)|$)", "h = formula$1")
                        : text);
        title.setMnemonicParsing(false);
        title.setTooltip(new Tooltip(text));
        title.setWrapText(true);
        title.setMinHeight(USE_PREF_SIZE);
        title.setMaxWidth(330);
        return title;
    }

    private void addCells(int row, List<String> cells, String styleClass) {
        for (int column = 0; column < cells.size(); column++) {
            Label cell = Controls.label(cells.get(column), styleClass);
            cell.setMinWidth(USE_PREF_SIZE);
            cell.setId("score-" + row + "-" + column);
            if (row > 0) {
                cell.setAccessibleText("Run " + row + ", " + RunTotals.HEADINGS.get(column) + ": " + cells.get(column));
            }
            setHalignment(cell, HPos.RIGHT);
            add(cell, column + 2, row);
        }
    }
}
