package searchlight.format.code;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.format.text.Quoting;
import searchlight.format.text.SourceText;

/**
 * A value written in source code.
 *
 * @param text a string's without its quotes; for a group, the name that it is passed to, as in {@code dict(...)}, or empty
 * @param items a group's, which later statements may change; for a computed value, the terms that it is made of
 */
record Literal(Kind kind, String text, int start, int end, List<Item> items) {
    /** The text of a row of a MATLAB matrix, which has no brackets of its own. */
    static final String MATLAB_ROW = ";";

    /** The text of a computed value whose bracket is never closed. */
    static final String UNCLOSED = "[";

    private static final Pattern TRANSFORM = Pattern.compile(
            "(?i)[-+*~|]|np\\.(delete|insert|append|roll)|(.*\\.)?(T|flip\\w*|rot90|transpose|reversed?|zip|pad|invert|where|logical_not|tile|kron|[hv]stack|replace|filter|slice|concat|\\w*undirected)");

    enum Kind {
        NAME,
        NUMBER,
        STRING,
        MARK,
        /** Anything in brackets: a list, a tuple, a dictionary or a call. */
        GROUP,
        /** A row of a large map, whose cells are scanned again when needed and not kept. */
        LONG_ROW,
        /** It would have to be run. */
        COMPUTED
    }

    /** @param key from {@code key: value} or {@code key=value} */
    record Item(@Nullable Literal key, Literal value) {}

    /** A word that the code implies at {@code place}, and does not write. */
    static Literal implied(Kind kind, String text, Literal place) {
        return new Literal(kind, text, place.start, place.start, List.of());
    }

    /** Values as one, from the first to the last. */
    static Literal of(Kind kind, String text, List<Literal> values) {
        List<Item> items = values.stream().map(value -> new Item(null, value)).collect(toCollection(ArrayList::new));
        return new Literal(kind, text, values.get(0).start, values.get(values.size() - 1).end, items);
    }

    boolean isGroup() {
        return kind == Kind.GROUP;
    }

    boolean isCall() {
        return isGroup() && !text.isEmpty();
    }

    boolean isWord() {
        return isName() || isNumber() || isString();
    }

    boolean isName() {
        return kind == Kind.NAME;
    }

    boolean isNumber() {
        return kind == Kind.NUMBER;
    }

    boolean isString() {
        return kind == Kind.STRING;
    }

    boolean isMark(String mark) {
        return kind == Kind.MARK && text.equals(mark);
    }

    boolean isDictionary() {
        return !items.isEmpty() && items.stream().allMatch(item -> item.key() != null);
    }

    /** Whether it is known without running anything. */
    boolean isPlain() {
        return isNumber()
                || isString()
                || (isName() && text.matches("(?i)true|false|none|null|(\\w+\\.)?inf(inity)?"))
                || (isGroup() && items.stream().allMatch(item -> item.value().isPlain()));
    }

    /** Whether it makes other data from its terms, as {@code 1 - grid} does and {@code np.array(grid)} does not. */
    boolean transforms() {
        return (isCall() && TRANSFORM.matcher(text).matches() && !dropsBlanks())
                || choosesItems()
                || (kind == Kind.COMPUTED
                        && values().stream()
                                .anyMatch(term -> !term.isString()
                                        && !term.dropsBlanks()
                                        && (TRANSFORM.matcher(term.text).matches() || term.isSlice())));
    }

    /** A comprehension that compares may drop or swap items. One that turns characters into numbers, or skips empty rows, does not. */
    private boolean choosesItems() {
        List<String> terms =
                kind == Kind.COMPUTED ? values().stream().map(Literal::text).toList() : List.of();
        return terms.contains("else")
                ? values().stream().noneMatch(Literal::isString)
                : terms.contains("if")
                        && terms.stream().anyMatch(term -> term.matches("[<>]=?|[=!]=|not"))
                        && !terms.contains("len")
                        && values().stream().noneMatch(Literal::isBlank);
    }

    /** As {@code maze.replace(' ', '')} does, which only takes out the spaces between cells. */
    private boolean dropsBlanks() {
        return lastName().equals("replace") && values().stream().allMatch(Literal::isBlank);
    }

    private boolean isBlank() {
        return isString() && text.matches("\\s*|\\\\[nrt]");
    }

    private boolean isSlice() {
        return isGroup()
                && text.isEmpty()
                && items.stream()
                        .anyMatch(item -> item.key() != null
                                && !item.key().isString()
                                && !item.value().isGroup());
    }

    /** Itself, and every value inside it. */
    Stream<Literal> all() {
        return Stream.concat(
                Stream.of(this), items.stream().flatMap(item -> item.value().all()));
    }

    /** The first term of a computed value, as "grid" is of {@code grid[0]}. Any other value is its own. */
    Literal head() {
        return kind == Kind.COMPUTED && !items.isEmpty() ? items.get(0).value() : this;
    }

    boolean mentions(String name) {
        return all().anyMatch(term ->
                !term.isString() && List.of(term.text.split("\\.")).contains(name));
    }

    /** "grid" for {@code self.grid}, and "add_edge" for {@code g.add_edge(...)}. */
    String lastName() {
        return text.substring(text.lastIndexOf('.') + 1);
    }

    /** "g" for {@code self.g.add_edge(...)}; empty if the name has no dot. */
    String owner() {
        String path = text.substring(0, Math.max(0, text.lastIndexOf('.')));
        return path.substring(path.lastIndexOf('.') + 1);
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
        List<Literal> values = isCall() && !text.matches(".*(asList|\\.of|listOf)") ? values() : List.of();
        return values.size() == 1 && values.get(0).isGroup() ? values.get(0).unwrapped() : this;
    }

    /** A pair, such as a position, is its numbers with a space between. */
    Field field(SourceText source) {
        String written;
        if (isWord()) {
            written = text.contains("\\") ? Quoting.unquoted('"' + text + '"').orElse(text) : text;
        } else if (isGroup() && text.isEmpty() && values().stream().allMatch(Literal::isWord)) {
            written = values().stream().map(Literal::text).collect(joining(" "));
        } else {
            written = source.content().substring(start, Math.min(end, start + Line.HEAD));
        }
        return new Field(
                written, () -> source.position(start), start, isString() ? Math.min(end, start + text.length()) : end);
    }
}
