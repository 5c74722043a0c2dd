package searchlight.format.reader;

import org.jspecify.annotations.Nullable;

/**
 * How a file is read with some options, for showing to the user before it is opened.
 *
 * @param opened the problem as it is read so far; null if there is none. While there is a question, it may be shown but
 *     must not be answered
 * @param question the first thing that the user must settle, or null
 * @param refusal why it cannot be read, where no choice is known to help; otherwise null
 */
public record Preview(
        Account account,
        @Nullable OpenedFile opened,
        @Nullable FileQuestion question,
        @Nullable String refusal) {

    /** Whether the file can be opened with these options. */
    public boolean isSettled() {
        return opened != null && question == null;
    }
}
