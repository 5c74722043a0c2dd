package searchlight.controller.marking;

import static java.util.stream.Collectors.joining;

import java.math.RoundingMode;
import java.util.stream.IntStream;
import searchlight.model.marking.Mark;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;

/** A mark in words, for the student who gave the answer. */
public record Feedback(Mark mark) {
    /** A long answer that is nearly right must not round up to full marks. */
    private static final double HIGHEST_WRONG_SCORE = 0.99;

    /** As in "Score 0.4: 2 of 5 steps are right." */
    public String score() {
        return mark.correct()
                ? "Right: " + (mark.steps() == 1 ? "its one step." : "all " + Words.count(mark.steps(), "step") + ".")
                : "Score "
                        + Numbers.plain(Math.min(
                                HIGHEST_WRONG_SCORE,
                                mark.score().setScale(2, RoundingMode.HALF_UP).doubleValue()))
                        + ": "
                        + Words.number(mark.rightSteps()) + " of " + Words.count(mark.steps(), "step")
                        + " right before the first wrong one.";
    }

    /** The first wrong step, then the mistakes that give the whole answer. */
    public String explanation() {
        return mark.correct() ? "Right." : (firstWrongStep() + " " + mistakes()).strip();
    }

    /** The mark must be of a wrong answer. */
    public String firstWrongStep() {
        return WrongStep.at(mark.rightSteps(), mark.key(), mark.answer(), "You");
    }

    /** Empty where no known mistake gives the whole answer. */
    public String mistakes() {
        return IntStream.range(0, mark.mistakes().size())
                .mapToObj(index -> (index == 0 ? "This is " : "It is also ")
                        + mark.mistakes().get(index).what() + ".")
                .collect(joining(" "));
    }
}
