package searchlight.view.window.compare;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.compare.ComparedRun;
import searchlight.controller.compare.Comparison;
import searchlight.controller.playback.Frame;
import searchlight.controller.support.Memo;
import searchlight.model.option.Option;
import searchlight.model.problem.Heuristic;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.Setting;
import searchlight.view.picture.ComparedLegends;
import searchlight.view.picture.Figure;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.catalog.Pictures;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.OptionField;
import searchlight.view.window.shell.PicturePane;
import searchlight.view.window.shell.Shell;

/** One run's column: its algorithm and settings, how far it has got, and its picture. */
final class ComparedRunView extends VBox {
    private static final String FORMULA = "formula";
    private static final double PROGRESS_WIDTH = 205;
    private static final int LONGEST_TITLE_IN_LIST = 24;

    private final Shell shell;
    private final Comparison comparison;
    private final ComparedRun run;
    private final SmallCanvas badge;
    private final OptionField algorithm;
    private final Button settings = Controls.button("", Feather.SLIDERS, "This run's settings");
    private final Button remove = Controls.button("", Feather.X, "Remove this run");
    private final Label progress = Controls.label("", "quiet", "progress-line");
    private final Label title = Controls.label("", "heading");
    private final HBox bar;
    private final PicturePane pane;
    private final Map<String, OptionField> fields = new HashMap<>();
    private final VBox own = new VBox(8);
    private final VBox shared = new VBox(8);
    private @Nullable PopOver popOver;
    private final Memo.Action shown = new Memo.Action();

    ComparedRunView(Shell shell, Comparison comparison, ComparedRun run, Supplier<ComparedLegends> legends) {
        this.shell = shell;
        this.comparison = comparison;
        this.run = run;
        badge = new SmallCanvas(shell);
        algorithm = new OptionField(shell, this::set);
        algorithm.hideLabel();
        algorithm.setMaxWidth(210);
        HBox.setHgrow(algorithm, Priority.ALWAYS);
        settings.getStyleClass().add("run-settings");
        settings.setOnAction(event -> openSettings());
        remove.getStyleClass().add("run-remove");
        remove.setOnAction(event -> comparison.remove(run));
        pane = new PicturePane(shell, shell.camera(), Pictures::viewOf);
        pane.setLegendChoice(keys -> legends.get().ownAmong(keys));
        setVgrow(pane, Priority.ALWAYS);
        title.setMnemonicParsing(false);
        bar = new HBox(badge, title, algorithm, settings, remove);
        bar.getStyleClass().add("run-bar");
        getChildren().addAll(bar, progress, pane);
        getStyleClass().add("run");
        setMinSize(0, 0);
        setPrefSize(0, 0);
        GridPane.setHgrow(this, Priority.ALWAYS);
        GridPane.setVgrow(this, Priority.ALWAYS);
    }

    PicturePane pane() {
        return pane;
    }

    /** The whole legend of the frame that is about to be shown. */
    List<LegendKey> keys() {
        Frame frame = comparison.frame(run);
        return Figure.keys(pane.pictureFor(frame), frame);
    }

    void refresh(int index) {
        setId("run-" + (index + 1));
        badge.showBadge(index);
        boolean editable = !shell.appearance().isPresenting();
        Controls.showIf(title, !editable);
        Controls.showIf(algorithm, editable);
        Controls.showIf(settings, editable);
        Controls.showIf(remove, editable && comparison.runs().size() > Comparison.FEWEST_RUNS);
        title.setText(run.title());
        title.setStyle(shell.appearance().fontStyle(14));
        progress.setText(comparison.progress(run));
        progress.setStyle(shell.appearance().fontStyle(12));
        Frame frame = comparison.frame(run);
        String running = OptionField.algorithmLabel(run.scene(), frame);
        if (!run.scene().settings().algorithm().picksAnother() && run.title().length() <= LONGEST_TITLE_IN_LIST) {
            // Two runs of one algorithm are told apart by their settings.
            running = run.title();
        }
        String label = running;
        shown.runIfChanged(List.of(run.scene().options(), label), () -> showOptions(label));
        pane.show(frame);
    }

    /**
     * Puts the progress in the bar or on a line of its own. In the bar it gets a fixed width, so that the controls do
     * not shift as its figures change.
     */
    void showProgressInBar(boolean inBar) {
        progress.setMinWidth(inBar ? PROGRESS_WIDTH * shell.appearance().textScale() : USE_COMPUTED_SIZE);
        if (inBar && !bar.getChildren().contains(progress)) {
            bar.getChildren().add(progress);
        } else if (!inBar && !getChildren().contains(progress)) {
            getChildren().add(1, progress);
        }
    }

    void closeSettings() {
        if (popOver != null) {
            popOver.hide();
        }
    }

    private void showOptions(String running) {
        Puzzle puzzle = run.scene().puzzle();
        List<Node> shown = new ArrayList<>();
        for (Option option : run.options()) {
            if (option.key().equals(Setting.ALGORITHM.id())) {
                algorithm.show(option, running);
            } else {
                shown.add(field(option, this::set));
            }
            if (option.key().equals(Setting.HEURISTIC.id())) {
                String formula = puzzle.isFormula(option.value()) ? option.value() : "";
                shown.add(field(
                        Option.typed(FORMULA, "Or a formula", formula, option.prominence()),
                        (key, text) -> set(option.key(), text.isBlank() ? Heuristic.DEFAULT.id() : text)));
            }
        }
        fill(own, "This run", shown);
        fill(
                shared,
                "Every run",
                puzzle.options().stream()
                        .filter(option -> option.prominence() != Option.Prominence.IDLE
                                && !run.options().contains(option))
                        .<Node>map(option -> field(option, shell.workbench()::set))
                        .toList());
    }

    private OptionField field(Option option, BiConsumer<String, String> setter) {
        OptionField field = fields.computeIfAbsent(option.key(), key -> new OptionField(shell, setter));
        field.show(option);
        return field;
    }

    private static void fill(VBox column, String heading, List<Node> shown) {
        Controls.showIf(column, !shown.isEmpty());
        if (!column.getChildren().stream().skip(1).toList().equals(shown)) {
            column.setPrefWidth(210);
            column.getChildren().setAll(Controls.label(heading, "heading"));
            column.getChildren().addAll(shown);
        }
    }

    private void set(String key, String text) {
        comparison.set(run, key, text);
    }

    private void openSettings() {
        closeSettings();
        popOver = Controls.popOver(
                shell.appearance().stylesheets(), new HBox(16, own, shared), PopOver.ArrowLocation.TOP_CENTER);
        popOver.show(settings, -4);
    }
}
