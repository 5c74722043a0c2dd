package searchlight.format.code;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.text.SourceText;

/**
 * One statement of a program, and the blocks that it stands in. Blocks are found by indentation, which every language has.
 *
 * @param function where the function that holds it begins; {@link #TOP} outside any, or in {@code main}
 * @param controls the loops and conditions round it in that function, outermost first
 */
record Statement(List<Literal> terms, int function, List<Statement> controls) {
    static final int TOP = -1;

    private static final Pattern CONTROL =
            Pattern.compile("for|foreach|while|do|if|elif|elseif|else|switch|case|except|catch");
    private static final Pattern FUNCTION = Pattern.compile("def|function|func|fun|fn|=>");
    private static final int TAB_WIDTH = 4;

    private record Block(int indent, Statement inside) {}

    static List<Statement> allIn(SourceText text) {
        CodeScanner code = new CodeScanner(text.content());
        LiteralParser parser = new LiteralParser(text, code);
        List<Statement> statements = new ArrayList<>();
        Deque<Block> blocks = new ArrayDeque<>(List.of(new Block(-1, new Statement(List.of(), TOP, List.of()))));
        int indent = 0;
        while (code.kind() != CodeScanner.Kind.END) {
            indent = code.isFirstOnLine() ? code.indent(TAB_WIDTH) : indent;
            List<Literal> terms = terms(code, parser, statements.isEmpty());
            if (terms.isEmpty()) {
                indent -= code.isMark("}") ? 1 : 0;
                code.advance();
                continue;
            }
            while (blocks.size() > 1 && blocks.getFirst().indent() >= indent) {
                blocks.removeFirst();
            }
            Statement outer = blocks.getFirst().inside();
            Statement statement = new Statement(terms, outer.function, outer.controls);
            statements.add(statement);
            if (statement.isHeader() || code.isMark("{")) {
                blocks.addFirst(new Block(indent++, statement.inside()));
            }
        }
        return statements;
    }

    /** Stops before the semicolon, the brace or the line that ends the statement. */
    private static List<Literal> terms(CodeScanner code, LiteralParser parser, boolean isFirst) {
        List<Literal> terms = new ArrayList<>();
        boolean hasValue = isFirst && code.opens();
        while (code.kind() != CodeScanner.Kind.END && !code.isMark(";") && !code.closes()) {
            Literal last = terms.isEmpty() ? null : terms.get(terms.size() - 1);
            boolean afterHeader = last != null && (last.isCall() || last.isMark("=>"));
            if (code.isMark("{") ? afterHeader || !(hasValue || code.opensData()) : last != null && ends(terms, code)) {
                break;
            }
            terms.add(parser.term(0));
            hasValue |= terms.get(terms.size() - 1).text().matches("=|return");
        }
        return terms;
    }

    private static boolean ends(List<Literal> terms, CodeScanner next) {
        Literal first = terms.get(0);
        Literal last = terms.get(terms.size() - 1);
        if (isKeyword(first, CONTROL) || isKeyword(first, FUNCTION)) {
            boolean inBrackets = first.isCall()
                    && terms.size() == 1
                    && next.kind() == CodeScanner.Kind.WORD
                    && !next.text().matches("in|and|or|is|not");
            return last.isMark(":") || inBrackets || next.isFirstOnLine();
        }
        boolean fact = terms.size() == 2 && first.isCall() && last.isMark(".") && next.start() > last.end();
        return fact
                || (next.isFirstOnLine()
                        && !(last.kind() == Literal.Kind.MARK && last.text().matches("[=,+]")));
    }

    private static boolean isKeyword(Literal term, Pattern keywords) {
        return !term.isString() && keywords.matcher(term.text()).matches();
    }

    boolean isHeader() {
        return isKeyword(terms.get(0), CONTROL) || isKeyword(terms.get(0), FUNCTION);
    }

    /** Holds the function and the controls of the statements under this one. */
    private Statement inside() {
        if (mentions("main|__name__")) {
            return this;
        }
        if (isKeyword(terms.get(0), CONTROL)) {
            return new Statement(
                    List.of(),
                    function,
                    Stream.concat(controls.stream(), Stream.of(this))
                            .limit(SourceText.DEEPEST)
                            .toList());
        }
        boolean isFunction =
                terms.stream().anyMatch(term -> term.isCall() || isKeyword(term, FUNCTION)) && !mentions("try|class");
        return isFunction ? new Statement(List.of(), start(), List.of()) : this;
    }

    int start() {
        return terms.get(0).start();
    }

    int end() {
        return terms.get(terms.size() - 1).end();
    }

    /** Whether any of its names matches. */
    boolean mentions(String names) {
        Pattern pattern = Pattern.compile(names);
        return terms.stream().flatMap(Literal::all).anyMatch(term -> isKeyword(term, pattern));
    }

    /** Whether a loop or a condition round it has a name that matches, other than the variables of Python's "for". */
    boolean isUnder(String names) {
        return controls.stream()
                .map(control -> new Statement(
                        control.terms.subList(control.wordIn() + 1, control.terms.size()), function, List.of()))
                .anyMatch(control -> control.mentions(names));
    }

    /** The index of "in" in "for row in grid:", or -1 in any other statement. */
    private int wordIn() {
        return terms.get(0).text().equals("for")
                ? terms.stream().map(Literal::text).toList().indexOf("in")
                : -1;
    }

    /** What this loop goes through, as "grid" in "for row in grid:". */
    Optional<Literal> source() {
        return terms.stream().skip(wordIn() + 1L).findFirst().filter(unused -> wordIn() > 0);
    }

    /** What a loop round it takes the variable's values from. */
    Optional<Literal> sourceOf(String variable) {
        return controls.stream()
                .filter(loop -> loop.terms.stream()
                        .limit(loop.wordIn() + 1L)
                        .anyMatch(term -> term.text().equals(variable)))
                .flatMap(loop -> loop.source().stream())
                .findFirst();
    }

    /** Whether it is sure to run, once, if the other has. */
    boolean follows(Statement other) {
        return function == other.function
                && (controls.isEmpty()
                        || other.controls.stream()
                                .anyMatch(control -> control.start()
                                        == controls.get(controls.size() - 1).start()));
    }

    /** The index of its = or +=, or of the colon in {@code start: [0, 0]}; -1 if it has none. */
    int assignmentSign() {
        return IntStream.range(1, terms.size() - 1)
                .filter(at -> terms.get(at).kind() == Literal.Kind.MARK
                        && terms.get(at).text().matches("[-+*/|]?="))
                .findFirst()
                .orElse(terms.size() > 2 && terms.get(1).isMark(":") ? 1 : -1);
    }

    /** The call that it makes, if that is all that it does. */
    Optional<Literal> call() {
        boolean alone =
                terms.size() == 1 || isFact() || terms.get(terms.size() - 2).isMark(".");
        return Optional.of(terms.get(isFact() ? 0 : terms.size() - 1)).filter(term -> alone && term.isCall());
    }

    /** A Prolog fact, such as {@code road(a, b, 3).} */
    boolean isFact() {
        return terms.size() == 2 && terms.get(0).isCall() && terms.get(1).isMark(".");
    }
}
