package searchlight.format.code;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.model.graph.Graph;

/** A value that a program gives to a name, with the later statements that change it. */
final class Definition {
    /** Empty for a value that has no name, such as a whole JSON file. */
    final String name;

    final Literal value;
    final Statement statement;

    /** The changes that have been made to the value. */
    final List<Statement> applied = new ArrayList<>();

    /** The changes that would have to be run. */
    final List<Statement> unrun = new ArrayList<>();

    /** Whether calls such as {@code add_edge} fill it. */
    boolean hasEdgeCalls;

    Definition(String name, Literal value, Statement statement) {
        this.name = name;
        this.value = value;
        this.statement = statement;
    }

    /** Whether it has items of its own, where {@code {}} and {@code defaultdict(list)} only wait for some. */
    boolean holdsData() {
        if (!applied.isEmpty()) {
            return true;
        }
        Literal inner = value.unwrapped();
        boolean hasCells = inner.isGroup()
                && !inner.isCall()
                && inner.all().anyMatch(item -> item.isNumber() || item.kind() == Literal.Kind.LONG_ROW);
        return hasCells || inner.isDictionary() || value.all().anyMatch(Literal::isString);
    }

    /** {@code keys} lead to the item that is set. Returns whether that could be done. */
    boolean set(List<Literal> keys, Literal item) {
        Optional<Literal> parent = at(keys.subList(0, keys.size() - 1));
        Literal key = keys.get(keys.size() - 1);
        int index = parent.map(group -> indexOf(group, key)).orElse(-1);
        if (index >= 0) {
            List<Literal.Item> items = parent.orElseThrow().items();
            items.set(index, new Literal.Item(items.get(index).key(), item));
            return true;
        }
        return parent.filter(Definition::takesKeys)
                .map(group -> group.items().add(new Literal.Item(key, item)))
                .orElse(false);
    }

    boolean remove(List<Literal> keys) {
        Optional<Literal> parent = at(keys.subList(0, keys.size() - 1));
        int index =
                parent.map(group -> indexOf(group, keys.get(keys.size() - 1))).orElse(-1);
        if (index >= 0) {
            parent.orElseThrow().items().remove(index);
        }
        return index >= 0;
    }

    /** Adds items to the list that the keys lead to, or sets them in the dictionary there. */
    boolean addAll(List<Literal> keys, List<Literal.Item> items) {
        Optional<Literal> parent = at(keys);
        return parent.isPresent()
                && items.stream()
                        .allMatch(item -> item.key() == null
                                ? parent.get().items().add(item)
                                : set(
                                        Stream.concat(keys.stream(), Stream.of(item.key()))
                                                .toList(),
                                        item.value()));
    }

    /** A key that a dictionary lacks gets an empty entry, as in a {@code defaultdict}. */
    private Optional<Literal> at(List<Literal> keys) {
        Literal group = value.unwrapped();
        for (Literal key : keys) {
            if (indexOf(group, key) < 0 && takesKeys(group)) {
                group.items().add(new Literal.Item(key, emptyGroup(key)));
            }
            int index = indexOf(group, key);
            if (index < 0) {
                return Optional.empty();
            }
            group = group.items().get(index).value().unwrapped();
        }
        return Optional.of(group).filter(Literal::isGroup);
    }

    static Literal emptyGroup(Literal place) {
        return new Literal(Literal.Kind.GROUP, "", place.start(), place.start(), new ArrayList<>());
    }

    /** A dictionary stops growing once it is larger than any graph, since each key is searched for. */
    private static boolean takesKeys(Literal group) {
        return group.isGroup()
                && (group.items().isEmpty() || (group.items().size() <= Graph.MOST_EDGES && group.isDictionary()));
    }

    /** -1 if there is no such item. A negative index counts from the end, as in Python. */
    private static int indexOf(Literal group, Literal key) {
        List<Literal.Item> items = group.isGroup() ? group.items() : List.of();
        if (!group.isDictionary()) {
            int index =
                    key.isNumber() && key.text().matches("-?\\d{1,6}") ? Integer.parseInt(key.text()) : items.size();
            return index >= items.size() || index < -items.size() ? -1 : Math.floorMod(index, items.size());
        }
        return IntStream.range(0, items.size())
                .filter(index ->
                        spelling(requireNonNull(items.get(index).key())).equals(spelling(key)))
                .findFirst()
                .orElse(-1);
    }

    private static List<String> spelling(Literal key) {
        return key.isWord() ? List.of(key.text()) : key.all().map(Literal::text).toList();
    }
}
