package searchlight.controller;

import java.util.Optional;
import searchlight.controller.playback.Frame;

/**
 * An activity that takes over clicks or keys for a while, such as steering tokens. The window shows plainly that it is
 * on, and Esc leaves it, as does opening another scene.
 */
public interface Mode {
    /** What to do now, shown above the picture. */
    String instruction();

    /** Whether the mode used a click on this place. */
    default boolean clicked(int place) {
        return false;
    }

    /** Whether the mode used this key, named as in "LEFT", "BACK_SPACE" or "H". */
    default boolean pressed(String key) {
        return false;
    }

    /** A chance to hide or replace parts of what is shown. */
    default Frame adjust(Frame frame) {
        return frame;
    }

    /** The sentence under the picture, where the mode has its own. */
    default Optional<String> sentence(Frame frame) {
        return Optional.empty();
    }

    /** Called as the mode is entered, which it may be again after a look at another kind of problem. */
    default void began() {}

    /** Called when the mode ends, for whatever reason. */
    default void ended() {}
}
