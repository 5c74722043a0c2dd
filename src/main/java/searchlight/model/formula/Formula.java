package searchlight.model.formula;

import com.ezylang.evalex.parser.ASTNode;
import com.ezylang.evalex.parser.Token;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.ToIntFunction;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;

/** A heuristic that the user typed, as arithmetic on named variables. One thread may use it at a time. */
public final class Formula {
    public static final List<String> FUNCTIONS = List.of("min", "max", "abs", "sqrt", "floor", "ceil");

    private static final int LONGEST = 1000;
    private static final long LARGEST_VALUE = 10_000_000_000L;

    private final Set<String> used = new HashSet<>();
    private final Term term;
    private final Term termInDiagonals;
    private boolean tookRootOfTwo;

    /** {@code text} has passed {@link #checked}. */
    public Formula(String text, List<String> names) {
        this(text, names, List.of());
    }

    private Formula(String text, List<String> names, List<Named> heuristics) {
        FormulaParser syntax = new FormulaParser(text);
        ASTNode tree = syntax.tree();
        ToIntFunction<Token> lookUp = token -> {
            int index = names.indexOf(token.getValue().toLowerCase(Locale.ROOT));
            if (index < 0) {
                throw syntax.at(token, unknown(token.getValue(), text, names, heuristics));
            }
            used.add(names.get(index));
            return index;
        };
        term = Term.of(tree, lookUp, Math::sqrt);
        termInDiagonals = Term.of(tree, lookUp, this::rootInDiagonals);
    }

    /** The formula on one line, or an {@link InputException}. Its values are checked later, since they follow the goal. */
    public static String checked(String text, List<String> names, List<Named> heuristics) {
        if (text.length() > LONGEST) {
            throw new InputException("A formula may have at most " + Words.count(LONGEST, "character")
                    + ". This one has " + Words.number(text.length()) + ".");
        }
        if (text.isBlank()) {
            throw new InputException("The heuristic is empty. " + choices(names, heuristics));
        }
        String line = text.replaceAll("\\s", " ");
        new Formula(line, names, heuristics);
        return line.strip();
    }

    public boolean uses(String name) {
        return used.contains(name);
    }

    private static String unknown(String name, String text, List<String> names, List<Named> heuristics) {
        if (FUNCTIONS.contains(name.toLowerCase(Locale.ROOT))) {
            return Words.quote(name) + " needs brackets after it.";
        }
        return text.strip().equals(name)
                ? "There is no heuristic " + Words.quote(name) + " here. " + choices(names, heuristics)
                : "There is no name " + Words.quote(name) + " here. Use " + Words.list(names, "or") + ".";
    }

    private static String choices(List<String> names, List<Named> heuristics) {
        return "Choose "
                + Words.list(heuristics.stream().map(Named::id).toList(), "or") + ", or write a formula in "
                + Words.list(names, "and") + ".";
    }

    /**
     * The formula's value, with √2 rounded as the cost of a diagonal move is, so that the two tie as they do on paper.
     * Where the root cancels out, as in {@code sqrt(2) * sqrt(2)}, the exact value is used.
     */
    private double value(double[] variables) {
        tookRootOfTwo = false;
        double inDiagonals = termInDiagonals.at(variables);
        if (!tookRootOfTwo) {
            return inDiagonals;
        }
        double exact = term.at(variables);
        // A multiple of half a diagonal, such as (dx + dy) / sqrt(2). Dividing by a root that was rounded up would make
        // it too small to tie.
        int halfDiagonals = Cost.diagonalsIn(Term.snappedToWhole(4 * exact * exact));
        if (halfDiagonals > 0 && exact > 0) {
            return Cost.toDouble(Cost.diagonal(Cost.of(halfDiagonals) / 2));
        }
        double thousandths = Term.snappedToWhole(exact * 1000);
        boolean cancels = thousandths == Math.rint(thousandths);
        boolean onlyRounded = Math.abs(inDiagonals - exact) < exact * 1e-6;
        return onlyRounded && !cancels ? inDiagonals : exact;
    }

    private double rootInDiagonals(double square) {
        int diagonals = Cost.diagonalsIn(square);
        if (diagonals == 0) {
            return Math.sqrt(square);
        }
        tookRootOfTwo = true;
        return Cost.toDouble(Cost.diagonal(Cost.of(diagonals)));
    }

    /**
     * The cost at a state, given the variables' values in the order of their names. It is rounded down, unless only
     * floating-point error has left it just below a whole number of units.
     */
    public long cost(double[] variables, int state, IntFunction<String> stateName) {
        double value = value(variables);
        double units = value * Cost.ONE;
        double nearest = Math.rint(units);
        double rounded = Math.abs(units - nearest) <= 1e-4 + Math.abs(units) * 1e-14 ? nearest : Math.floor(units);
        if (rounded >= 0 && value <= LARGEST_VALUE) {
            return (long) rounded;
        }
        throw new InputException("The formula is " + fault(value) + " at " + stateName.apply(state)
                + ". An estimate must be a number from 0 to " + Words.number(LARGEST_VALUE) + ".");
    }

    private static String fault(double value) {
        if (Double.isNaN(value)) {
            return "undefined";
        }
        if (Double.isInfinite(value)) {
            return "infinite";
        }
        return value < 0 ? "negative" : "too large";
    }
}
