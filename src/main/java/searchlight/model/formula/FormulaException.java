package searchlight.model.formula;

import searchlight.model.option.InputException;

/** A mistake in a formula's text, with the characters at fault. */
public final class FormulaException extends InputException {
    private static final long serialVersionUID = 1L;
    private static final int CONTEXT = 14;

    private final int from;
    private final int to;
    private final String reason;

    FormulaException(String text, int from, int to, String reason) {
        super(
                text.strip().equals(text.substring(from, to)) && reason.contains(text.strip())
                        ? reason
                        : "In the formula, at character " + (from + 1) + " (" + before(text, from) + ">>"
                                + text.substring(from, Math.min(to, from + CONTEXT)) + "<<"
                                + after(text, Math.min(to, from + CONTEXT))
                                + "): " + reason);
        this.from = from;
        this.to = to;
        this.reason = reason;
    }

    /** The first character at fault, from 0. */
    public int from() {
        return from;
    }

    /** Just past the last character at fault. */
    public int to() {
        return to;
    }

    /** The message without its position. */
    public String reason() {
        return reason;
    }

    /** The few characters before a position, for quoting in a message. */
    public static String before(String text, int position) {
        return position > CONTEXT ? "..." + text.substring(position - CONTEXT, position) : text.substring(0, position);
    }

    /** The few characters after a position, for quoting in a message. */
    public static String after(String text, int position) {
        return text.length() - position > CONTEXT
                ? text.substring(position, position + CONTEXT) + "..."
                : text.substring(position);
    }
}
