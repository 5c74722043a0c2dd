package searchlight.controller.step;

import java.util.List;
import java.util.Optional;

/** One step of any kind of run, as the shared panels show it. A step of a search tree is a {@link Moment}. */
public interface RunStep {
    /** What the step did. */
    String sentence();

    /** Where the step is in its run, as in "Step 3 of 40". */
    String position();

    /** The position, and any counts of the work done so far. */
    default String progress() {
        return position();
    }

    /** The algorithm, with this step's lines lit. */
    List<CodeLine> code();

    boolean hasFineSteps();

    /** Whether its sentence also tells how the run ended and each move walked afterwards, there being no plan to say it. */
    default boolean tellsEnding() {
        return false;
    }

    /** The numbers that this step gives an open place, in a few words. */
    default Optional<String> readout(int place) {
        return Optional.empty();
    }
}
