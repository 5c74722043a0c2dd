package searchlight.format.exercise;

import java.util.List;
import searchlight.model.option.Named;

/** What a column of a class's table can hold, other than the answers to a question. */
public enum RowDetail implements Named {
    STUDENT("student", "Name"),
    ID("id", "Id or address"),
    VARIANT("variant", "Variant"),
    TIME("time", "Time handed in"),
    ATTEMPT("attempt", "Attempt"),
    IGNORED("ignore", "Not used");

    /** The roles that more than one column may have. */
    public static final List<Named> OF_SEVERAL_COLUMNS = List.of(STUDENT, ID, IGNORED);

    private final String id;
    private final String label;

    RowDetail(String id, String label) {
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
}
