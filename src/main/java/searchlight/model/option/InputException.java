package searchlight.model.option;

import static java.util.Objects.requireNonNull;

/** Something that the user gave us cannot be used. The message is a sentence for them: the cause, and what to do. */
public class InputException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public InputException(String message) {
        super(message);
    }

    public InputException(String message, Throwable cause) {
        super(message, cause);
    }

    private InputException(String message, boolean hasStackTrace) {
        super(message, null, true, hasStackTrace);
    }

    /** For a refusal that is mostly caught, as when many guesses at a name are tried. It is quick, having no stack trace. */
    public static InputException expected(String message) {
        return new InputException(message, false);
    }

    @Override
    public String getMessage() {
        return requireNonNull(super.getMessage());
    }
}
