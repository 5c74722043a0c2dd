package searchlight.controller.support;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Keeps the last value that was made, for as long as its inputs stay equal. It serves one thread. */
public final class Memo<V> {
    private @Nullable List<?> madeFrom;
    private @Nullable V value;

    /** {@code inputs} must hold all that the value depends on. */
    public V get(List<?> inputs, Supplier<V> make) {
        if (value == null || !inputs.equals(madeFrom)) {
            value = make.get();
            madeFrom = inputs;
        }
        return value;
    }

    public void forget() {
        madeFrom = null;
        value = null;
    }

    /** The same for work that gives no value, such as filling a table with controls. */
    public static final class Action {
        private @Nullable List<?> doneFor;

        public void runIfChanged(List<?> inputs, Runnable work) {
            if (!inputs.equals(doneFor)) {
                doneFor = inputs;
                work.run();
            }
        }

        public void forget() {
            doneFor = null;
        }
    }
}
