package searchlight.view.window.explain;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.AccessibleRole;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;

/**
 * A scrolling list whose rows are all one height, so that showing any part costs only the rows in view. JavaFX's
 * {@code ListView} adds up every row above them on each layout, which takes a whole frame in a list of 100,000.
 */
final class EqualRows<R extends Region> extends Region {
    private static final PseudoClass ODD = PseudoClass.getPseudoClass("odd");

    private final Supplier<R> newRow;
    private final ObjIntConsumer<R> filler;
    private final List<R> rows = new ArrayList<>();
    private final ScrollBar bar = new ScrollBar(); // its value is the first row in view, in part or whole
    private int count;
    private double rowHeight = 1;
    private double filledFor;
    private double filledHeight;

    /** {@code filler} makes a row show the item with an index. */
    EqualRows(Supplier<R> newRow, ObjIntConsumer<R> filler) {
        this.newRow = newRow;
        this.filler = filler;
        Rectangle clip = new Rectangle();
        clip.widthProperty().bind(widthProperty());
        clip.heightProperty().bind(heightProperty());
        setClip(clip);
        bar.setOrientation(Orientation.VERTICAL);
        bar.valueProperty().addListener(value -> requestLayout());
        getChildren().add(bar);
        getStyleClass().add("equal-rows");
        setAccessibleRole(AccessibleRole.LIST_VIEW);
        setFocusTraversable(true);
        setMinSize(0, 0);
        setPrefSize(0, 0);
        setOnScroll(event -> {
            scrollTo(bar.getValue() - event.getDeltaY() / rowHeight);
            event.consume();
        });
    }

    /** Fills the rows in view afresh. */
    void show(int newCount, double newRowHeight) {
        count = newCount;
        rowHeight = newRowHeight;
        fill();
    }

    void centreOn(int index) {
        scrollTo(index + 0.5 - inView() / 2);
    }

    private void scrollTo(double first) {
        bar.setValue(Math.max(0, Math.min(bar.getMax(), first)));
    }

    private double inView() {
        return (getHeight() - snappedTopInset() - snappedBottomInset()) / rowHeight;
    }

    @Override
    protected void layoutChildren() {
        if (filledFor != bar.getValue() || filledHeight != getHeight()) {
            fill();
        }
        double barWidth = bar.isVisible() ? snapSizeX(bar.prefWidth(-1)) : 0;
        bar.resizeRelocate(getWidth() - barWidth, snappedTopInset(), barWidth, inView() * rowHeight);
        for (int place = 0; place < rows.size(); place++) {
            double y = snappedTopInset() + (place - bar.getValue() % 1) * rowHeight;
            rows.get(place).resizeRelocate(0, snapPositionY(y), getWidth() - barWidth, rowHeight);
        }
    }

    private void fill() {
        bar.setMax(Math.max(0, count - inView()));
        bar.setVisibleAmount(bar.getMax() * inView() / Math.max(1, count));
        bar.setBlockIncrement(Math.max(1, inView() - 1));
        bar.setVisible(bar.getMax() > 0);
        scrollTo(bar.getValue());
        filledFor = bar.getValue();
        filledHeight = getHeight();
        int first = (int) bar.getValue();
        int wanted = Math.max(0, Math.min(count - first, (int) Math.ceil(inView()) + 1));
        while (rows.size() < wanted) {
            R row = newRow.get();
            rows.add(row);
            getChildren().add(row);
            row.applyCss();
        }
        while (rows.size() > wanted) {
            getChildren().remove(rows.remove(rows.size() - 1));
        }
        for (int place = 0; place < wanted; place++) {
            rows.get(place).pseudoClassStateChanged(ODD, (first + place) % 2 == 1);
            filler.accept(rows.get(place), first + place);
        }
        requestLayout();
    }
}
