package searchlight.format.code;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.format.text.Quoting;
import searchlight.format.text.SourceText;

/** What an expression stands for, as far as that is known without running the program. Each is equal only to itself. */
final class Value {
    /** The text of a row of a MATLAB matrix, which has no brackets of its own. */
    static final String MATLAB_ROW = ";";

    private static final int MOST_VALUES = 1_000_000;
    private static final Pattern CONSTANT = Pattern.compile("(?i)true|false|none|null|inf(inity)?");

    enum Kind {
        NUMBER,
        STRING,
        /** A name whose value is not known, such as a parameter or an enum's constant. */
        NAME,
        /** A list, a tuple, a dictionary, or a call with its arguments. */
        GROUP,
        LONG_ROW,
        /** It would have to be run. Its items are the values that are written inside it. */
        UNKNOWN
    }

    /** @param key from {@code key: value} or {@code key=value} */
    record Item(@Nullable Value key, Value value) {}

    /** Is given where a cell begins and ends in the source. */
    interface CellVisitor {
        void visit(int from, int to);
    }

    final Kind kind;

    /** A word's text, or what a call calls, as "np.array". */
    final String text;

    final int start;
    final int end;

    /** Later statements may change a group's. */
    final List<Item> items = new ArrayList<>(0);

    /** The constant that a word is written as, as in {@code [WALL, FREE]}, or empty. */
    String constant = "";

    Value(Kind kind, String text, int start, int end) {
        this.kind = kind;
        this.text = text;
        this.start = start;
        this.end = end;
    }

    /** A new value at this one's place in the source, for something that is worked out, such as the 4 that {@code n - 1} comes to. */
    Value implying(Kind other, Object word) {
        return new Value(other, word.toString(), start, end);
    }

    Value holding(List<Value> values) {
        values.forEach(value -> items.add(new Item(null, value)));
        return this;
    }

    boolean isNumber() {
        return kind == Kind.NUMBER;
    }

    boolean isString() {
        return kind == Kind.STRING;
    }

    boolean isWord() {
        return isNumber() || isString() || kind == Kind.NAME;
    }

    boolean isGroup() {
        return kind == Kind.GROUP;
    }

    boolean isCall() {
        return isGroup() && !text.isEmpty() && !text.equals(MATLAB_ROW);
    }

    /** The "array" of "np.array". */
    String lastName() {
        return text.substring(text.lastIndexOf('.') + 1);
    }

    /** A group that is no call. A dictionary in braces is one too. */
    boolean isList() {
        return isGroup() && !isCall();
    }

    /** Whether it is plain, and is not what some call returns, as {@code load('a.txt')} is. */
    boolean isWrittenOut() {
        return isPlain() && (!unwrapped().isCall() || unwrapped().text.matches(".*[dD]ict"));
    }

    boolean isDictionary() {
        for (Item item : items) {
            if (item.key() == null) {
                return false;
            }
        }
        return !items.isEmpty();
    }

    /** Whether it holds no unknown name and nothing that would have to be run. A call with such arguments is plain too. */
    boolean isPlain() {
        return isGroup()
                ? items.stream().allMatch(item -> item.value().isPlain())
                : kind != Kind.UNKNOWN
                        && (kind != Kind.NAME || CONSTANT.matcher(text).matches());
    }

    OptionalInt whole() {
        return isNumber() && text.matches("-?\\d{1,6}(\\.0*)?")
                ? OptionalInt.of((int) Double.parseDouble(text))
                : OptionalInt.empty();
    }

    /** Every number in it. One that is not whole becomes {@link Integer#MAX_VALUE}, which is no step, row or column. */
    List<Integer> figures() {
        return all().filter(Value::isNumber)
                .map(figure -> figure.whole().orElse(Integer.MAX_VALUE))
                .toList();
    }

    /** Itself, and every value inside it. */
    Stream<Value> all() {
        return Stream.concat(
                Stream.of(this), items.stream().flatMap(item -> item.value().all()));
    }

    /** Refuses a value that holds itself, or that names have made huge, as {@code b = [a, a]; c = [b, b]} and so on do. */
    Value checkedSize(SourceText source) {
        if (count(0) > MOST_VALUES) {
            throw source.error(start, "This value holds itself, or is nested too deep to be read.");
        }
        return this;
    }

    /** Stops counting once there are too many. */
    private int count(int depth) {
        int count = depth > SourceText.DEEPEST ? MOST_VALUES + 1 : 1;
        for (int at = 0; at < items.size() && count <= MOST_VALUES; at++) {
            Item item = items.get(at);
            count += item.value().count(depth + 1)
                    + (item.key() == null ? 0 : item.key().count(depth + 1));
        }
        return count;
    }

    /** The items that have no key. */
    List<Value> values() {
        return items.stream()
                .filter(item -> item.key() == null)
                .map(Item::value)
                .toList();
    }

    /** The items that have a key, by its text. */
    Map<String, Value> keyed() {
        Map<String, Value> keyed = new LinkedHashMap<>();
        items.stream()
                .filter(item -> item.key() != null)
                .forEach(item -> keyed.put(requireNonNull(item.key()).text, item.value()));
        return keyed;
    }

    /** The list in {@code set([...])} or {@code np.array(rows, dtype=int)}, but not the one in {@code solve(rows)}. */
    Value unwrapped() {
        List<Value> arguments = isCall() ? values() : List.of();
        boolean wraps = arguments.size() == 1
                && arguments.get(0).isGroup()
                && (arguments.get(0).start > start || text.matches(".*(array|tuple|list)"));
        return wraps ? arguments.get(0).unwrapped() : this;
    }

    /** -1 if there is no such item. A negative index counts from the end, as in Python. */
    int indexOf(Value key) {
        if (!isDictionary()) {
            int index = key.whole().orElse(items.size());
            return !isGroup() || index >= items.size() || index < -items.size()
                    ? -1
                    : Math.floorMod(index, items.size());
        }
        for (int index = 0; index < items.size(); index++) {
            if (requireNonNull(items.get(index).key()).isSpelledAs(key)) {
                return index;
            }
        }
        return -1;
    }

    boolean isSpelledAs(Value other) {
        return text.equals(other.text)
                && items.size() == other.items.size()
                && IntStream.range(0, items.size())
                        .allMatch(index -> items.get(index)
                                .value()
                                .isSpelledAs(other.items.get(index).value()));
    }

    /** A pair, such as a position, is its numbers with a space between. */
    Field field(SourceText source) {
        String written;
        if (isWord()) {
            written = text.contains("\\") ? Quoting.unquoted('"' + text + '"').orElse(text) : text;
        } else if (isList() && values().stream().allMatch(Value::isWord)) {
            written = values().stream().map(value -> value.text).collect(joining(" "));
        } else {
            written = source.content().substring(start, Math.min(end, start + Line.HEAD));
        }
        return new Field(
                written, () -> source.position(start), start, isString() ? Math.min(end, start + text.length()) : end);
    }

    /** A copy in which each pair of numbers is a name, such as "(0,1)". */
    Value withPairsAsNames() {
        if (isPairOfNumbers() && !isCall()) {
            return implying(
                    Kind.STRING, values().stream().map(number -> number.text).collect(joining(",", "(", ")")));
        }
        Value copy = implying(kind, text);
        items.forEach(item -> copy.items.add(new Item(
                item.key() == null ? null : item.key().withPairsAsNames(),
                item.value().withPairsAsNames())));
        return isGroup() ? copy : this;
    }

    boolean isPairOfNumbers() {
        return items.size() == 2 && values().stream().filter(Value::isNumber).count() == 2;
    }

    /** Finds the cells of a long row again in the text, and returns how many there are. A map may have millions, so no pattern is used. */
    int forEachCell(SourceText source, CellVisitor visitor) {
        String code = source.content();
        int count = 0;
        int from = start + 1;
        for (int to = from; to < end; to++) {
            char next = code.charAt(to);
            if (to == end - 1 || next <= ' ' || next == ',' || isQuote(next)) {
                boolean isQuotedSpace = next == ' ' && isQuote(code.charAt(to - 1)) && isQuote(code.charAt(to + 1));
                if (to > from || isQuotedSpace) {
                    visitor.visit(from, Math.max(to, from + 1));
                    count++;
                }
                from = to + 1;
            }
        }
        return count;
    }

    int cellCount(SourceText source) {
        return kind == Kind.LONG_ROW ? forEachCell(source, (from, to) -> {}) : items.size();
    }

    private static boolean isQuote(char character) {
        return character == '"' || character == '\'';
    }
}
