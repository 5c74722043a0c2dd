package searchlight.controller.marking;

import java.util.List;
import searchlight.controller.PlaybackDriver;
import searchlight.controller.playback.Frame;

/** An answer beside the right one, which are stepped together. Side 0 is the answer. */
public interface Review extends PlaybackDriver {
    /**
     * What stands over one side's picture.
     *
     * @param marked the index of the step at which the two part, or -1
     * @param current the index of the step on show, or -1
     */
    record Listing(String title, List<String> steps, int marked, int current) {}

    int SIDES = 2;

    /** Takes over the playback, at the first error. */
    void begin();

    Listing listing(int side);

    Frame frame(int side);

    @Override
    default boolean isBusy() {
        return false;
    }

    @Override
    default void stop() {}

    @Override
    default void dropStale() {}

    @Override
    default void ended() {}
}
