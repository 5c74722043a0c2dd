package searchlight.controller.practice;

import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import searchlight.controller.playback.Frame;
import searchlight.controller.selection.Focus;
import searchlight.model.marking.Mistake;

/** Something to ask a class. Its answers are numbered as the question likes: nodes, or entries of a list. */
interface Question {
    /** {@code explanation} has the numbers. */
    record Verdict(boolean right, String explanation, Optional<Mistake> mistake) {
        Verdict(boolean right, String explanation) {
            this(right, explanation, Optional.empty());
        }
    }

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

    /** The step of the search that it belongs to, from 1. Such a question is tried until it is right, and then the search goes on. */
    default OptionalInt step() {
        return OptionalInt.empty();
    }

    /** Help that stops short of the answer. Empty where the {@link #facts} say it all. */
    default String hint() {
        return "";
    }

    /** What is asked next, once this is answered rightly. */
    default Optional<Question> followUp() {
        return Optional.empty();
    }

    /** An answer that is not among the {@link #answers}, but that a student may mean by a focus: a closed node, say. */
    default OptionalInt answerFor(Focus focus) {
        return OptionalInt.empty();
    }
}
