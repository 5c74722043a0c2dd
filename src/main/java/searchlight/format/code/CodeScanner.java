package searchlight.format.code;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import searchlight.format.table.Separator;
import searchlight.format.text.Line;

/** Cuts source code into words, strings and marks, passing over comments. It knows just enough of Python, Java, C, MATLAB and JSON. */
final class CodeScanner {
    enum Kind {
        /** A name or a number. */
        WORD,
        STRING,
        MARK,
        END
    }

    /** Such as list("S.#") or float('inf'), which stand for the string in them. */
    private static final Pattern CONVERSION = Pattern.compile("(?:list|float)\\(([\"'])([^\"'\\r\\n]*+)\\1\\)");

    private static final List<String> SPLITTINGS = List.of(".toCharArray()", ".split()");

    private static final Pattern PYTHON =
            Pattern.compile("(?m)^\\h*+(def \\w+\\(.*:|from \\S+ import |import \\w+( as \\w+)?\\h*$)");
    private static final Pattern OPERATOR = Pattern.compile("[-+*/|=!<>]=|=>");
    private static final Pattern STRING_PREFIX = Pattern.compile("[rfbu@](?=[\"'])");

    /** A brace that is followed by this holds data, and no statements. */
    private static final Pattern DATA = Pattern.compile("\\{\\s*+([{\\d]|[\"'][^\"'\\n]*+[\"']\\s*+[:,])");

    /** A remark after a row of a MATLAB matrix, where "i % n" is none. */
    private static final Pattern TRAILING_REMARK =
            Pattern.compile("(?m)(?<=\\d\\h|\\h\\h)%\\h*+\\p{L}{3}[^\\[\\](),;=\\r\\n]*+$");

    /** The "// 2" of "(n // 2, 0)", which closes a bracket and so is no comment. */
    private static final Pattern FLOOR_DIVISION = Pattern.compile("(?<=[\\w)\\]]\\h?)//\\h?\\d[^(\\[\\n]*[)\\]]");

    private final String code;
    private final boolean isPython;
    private Kind kind = Kind.END;
    private int start;
    private int end;
    private int textStart;
    private int textEnd;
    private boolean firstOnLine;

    CodeScanner(String code) {
        this(
                code,
                0,
                PYTHON.matcher(code)
                        .region(0, Math.min(code.length(), 100 * Line.HEAD))
                        .find());
    }

    /** Stands on the first token at or after the offset. */
    CodeScanner(String code, int offset, boolean isPython) {
        this.code = code;
        this.isPython = isPython;
        end = offset;
        advance();
    }

    Kind kind() {
        return kind;
    }

    int start() {
        return start;
    }

    int end() {
        return end;
    }

    boolean isFirstOnLine() {
        return firstOnLine;
    }

    /** Where a string's characters begin. */
    int textStart() {
        return textStart;
    }

    /** A string's without its quotes. */
    String text() {
        return code.substring(textStart, textEnd);
    }

    /** The width of the space before a token that is first on its line. */
    int indent(int tabWidth) {
        int width = 0;
        for (int at = start - 1; at >= 0 && Line.isSpace(code.charAt(at)); at--) {
            width += code.charAt(at) == '\t' ? tabWidth : 1;
        }
        return width;
    }

    boolean isAt(Pattern pattern) {
        return pattern.matcher(code)
                .region(start, code.length())
                .useTransparentBounds(true)
                .lookingAt();
    }

    boolean opensData() {
        return isAt(DATA);
    }

    boolean isMark(String marks) {
        return kind == Kind.MARK && end == start + 1 && marks.indexOf(code.charAt(start)) >= 0;
    }

    boolean opens() {
        return isMark("[{(");
    }

    boolean closes() {
        return isMark("]})");
    }

    void advance() {
        skipSpaceAndComments();
        if (start >= code.length()) {
            kind = Kind.END;
            end = start;
        } else if (scanString() || scanConversion()) {
            kind = Kind.STRING;
            return;
        } else {
            scanWordOrMark();
        }
        textStart = start;
        textEnd = end;
    }

    private void skipSpaceAndComments() {
        start = end;
        firstOnLine = end == 0;
        while (start < code.length()) {
            char first = code.charAt(start);
            if (beginsComment(first)) {
                while (start < code.length() && !isLineEnd(code.charAt(start))) {
                    start++;
                }
            } else if (first == '/' && !isPython && code.startsWith("/*", start)) {
                int close = code.indexOf("*/", start + 2);
                start = close < 0 ? code.length() : close + 2;
            } else if (Line.isSpace(first) || isLineEnd(first) || first == '\\') {
                firstOnLine |= isLineEnd(first);
                start++;
            } else {
                return;
            }
        }
    }

    /** At the beginning of a statement, a % begins a comment of MATLAB or Prolog, or a notebook's command. */
    private boolean beginsComment(char first) {
        return switch (first) {
            case '#' -> true;
            case '%' -> firstOnLine || code.charAt(end - 1) == ';' || (!isPython && isAt(TRAILING_REMARK));
            case '/' -> !isPython && code.startsWith("//", start) && !isAt(FLOOR_DIVISION);
            default -> false;
        };
    }

    private static boolean isLineEnd(char character) {
        return character == '\n' || character == '\r';
    }

    /** A quote that follows a word or is not closed on its line is only a mark, as in "don't" and MATLAB's x'. */
    private boolean scanString() {
        int open = "rfbu@".indexOf(code.charAt(start)) >= 0 && isAt(STRING_PREFIX) ? start + 1 : start;
        char quote = code.charAt(open);
        if (!(Separator.isQuote(quote) || quote == '`')
                || (quote == '\'' && start == end && start > 0 && kind != Kind.MARK)) {
            return false;
        }
        String triple = String.valueOf(quote).repeat(3);
        if (code.startsWith(triple, open) || quote == '`' || code.charAt(start) == '@') {
            String quotes = code.startsWith(triple, open) ? triple : String.valueOf(quote);
            int close = code.indexOf(quotes, open + quotes.length());
            return close >= 0 && !quotes.equals("```") && string(open + quotes.length(), close, quotes.length());
        }
        return scanLineString(open, quote);
    }

    private boolean scanLineString(int open, char quote) {
        for (int at = open + 1;
                at < code.length() && !isLineEnd(code.charAt(at));
                at += code.charAt(at) == '\\' ? 2 : 1) {
            if (code.charAt(at) == quote || (quote > '\'' && Separator.isQuote(code.charAt(at)))) {
                return string(open + 1, at, 1);
            }
        }
        return false;
    }

    private boolean string(int from, int close, int quotes) {
        textStart = from;
        textEnd = close - (close - from > 1 && code.startsWith("\\n", close - 2) ? 2 : 0);
        end = close + quotes;
        for (String splitting : SPLITTINGS) {
            end += code.startsWith(splitting, end) ? splitting.length() : 0;
        }
        return true;
    }

    private boolean scanConversion() {
        if (!code.startsWith("list(", start) && !code.startsWith("float(", start)) {
            return false;
        }
        Matcher call = CONVERSION.matcher(code).region(start, code.length());
        if (!call.lookingAt()) {
            return false;
        }
        textStart = call.start(2);
        textEnd = call.end(2);
        end = call.end();
        return true;
    }

    private void scanWordOrMark() {
        char first = code.charAt(start);
        end = start + 1;
        boolean number = Character.isDigit(first)
                || (first == '-' && end < code.length() && Character.isDigit(code.charAt(end)));
        kind = number || Character.isJavaIdentifierStart(first) ? Kind.WORD : Kind.MARK;
        while (kind == Kind.WORD && end < code.length() && continuesWord(code.charAt(end), number)) {
            end += code.charAt(end) == ':' || code.startsWith("->", end) ? 2 : 1;
        }
        end += kind == Kind.MARK && first != ',' && isAt(OPERATOR) ? 1 : 0;
    }

    /** A name goes on through the dots, arrows and double colons that join it to its owner. */
    private boolean continuesWord(char next, boolean number) {
        return Character.isLetterOrDigit(next)
                || next == '_'
                || next == '.'
                || (!number
                        && !isPython
                        && (code.startsWith("->", end) || code.startsWith("::", end))
                        && end + 2 < code.length())
                || (number && (next == '+' || next == '-') && code.charAt(end - 1) == 'e');
    }
}
