package searchlight.view.window.lesson;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Point2D;
import javafx.geometry.Rectangle2D;

/** Which of two screens the class sees, and which the speaker. */
record ScreenRoles(Rectangle2D audience, Rectangle2D speaker) {
    private static final double FRAME = 12;

    /**
     * The speaker has the primary screen, which comes first, and the class the window's own or else the next. Screens that
     * overlap mirror one another and count as one, so that private notes stay private.
     */
    static Optional<ScreenRoles> among(List<Rectangle2D> screens, Point2D window) {
        List<Rectangle2D> others = screens.stream()
                .filter(screen -> !screen.intersects(screens.get(0)))
                .toList();
        boolean primaryIsMirrored = others.size() < screens.size() - 1;
        return others.stream()
                .filter(screen -> screen.contains(window))
                .findFirst()
                .or(() -> others.stream().findFirst())
                .filter(any -> !primaryIsMirrored)
                .map(audience -> new ScreenRoles(audience, screens.get(0)));
    }

    ScreenRoles swapped() {
        return new ScreenRoles(speaker, audience);
    }

    /** Whether the class's window is on the class's screen, and no more of the speaker's window is than its frame. */
    boolean areKeptBy(Point2D classWindow, Rectangle2D speakerWindow) {
        return audience.contains(classWindow)
                && !audience.intersects(
                        speakerWindow.getMinX() + FRAME,
                        speakerWindow.getMinY() + FRAME,
                        speakerWindow.getWidth() - 2 * FRAME,
                        speakerWindow.getHeight() - 2 * FRAME);
    }
}
