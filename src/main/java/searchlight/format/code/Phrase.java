package searchlight.format.code;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A piece of source code as it is written: a word, a mark, or brackets with all that they hold.
 *
 * @param text a string's without its quotes, a member's without its dot, or the opening bracket
 * @param parts what brackets hold; for a name, the members and brackets that follow it, as in {@code self.grid[0]}
 */
record Phrase(Kind kind, String text, int start, int end, List<Phrase> parts) {
    enum Kind {
        NAME,
        NUMBER,
        STRING,
        MEMBER,
        MARK,
        BRACKETS,
        /** A row of a large map, whose cells are not kept as phrases. */
        LONG_ROW,
        END
    }

    boolean isName() {
        return kind == Kind.NAME;
    }

    /** Whether it is this mark, keyword or opening bracket. */
    boolean is(String word) {
        return kind != Kind.STRING && text.equals(word);
    }

    boolean is(Pattern words) {
        return kind != Kind.STRING && words.matcher(text).matches();
    }

    /** Whether it is a name that ends in round brackets. */
    boolean isCall() {
        return isName() && !parts.isEmpty() && parts.get(parts.size() - 1).is("(");
    }

    /** It is "f" for {@code f(x)} and for {@code self.f(x)}. */
    String callee() {
        return parts.size() > 1 ? parts.get(parts.size() - 2).text() : text;
    }

    /** It is {@code grid} for {@code grid[0].x}. */
    Phrase withoutParts() {
        return new Phrase(kind, text, start, end, List.of());
    }

    /** Itself, and every phrase inside it. */
    Stream<Phrase> all() {
        Stream.Builder<Phrase> all = Stream.builder();
        addAll(all);
        return all.build();
    }

    private void addAll(Stream.Builder<Phrase> all) {
        all.add(this);
        parts.forEach(part -> part.addAll(all));
    }

    /**
     * The phrases in one spelling, whatever their layout and comments: {@code if (a && b) == "far"} is {@code if(a and b)==''}.
     * A string is emptied, unless it is one character. Each phrase that {@code isBlotted} becomes an @.
     */
    static String spelled(List<Phrase> phrases, Predicate<Phrase> isBlotted) {
        StringBuilder code = new StringBuilder();
        phrases.forEach(phrase -> phrase.spell(code, isBlotted));
        return code.toString();
    }

    static String spelled(List<Phrase> phrases) {
        return spelled(phrases, phrase -> false);
    }

    private void spell(StringBuilder code, Predicate<Phrase> isBlotted) {
        if (kind == Kind.STRING || kind == Kind.LONG_ROW || isBlotted.test(this)) {
            code.append(isName() ? "@" : "'" + (text.length() == 1 ? text : "") + "'");
            return;
        }
        boolean joinsWords = !code.isEmpty()
                && Character.isJavaIdentifierPart(code.charAt(code.length() - 1))
                && Character.isJavaIdentifierPart(text.charAt(0));
        code.append(kind == Kind.MEMBER ? "." : joinsWords ? " " : "").append(text);
        parts.forEach(part -> part.spell(code, isBlotted));
        if (kind == Kind.BRACKETS) {
            code.append(")]}".charAt("([{".indexOf(text)));
        }
    }

    /** The runs of phrases between these marks. None is empty. */
    static List<List<Phrase>> split(List<Phrase> phrases, String... marks) {
        List<List<Phrase>> runs = new ArrayList<>();
        int from = 0;
        for (int to = 0; to <= phrases.size(); to++) {
            if (to == phrases.size()
                    || (phrases.get(to).kind == Kind.MARK && List.of(marks).contains(phrases.get(to).text))) {
                runs.add(phrases.subList(from, to));
                from = to + 1;
            }
        }
        runs.removeIf(List::isEmpty);
        return runs;
    }

    /** -1 if none of the phrases is one of these words. */
    static int indexOf(List<Phrase> phrases, Pattern words) {
        return IntStream.range(0, phrases.size())
                .filter(at -> phrases.get(at).is(words))
                .findFirst()
                .orElse(-1);
    }

    /** Whether one of these words stands anywhere in the phrases. */
    static boolean mention(List<Phrase> phrases, Pattern words) {
        return phrases.stream().flatMap(Phrase::all).anyMatch(phrase -> phrase.is(words));
    }
}
