package searchlight.controller.lesson;

/**
 * A stop with its position on a solved scene's timeline.
 *
 * @param caption the teacher's words for the class; empty where the step's own sentence serves
 * @param reason what happens here in a few words, for the speaker: "A tie", "The end of the search"
 * @param question whether the web page asks the student for the next step here
 */
public record PlacedStop(int position, String caption, String reason, boolean question) {
    PlacedStop(int position, String reason) {
        this(position, "", reason, false);
    }

    /** Two stops at one position are one stop, with both captions. */
    PlacedStop joinedWith(PlacedStop later) {
        return new PlacedStop(position, (caption + " " + later.caption).strip(), reason, question || later.question);
    }
}
