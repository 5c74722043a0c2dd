package searchlight.format.reader;

import java.util.Objects;
import java.util.stream.Stream;
import searchlight.model.option.InputException;

/** A refusal that keeps what had been read until then, so that the preview can still offer the table's columns. */
public final class RefusedReading extends InputException {
    private static final long serialVersionUID = 1L;

    private final transient Account account;

    public RefusedReading(InputException refusal, Account account) {
        super(refusal.getMessage(), refusal);
        this.account = account;
    }

    /** What had been read before the refusal, if that is known. */
    public static Account accountOf(InputException refusal) {
        return Stream.<Throwable>iterate(refusal, Objects::nonNull, Throwable::getCause)
                .filter(RefusedReading.class::isInstance)
                .map(cause -> ((RefusedReading) cause).account)
                .findFirst()
                .orElse(Account.NONE);
    }
}
