package searchlight.format.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import searchlight.format.text.SourceText;

/** Works out what phrases stand for: literals, names with known values, their items and sizes, and sums of whole numbers. */
record Evaluator(SourceText source, Scope scope) {
    private static final Pattern KEY_SIGN = Pattern.compile("[:=]|=>");
    private static final Pattern MATLAB_CELL = Pattern.compile("(?i)[,;.]|inf|nan");

    /**
     * A name taken apart. In {@code self.adj.get(0).add(1)} the name is "adj", the one key 0, and the method "add".
     *
     * @param name empty for a call of a plain function
     * @param call the method with its arguments, if the phrase goes on to call one
     * @param isWhole false if yet more follows the call
     */
    record Path(String name, Optional<Definition> definition, List<Value> keys, Optional<Value> call, boolean isWhole) {
        String method() {
            return call.map(Value::lastName).orElse("");
        }
    }

    Path path(Phrase phrase) {
        List<Phrase> steps = phrase.parts();
        if (!steps.isEmpty() && steps.get(0).is("(")) {
            return new Path(
                    "",
                    Optional.empty(),
                    List.of(),
                    Optional.of(group(steps.get(0), phrase.text(), phrase)),
                    steps.size() == 1);
        }
        String name = phrase.text();
        Optional<Definition> found = scope.find(name);
        int at = 0;
        // In self.grid[0] the data is "grid", to which "self" only leads. In data.grid[0], "grid" is a key of the data.
        while (isField(steps, at) && !hasEntry(found, steps.get(at))) {
            name = steps.get(at++).text();
            Optional<Definition> field = scope.fields().find(name).filter(known -> known.value.kind != Value.Kind.NAME);
            found = field.isPresent() ? field : scope.find(name);
        }
        List<Value> keys = new ArrayList<>();
        for (; at < steps.size(); at++) {
            if (isMethod(steps, at) && !steps.get(at).text().matches("get|setdefault")) {
                return new Path(
                        name,
                        found,
                        keys,
                        Optional.of(group(
                                steps.get(at + 1), name + "." + steps.get(at).text(), phrase)),
                        at + 2 == steps.size());
            }
            keys.addAll(isMethod(steps, at) ? keys(steps.get(++at)).subList(0, 1) : keys(steps.get(at)));
        }
        return new Path(name, found, keys, Optional.empty(), true);
    }

    private static boolean isField(List<Phrase> steps, int at) {
        return at < steps.size() && steps.get(at).kind() == Phrase.Kind.MEMBER && !isMethod(steps, at);
    }

    private static boolean isMethod(List<Phrase> steps, int at) {
        return at + 1 < steps.size()
                && steps.get(at).kind() == Phrase.Kind.MEMBER
                && steps.get(at + 1).is("(");
    }

    private static boolean hasEntry(Optional<Definition> owner, Phrase member) {
        return owner.filter(data -> data.value.unwrapped().isList()
                        || (data.hasEdgeCalls && member.text().matches("edges|adj"))
                        || isKeyOfItem(data, member))
                .isPresent();
    }

    /** As "cost" is in {@code for (e of edges) e.cost = 2}. */
    private static boolean isKeyOfItem(Definition variable, Phrase member) {
        return variable.owner != variable && holdsKey(variable.owner.value, member.text());
    }

    /** Stops at a row's first plain cell, so that a large grid is not gone through. */
    private static boolean holdsKey(Value data, String key) {
        return data.items.stream()
                .takeWhile(item -> item.key() != null || item.value().isGroup())
                .anyMatch(item -> (item.key() != null && item.key().text.equals(key)) || holdsKey(item.value(), key));
    }

    /** A member is a key, as in JavaScript. A slice is a key that is not known. */
    private List<Value> keys(Phrase step) {
        if (step.kind() == Phrase.Kind.MEMBER) {
            return List.of(word(Value.Kind.STRING, step));
        }
        Value group = value(step);
        return !group.items.isEmpty() && group.isGroup() && group.keyed().isEmpty()
                ? group.values()
                : List.of(word(Value.Kind.UNKNOWN, step));
    }

    private static Value word(Value.Kind kind, Phrase phrase) {
        return new Value(kind, phrase.text(), phrase.start(), phrase.end());
    }

    Value value(List<Phrase> phrases) {
        if (phrases.size() == 1 || (phrases.size() == 2 && phrases.get(0).is("+"))) {
            return value(phrases.get(phrases.size() - 1));
        }
        List<Value> operands = phrases.stream().map(this::value).toList();
        Value unknown = new Value(
                Value.Kind.UNKNOWN,
                "",
                phrases.get(0).start(),
                phrases.get(phrases.size() - 1).end());
        OptionalInt total = sum(phrases, operands);
        return total.isPresent()
                ? unknown.implying(Value.Kind.NUMBER, total.getAsInt())
                : unknown.holding(operands.stream()
                        .filter(operand -> operand.start >= unknown.start)
                        .toList());
    }

    /** Empty unless the phrases only add and subtract whole numbers. In {@code n -1} the sign is part of the number. */
    private static OptionalInt sum(List<Phrase> phrases, List<Value> operands) {
        int total = 0;
        int sign = 1;
        boolean awaitsNumber = true;
        for (int at = 0; at < phrases.size(); at++) {
            Phrase phrase = phrases.get(at);
            OptionalInt amount = operands.get(at).whole();
            if (phrase.is("+") || phrase.is("-")) {
                sign = phrase.is("-") ? -sign : sign;
                awaitsNumber = true;
            } else if (amount.isPresent() && (awaitsNumber || phrase.text().startsWith("-"))) {
                total += sign * amount.getAsInt();
                sign = 1;
                awaitsNumber = false;
            } else {
                return OptionalInt.empty();
            }
        }
        return awaitsNumber ? OptionalInt.empty() : OptionalInt.of(total);
    }

    /** Phrases with commas between them are a tuple, though they have no brackets. */
    Value tuple(List<Phrase> phrases) {
        boolean several = phrases.stream().anyMatch(phrase -> phrase.is(","));
        return several
                ? value(new Phrase(
                        Phrase.Kind.BRACKETS,
                        "(",
                        phrases.get(0).start(),
                        phrases.get(phrases.size() - 1).end(),
                        phrases))
                : value(phrases);
    }

    Value value(Phrase phrase) {
        return switch (phrase.kind()) {
            case NUMBER -> word(Value.Kind.NUMBER, phrase);
            case STRING -> word(Value.Kind.STRING, phrase);
            case LONG_ROW -> word(Value.Kind.LONG_ROW, phrase);
            case BRACKETS -> group(phrase, "", phrase);
            case NAME -> named(phrase, path(phrase));
            default -> word(Value.Kind.UNKNOWN, phrase);
        };
    }

    private Value named(Phrase phrase, Path path) {
        Value here = word(Value.Kind.UNKNOWN, phrase);
        if (path.call().isPresent()) {
            return path.isWhole()
                    ? called(path.call().get(), path.method())
                    : here.holding(List.of(path.call().get()));
        }
        Optional<Value> found = path.definition().filter(this::isKnownHere).map(known -> known.value);
        for (Value key : path.keys()) {
            found = found.flatMap(group -> item(group.unwrapped(), key));
        }
        Value value = found.filter(known -> known.kind != Value.Kind.UNKNOWN)
                .orElse(path.keys().isEmpty() ? here.implying(Value.Kind.NAME, path.name()) : here);
        if (!value.isWord() || value.text.contains("\n")) {
            return value.checkedSize(source);
        }
        Value word = here.implying(value.kind, value.text);
        word.constant = path.keys().isEmpty() ? path.name() : "";
        return word;
    }

    /** A value is not known if a loop has filled it, if it was given inside an "if" that has ended, or if it is a counter that was changed. */
    private boolean isKnownHere(Definition definition) {
        boolean isWord = definition.value.isWord();
        boolean filledElsewhere = !isWord && definition.beganEmpty && definition.applied.isEmpty();
        boolean changed = isWord && !definition.unrun.isEmpty();
        return !filledElsewhere && !changed && scope.controls().containsAll(definition.scope.controls());
    }

    private Optional<Value> item(Value group, Value key) {
        if (group.indexOf(key) >= 0) {
            return Optional.of(group.items.get(group.indexOf(key)).value());
        }
        if (key.text.equals("shape") && !group.items.isEmpty()) {
            return Optional.of(key.implying(Value.Kind.GROUP, "")
                    .holding(List.of(size(group, key), size(group.items.get(0).value(), key))));
        }
        return key.text.matches("[lL]ength") ? Optional.of(size(group, key)) : Optional.empty();
    }

    private Value size(Value of, Value place) {
        Value sized = of.unwrapped();
        int size = sized.isString() ? sized.text.length() : sized.cellCount(source);
        boolean known = size > 0 && sized.kind != Value.Kind.UNKNOWN && !sized.isCall() && !sized.text.contains("\n");
        return place.implying(known ? Value.Kind.NUMBER : Value.Kind.UNKNOWN, size);
    }

    /** Some calls only spell a value, as {@code list("S.#")}, {@code float('inf')} and {@code List.of(1, 2)} do. */
    private Value called(Value call, String method) {
        List<Value> arguments = call.values();
        if (arguments.size() == 1 && method.equals("len")) {
            return size(arguments.get(0), call);
        }
        if (arguments.size() == 1
                && method.matches("list|float")
                && arguments.get(0).isString()) {
            return arguments.get(0);
        }
        if (method.equals("dict")
                && arguments.size() == 1
                && arguments.get(0).text.equals("zip")) {
            return zipped(call, arguments.get(0).values());
        }
        if (method.matches("asList|of|\\w+Of|make_pair")) {
            return call.implying(Value.Kind.GROUP, "").holding(arguments);
        }
        return method.matches("zeros|ones|full|fromkeys") ? call.implying(Value.Kind.GROUP, call.text) : call;
    }

    /** As in {@code dict(zip(names, [5, 4, 0]))}. */
    private static Value zipped(Value call, List<Value> lists) {
        if (lists.size() != 2 || !lists.get(1).isList()) {
            return call;
        }
        Value names = lists.get(0);
        List<Value> keys = names.isString()
                ? names.text
                        .chars()
                        .mapToObj(letter -> names.implying(Value.Kind.STRING, (char) letter))
                        .toList()
                : names.values();
        List<Value> values = lists.get(1).values();
        Value table = call.implying(Value.Kind.GROUP, "");
        IntStream.range(0, Math.min(keys.size(), values.size()))
                .forEach(at -> table.items.add(new Value.Item(keys.get(at), values.get(at))));
        return names.isCall() ? call : table;
    }

    private Value group(Phrase brackets, String callee, Phrase whole) {
        List<Phrase> phrases = brackets.parts();
        Value group = new Value(Value.Kind.GROUP, callee, whole.start(), whole.end());
        if (brackets.kind() != Phrase.Kind.BRACKETS || phrases.stream().anyMatch(phrase -> phrase.is("for"))) {
            Value unknown = group.implying(Value.Kind.UNKNOWN, "")
                    .holding(phrases.isEmpty() ? List.of() : List.of(value(phrases)));
            return callee.isEmpty() ? unknown : group.holding(List.of(unknown));
        }
        List<Value> rows = brackets.is("[") ? matlabRows(phrases) : List.of();
        if (rows.size() > 1) {
            return group.holding(rows);
        }
        for (List<Phrase> item : Phrase.split(phrases, ",", ";")) {
            int sign = item.size() > 2 ? Phrase.indexOf(item.subList(0, item.size() - 1), KEY_SIGN) : -1;
            if (sign > 0) {
                group.items.add(new Value.Item(
                        key(item.get(sign - 1), item.get(sign)), value(item.subList(sign + 1, item.size()))));
            } else {
                group.holding(areSpaced(item) ? item.stream().map(this::value).toList() : List.of(value(item)));
            }
        }
        return group;
    }

    /** A bare name is the key itself, as in JavaScript and in {@code dict(A=1)}, unless it is a constant before a colon. */
    private Value key(Phrase key, Phrase sign) {
        boolean bare = key.isName() && key.parts().isEmpty();
        Value value =
                bare && (!sign.is(":") || !Character.isUpperCase(key.text().charAt(0)))
                        ? word(Value.Kind.NAME, key)
                        : value(key);
        return bare && !value.isWord() ? word(Value.Kind.NAME, key) : value;
    }

    /** MATLAB and NumPy's printing put only spaces between items. */
    private static boolean areSpaced(List<Phrase> phrases) {
        return phrases.size() > 1
                && IntStream.range(0, phrases.size())
                        .allMatch(at -> (at == 0
                                        || phrases.get(at - 1).end()
                                                < phrases.get(at).start())
                                && phrases.get(at).kind() != Phrase.Kind.MARK
                                && (!phrases.get(at).isName() || phrases.get(at).is(MATLAB_CELL)));
    }

    /** A MATLAB matrix's rows end at semicolons and line ends. A list with commas and no semicolon has none. */
    private List<Value> matlabRows(List<Phrase> phrases) {
        boolean flat = phrases.stream().anyMatch(phrase -> phrase.is(","))
                && phrases.stream().noneMatch(phrase -> phrase.is(";"));
        if (flat
                || !phrases.stream()
                        .allMatch(phrase -> phrase.kind() == Phrase.Kind.NUMBER || phrase.is(MATLAB_CELL))) {
            return List.of();
        }
        List<List<Value>> rows = new ArrayList<>();
        int end = -1;
        for (Phrase cell : phrases.stream()
                .filter(phrase -> phrase.kind() != Phrase.Kind.MARK)
                .toList()) {
            String gap = end < 0 ? ";" : source.content().substring(end, cell.start());
            if (gap.contains(";") || (!gap.contains("...") && (gap.contains("\n") || gap.contains("\r")))) {
                rows.add(new ArrayList<>());
            }
            rows.get(rows.size() - 1).add(value(cell));
            end = cell.end();
        }
        return rows.stream()
                .map(row -> new Value(Value.Kind.GROUP, Value.MATLAB_ROW, row.get(0).start, row.get(row.size() - 1).end)
                        .holding(row))
                .toList();
    }
}
