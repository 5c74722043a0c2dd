package searchlight.view.window.control;

import javafx.scene.text.Font;
import javafx.scene.text.Text;

/** Text too long for its room is set smaller, never cut: nobody can scroll with a clicker. */
public final class TextFit {
    private static final int SMALLEST = 9;

    /** A label rounds its edges, and so has a little less room than it is given. */
    private static final double SLACK = 2;

    private TextFit() {}

    /** Inline CSS for the largest type, up to the size wanted, in which the wrapped text fits. */
    public static String style(String text, double wanted, double width, double height) {
        Text probe = new Text(text);
        probe.setWrappingWidth(Math.max(0, width - SLACK));
        int size = (int) wanted;
        for (; size > SMALLEST; size--) {
            probe.setFont(Font.font(size));
            if (probe.getLayoutBounds().getHeight() <= height - SLACK) {
                break;
            }
        }
        return "-fx-font-size: " + size + "px;";
    }
}
