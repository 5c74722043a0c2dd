package searchlight.format.code;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import searchlight.format.text.SourceText;
import searchlight.model.graph.Graph;
import searchlight.model.grid.Grid;
import searchlight.model.option.Words;

/** Groups tokens into phrases, statements and blocks. A block is found by its braces or, where it has none, by its indentation. */
final class CodeParser {
    /** More than the largest graph has. From here on, long rows of cells are not kept as phrases. */
    private static final int MOST_KEPT_TOKENS = 300_000;

    private static final int MOST_TOKENS = 1_000_000;
    private static final int MOST_STATEMENTS = 20_000;
    private static final Pattern LONG_ROW = Pattern.compile("[\\[{(][^\\[\\]{}():]{64,}+[\\]})]");
    private static final Pattern OPENING = Pattern.compile("[\\[{(]");
    private static final Pattern CLOSING = Pattern.compile("[\\]})]");

    /** The brackets after these words are no call and no subscript. */
    private static final Pattern KEYWORD = Pattern.compile("return|yield|in|and|or|not|is|" + Statement.CONTROL);

    /** A brace that opens data and not a block: a number, another brace or a quoted item follows it. */
    private static final Pattern DATA = Pattern.compile("\\{\\s*+([{\\d]|[\"'][^\"'\\n]*+[\"']\\s*+[:,])");

    /** A line that begins so ends any open brackets, so that one misread bracket does not swallow the rest of the file. */
    private static final Pattern NEW_STATEMENT = Pattern.compile("(?<=[\\r\\n])(def |class |[\\w.]++ = )");

    private final SourceText text;
    private final Tokens tokens;
    private int count;
    private int statementCount;
    private int end;

    private CodeParser(SourceText text) {
        this.text = text;
        tokens = new Tokens(text.content());
    }

    static List<Statement> statements(SourceText text) {
        CodeParser parser = new CodeParser(text);
        List<Statement> all = new ArrayList<>();
        while (!parser.atEnd()) {
            all.addAll(parser.block(-1, 0));
            parser.take();
        }
        return all;
    }

    private boolean atEnd() {
        return tokens.next().kind() == Phrase.Kind.END;
    }

    private Phrase take() {
        Phrase taken = tokens.next();
        if (++count > MOST_TOKENS) {
            throw text.error(
                    taken.start(),
                    "There is too much data here. A map has at most " + Grid.LONGEST_SIDE
                            + " rows and columns, and a graph has at most " + Words.count(Graph.MOST_VERTICES, "vertex")
                            + ".");
        }
        end = taken.end();
        tokens.moveTo(end);
        return taken;
    }

    private void checkDepth(int depth) {
        if (depth > SourceText.DEEPEST) {
            throw text.error(
                    end,
                    "Brackets are nested more than " + SourceText.DEEPEST + " deep here. A grid needs two levels.");
        }
    }

    /** The statements up to a closing brace, or to a line that is indented no further than {@code outerIndent}. */
    private List<Statement> block(int outerIndent, int depth) {
        checkDepth(depth);
        List<Statement> statements = new ArrayList<>();
        while (!atEnd() && !tokens.next().is("}") && (!tokens.isFirstOnLine() || tokens.indent() > outerIndent)) {
            if (++statementCount > MOST_STATEMENTS) {
                throw text.error(
                        tokens.next().start(),
                        "A program has at most " + Words.count(MOST_STATEMENTS, "statement")
                                + ". Keep the data in a file of its own.");
            }
            int indent = tokens.indent();
            List<Phrase> phrases = phrases(count == 0, depth);
            boolean conditional = !phrases.isEmpty() && phrases.get(0).text().startsWith("#if");
            List<Statement> body = List.of();
            if (conditional || tokens.next().is("{")) {
                if (!conditional) {
                    take();
                }
                body = block(-1, depth + 1);
                take();
            } else if (phrases.isEmpty()) {
                take();
            } else if (Statement.isHeader(phrases)) {
                body = block(indent, depth + 1);
            }
            statements.addAll(phrases.isEmpty() ? body : List.of(new Statement(phrases, body)));
        }
        return statements;
    }

    /** Stops before the semicolon, the brace or the line that ends the statement. A JSON file begins with a value. */
    private List<Phrase> phrases(boolean isFirst, int depth) {
        List<Phrase> phrases = new ArrayList<>();
        boolean hasValue = isFirst && tokens.next().is(OPENING);
        while (!atEnd()
                && !tokens.next().is(";")
                && !tokens.next().is(CLOSING)
                && (phrases.isEmpty() || !ends(phrases))) {
            if (tokens.next().is("{") && opensBlock(phrases, hasValue)) {
                break;
            }
            phrases.add(phrase(depth));
            hasValue |= phrases.get(phrases.size() - 1).is(Statement.ASSIGNMENT)
                    || phrases.get(0).is("return");
        }
        return phrases;
    }

    /** A brace after a call or an arrow opens a block. Any other does too, unless it follows "=" or "return", or matches {@link #DATA}. */
    private boolean opensBlock(List<Phrase> before, boolean valueIsDue) {
        Phrase last = before.isEmpty() ? tokens.next() : before.get(before.size() - 1);
        if (last.isCall() || last.is("=>") || last.is("(")) {
            return true;
        }
        return !valueIsDue && tokens.lookingAt(DATA).isEmpty();
    }

    private boolean ends(List<Phrase> phrases) {
        Phrase last = phrases.get(phrases.size() - 1);
        if (Statement.isHeader(phrases)) {
            boolean complete = (phrases.size() == 2 && last.is("(")) || (phrases.size() == 1 && last.is("else"));
            return last.is(":")
                    || tokens.isFirstOnLine()
                    || (complete
                            && tokens.next().isName()
                            && (!tokens.next().is(KEYWORD) || tokens.next().is("return")));
        }
        boolean goesOn = last.is("=")
                || last.is(",")
                || last.is("+")
                || last.is("-")
                || tokens.next().is("{");
        return new Statement(phrases, List.of()).isFact() || (tokens.isFirstOnLine() && !goesOn);
    }

    private Phrase phrase(int depth) {
        if (tokens.next().is(OPENING)) {
            return brackets(depth + 1);
        }
        Phrase word = take();
        List<Phrase> steps = new ArrayList<>();
        while (word.isName()
                && !word.is(KEYWORD)
                && (tokens.next().kind() == Phrase.Kind.MEMBER
                        || (!tokens.isFirstOnLine()
                                && (tokens.next().is("(") || tokens.next().is("["))))) {
            steps.add(phrase(depth));
        }
        return steps.isEmpty() ? word : new Phrase(word.kind(), word.text(), word.start(), end, steps);
    }

    /** Brackets that are never closed come back as a bare mark. */
    private Phrase brackets(int depth) {
        checkDepth(depth);
        Optional<MatchResult> longRow = count > MOST_KEPT_TOKENS ? tokens.lookingAt(LONG_ROW) : Optional.empty();
        Phrase opening = take();
        if (longRow.isPresent()) {
            end = longRow.get().end();
            tokens.moveTo(end);
            return new Phrase(Phrase.Kind.LONG_ROW, "", opening.start(), end, List.of());
        }
        List<Phrase> inside = new ArrayList<>();
        while (!tokens.next().is(CLOSING)) {
            if (atEnd()
                    || (tokens.isFirstOnLine()
                            && tokens.lookingAt(NEW_STATEMENT).isPresent())) {
                return opening;
            }
            inside.add(phrase(depth));
        }
        return new Phrase(Phrase.Kind.BRACKETS, opening.text(), opening.start(), take().end(), inside);
    }
}
