package searchlight.model.formula;

import com.ezylang.evalex.parser.ASTNode;
import com.ezylang.evalex.parser.Token;
import java.util.List;
import java.util.Locale;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToIntFunction;

/** A part of a formula, compiled to plain doubles: a map asks for it millions of times, too often for EvalEx's decimals. */
@FunctionalInterface
interface Term {
    /** A value this near a whole number missed it only by rounding, as 0.1 * 3 * 10 does. */
    double ROUNDING_ERROR = 1e-9;

    /** {@code variables} holds the values of the formula's names, in order. */
    double at(double[] variables);

    /** {@code lookUp} gives the index of the variable that a token names, or throws. {@code root} takes square roots. */
    static Term of(ASTNode node, ToIntFunction<Token> lookUp, DoubleUnaryOperator root) {
        Token token = node.getToken();
        if (token.getType() == Token.TokenType.NUMBER_LITERAL) {
            double number = Double.parseDouble(token.getValue());
            return variables -> number;
        }
        if (token.getType() == Token.TokenType.VARIABLE_OR_CONSTANT) {
            int index = lookUp.applyAsInt(token);
            return variables -> variables[index];
        }
        String name = token.getValue().toLowerCase(Locale.ROOT);
        List<ASTNode> parts = node.getParameters();
        Term term = of(parts.get(0), lookUp, root);
        for (ASTNode part : parts.subList(1, parts.size())) {
            term = joined(name, term, of(part, lookUp, root), root);
        }
        return parts.size() == 1 ? applied(name, term, root) : term;
    }

    private static Term applied(String name, Term term, DoubleUnaryOperator root) {
        return switch (name) {
            case "-" -> variables -> -term.at(variables);
            case "abs" -> variables -> Math.abs(term.at(variables));
            case "sqrt" -> variables -> root.applyAsDouble(snappedToWhole(term.at(variables)));
            case "floor" -> variables -> Math.floor(snappedToWhole(term.at(variables)));
            case "ceil" -> variables -> Math.ceil(snappedToWhole(term.at(variables)));
            default -> term; // A plus sign, or the least or most of one value.
        };
    }

    private static Term joined(String name, Term left, Term right, DoubleUnaryOperator root) {
        return switch (name) {
            case "+" -> variables -> left.at(variables) + right.at(variables);
            case "-" -> variables -> left.at(variables) - right.at(variables);
            case "*" -> variables -> left.at(variables) * right.at(variables);
            case "/" -> variables -> left.at(variables) / right.at(variables);
            case "%" -> variables -> remainder(left.at(variables), right.at(variables));
            case "^" -> variables -> power(left.at(variables), right.at(variables), root);
            case "min" -> variables -> Math.min(left.at(variables), right.at(variables));
            case "max" -> variables -> Math.max(left.at(variables), right.at(variables));
            default -> throw new IllegalArgumentException("No operator " + name);
        };
    }

    private static double power(double base, double exponent, DoubleUnaryOperator root) {
        return exponent == 0.5 ? root.applyAsDouble(base) : Math.pow(base, exponent);
    }

    /** With the divisor's sign, as in Python. */
    private static double remainder(double dividend, double divisor) {
        return dividend - divisor * Math.floor(snappedToWhole(dividend / divisor));
    }

    static double snappedToWhole(double value) {
        return Math.abs(value - Math.rint(value)) < ROUNDING_ERROR ? Math.rint(value) : value;
    }
}
