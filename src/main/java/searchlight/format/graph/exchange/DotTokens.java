package searchlight.format.graph.exchange;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import searchlight.format.text.Field;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;

/** Splits DOT into its words and signs, as Graphviz does, looking one token ahead. */
final class DotTokens {
    /** Spaces, comments and Markdown's fences. */
    static final Pattern GAP = Pattern.compile("(?s)(?:[\\s\\h\\uFEFF]++|(?://|#|```)[^\\r\\n]*+|/\\*.*?\\*/)*+");

    static final Pattern QUOTED = Pattern.compile("(?s)\"((?:[^\"\\\\]++|\\\\.)*+)\"");

    private static final String LETTER = "A-Za-z_\\x{A1}-\\x{10FFFF}";
    private static final Pattern WORD =
            Pattern.compile("[" + LETTER + "][\\d" + LETTER + "]*+|-?(?:\\.\\d++|\\d++(?:\\.\\d*+)?)");
    private static final Pattern SIGN = Pattern.compile("(?s)-[->]|.");
    private static final Pattern KEYWORD = Pattern.compile("(?i)strict|graph|digraph|subgraph|node|edge");
    private static final Pattern ESCAPE = Pattern.compile("(?s)\\\\(\\r?\\n|.)");

    private enum Kind {
        ID,
        /** A keyword or a punctuation mark. */
        SIGN,
        END
    }

    private final SourceText text;
    private final Matcher matcher;
    private Kind kind = Kind.END;
    private String value = "";
    private int start;
    private int end;

    DotTokens(SourceText text, int from) {
        this.text = text;
        matcher = GAP.matcher(text.content());
        end = from;
        advance();
    }

    /** Where the token ahead begins. */
    int position() {
        return start;
    }

    boolean isAt(String sign) {
        return kind == Kind.SIGN && value.equalsIgnoreCase(sign);
    }

    boolean isAtId() {
        return kind == Kind.ID;
    }

    /** Moves past the sign if it is ahead. */
    boolean take(String sign) {
        boolean found = isAt(sign);
        if (found) {
            advance();
        }
        return found;
    }

    void require(String sign) {
        if (!take(sign)) {
            throw unexpected("\"" + sign + "\"");
        }
    }

    /** A name or a value. Strings that are joined by + are one. */
    Field id() {
        if (!isAtId()) {
            throw unexpected("a name");
        }
        Field id = ahead();
        advance();
        StringBuilder joined = new StringBuilder(id.text());
        while (take("+")) {
            if (!isAtId()) {
                throw unexpected("a string");
            }
            joined.append(value);
            advance();
        }
        return id.withText(joined.toString());
    }

    /** An attribute's value. Of HTML such as {@code <<b>2</b>>} it is the words, with each cell and break as a new line. */
    Field value() {
        boolean isHtml = text.content().startsWith("<", start);
        Field id = id();
        return !isHtml
                ? id
                : id.withText(id.text()
                        .replaceAll("(\\s|&nbsp;)++", " ")
                        .replaceAll("(?i)<(br|/td)\\b[^<>]*+>", "\n")
                        .replaceAll("<[^<>]*+>", "")
                        .strip());
    }

    InputException unexpected(String wanted) {
        return error("Expected " + wanted + ", but found " + (kind == Kind.END ? "the end" : ahead().quoted()) + ".");
    }

    InputException error(String cause) {
        return text.error(start, "This is not valid DOT. " + cause);
    }

    private Field ahead() {
        int at = start;
        return new Field(value, () -> text.position(at), start, end);
    }

    private void advance() {
        matches(GAP);
        start = end;
        kind = Kind.ID;
        if (start == text.content().length()) {
            kind = Kind.END;
        } else if (matches(WORD)) {
            word(matcher.group());
        } else if (matches(QUOTED)) {
            value = ESCAPE.matcher(matcher.group(1)).replaceAll(escape -> unescaped(escape.group(1)));
        } else if (text.content().charAt(start) == '<') {
            value = html();
        } else if (matches(SIGN)) {
            kind = Kind.SIGN;
            value = matcher.group();
        }
    }

    private void word(String word) {
        value = word;
        kind = KEYWORD.matcher(word).matches() ? Kind.SIGN : Kind.ID;
        int after = end;
        // Graphviz warns, and reads 2b as the two names 2 and b, which is never what was meant.
        if (!text.content().startsWith("-", after) && matches(WORD)) {
            throw error("Put \"" + word + matcher.group() + "\" in quotes.");
        }
    }

    /** Only a quote and a line's end are escaped in a string. Labels give other escapes their meaning later. */
    private static String unescaped(String escaped) {
        return escaped.endsWith("\n") ? "" : Matcher.quoteReplacement(escaped.equals("\"") ? "\"" : "\\" + escaped);
    }

    /** What stands between a pair of angle brackets. */
    private String html() {
        int depth = 0;
        do {
            if (end == text.content().length()) {
                throw error("This < is never closed.");
            }
            char next = text.content().charAt(end++);
            depth += next == '<' ? 1 : next == '>' ? -1 : 0;
        } while (depth > 0);
        return text.content().substring(start + 1, end - 1);
    }

    private boolean matches(Pattern pattern) {
        boolean found =
                matcher.usePattern(pattern).region(end, text.content().length()).lookingAt();
        end = found ? matcher.end() : end;
        return found;
    }
}
