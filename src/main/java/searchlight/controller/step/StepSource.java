package searchlight.controller.step;

import java.util.Optional;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import searchlight.model.trace.Trace;

/** The steps of one kind of run, by position. A step is good only until the next one is asked for. */
public interface StepSource {
    /** The position of the last step, where the answer is first on show. */
    int lastStep();

    /** How many moves are walked after that. */
    int moveCount();

    /** The position of a phase's step. Most runs have one phase. */
    default int position(int phaseIndex, int step) {
        return step;
    }

    /** How many fine steps lead up to a position. */
    int partsAt(int position);

    /** Tells of each position that is worth a stop, with its reason, the most telling first. */
    default void tellingSteps(BiConsumer<Integer, String> found) {}

    /** A question on the step after a position: about the place, or with {@link Trace#NONE} about the most telling one. */
    default Optional<Forecast> forecast(Forecast.Subject subject, int position, int place) {
        return Optional.empty();
    }

    /** The step this many fine steps short of a position, which may be one of the walk's; null where nothing was run. */
    @Nullable
    RunStep stepAt(int position, int partsLeft);
}
