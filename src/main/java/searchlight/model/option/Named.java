package searchlight.model.option;

import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** One entry of a list that menus, files and the command line all choose from. */
public interface Named {
    /** The spelling in files and on the command line. It never changes once released. */
    String id();

    /** The spelling in the window. */
    String label();

    /** The spelling on paper, where no list is chosen from. */
    default String printedLabel() {
        return label();
    }

    /** A line on what it means, where the label is not enough. */
    default String description() {
        return "";
    }

    static <T extends Named> Optional<T> find(List<T> entries, String id) {
        String wanted = id.strip();
        for (T entry : entries) {
            if (entry.id().equalsIgnoreCase(wanted)) {
                return Optional.of(entry);
            }
        }
        return Optional.empty();
    }

    /** The entry with that id, or an error that lists the choices. {@code what} is a noun such as "algorithm". */
    static <T extends Named> T parse(String what, List<T> entries, String id) {
        return find(entries, id)
                .orElseThrow(() -> new InputException("There is no " + what + " " + Words.quote(id) + " here. Choose "
                        + Words.list(ids(entries), "or") + "."));
    }

    static <T extends Named> T parse(String what, T[] entries, String id) {
        return parse(what, List.of(entries), id);
    }

    static List<String> ids(Collection<? extends Named> entries) {
        return entries.stream().map(Named::id).toList();
    }
}
