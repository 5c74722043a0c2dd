package searchlight.view.window.compare;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Executor;
import java.util.function.BooleanSupplier;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.scene.Node;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.GridPane;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.compare.ComparedRun;
import searchlight.controller.compare.Comparison;
import searchlight.controller.support.Lazy;
import searchlight.view.picture.ComparedLegends;
import searchlight.view.picture.Figure;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.catalog.RunGrid;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.LazyPart;
import searchlight.view.window.shell.Shell;

/** The runs together in the picture's place, with one legend beneath them, and their results wherever there is room. */
public final class CompareView extends BorderPane {
    private final Shell shell;
    private final Comparison comparison;
    private final Map<ComparedRun, ComparedRunView> views = new HashMap<>();
    private final GridPane runs = new GridPane();
    private final SmallCanvas legend;
    private final ResultsPanel results;
    private ComparedLegends legends = new ComparedLegends(List.of());
    private boolean onShow;

    private CompareView(Shell shell, Comparison comparison, Command addRun) {
        this.shell = shell;
        this.comparison = comparison;
        legend = new SmallCanvas(shell);
        results = new ResultsPanel(shell, comparison, addRun);
        runs.setMinSize(0, 0);
        BorderPane pictures = new BorderPane(runs, null, null, legend, null);
        pictures.setMinSize(0, 0);
        setCenter(pictures);
        setMinSize(0, 0);
        layoutBoundsProperty().addListener((property, old, bounds) -> shell.refreshSoon());
    }

    public static void install(Shell shell) {
        Executor workers = shell.workers("compare", Comparison.WORKERS);
        Comparison comparison = new Comparison(shell.workbench(), workers, Platform::runLater);
        BooleanSupplier searched = () -> shell.document().scene().puzzle().isSearched();
        Command compare = new Command("Compare runs", comparison::toggle)
                .key("C")
                .shownWhen(searched)
                .tickedWhen(comparison::isOn);
        Command addRun = new Command("Add a run to compare", comparison::add)
                .key("Shift+C")
                .shownWhen(comparison::isOn)
                .enabledWhen(() -> comparison.runs().size() < Comparison.MOST_RUNS);
        shell.commands().add(shell, Commands.Heading.SEARCH, compare, addRun);
        shell.commands()
                .addColumnButton(new LazyPart(
                        shell,
                        searched,
                        () -> compare.columnButton(shell, "compare", "Compare runs", Feather.COLUMNS)));
        Lazy<CompareView> view = new Lazy<>(() -> new CompareView(shell, comparison, addRun));
        shell.onRefreshFirst(frame -> view.whenMadeOr(comparison.isOn(), CompareView::refresh));
        shell.onClose(comparison::close);
    }

    private void refresh() {
        List<ComparedRun> current = comparison.runs();
        views.forEach((run, view) -> {
            if (!current.contains(run)) {
                view.closeSettings();
            }
        });
        views.keySet().retainAll(current);
        List<ComparedRunView> shown = current.stream()
                .map(run ->
                        views.computeIfAbsent(run, key -> new ComparedRunView(shell, comparison, run, () -> legends)))
                .toList();
        if (!shown.equals(runs.getChildren())) {
            runs.getChildren().setAll(shown);
            legend.setMinHeight(1);
            if (onShow != comparison.isOn()) {
                onShow = comparison.isOn();
                shell.setMainContent(onShow ? this : null);
            }
            shell.setLeadPicture(onShow ? shown.get(0).pane() : null);
            shell.picture().requestFocus();
        }
        if (onShow) {
            legends = new ComparedLegends(
                    shown.stream().map(ComparedRunView::keys).toList());
            for (int index = 0; index < shown.size(); index++) {
                shown.get(index).refresh(index);
            }
            arrange(shown);
            showSharedLegend(shown);
        }
    }

    private void arrange(List<ComparedRunView> shown) {
        double scale = shell.appearance().textScale();

        RunGrid grid = RunGrid.of(shown.get(0).pane().frame().scene(), shown.size());
        CompareLayout layout = CompareLayout.largest(getWidth() / scale, getHeight() / scale, grid);
        for (int index = 0; index < shown.size(); index++) {
            GridPane.setConstraints(shown.get(index), grid.column(index), grid.row(index));
            shown.get(index).showProgressInBar(layout.hasOneLineBars());
        }
        ObjectProperty<Node> place = layout.resultsBeside() ? rightProperty() : bottomProperty();
        if (place.get() == null) {
            getChildren().remove(results);
            place.set(results);
        }
        results.refresh(layout.resultsBeside());
    }

    /** The shared legend's room only grows, or the pictures would change size as marks come and go. */
    private void showSharedLegend(List<ComparedRunView> shown) {
        List<LegendKey> shared = legends.shared(shown.get(0).pane().viewport());
        legend.show((pen, viewport) ->
                legend.setMinHeight(Math.max(legend.getMinHeight(), Figure.legend(pen, viewport, shared))));
    }
}
