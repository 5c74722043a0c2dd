package searchlight.format.code;

import java.util.ArrayList;
import java.util.List;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.format.text.Quoting;
import searchlight.format.text.SourceText;

/** Reads the values of one source file. It stops for good after more tokens than the largest graph has. */
final class LiteralParser {
    private static final int MOST_TOKENS = 600_000;

    private final String content;
    private CodeScanner code;
    private int tokens;
    private int end;

    LiteralParser(String content) {
        this.content = content;
        code = new CodeScanner(content, content.length());
    }

    boolean isSpent() {
        return tokens > MOST_TOKENS;
    }

    Literal at(int offset) {
        code = new CodeScanner(content, offset);
        Literal value = value(0);
        return code.isMark("+*/-") && !code.isFirstOnLine() ? computed(value.start()) : value;
    }

    private void advance() {
        end = code.end();
        tokens++;
        code.advance();
    }

    private Literal computed(int start) {
        return new Literal(Literal.Kind.COMPUTED, "", start, Math.max(start, end), List.of());
    }

    private Literal value(int depth) {
        int start = code.start();
        if (code.opens()) {
            return group("", start, depth);
        }
        if (code.kind() == CodeScanner.Kind.MARK
                || code.kind() == CodeScanner.Kind.END
                || code.isBlock()
                || code.textLength() > Line.HEAD) {
            return computed(start);
        }
        Literal word = word();
        if (word.kind() != Literal.Kind.NAME) {
            return word;
        }
        if (word.text().equals("new") && code.kind() == CodeScanner.Kind.WORD) {
            word = word();
            while (!isSpent() && (code.isMark("<>[],") || code.kind() == CodeScanner.Kind.WORD)) {
                advance();
            }
            return code.opens() ? group(code.isMark("(") ? word.text() : "", start, depth) : computed(start);
        }
        return code.isMark("(") && !code.isFirstOnLine() ? group(word.text(), start, depth) : word;
    }

    private Literal word() {
        boolean quoted = code.kind() == CodeScanner.Kind.STRING;
        String text = code.text();
        Literal word = new Literal(
                quoted
                        ? Literal.Kind.STRING
                        : Field.isNumber(text.replaceFirst("[fFdL]$", "")) ? Literal.Kind.NUMBER : Literal.Kind.NAME,
                quoted && text.contains("\\")
                        ? Quoting.unquoted('"' + text + '"').orElse(text)
                        : !quoted && text.matches("-?[\\d.]+[fFdL]") ? text.substring(0, text.length() - 1) : text,
                code.textStart(),
                code.end(),
                List.of());
        advance();
        return word;
    }

    private Literal group(String callee, int start, int depth) {
        List<Literal.Item> items = new ArrayList<>();
        boolean comprehension = false;
        advance();
        while (!code.closes()) {
            if (code.kind() == CodeScanner.Kind.END || isSpent() || depth > SourceText.DEEPEST) {
                return computed(start);
            }
            Literal key = null;
            Literal value = value(depth + 1);
            if (code.isMark(":=")) {
                advance();
                key = value;
                value = value(depth + 1);
            }
            // MATLAB and NumPy's printing put only spaces between items.
            boolean spaced = (value.isNumber() || value.isString())
                    && (code.kind() == CodeScanner.Kind.STRING
                            || Field.isNumber(code.text()) && !code.text().startsWith("-"));
            if (!code.isMark(",;") && !code.closes() && !spaced) {
                comprehension |= skipItem();
                value = computed(value.start());
            }
            items.add(new Literal.Item(key, value));
            while (code.isMark(",;")) {
                advance();
            }
        }
        advance();
        return comprehension ? computed(start) : new Literal(Literal.Kind.GROUP, callee, start, end, items);
    }

    /** Returns whether it held a "for". */
    private boolean skipItem() {
        boolean loop = false;
        for (int depth = 0;
                code.kind() != CodeScanner.Kind.END && !isSpent() && (depth > 0 || !code.isMark(",)]}"));
                advance()) {
            loop |= depth == 0
                    && code.kind() == CodeScanner.Kind.WORD
                    && code.text().equals("for");
            depth += (code.opens() ? 1 : 0) - (code.closes() ? 1 : 0);
        }
        return loop;
    }
}
