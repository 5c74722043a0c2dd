package searchlight.format.reader;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/**
 * What the user says that a table's columns hold, as in {@code --column cost=4} or {@code --column from=Town}.
 *
 * @param byRole for each role, a heading, a number from 1, or {@link #ABSENT}
 */
public record Columns(Map<String, String> byRole) {
    public static final Columns NONE = new Columns(Map.of());

    /** Says that no column has the role. */
    public static final String ABSENT = "none";

    public Columns {
        byRole = Collections.unmodifiableMap(new LinkedHashMap<>(byRole));
    }

    /** Each argument is ROLE=COLUMN. The last word on a role counts. */
    public static Columns parse(List<String> arguments) {
        Map<String, String> byRole = new LinkedHashMap<>();
        for (String argument : arguments) {
            String[] parts = argument.split("=", 2);
            if (parts.length < 2 || parts[0].isBlank() || parts[1].isBlank()) {
                throw new InputException("Give a column as ROLE=COLUMN, by its heading or its number from 1, not as "
                        + Words.quote(argument) + ".");
            }
            byRole.put(parts[0].strip().toLowerCase(Locale.ROOT), parts[1].strip());
        }
        return new Columns(byRole);
    }

    /** Refuses a role that is not one of these. */
    public Columns requireRoles(List<String> roles) {
        for (String role : byRole.keySet()) {
            if (!roles.contains(role)) {
                throw new InputException(
                        "A column has no role " + Words.quote(role) + ". Choose " + Words.list(roles, "or") + ".");
            }
        }
        return this;
    }

    /** Any other role that had this column loses it. */
    public Columns with(String role, String column) {
        Map<String, String> changed = new LinkedHashMap<>(byRole);
        changed.values().removeIf(other -> other.equals(column) && !other.equals(ABSENT));
        changed.put(role, column);
        return new Columns(changed);
    }

    public boolean isEmpty() {
        return byRole.isEmpty();
    }

    /** Whether the user has spoken of this role, if only to say that no column has it. */
    public boolean has(String role) {
        return byRole.containsKey(role);
    }

    /** Whether the user has said that no column has this role. */
    public boolean isAbsent(Use role) {
        return ABSENT.equals(byRole.get(role.id()));
    }

    /** The role's column from 0, if this table has it. A table with no header has an empty heading for each column. */
    public OptionalInt find(String role, List<String> headings) {
        String column = byRole.getOrDefault(role, ABSENT);
        if (column.matches("[1-9]\\d{0,5}") && Integer.parseInt(column) <= headings.size()) {
            return OptionalInt.of(Integer.parseInt(column) - 1);
        }
        return IntStream.range(0, headings.size())
                .filter(index ->
                        !column.equals(ABSENT) && headings.get(index).strip().equalsIgnoreCase(column))
                .findFirst();
    }

    /** As {@link #find}, but a column that the user named and the table lacks is refused. */
    public OptionalInt require(String role, List<String> headings) {
        OptionalInt found = find(role, headings);
        String column = byRole.getOrDefault(role, ABSENT);
        if (found.isEmpty() && !column.equals(ABSENT)) {
            List<String> named = headings.stream()
                    .filter(heading -> !heading.isBlank())
                    .map(Words::quote)
                    .toList();
            throw new InputException("The table has no column " + Words.quote(column) + ". Give a number from 1 to "
                    + headings.size() + (named.isEmpty() ? "" : ", or " + Words.list(named, "or")) + ".");
        }
        return found;
    }
}
