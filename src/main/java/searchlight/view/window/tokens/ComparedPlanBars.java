package searchlight.view.window.tokens;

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
        setId("contenders");
        setMinHeight(USE_PREF_SIZE);
    }

    void show(List<ComparedPlan> contenders, @Nullable ComparedPlan onShow) {
        if (!contenders.equals(shown)) {
            shown = contenders;
            int longest = contenders.stream()
                    .mapToInt(contender -> contender.moves().size())
                    .max()
                    .orElse(0);
            getChildren()
                    .setAll(contenders.stream()
                            .map(contender -> row(contender, Math.max(1, longest)))
                            .toList());
        }
        for (int index = 0; index < contenders.size(); index++) {
            getChildren()
                    .get(index)
                    .pseudoClassStateChanged(CURRENT, contenders.get(index).equals(onShow));
        }
    }

    private Button row(ComparedPlan contender, int longest) {
        BorderPane heading = new BorderPane(
                null, null, Controls.label(contender.sum(), "sum"), null, Controls.label(contender.title()));
        int walking = contender.moves().size() - contender.merging();
        HBox bar = new HBox(
                part("merging", (double) contender.merging() / longest), part("walking", (double) walking / longest));
        VBox content = new VBox(2, heading, bar, Controls.paragraph(contender.remark(), "field-name"));
        content.prefWidthProperty().bind(widthProperty().subtract(ROW_PADDING));
        Button row = new Button("", new Group(content));
        Controls.described(row, "Play this plan: " + contender.title() + ", " + contender.sum() + " moves");
        row.setMinWidth(0);
        row.getStyleClass().setAll("contender");
        row.setOnAction(event -> play.accept(contender));
        return row;
    }

    private Region part(String styleClass, double share) {
        Region part = new Region();
        part.getStyleClass().addAll("bar", styleClass);
        part.prefWidthProperty().bind(widthProperty().subtract(ROW_PADDING).multiply(share));
        return part;
    }
}
