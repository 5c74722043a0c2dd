package searchlight.format.code;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import searchlight.format.text.Field;
import searchlight.format.text.SourceText;
import searchlight.model.graph.Graph;
import searchlight.model.grid.Grid;
import searchlight.model.option.Words;

/** Reads source code a term at a time. A term is a word, a mark, or brackets with all that they hold. */
final class LiteralParser {
    /** More than the largest graph has. From here on, long rows of cells are not kept. */
    private static final int MOST_KEPT_TOKENS = 700_000;

    private static final int MOST_TOKENS = 2_000_000;
    private static final int LONG_ROW = 32;

    /** A line that no brackets go on into, which limits the harm of a bracket that is misread. */
    private static final Pattern NEW_STATEMENT = Pattern.compile("(?<=[\\r\\n])(def |class |[\\w.]++ = )");

    private final SourceText text;
    private final CodeScanner code;
    private int tokens;
    private int end;

    LiteralParser(SourceText text, CodeScanner code) {
        this.text = text;
        this.code = code;
    }

    private void advance() {
        if (++tokens > MOST_TOKENS) {
            throw text.error(
                    code.start(),
                    "There is too much code here. A map has at most " + Grid.LONGEST_SIDE
                            + " rows and columns, and a graph has at most " + Words.count(Graph.MOST_VERTICES, "vertex")
                            + ".");
        }
        end = code.end();
        code.advance();
    }

    Literal term(int depth) {
        int start = code.start();
        if (code.opens()) {
            return group("", start, depth);
        }
        Literal word = word();
        if (word.isName() && word.text().equals("new") && code.kind() == CodeScanner.Kind.WORD) {
            word = word();
            while (code.isMark("<>[]")
                    || (!code.isFirstOnLine() && (code.isMark(",") || code.kind() == CodeScanner.Kind.WORD))) {
                advance();
            }
            return code.isMark("({")
                    ? group(code.isMark("(") ? word.text() : "", start, depth)
                    : Literal.of(Literal.Kind.COMPUTED, "", List.of(word));
        }
        return word.isName()
                        && code.isMark("(")
                        && !code.isFirstOnLine()
                        && !word.text().equals("return")
                ? group(word.text(), start, depth)
                : word;
    }

    private Literal word() {
        String written = code.text();
        Literal.Kind kind = code.kind() == CodeScanner.Kind.STRING ? Literal.Kind.STRING : Literal.Kind.MARK;
        if (code.kind() == CodeScanner.Kind.WORD) {
            String digits = Character.isLetter(written.charAt(0)) || written.length() == 1
                    ? written
                    : written.replaceFirst("[fFdL]$", "");
            kind = Field.isNumber(digits) ? Literal.Kind.NUMBER : Literal.Kind.NAME;
            written = kind == Literal.Kind.NUMBER
                    ? digits
                    : written.replace("->", ".").replace("::", ".");
        }
        Literal word = new Literal(kind, written, code.textStart(), code.end(), List.of());
        advance();
        return word;
    }

    private Literal group(String callee, int start, int depth) {
        if (depth > SourceText.DEEPEST) {
            throw text.error(
                    start,
                    "Brackets are nested more than " + SourceText.DEEPEST + " deep here. A grid needs two levels.");
        }
        boolean square = code.isMark("[");
        List<Literal> terms = new ArrayList<>();
        advance();
        while (!code.closes()) {
            if (code.kind() == CodeScanner.Kind.END || (code.isFirstOnLine() && code.isAt(NEW_STATEMENT))) {
                return new Literal(Literal.Kind.COMPUTED, Literal.UNCLOSED, start, end, List.of());
            }
            if (tokens > MOST_KEPT_TOKENS
                    && depth > 0
                    && terms.size() == LONG_ROW
                    && terms.get(0).isWord()) {
                return longRow(start);
            }
            terms.add(term(depth + 1));
        }
        advance();
        if (terms.stream().anyMatch(term -> term.text().equals("for") && !term.isString())) {
            return new Literal(
                    Literal.Kind.COMPUTED,
                    "",
                    start,
                    end,
                    Literal.of(Literal.Kind.COMPUTED, "", terms).items());
        }
        List<Literal> rows = square ? matlabRows(terms) : List.of();
        return new Literal(
                Literal.Kind.GROUP,
                callee,
                start,
                end,
                rows.size() > 1 ? Literal.of(Literal.Kind.GROUP, "", rows).items() : items(terms));
    }

    private Literal longRow(int start) {
        while (!code.closes() && !code.opens() && code.kind() != CodeScanner.Kind.END) {
            code.advance();
        }
        advance();
        return new Literal(Literal.Kind.LONG_ROW, "", start, end, List.of());
    }

    /** The cells of a long row, scanned again. */
    static List<Literal> cells(SourceText text, Literal row) {
        List<Literal> cells = new ArrayList<>();
        for (CodeScanner code = new CodeScanner(text.content(), row.start(), false);
                code.end() < row.end() && cells.size() <= Grid.LONGEST_SIDE;
                code.advance()) {
            if (code.kind() != CodeScanner.Kind.MARK) {
                cells.add(new Literal(Literal.Kind.STRING, code.text(), code.start(), code.end(), List.of()));
            }
        }
        return cells;
    }

    /**
     * The rows of a MATLAB matrix, which end at semicolons and line ends. A list with commas and no semicolon is not
     * one, and has none.
     */
    private List<Literal> matlabRows(List<Literal> terms) {
        boolean flat = terms.stream().anyMatch(term -> term.isMark(","))
                && terms.stream().noneMatch(term -> term.isMark(";"));
        if (flat
                || !terms.stream()
                        .allMatch(term -> term.isNumber() || term.text().matches("(?i)[,;.]|inf|nan"))) {
            return List.of();
        }
        List<List<Literal>> rows = new ArrayList<>();
        Literal last = null;
        for (Literal cell : terms.stream().filter(Literal::isWord).toList()) {
            String gap = last == null ? ";" : text.content().substring(last.end(), cell.start());
            if (gap.contains(";") || (!gap.contains("...") && (gap.contains("\n") || gap.contains("\r")))) {
                rows.add(new ArrayList<>());
            }
            rows.get(rows.size() - 1).add(cell);
            last = cell;
        }
        return rows.stream()
                .map(row -> Literal.of(Literal.Kind.GROUP, Literal.MATLAB_ROW, row))
                .toList();
    }

    /** The terms between commas, each as one value, with its key if it has one. */
    static List<Literal.Item> items(List<Literal> terms) {
        List<Literal.Item> items = new ArrayList<>();
        int from = 0;
        for (int to = 0; to <= terms.size(); to++) {
            if (to == terms.size() || terms.get(to).isMark(",") || terms.get(to).isMark(";")) {
                addItem(terms.subList(from, to), items);
                from = to + 1;
            }
        }
        return items;
    }

    private static void addItem(List<Literal> terms, List<Literal.Item> items) {
        for (int at = 0; at < terms.size() - 1; at++) {
            if (terms.get(at).isMark(":")
                    || terms.get(at).isMark("=")
                    || terms.get(at).isMark("=>")) {
                items.add(new Literal.Item(terms.get(Math.max(0, at - 1)), value(terms.subList(at + 1, terms.size()))));
                return;
            }
        }
        // MATLAB and NumPy's printing put only spaces between items.
        boolean spaced = IntStream.range(0, terms.size())
                .allMatch(at -> (terms.get(at).isPlain() || terms.get(at).kind() == Literal.Kind.LONG_ROW)
                        && (at == 0 || terms.get(at - 1).end() < terms.get(at).start()));
        (spaced ? terms : List.of(value(terms))).forEach(value -> items.add(new Literal.Item(null, value)));
    }

    static Literal value(List<Literal> terms) {
        if (terms.size() == 2 && terms.get(0).isMark("+") && terms.get(1).isNumber()) {
            return terms.get(1);
        }
        return terms.size() == 1 ? terms.get(0) : Literal.of(Literal.Kind.COMPUTED, "", terms);
    }
}
