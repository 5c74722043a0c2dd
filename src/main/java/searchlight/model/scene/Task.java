package searchlight.model.scene;

import java.util.List;
import java.util.Optional;
import searchlight.model.option.Named;
import searchlight.model.search.ValueFill;

/** What the timeline plays. */
public enum Task implements Named {
    SEARCH("search", "The search"),
    WAVEFRONT("wavefront", "Values: wavefront"),
    RECURSIVE("recursive", "Values: recursive fill");

    private final String id;
    private final String label;

    Task(String id, String label) {
        this.id = id;
        this.label = label;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String label() {
        return label;
    }

    public Optional<ValueFill> fill() {
        return Named.find(List.of(ValueFill.values()), id);
    }
}
