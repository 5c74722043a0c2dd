package searchlight.model.formula;

import com.ezylang.evalex.config.ExpressionConfiguration;
import com.ezylang.evalex.config.MapBasedFunctionDictionary;
import com.ezylang.evalex.functions.FunctionIfc;
import com.ezylang.evalex.functions.basic.AbsFunction;
import com.ezylang.evalex.functions.basic.MaxFunction;
import com.ezylang.evalex.operators.OperatorIfc;
import com.ezylang.evalex.parser.ASTNode;
import com.ezylang.evalex.parser.ParseException;
import com.ezylang.evalex.parser.ShuntingYardConverter;
import com.ezylang.evalex.parser.Token;
import com.ezylang.evalex.parser.Tokenizer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Words;

/** Reads a formula with EvalEx, and refuses, at the right character, what EvalEx would let through or could not place. */
final class FormulaParser {
    private static final int DEEPEST = 50;
    private static final Pattern STRANGER = Pattern.compile("[^A-Za-z0-9_ .,()+*/%^-]");
    private static final Pattern NUMBER = Pattern.compile("(\\d+\\.?\\d*|\\.\\d+)([eE][+-]?\\d+)?");
    private static final ExpressionConfiguration LANGUAGE = language();

    private final String text;

    FormulaParser(String text) {
        this.text = text;
    }

    /** EvalEx only counts each function's arguments here. {@link Term} does the arithmetic. */
    private static ExpressionConfiguration language() {
        MapBasedFunctionDictionary functions = new MapBasedFunctionDictionary();
        for (String name : Formula.FUNCTIONS) {
            FunctionIfc shape = name.equals("min") || name.equals("max") ? new MaxFunction() : new AbsFunction();
            functions.addFunction(name, shape);
        }
        return ExpressionConfiguration.builder()
                .functionDictionary(functions)
                .structuresAllowed(false)
                .powerOfPrecedence(OperatorIfc.OPERATOR_PRECEDENCE_POWER_HIGHER)
                .build();
    }

    ASTNode tree() {
        Matcher stranger = STRANGER.matcher(text);
        if (stranger.find()) {
            throw new FormulaException(
                    text,
                    stranger.start(),
                    stranger.end(),
                    "This character has no meaning here. The operators are + - * / ^ and %.");
        }
        checkBrackets();
        // Python's ** becomes ^ and a space, so that every character keeps its position in error messages.
        String spelt = text.replace("**", "^ ");
        try {
            List<Token> tokens = new Tokenizer(spelt, LANGUAGE).parse();
            checkOrder(tokens);
            return new ShuntingYardConverter(spelt, tokens, LANGUAGE).toAbstractSyntaxTree();
        } catch (ParseException mistake) {
            throw at(mistake.getStartPosition(), mistake.getTokenString(), inOurWords(mistake));
        }
    }

    FormulaException at(Token token, String reason) {
        return at(token.getStartPosition(), token.getValue(), reason);
    }

    private FormulaException at(int position, String word, String reason) {
        int from = Math.max(0, Math.min(position, text.length()) - 1);
        return new FormulaException(text, from, Math.min(text.length(), from + word.length()), reason);
    }

    private static String inOurWords(ParseException mistake) {
        String message = String.valueOf(mistake.getMessage());
        String word = Words.quote(mistake.getTokenString());
        if (message.startsWith("Undefined function")) {
            return "There is no function " + word + ". Use " + Words.list(Formula.FUNCTIONS, "or") + ".";
        }
        if (message.startsWith("Too many parameters")) {
            return word + " takes one value.";
        }
        return mistake.getTokenString().matches("[0-9.].*") ? word + " is not a number." : missingBefore(word);
    }

    private static String missingBefore(String word) {
        return "A number or a name is missing before " + word + ".";
    }

    private void checkBrackets() {
        Deque<Integer> open = new ArrayDeque<>();
        for (int index = 0; index < text.length(); index++) {
            if (text.charAt(index) == '(') {
                open.push(index);
            } else if (text.charAt(index) == ')' && open.poll() == null) {
                throw at(index + 1, ")", "This bracket was never opened.");
            }
            if (open.size() > DEEPEST) {
                throw at(index + 1, "(", "Brackets may be at most " + DEEPEST + " deep.");
            }
        }
        if (!open.isEmpty()) {
            throw at(open.peek() + 1, "(", "This bracket is never closed.");
        }
    }

    /** Values and operators must take turns, and commas belong to functions. */
    private void checkOrder(List<Token> tokens) {
        Deque<Boolean> bracketIsCall = new ArrayDeque<>();
        boolean wantsValue = true;
        Token previous = null;
        for (Token token : tokens) {
            Token.TokenType type = token.getType();
            boolean followsValue = type == Token.TokenType.INFIX_OPERATOR
                    || type == Token.TokenType.COMMA
                    || type == Token.TokenType.BRACE_CLOSE;
            if (followsValue == wantsValue) {
                String word = Words.quote(token.getValue());
                throw at(
                        token,
                        wantsValue
                                ? missingBefore(word)
                                : "An operator such as + or * is missing before " + word + ".");
            }
            if (type == Token.TokenType.BRACE_OPEN) {
                bracketIsCall.push(previous != null && previous.getType() == Token.TokenType.FUNCTION);
            } else if (type == Token.TokenType.BRACE_CLOSE) {
                bracketIsCall.pop();
            }
            checkToken(token, previous, Boolean.TRUE.equals(bracketIsCall.peek()));
            wantsValue = type != Token.TokenType.BRACE_CLOSE
                    && type != Token.TokenType.NUMBER_LITERAL
                    && type != Token.TokenType.VARIABLE_OR_CONSTANT;
            previous = token;
        }
        if (wantsValue && previous != null) {
            throw at(previous, "A number or a name is missing after " + Words.quote(previous.getValue()) + ".");
        }
    }

    private void checkToken(Token token, @Nullable Token previous, boolean inCall) {
        Token.TokenType type = token.getType();
        if (type == Token.TokenType.COMMA && !inCall) {
            throw at(token, "A comma belongs between the values of min or max. Write decimals as 1.5.");
        }
        if (type == Token.TokenType.NUMBER_LITERAL
                && !NUMBER.matcher(token.getValue()).matches()) {
            throw at(token, "This is not a number.");
        }
        // EvalEx would apply the power before it had read the exponent.
        if (type == Token.TokenType.PREFIX_OPERATOR
                && previous != null
                && previous.getValue().equals("^")) {
            throw at(token, "Put an exponent with a sign in brackets, as in 2^(-1).");
        }
    }
}
