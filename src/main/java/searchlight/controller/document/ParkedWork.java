package searchlight.controller.document;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import searchlight.model.option.Choice;

/** Work that is open but not on show, each with the way back to its step, zoom and comparison. */
final class ParkedWork {
    private record Parked(OpenWork work, List<Runnable> restorers) {}

    private final List<Supplier<Runnable>> keepers = new ArrayList<>();
    /** The latest first. */
    private final Deque<Parked> parked = new ArrayDeque<>();

    void addKeeper(Supplier<Runnable> keeper) {
        keepers.add(keeper);
    }

    /** It takes the place of earlier work of its kind, unless that is unsaved. */
    void add(OpenWork work) {
        parked.removeIf(earlier -> earlier.work.kind().equals(work.kind()) && !earlier.work.isUnsaved());
        parked.addFirst(new Parked(work, keepers.stream().map(Supplier::get).toList()));
    }

    /** Returns what restores its place, once it is on show. */
    Runnable remove(OpenWork work) {
        Parked found =
                parked.stream().filter(one -> one.work.equals(work)).findFirst().orElseThrow();
        parked.remove(found);
        return () -> found.restorers.forEach(Runnable::run);
    }

    Stream<OpenWork> all() {
        return parked.stream().map(Parked::work);
    }

    Optional<OpenWork> latest(Choice kind) {
        return all().filter(work -> work.kind().equals(kind)).findFirst();
    }
}
