package searchlight.controller.practice;

import java.util.Optional;

/** Picks the questions of a topic, one after another. */
interface QuestionPicker {
    /** About this position on the timeline or this place, if those will do. The place may be NONE. */
    Optional<Question> first(int position, int place);

    /** The question after (1) or before (-1) the one in hand, or that one afresh (0). */
    Optional<Question> next(int direction);

    /** The question on a place, where this topic has one. */
    Optional<Question> about(int place);
}
