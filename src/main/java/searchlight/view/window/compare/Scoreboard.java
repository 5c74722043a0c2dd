package searchlight.view.window.compare;

import java.util.List;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import searchlight.controller.compare.Comparison;
import searchlight.controller.compare.RunTotals;
import searchlight.controller.compare.Totals;
import searchlight.controller.support.Memo;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** The table of a comparison's results, wide and low or narrow and upright. */
final class Scoreboard extends GridPane {
    private static final int LONGEST_TITLE = 44;

    private final Shell shell;
    private final Memo.Action shown = new Memo.Action();

    Scoreboard(Shell shell) {
        this.shell = shell;
        setId("scoreboard");
        getStyleClass().add("scoreboard");
    }

    /** The figures of a run that ends after {@code toldUpTo} are kept back. */
    void refresh(Comparison comparison, boolean upright, int toldUpTo) {
        Totals totals = Totals.of(comparison.sideBySide(), toldUpTo);
        shown.runIfChanged(
                List.of(
                        totals,
                        upright,
                        shell.appearance().palette(),
                        shell.appearance().textScale()),
                () -> fill(totals, upright));
    }

    private void fill(Totals totals, boolean upright) {
        getChildren().clear();
        setStyle(shell.appearance().fontStyle(12));
        if (upright) {
            fillUpright(totals.titles(), totals.figures());
        } else {
            fillAcross(totals.titles(), totals.figures());
        }
    }

    /** A row for each run. */
    private void fillAcross(List<String> titles, List<List<String>> figures) {
        for (int heading = 0; heading < RunTotals.HEADINGS.size(); heading++) {
            add(alignedRight(heading(heading)), heading + 1, 0);
        }
        for (int run = 0; run < titles.size(); run++) {
            add(name(run, titles.get(run)), 0, run + 1);
            for (int heading = 0; heading < figures.get(run).size(); heading++) {
                add(figure(run, heading, figures.get(run).get(heading)), heading + 1, run + 1);
            }
        }
    }

    /** The runs' names, and under them a column for each. */
    private void fillUpright(List<String> titles, List<List<String>> figures) {
        int top = titles.size();
        for (int heading = 0; heading < RunTotals.HEADINGS.size(); heading++) {
            add(heading(heading), 0, top + heading + 1);
        }
        for (int run = 0; run < titles.size(); run++) {
            add(name(run, titles.get(run)), 0, run, REMAINING, 1);
            Node badge = alignedRight(badge(run));
            setMargin(badge, new Insets(12, 0, 0, 0));
            setHgrow(badge, Priority.ALWAYS);
            add(badge, run + 1, top);
            for (int heading = 0; heading < figures.get(run).size(); heading++) {
                add(figure(run, heading, figures.get(run).get(heading)), run + 1, top + heading + 1);
            }
        }
    }

    private Node name(int run, String title) {
        HBox name = new HBox(8, badge(run), title(title));
        name.setAlignment(Pos.CENTER_LEFT);
        return name;
    }

    private Node badge(int run) {
        SmallCanvas badge = new SmallCanvas(shell);
        badge.showBadge(run);
        return badge;
    }

    /** A run's title. A formula that makes it too long is replaced by the word "formula", and left to the tooltip. */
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

    private static Label heading(int heading) {
        return cell("score-0-" + heading, RunTotals.HEADINGS.get(heading), "quiet");
    }

    private static Node figure(int run, int heading, String text) {
        Label figure = cell("score-" + (run + 1) + "-" + heading, text, "figure");
        figure.setAccessibleText("Run " + (run + 1) + ", " + RunTotals.HEADINGS.get(heading) + ": " + text);
        return alignedRight(figure);
    }

    private static Label cell(String id, String text, String styleClass) {
        Label cell = Controls.label(text, styleClass);
        cell.setMinWidth(USE_PREF_SIZE);
        cell.setId(id);
        return cell;
    }

    private static Node alignedRight(Node cell) {
        setHalignment(cell, HPos.RIGHT);
        return cell;
    }
}
