package searchlight.controller.support;

import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A value that is made when it is first wanted, such as a part of the window that would slow the launch. */
public final class Lazy<T> implements Supplier<T> {
    private final Supplier<T> maker;
    private @Nullable T made;

    public Lazy(Supplier<T> maker) {
        this.maker = maker;
    }

    @Override
    public T get() {
        if (made == null) {
            made = maker.get();
        }
        return made;
    }

    public boolean isMade() {
        return made != null;
    }

    /** Acts on the part if it is wanted now or was made before, when it may have to hide itself. */
    public void whenMadeOr(boolean wanted, Consumer<T> action) {
        if (wanted || isMade()) {
            action.accept(get());
        }
    }
}
