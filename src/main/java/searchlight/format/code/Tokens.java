package searchlight.format.code;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import searchlight.format.text.Field;
import searchlight.format.text.Line;

/** Cuts Python, JSON, Java, C and its kin, MATLAB and Prolog into words and marks, passing over whatever says nothing about data. */
final class Tokens {
    private static final Pattern PYTHON =
            Pattern.compile("(?m)^\\h*+(def \\w+\\(.*:|from \\S+ import |import \\w+( as \\w+)?\\h*$)");

    /** Any that may stand before "=", as in {@code cost //= 2}. */
    static final String OPERATOR = "(?://|\\*\\*|<<|>>>?|&&|\\|\\||\\?\\?|[-+*/%|&^])";

    /** What stands between tokens in any language. */
    private static final String GAP = anyOf(
            "^\\h*+%\\{\\h*+$(?s:.*?)(?:^\\h*+%}|\\z)", // MATLAB's block comment
            "(?:^|(?<=;))\\h*+%.*+", // a % comment where a statement could begin
            "[\\h\\f\\x1A\\uFEFF\\u200B-\\u200F\\\\]++|\\R", // spaces, visible or not, and line ends
            "\\.(?:toCharArray|split|splitlines|strip|trim)\\(\\)"); // a call that only takes a string apart

    private static final String GAP_OUTSIDE_PYTHON = anyOf(
            "/\\*(?s:.*?)(?:\\*/|\\z)",
            // A comment, which neither "(n // 2, 0)" nor "n //= 2" has.
            "(?!(?<=[\\w)\\]]\\h?)//(?:\\h?\\d[^(\\[\\n]*[)\\]]|=\\h?\\w))//.*+",
            "(?<=\\d\\h|\\h\\h)%\\h*+\\p{L}{3}[^\\[\\](),;=\\r\\n]*+$", // MATLAB's comment, which "i % n" is not
            "(?<=\\w)<[\\w\\h,<>\\[\\]?.:*]{0,99}>", // a type's parameters
            "(?<=[\\w\\])])!(?=[\\[.])", // TypeScript's "not null", as in grid[0]![2]
            "new\\b\\h*+(?:[\\w.]*+\\h*+(?:\\[[\\w, ]*+])++(?=[\\s\\h]*+\\{)|(?=\\w))"); // "new", with an array's type

    private static final String STRING = anyOf(
            "[rfbu]?(?:\"\"\"(?s:.*?)\"\"\"|'''(?s:.*?)'''|\"(?:[^\"\\\\\\r\\n]++|\\\\.)*+\")",
            "@\"[^\"]*+\"", // C#
            "(?:[rfbu]|(?<![\\w\\]]))'(?:[^'\\\\\\r\\n]++|\\\\.)*+'", // not after a word, as in "don't" and x'
            "(?<!`)`[^`]++`", // JavaScript
            "[‘-„][^‘-„'\"\\r\\n]*+[‘-„'\"]"); // curly quotes, as pasted from slides

    /** Each group is named as its {@link Phrase.Kind}. */
    private static final String TOKEN = anyOf(
            "(?<STRING>" + STRING + ")",
            "(?<NUMBER>-?\\.?\\d[\\w.]*+(?:(?<=[eE])[-+]\\d+)?)",
            "(?<NAME>[\\p{L}_$#][\\p{L}\\p{N}_$]*+)",
            "(?:\\.|->(?: (?=\\w+\\())?|::)(?<MEMBER>[\\p{L}_][\\p{L}\\p{N}_]*+)",
            "(?<MARK>[=!]==|[=!<>]=|" + OPERATOR + "=|=>|\\+\\+|--|&&|\\|\\||(?s:.))");

    /** Marks that mean what another does. The lines between #if and #endif are a block, which may not be compiled. */
    private static final Map<String, String> SYNONYMS =
            Map.of("===", "==", "!==", "!=", "&&", "and", "||", "or", "!", "not", "#endif", "}");

    private static final List<Phrase.Kind> KINDS =
            List.of(Phrase.Kind.MARK, Phrase.Kind.NUMBER, Phrase.Kind.NAME, Phrase.Kind.STRING, Phrase.Kind.MEMBER);

    private static final int TAB_WIDTH = 4;

    private final String code;
    private final Matcher matcher;
    private Phrase next = new Phrase(Phrase.Kind.END, "", 0, 0, List.of());
    private int indent;
    private boolean firstOnLine;

    Tokens(String code) {
        this.code = code;
        boolean isPython = PYTHON.matcher(code)
                .region(0, Math.min(code.length(), 100 * Line.HEAD))
                .find();
        String hashComment = code.contains("#endif") ? "#(?!if|endif).*+" : "#.*+";
        String gap = isPython ? anyOf(GAP, hashComment) : anyOf(GAP, hashComment, GAP_OUTSIDE_PYTHON);
        matcher = Pattern.compile("(?m)(?:" + gap + ")*+(?:" + TOKEN + ")?")
                .matcher(code)
                .useTransparentBounds(true)
                .useAnchoringBounds(false);
        moveTo(0);
    }

    Phrase next() {
        return next;
    }

    boolean isFirstOnLine() {
        return firstOnLine;
    }

    /** Of the line that the next token stands on. */
    int indent() {
        return indent;
    }

    /** Whether the code from the next token on begins as the pattern does. */
    Optional<MatchResult> lookingAt(Pattern pattern) {
        Matcher ahead =
                pattern.matcher(code).region(next.start(), code.length()).useTransparentBounds(true);
        return ahead.lookingAt() ? Optional.of(ahead) : Optional.empty();
    }

    /** Goes to the first token at or after the offset. */
    void moveTo(int offset) {
        matcher.region(offset, code.length()).lookingAt();
        Phrase.Kind kind = matchedKind();
        int start = kind == Phrase.Kind.END ? code.length() : matcher.start(kind.name());
        next = token(kind, start, matcher.end());
        String gap = code.substring(offset, start);
        int lineStart = Math.max(gap.lastIndexOf('\n'), gap.lastIndexOf('\r')) + 1;
        firstOnLine = lineStart > 0 || offset == 0;
        indent = firstOnLine
                ? gap.substring(lineStart).replace("\t", " ".repeat(TAB_WIDTH)).length()
                : indent;
    }

    private Phrase.Kind matchedKind() {
        for (Phrase.Kind kind : KINDS) {
            if (matcher.start(kind.name()) >= 0) {
                return kind;
            }
        }
        return Phrase.Kind.END;
    }

    private static String anyOf(String... patterns) {
        return String.join("|", patterns);
    }

    private Phrase token(Phrase.Kind kind, int start, int end) {
        String text = code.substring(start, end);
        if (kind == Phrase.Kind.STRING) {
            int prefix = Character.isLetter(text.charAt(0)) || text.charAt(0) == '@' ? 1 : 0;
            int quotes =
                    text.length() >= 6 && (text.startsWith("\"\"\"", prefix) || text.startsWith("'''", prefix)) ? 3 : 1;
            String inside = text.substring(prefix + quotes, text.length() - quotes);
            return new Phrase(
                    kind,
                    inside.endsWith("\\n") ? inside.substring(0, inside.length() - 2) : inside,
                    start + prefix + quotes,
                    end,
                    List.of());
        }
        if (kind == Phrase.Kind.NUMBER && !Field.isNumber(text)) {
            String digits = text.replaceFirst("[fFdL]$", "");
            return new Phrase(Field.isNumber(digits) ? kind : Phrase.Kind.NAME, digits, start, end, List.of());
        }
        return SYNONYMS.containsKey(text)
                ? new Phrase(Phrase.Kind.MARK, SYNONYMS.get(text), start, end, List.of())
                : new Phrase(kind, text, start, end, List.of());
    }
}
