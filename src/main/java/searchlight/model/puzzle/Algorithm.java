package searchlight.model.puzzle;

import java.util.List;
import searchlight.model.option.Named;
import searchlight.model.run.Run;
import searchlight.model.run.RunKind;

/** A way to solve a puzzle. Each puzzle lists those that make sense for it. */
public interface Algorithm extends Named {
    /** Whether this algorithm reads the setting. The window hides those that it does not. */
    boolean uses(Setting setting);

    default RunKind kind() {
        return RunKind.SEARCH;
    }

    /** Its name as the subject of a sentence: "Breadth-first search", but "Hill climbing". */
    default String noun() {
        return label();
    }

    /** Whether it leaves the work to another algorithm, which it picks for the puzzle. */
    default boolean picksAnother() {
        return false;
    }

    /** Its label once it has run. One that picks another algorithm says which it picked. */
    default String labelAfter(Run run) {
        return label();
    }

    /** What a student must know to follow it by hand, beyond its {@link Strategy}. */
    default List<String> conventions() {
        return List.of();
    }
}
