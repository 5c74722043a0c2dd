package searchlight.model.problem;

import static java.util.Objects.requireNonNull;

/** Work that has nothing to show until it is done ran out of its budget. */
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
