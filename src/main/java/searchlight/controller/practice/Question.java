package searchlight.controller.practice;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.IntPredicate;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.model.marking.Mistake;
import searchlight.model.option.Words;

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

    /** What the class needs to know, beyond the picture and the answers on offer. */
    String facts();

    /** What the window adds to the {@link #facts}: how to answer there, or the answers if it has no buttons for them. */
    default String guidance(Frame frame) {
        return "";
    }

    /** Where on the run's timeline it is asked. Empty if it does not depend on the step. */
    default OptionalInt position() {
        return OptionalInt.empty();
    }

    /** In an order that gives nothing away. */
    int[] answers();

    String label(int answer);

    /** What else is needed to compare an answer with the others, for a list that has no table beside it. */
    default String detail(int answer) {
        return "";
    }

    /** What to light up for an answer that is being considered. */
    default Focus focus(int answer) {
        return Focus.NONE;
    }

    /** The answers that a click on the place could mean. */
    default IntPredicate pointedAt(int place) {
        return answer -> false;
    }

    /** Whether giving one of these answers is the same as giving the other, as with two nodes of one state. */
    default boolean areAlike(int answer, int other) {
        return answer == other;
    }

    Verdict judge(int answer);

    /** What is said to a student who has given the answer that got this verdict. */
    default String response(Verdict verdict) {
        if (verdict.right()) {
            return "Right. " + verdict.explanation();
        }
        String guess = verdict.mistake()
                .map(mistake -> " Perhaps you " + Words.uncapitalised(mistake.label()) + ".")
                .orElse("");
        return "Not quite. " + verdict.explanation() + (step().isPresent() ? guess + " Try again." : "");
    }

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

    /** By place, what {@link #answerFor} gives for it. */
    default Map<Integer, Integer> answersByPlace() {
        return Map.of();
    }

    /** An answer that is not among the {@link #answers}, but that a student may mean by a focus: a closed node, say. */
    default OptionalInt answerFor(Focus focus) {
        return OptionalInt.empty();
    }
}
