package searchlight.view.window.tokens;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javafx.scene.control.Label;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import javafx.scene.shape.Polygon;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Words;
import searchlight.model.problem.Plan;
import searchlight.view.window.control.Controls;

/** How many cells the tokens could be on, move by move, with the current move marked. */
final class CloudPlot extends VBox {
    private static final double HEIGHT = 84;
    private static final double DOT = 4.5;
    private static final int MOST_POINTS = 300;

    private final Label reading = Controls.label("", "heading");
    private final Polygon area = new Polygon();
    private final Line rule = new Line();
    private final Circle dot = new Circle(DOT);
    private final Pane plot = new Pane(area, rule, dot);
    private final Label lastMove = Controls.label("", "field-name");
    private @Nullable Plan plan;
    private int[] sizes = {1};
    private int made;

    CloudPlot() {
        reading.setId("cloud-size");
        plot.setMinHeight(HEIGHT);
        plot.setPrefSize(0, HEIGHT);
        plot.widthProperty().addListener((property, old, width) -> draw());
        area.getStyleClass().add("area");
        rule.getStyleClass().add("rule");
        dot.getStyleClass().add("dot");
        getChildren()
                .addAll(
                        reading,
                        plot,
                        new BorderPane(null, null, lastMove, null, Controls.label("move 0", "field-name")));
        getStyleClass().add("cloud-plot");
        setMinHeight(USE_PREF_SIZE);
    }

    /** {@code cells} is the size of the cloud in the picture, and {@code moves} how far along the plan to put the mark. */
    void show(Plan shown, int moves, int cells) {
        if (!shown.equals(plan)) {
            plan = shown;
            sizes = Arrays.stream(shown.states())
                    .map(state -> shown.problem().places(state).length)
                    .toArray();
        }
        made = Math.min(moves, shown.length());
        reading.setText("Could be on " + Words.number(cells) + " of " + Words.count(sizes[0], "cell"));
        lastMove.setText(Words.number(shown.length()));
        draw();
    }

    private void draw() {
        int last = sizes.length - 1;
        int points = Math.max(1, Math.min(last, MOST_POINTS));
        List<Double> outline = new ArrayList<>(List.of(x(0), HEIGHT));
        for (int point = 0; point <= points; point++) {
            int move = (int) ((long) point * last / points);
            outline.addAll(List.of(x(move), y(move)));
        }
        outline.addAll(List.of(x(last), HEIGHT));
        area.getPoints().setAll(outline);
        rule.setStartX(x(made));
        rule.setEndX(x(made));
        rule.setStartY(DOT);
        rule.setEndY(HEIGHT);
        dot.setCenterX(x(made));
        dot.setCenterY(y(made));
    }

    private double x(int move) {
        return DOT + (plot.getWidth() - 2 * DOT) * move / Math.max(1, sizes.length - 1);
    }

    private double y(int move) {
        return HEIGHT - (HEIGHT - DOT) * sizes[move] / sizes[0];
    }
}
