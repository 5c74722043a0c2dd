package searchlight.controller.support;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;

/** Tells its listeners that something changed. They then read whatever they need. */
public final class Signal {
    private final List<Runnable> listeners = new CopyOnWriteArrayList<>();

    public void listen(Runnable listener) {
        listeners.add(listener);
    }

    public void forget(Runnable listener) {
        listeners.remove(listener);
    }

    public void fire() {
        listeners.forEach(Runnable::run);
    }
}
