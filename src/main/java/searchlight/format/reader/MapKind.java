package searchlight.format.reader;

import java.util.Locale;
import searchlight.model.option.Named;
import searchlight.model.option.Words;

/** The two things that another program's file can hold. */
public enum MapKind implements Named {
    GRID,
    GRAPH;

    @Override
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String label() {
        return Words.capitalised(id());
    }

    public MapKind other() {
        return this == GRID ? GRAPH : GRID;
    }
}
