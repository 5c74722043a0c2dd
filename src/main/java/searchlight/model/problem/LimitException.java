package searchlight.model.problem;

import static java.util.Objects.requireNonNull;

/** Thrown when the budget runs out in work that has no partial result to show, such as a value table. */
public final class LimitException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public LimitException(String message) {
        super(message);
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
