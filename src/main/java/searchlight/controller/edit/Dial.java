package searchlight.controller.edit;

import searchlight.model.option.Option;
import searchlight.model.puzzle.Puzzle;

/** A number of a puzzle's that a slider sets. A slider's position runs from 0 to 1. */
public interface Dial<P extends Puzzle> {
    /** The number's name and its value as text. */
    Option option(P puzzle);

    double position(P puzzle);

    /** The puzzle with the slider moved there, and the value rounded to a few digits. */
    P turned(P puzzle, double position);

    /** The puzzle with the number read from text, or an {@link InputException}. */
    P typed(P puzzle, String text);
}
