package searchlight.format.code;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import searchlight.format.table.MapMargins;
import searchlight.format.table.Separator;
import searchlight.format.text.Line;

/** Cuts source code into words, strings and marks, passing over comments. It knows just enough of Python, Java and JSON. */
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

    private final String code;
    private Kind kind = Kind.END;
    private int start;
    private int end;
    private int textStart;
    private int textEnd;
    private boolean firstOnLine;

    /** Stands on the first token at or after the offset. */
    CodeScanner(String code, int offset) {
        this.code = code;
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

    int textLength() {
        return textEnd - textStart;
    }

    /** A string's without its quotes. */
    String text() {
        return code.substring(textStart(), textStart() + textLength());
    }

    /** Whether it is a string in the quotes that allow several lines. */
    boolean isBlock() {
        return kind == Kind.STRING && (textStart - start == 3 || code.charAt(start) == '`');
    }

    boolean isProse() {
        return MapMargins.isProse(code.substring(textStart(), textStart() + Math.min(textLength(), Line.HEAD)));
    }

    boolean isMark(String marks) {
        return kind == Kind.MARK && marks.indexOf(code.charAt(start)) >= 0;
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
        firstOnLine = false;
        while (start < code.length()) {
            char first = code.charAt(start);
            if (first == '#' || (first == '%' && beginsStatement()) || (first == '/' && code.startsWith("//", start))) {
                while (start < code.length() && !isLineEnd(code.charAt(start))) {
                    start++;
                }
            } else if (first == '/' && code.startsWith("/*", start)) {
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

    /** There a % begins a comment of MATLAB or Prolog, or a notebook's command. */
    private boolean beginsStatement() {
        return firstOnLine || end == 0 || code.charAt(end - 1) == ';';
    }

    private static boolean isLineEnd(char character) {
        return character == '\n' || character == '\r';
    }

    /** A quote that is not closed on its line is only a mark, as in "don't". */
    private boolean scanString() {
        char quote = code.charAt(start);
        if (quote == '`') {
            int close = code.indexOf('`', start + 1);
            return start > 0 && code.charAt(start - 1) != '`' && close > start + 1 && string(1, close + 1);
        }
        if (!Separator.isQuote(quote)) {
            return false;
        }
        String triple = String.valueOf(quote).repeat(3);
        if (code.startsWith(triple, start)) {
            int close = code.indexOf(triple, start + 3);
            return close >= 0 && string(3, close + 3);
        }
        int at = start + 1;
        while (at < code.length() && !isLineEnd(code.charAt(at))) {
            if (code.charAt(at) == quote || (quote > '\'' && Separator.isQuote(code.charAt(at)))) {
                return string(1, at + 1);
            }
            at += code.charAt(at) == '\\' && at + 1 < code.length() && code.charAt(at + 1) != quote ? 2 : 1;
        }
        return false;
    }

    private boolean string(int quotes, int after) {
        textStart = start + quotes;
        textEnd = after - quotes - (code.startsWith("\\n", after - quotes - 2) ? 2 : 0);
        end = after;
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
            end++;
        }
    }

    private boolean continuesWord(char next, boolean number) {
        return Character.isLetterOrDigit(next)
                || next == '_'
                || next == '.'
                || (number && (next == '+' || next == '-') && code.charAt(end - 1) == 'e');
    }
}
