package searchlight.format.reader;

import java.util.Optional;
import java.util.function.Supplier;
import searchlight.model.option.InputException;

/** How strongly a file shows that it holds a graph and not a grid. The one place where the two readings are weighed. */
public enum Evidence {
    NONE,
    /** It can be read as a graph, but nothing suggests that. */
    SLIGHT,
    /** A graph is likely, and a grid a little more so. */
    SOME,
    /** A grid is likely, and a graph a little more so. */
    STRONG,
    /** It can be read as a grid, but nothing suggests that. */
    CLEAR,
    SURE;

    public boolean isAtLeast(Evidence other) {
        return compareTo(other) >= 0;
    }

    /** Takes the reading that the options ask for, or else the likelier, and says so if the other is likely too. */
    public OpenedFile choose(Supplier<OpenedFile> grid, Supplier<OpenedFile> graph, ReadOptions options) {
        if (this == NONE || this == SURE) {
            MapKind asked = options.kind();
            return (asked == null ? this == SURE : asked == MapKind.GRAPH) ? graph.get() : grid.get();
        }
        Optional<MapKind> expected = options.expected();
        if (expected.isPresent() || this == SLIGHT || this == CLEAR) {
            return (expected.orElse(this == CLEAR ? MapKind.GRAPH : MapKind.GRID) == MapKind.GRAPH ? graph : grid)
                    .get()
                    .withOtherKind(OpenedFile.OtherKind.POSSIBLE);
        }
        Supplier<OpenedFile> likelier = this == STRONG ? graph : grid;
        Optional<OpenedFile> second = attempt(this == STRONG ? grid : graph);
        OpenedFile first;
        try {
            first = likelier.get();
        } catch (InputException refusal) {
            // One slip in a graph must not make it a grid in silence.
            return second.map(other -> this == SOME
                            ? other
                            : other.withOtherKind(OpenedFile.OtherKind.POSSIBLE)
                                    .withDoubt("It is read as a grid, since as a graph it has a fault. "
                                            + refusal.getMessage()))
                    .orElseThrow(() -> refusal);
        }
        if (second.isEmpty()) {
            return first;
        }
        MapKind taken = first.kind();
        return first.withOtherKind(OpenedFile.OtherKind.AS_LIKELY)
                .withDoubt("It is read as a " + taken.id() + ", but it could as well be a "
                        + taken.other().id() + ".");
    }

    private static Optional<OpenedFile> attempt(Supplier<OpenedFile> reading) {
        try {
            return Optional.of(reading.get());
        } catch (InputException notThatKind) {
            return Optional.empty();
        }
    }
}
