package searchlight.controller.predict;

import java.util.function.IntPredicate;
import searchlight.controller.playback.Frame;
import searchlight.controller.selection.Focus;

/** Something to ask a class. Its answers are numbered as the question likes: nodes, or entries of a list. */
interface Question {
    /** {@code explanation} has the numbers. */
    record Verdict(boolean right, String explanation) {}

    /** What tells it from other questions, so that only a first answer is scored. */
    Object key();

    /** The question, in a few words. */
    String instruction();

    /** How to answer, and what the class needs to know, for under the picture. */
    String facts(Frame frame);

    /** In an order that gives nothing away. */
    int[] answers();

    String label(int answer);

    /** What to light up for an answer that is being considered. */
    Focus focus(int answer);

    /** The answers that a click on the place could mean. */
    IntPredicate pointedAt(int place);

    Verdict judge(int answer);

    /** The right answer and its reason. */
    String solution();

    /** The frame with what would give the answer away left out; or, once answered, with the answer pointed out. */
    Frame adjust(Frame frame, boolean answered);
}
