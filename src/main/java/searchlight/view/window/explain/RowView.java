package searchlight.view.window.explain;

import java.util.ArrayList;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.geometry.VPos;
import javafx.scene.layout.Pane;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;
import searchlight.controller.inspect.FrontierTable;
import searchlight.controller.step.Attempt;
import searchlight.view.draw.Palette;

/** One row of the frontier's table, or its titles. A text too wide for its column is narrowed, never cut. */
final class RowView extends Pane {
    private static final PseudoClass NEXT = PseudoClass.getPseudoClass("next");
    private static final PseudoClass POINTED = PseudoClass.getPseudoClass("pointed");
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final Text mark = text("mark");
    private final Text name = text("name");
    private final Text parent = text("parent");
    private final List<Text> numbers = new ArrayList<>();

    private @Nullable RowDiagrams diagrams;

    RowView() {
        getStyleClass().add("frontier-row");
    }

    void show(RowLayout layout, FrontierTable.Row row, Palette palette) {
        boolean drawn = !row.diagrams().isEmpty();
        String from = layout.lines() == 1 || row.parent().isEmpty() ? row.parent() : "from " + row.parent();
        show(
                layout,
                row.change().map(RowView::symbol).orElse(""),
                drawn ? "" : row.name(),
                row.numbers(),
                drawn ? "" : from);
        if (drawn && diagrams == null) {
            diagrams = new RowDiagrams();
            getChildren().add(diagrams);
        }
        if (diagrams != null) {
            diagrams.show(layout, row.diagrams(), palette);
        }
        pseudoClassStateChanged(NEXT, row.next());
    }

    void show(RowLayout layout, String symbol, String node, List<String> values, String from) {
        while (numbers.size() < values.size()) {
            numbers.add(text("number"));
        }
        setMinHeight(
                from.isEmpty() && layout.lines() == 2 && symbol.isEmpty() ? 2 * layout.middle(0) : layout.height());
        setPrefSize(layout.width(), getMinHeight());
        put(mark, symbol, layout, 0, layout.size() * 0.7, layout.size() * 1.2);
        put(name, node, layout, 0, layout.nameLeft(), layout.nameWidth());
        put(parent, from, layout, layout.lines() - 1, layout.parentLeft(), layout.width() - layout.parentLeft());
        for (int column = 0; column < numbers.size(); column++) {
            Text number = numbers.get(column);
            if (column < values.size()) {
                double left = layout.numberEnds().get(column) + 3;
                double room = layout.numberEnds().get(column + 1) - left;
                double used = put(number, values.get(column), layout, layout.lines() == 3 ? 1 : 0, left, room);
                number.setX(number.getX() + Math.rint(room - used));
            } else {
                number.setText("");
            }
        }
    }

    void light(boolean hovered, boolean selected) {
        pseudoClassStateChanged(POINTED, hovered);
        pseudoClassStateChanged(CHOSEN, selected);
    }

    /** Returns the width taken. */
    private static double put(Text text, String words, RowLayout layout, int line, double left, double room) {
        text.setFont(Font.font(layout.size()));
        text.setText(words);
        double natural = text.getLayoutBounds().getWidth();
        double used = Math.min(natural, room);
        text.setScaleX(natural > room ? room / natural : 1);
        text.setX(Math.rint(left - (natural - used) / 2));
        text.setY(Math.rint(layout.middle(line)));
        return used;
    }

    private Text text(String styleClass) {
        Text text = new Text();
        text.setTextOrigin(VPos.CENTER);
        text.setManaged(false);
        text.getStyleClass().addAll("text", styleClass);
        getChildren().add(text);
        return text;
    }

    private static String symbol(Attempt.Verdict change) {
        return change == Attempt.Verdict.ADDED ? "+" : change == Attempt.Verdict.IMPROVED ? "↓" : "↺";
    }
}
