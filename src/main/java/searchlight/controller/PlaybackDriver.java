package searchlight.controller;

/**
 * Something that drives the playback in place of the scene's own solution, such as a comparison. Meanwhile the
 * workbench's frame has no run, so everything that explains one is idle.
 */
public interface PlaybackDriver {
    /** What to say under the picture. */
    String sentence();

    /** Where the search's slider stands, in words. */
    String position();

    boolean isBusy();

    /** Ends its searches early, and shows what they have found. */
    void stop();

    /** Takes the earlier answers off the screen. It is called when the new searches have been slow to finish. */
    void dropStale();

    /** Called after each edit of the scene. */
    void sceneEdited();

    /** Called when it ends, for whatever reason. */
    void ended();
}
