package searchlight.format.reader;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/**
 * One of the grids, graphs or sheets of a file, which is read only if it is chosen.
 *
 * @param noun "grid", "graph" or "sheet"
 */
public record NamedPart(String name, String noun, Supplier<OpenedFile> reading) {
    private static final int MOST_LISTED = 12;

    /** Reads the part that the options name, or else the first. */
    public static OpenedFile choose(List<NamedPart> parts, ReadOptions options) {
        List<String> names = distinctNames(parts);
        String nouns = Words.list(parts.stream().map(NamedPart::noun).distinct().toList(), "or");
        List<String> listed = names.size() > MOST_LISTED
                ? Stream.concat(names.stream().limit(MOST_LISTED), Stream.of("more"))
                        .toList()
                : names;
        String wanted = options.gridName();
        int chosen = wanted.isEmpty() ? 0 : names.indexOf(wanted);
        if (chosen < 0) {
            throw new InputException("It has no " + nouns + " named " + Words.quote(wanted) + ". Choose "
                    + Words.list(listed, "or") + ".");
        }
        if (parts.size() == 1) {
            return parts.get(0).reading().get();
        }
        OpenedFile opened;
        try {
            opened = parts.get(chosen).reading().get().asOneOf(names, names.get(chosen));
        } catch (InputException refusal) {
            throw new InputException(
                    "In " + names.get(chosen) + ", of " + Words.list(listed, "and") + ": " + refusal.getMessage(),
                    refusal);
        }
        String count = nouns.contains(" ") ? parts.size() + " problems" : Words.count(parts.size(), nouns);
        return wanted.isEmpty()
                ? opened.withDoubt(
                        "The file holds " + count + ": " + Words.list(listed, "and") + ". The first is read.")
                : opened;
    }

    private static List<String> distinctNames(List<NamedPart> parts) {
        Set<String> names = new LinkedHashSet<>();
        for (NamedPart part : parts) {
            String name = part.name().isEmpty() ? part.noun() : part.name();
            int number = names.size() + 1;
            for (String tried = name; !names.add(tried); number++) {
                tried = name + "-" + number;
            }
        }
        return List.copyOf(names);
    }
}
