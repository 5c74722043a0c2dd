package searchlight.controller.practice;

import java.util.Optional;

/** Picks the questions of a topic, and moves the playback to suit them. */
interface QuestionPicker {
    /** About the step on show or the selected place, if those will do. */
    Optional<Question> first();

    /** The question after (1) or before (-1) the one in hand, or that one afresh (0). */
    Optional<Question> next(int direction);

    /** The question on a place, where this topic has one. */
    Optional<Question> about(int place);
}
