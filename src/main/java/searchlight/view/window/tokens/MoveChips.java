package searchlight.view.window.tokens;

import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import searchlight.model.option.Words;
import searchlight.model.sensorless.MoveList;
import searchlight.view.window.control.Controls;

/** A move list as chips such as "left ×3", with the current one marked and kept in view. */
final class MoveChips extends ScrollPane {
    /** A longer list is shown a page at a time. */
    private static final int PAGE = 120;

    private static final PseudoClass CURRENT = PseudoClass.getPseudoClass("current");
    private static final PseudoClass AHEAD = PseudoClass.getPseudoClass("ahead");

    private final FlowPane chips = new FlowPane();
    private MoveList shown = MoveList.EMPTY;
    private List<MoveList.Stretch> stretches = List.of();
    private int made = -1;

    MoveChips() {
        chips.setId("moves");
        setContent(chips);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        getStyleClass().add("move-chips");
    }

    /** Move number {@code current} is marked, counting from 1. */
    void show(MoveList moves, int current) {
        if (current == made && moves.equals(shown)) {
            return;
        }
        stretches = moves.equals(shown) ? stretches : moves.stretches();
        shown = moves;
        made = current;
        int marked = (int) stretches.stream()
                        .filter(stretch -> stretch.first() < current)
                        .count()
                - 1;
        int first = Math.max(0, marked) / PAGE * PAGE;
        int count = Math.min(PAGE, stretches.size() - first);
        boolean more = first + count < stretches.size();
        resize(count + (more ? 1 : 0));
        for (int index = 0; index < chips.getChildren().size(); index++) {
            Label chip = (Label) chips.getChildren().get(index);
            chip.setText(
                    index < count
                            ? stretches.get(first + index).text()
                            : "and "
                                    + Words.number(moves.size()
                                            - stretches.get(first + count).first()) + " more");
            chip.pseudoClassStateChanged(CURRENT, first + index == marked);
            chip.pseudoClassStateChanged(AHEAD, marked >= 0 && first + index > marked);
        }
        if (count > 0) {
            reveal(chips.getChildren().get(Math.max(0, marked - first)));
        }
    }

    private void resize(int count) {
        while (chips.getChildren().size() < count) {
            chips.getChildren().add(Controls.label("", "chip"));
        }
        chips.getChildren().remove(count, chips.getChildren().size());
    }

    private void reveal(Node chip) {
        applyCss();
        layout();
        Bounds bounds = chip.getBoundsInParent();
        double hidden = chips.getHeight() - getViewportBounds().getHeight();
        setVvalue(
                hidden <= 0
                        ? 0
                        : Math.max(
                                0,
                                Math.min(
                                        1,
                                        (bounds.getCenterY()
                                                        - getViewportBounds().getHeight() / 2)
                                                / hidden)));
    }
}
