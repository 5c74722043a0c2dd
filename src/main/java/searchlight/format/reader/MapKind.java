package searchlight.format.reader;

import java.util.Locale;
import searchlight.model.option.Named;
import searchlight.model.option.Words;

/** What another program's file can hold. */
public enum MapKind implements Named {
    GRID,
    GRAPH,
    TILES,
    SLIPPERY;

    @Override
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String label() {
        return Words.capitalised(id());
    }

    /** As a sentence calls it. */
    public String noun() {
        return this == TILES ? "board" : this == SLIPPERY ? "table of payoffs" : id();
    }
}
