package searchlight.cli;

import searchlight.model.run.Status;

/** How a command ended. The ordinal is the exit status. */
enum ExitStatus {
    DONE,
    /** No path, or a check that failed. */
    NEGATIVE,
    BAD_INPUT,
    /** A limit stopped it with no answer. */
    LIMIT;

    static ExitStatus of(Status status) {
        return switch (status) {
            case FOUND -> DONE;
            case NO_PATH -> NEGATIVE;
            case LIMIT -> LIMIT;
        };
    }
}
