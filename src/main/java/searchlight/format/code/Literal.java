package searchlight.format.code;

import static java.util.stream.Collectors.joining;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;

/**
 * A value written in source code.
 *
 * @param text a string's without its quotes; for a group, the name that it is passed to, as in {@code dict(...)}, or empty
 */
record Literal(Kind kind, String text, int start, int end, List<Item> items) {
    enum Kind {
        NAME,
        NUMBER,
        STRING,
        /** Anything in brackets: a list, a tuple, a dictionary or a call. */
        GROUP,
        /** It would have to be run. */
        COMPUTED
    }

    /** @param key from {@code key: value} or {@code key=value} */
    record Item(@Nullable Literal key, Literal value) {}

    boolean isGroup() {
        return kind == Kind.GROUP;
    }

    boolean isWord() {
        return kind == Kind.NAME || kind == Kind.NUMBER || kind == Kind.STRING;
    }

    boolean isNumber() {
        return kind == Kind.NUMBER;
    }

    boolean isString() {
        return kind == Kind.STRING;
    }

    boolean isDictionary() {
        return !items.isEmpty() && items.stream().allMatch(item -> item.key() != null);
    }

    /** The items that have no key. */
    List<Literal> values() {
        return items.stream()
                .filter(item -> item.key() == null)
                .map(Item::value)
                .toList();
    }

    /** The items that have a key, by its text. */
    Map<String, Literal> keyed() {
        Map<String, Literal> keyed = new LinkedHashMap<>();
        forEachEntry((key, value) -> keyed.put(key.text(), value));
        return keyed;
    }

    void forEachEntry(BiConsumer<Literal, Literal> action) {
        for (Item item : items) {
            if (item.key() != null) {
                action.accept(item.key(), item.value());
            }
        }
    }

    /** The list in {@code set([...])} or {@code np.array([...], dtype=int)}. */
    Literal unwrapped() {
        List<Literal> values = values();
        return isGroup()
                        && !text.isEmpty()
                        && values.size() == 1
                        && values.get(0).isGroup()
                        && !text.matches(".*(asList|\\.of|listOf)")
                ? values.get(0).unwrapped()
                : this;
    }

    boolean contains(int offset) {
        return start <= offset && offset < end;
    }

    /** A pair, such as a position, is its numbers with a space between. */
    Field field(SourceText source) {
        String written = isWord()
                ? text
                : isGroup() && text.isEmpty() && values().stream().allMatch(Literal::isWord)
                        ? values().stream().map(Literal::text).collect(joining(" "))
                        : source.content().substring(start, Math.min(end, start + Line.HEAD));
        return new Field(written, () -> source.position(start));
    }

    /** A word that the code implies at {@code place}, and does not write. */
    static Literal implied(Kind kind, String text, Literal place) {
        return new Literal(kind, text, place.start, place.start, List.of());
    }
}
