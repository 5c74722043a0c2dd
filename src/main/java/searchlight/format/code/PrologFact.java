package searchlight.format.code;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A fact of two atoms or more, as in {@code ferry(dover, calais, 40).}, with its first two. */
record PrologFact(int start, String name, String first, String second) {
    private static final String ATOM = "\\h*+('[^'\\n]{0,80}+'|[\\p{Ll}\\d][\\p{L}\\w]*+)\\h*+";
    private static final Pattern FORM =
            Pattern.compile("(\\p{Ll}\\w*+)\\(" + ATOM + "," + ATOM + "[^()\\n]{0,80}+\\)\\.(?!\\w)");

    static Optional<PrologFact> at(String code, int start) {
        Matcher fact = FORM.matcher(code).region(start, code.length());
        return fact.lookingAt()
                ? Optional.of(new PrologFact(
                        start,
                        fact.group(1),
                        fact.group(2).replace("'", ""),
                        fact.group(3).replace("'", "")))
                : Optional.empty();
    }

    /** One that only gives a vertex a number is no edge. */
    boolean mayBeEdge(Predicate<String> isVertex) {
        return isVertex.test(second) || (isVertex.test(first) && !second.matches("\\d+"));
    }
}
