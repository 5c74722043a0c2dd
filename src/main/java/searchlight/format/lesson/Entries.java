package searchlight.format.lesson;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import searchlight.format.text.Line;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** The entries of one scene. Each is taken by whoever understands it, and those left over are settings. */
final class Entries {
    private final Line firstLine;
    private final List<Entry> entries;

    Entries(List<Entry> entries) {
        firstLine = entries.get(0).line();
        this.entries = new ArrayList<>(entries);
    }

    Optional<Entry> take(String key) {
        List<Entry> found = takeAll(key);
        if (found.size() > 1) {
            throw found.get(1)
                    .error(Words.quote(key) + " was already given on line "
                            + found.get(0).line().number() + ". A new scene begins with \"scene:\".");
        }
        return found.stream().findFirst();
    }

    List<Entry> takeAll(String key) {
        List<Entry> found =
                entries.stream().filter(entry -> entry.key().equals(key)).toList();
        entries.removeIf(entry -> entry.key().equals(key));
        return found;
    }

    /** Of those not yet taken, in the order of the file. */
    Set<String> keys() {
        return entries.stream().map(Entry::key).collect(Collectors.toCollection(LinkedHashSet::new));
    }

    InputException lacks(String what) {
        return new InputException("Line " + firstLine.number() + ": This scene needs " + what + ".");
    }
}
