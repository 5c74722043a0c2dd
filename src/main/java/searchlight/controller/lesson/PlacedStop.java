package searchlight.controller.lesson;

/**
 * A stop with its position on a solved scene's timeline.
 *
 * @param caption the teacher's words for the class; empty where the step's own sentence serves
 * @param reason what happens here in a few words, for the speaker: "A tie", "The end of the search"
 */
public record PlacedStop(int position, String caption, String reason) {}
