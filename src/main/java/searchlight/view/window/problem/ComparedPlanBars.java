package searchlight.view.window.problem;

import java.util.List;
import java.util.function.Consumer;
import javafx.css.PseudoClass;
import javafx.scene.Group;
import javafx.scene.control.Button;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import searchlight.controller.tokens.ComparedPlan;
import searchlight.view.window.control.Controls;

/** The shortest plan beside merge-then-walk, as bars to one scale. Pressing one plays it. */
final class ComparedPlanBars extends VBox {
    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    private static final double ROW_PADDING = 16;

    private final Consumer<ComparedPlan> play;
    private List<ComparedPlan> shown = List.of();

    ComparedPlanBars(Consumer<ComparedPlan> play) {
        this.play = play;
        setId("compared-plans");
        setMinHeight(USE_PREF_SIZE);
    }

    void show(List<ComparedPlan> comparedPlans, @Nullable ComparedPlan onShow) {
        if (!comparedPlans.equals(shown)) {
            shown = comparedPlans;
            int longest = comparedPlans.stream()
                    .mapToInt(compared -> compared.moves().size())
                    .max()
                    .orElse(0);
            getChildren()
                    .setAll(comparedPlans.stream()
                            .map(compared -> row(compared, Math.max(1, longest)))
                            .toList());
        }
        for (int index = 0; index < comparedPlans.size(); index++) {
            getChildren()
                    .get(index)
                    .pseudoClassStateChanged(CURRENT, comparedPlans.get(index).equals(onShow));
        }
    }

    private Button row(ComparedPlan compared, int longest) {
        BorderPane heading = new BorderPane(
                null, null, Controls.label(compared.sum(), "sum"), null, Controls.label(compared.title()));
        int walking = compared.moves().size() - compared.merging();
        HBox bar = new HBox(
                part("merging", (double) compared.merging() / longest), part("walking", (double) walking / longest));
        VBox content = new VBox(2, heading, bar, Controls.paragraph(compared.remark(), "field-name"));
        content.prefWidthProperty().bind(widthProperty().subtract(ROW_PADDING));
        Button row = new Button("", new Group(content));
        Controls.described(row, "Play this plan: " + compared.title() + ", " + compared.sum() + " moves");
        row.setMinWidth(0);
        row.getStyleClass().setAll("compared-plan");
        row.setOnAction(event -> play.accept(compared));
        return row;
    }

    private Region part(String styleClass, double share) {
        Region part = new Region();
        part.getStyleClass().addAll("bar", styleClass);
        part.prefWidthProperty().bind(widthProperty().subtract(ROW_PADDING).multiply(share));
        return part;
    }
}
