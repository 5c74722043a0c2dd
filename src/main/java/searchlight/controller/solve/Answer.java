package searchlight.controller.solve;

import searchlight.model.run.Run;

/** Where the search of a scene stands. */
public sealed interface Answer {
    Answer PENDING = new Pending();

    /** It is on its way, or has not been asked for. */
    record Pending() implements Answer {}

    /** There will be no run, for a reason given as a sentence: an end is missing, or the search failed. */
    record Refused(String reason) implements Answer {}

    record Searched(Run run) implements Answer {}
}
