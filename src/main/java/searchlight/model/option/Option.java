package searchlight.model.option;

import java.util.List;

/**
 * One setting as text. The window builds a control from it, a saved file writes it as {@code key: value}, and the
 * command line takes it as {@code --key value}.
 *
 * @param choices the values to pick from; empty when the value is typed
 */
public record Option(String key, String label, String value, List<Named> choices, Prominence prominence) {
    public enum Prominence {
        /** It changes what is asked, so it is never folded away. */
        ALWAYS,
        MAIN,
        /** Folded away until asked for. */
        RARE,
        /** Kept and saved, but without effect under the other settings, so not shown. */
        IDLE;

        public Prominence when(boolean applies) {
            return applies ? this : IDLE;
        }
    }

    public static Option choice(
            String key, String label, Named value, List<? extends Named> choices, Prominence prominence) {
        return new Option(key, label, value.id(), List.copyOf(choices), prominence);
    }

    public static Option typed(String key, String label, String value, Prominence prominence) {
        return new Option(key, label, value, List.of(), prominence);
    }

    /** Whether it has any effect under the other settings. */
    public boolean applies() {
        return prominence != Prominence.IDLE;
    }

    /** This option, hidden as {@link Prominence#IDLE} unless it applies. */
    public Option shownWhen(boolean applies) {
        return new Option(key, label, value, choices, prominence.when(applies));
    }
}
