package searchlight.view.window.problem;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import searchlight.controller.edit.TurnDial;
import searchlight.model.grid.NearestFirst;
import searchlight.model.grid.TripPuzzle;
import searchlight.model.grid.TurnCosts;
import searchlight.model.option.Option;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Scene;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.LazyPart;
import searchlight.view.window.shell.Shell;
import searchlight.view.window.shell.SliderRow;

/** The controls for grids whose states are more than a place: the prices of turns, and the nearest-first plan. */
public final class TripFeature {
    private static final String FIRST_PRICES = "2,1,20";

    private final Shell shell;
    private final VBox prices = new VBox(6);
    private final List<SliderRow<TripPuzzle>> sliders = new ArrayList<>();

    private TripFeature(Shell shell) {
        this.shell = shell;
    }

    public static void install(Shell shell) {
        TripFeature feature = new TripFeature(shell);
        Command nearest = new Command("Compare with nearest goal first", feature::compareWithNearestFirst)
                .shownWhen(feature::visitsEveryGoal);
        shell.commands()
                .addVariations(
                        shell,
                        new Command("Turn costs: the traveller has a heading", feature::toggleTurnCosts)
                                .shownWhen(() -> feature.turnsOption().isPresent())
                                .tickedWhen(feature::hasTurnCosts),
                        nearest.unlisted());
        shell.commands()
                .addColumnButton(new LazyPart(
                        shell,
                        feature::visitsEveryGoal,
                        () -> nearest.columnButton(
                                shell, "beside-nearest-first", "Beside nearest first", Feather.COLUMNS)));
        shell.commands().addColumnButton(feature.prices);
        shell.onRefresh(frame -> feature.showPrices());
    }

    private void showPrices() {
        Controls.showIf(prices, hasTurnCosts());
        if (!hasTurnCosts()) {
            return;
        }
        if (sliders.isEmpty()) {
            Stream.of(TurnCosts.Turn.values()).forEach(turn -> sliders.add(new SliderRow<>(shell, new TurnDial(turn))));
            Label hint = Controls.label("Click S to turn it.", "quiet");
            prices.getChildren().addAll(sliders);
            prices.getChildren().add(hint);
        }
        sliders.forEach(slider -> slider.show((TripPuzzle) scene().puzzle()));
    }

    private void toggleTurnCosts() {
        shell.workbench().set(TurnCosts.TURNS, hasTurnCosts() ? TurnCosts.OFF : FIRST_PRICES);
    }

    private void compareWithNearestFirst() {
        Scene shared = scene().sharedByRuns();
        shell.document()
                .edit(scene().comparing(Stream.of(ClassicAlgorithm.ASTAR, NearestFirst.ALGORITHM)
                        .map(algorithm -> shared.with(Setting.ALGORITHM.id(), algorithm.id()))
                        .toList()));
    }

    private Optional<Option> turnsOption() {
        return scene().puzzle().options().stream()
                .filter(option -> option.key().equals(TurnCosts.TURNS))
                .findFirst();
    }

    private boolean hasTurnCosts() {
        return scene().puzzle() instanceof TripPuzzle trip && trip.rules().turnCosts() != null;
    }

    private boolean visitsEveryGoal() {
        return scene().puzzle() instanceof TripPuzzle trip && trip.rules().everyGoal();
    }

    private Scene scene() {
        return shell.document().scene();
    }
}
