package searchlight.format.reader;

import java.util.List;
import java.util.Locale;
import searchlight.model.option.Named;

/** What a stretch of a file was taken as. */
public enum Use implements Named {
    CELLS("Map"),
    FROM("From"),
    TO("To"),
    COST("Cost"),
    NAME("Vertex"),
    H("h"),
    X("x"),
    Y("y"),
    /** Whether an edge is one-way. */
    ONE_WAY("One-way"),
    START("Start"),
    GOAL("Goal"),
    /** A rule of the problem, such as a step's cost. */
    SETTING("Setting"),
    /** A statement that changes the data above it, and was applied. */
    CHANGE("Change"),
    /** A size or a count, which agrees with the data. */
    SIZE("Size"),
    /** A table's header, a section's label, or the numbering round a map. */
    HEADING("Heading"),
    /** A title, a comment, or a column of remarks. */
    REMARK("Remark"),
    /** Source code that does not state the problem. */
    PROGRAM("Program"),
    /** The user asked to leave it out. */
    SKIPPED("Skipped"),
    /** Data that the reading did not use, which stops the answer. */
    UNUSED("Not used");

    /** The roles that {@code --column} gives to a graph's columns. Their ids are the keys of {@link Columns}. */
    public static final List<Use> COLUMN_ROLES = List.of(FROM, TO, COST, NAME, H, X, Y, ONE_WAY);

    private final String label;

    Use(String label) {
        this.label = label;
    }

    @Override
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @Override
    public String label() {
        return label;
    }

    /** Whether the problem is made from it. */
    public boolean isData() {
        return compareTo(CHANGE) <= 0;
    }
}
