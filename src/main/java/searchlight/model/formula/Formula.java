package searchlight.model.formula;

import com.ezylang.evalex.parser.ASTNode;
import com.ezylang.evalex.parser.Token;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Function;
import java.util.function.IntToLongFunction;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.search.Budget;
import searchlight.model.search.Cost;
import searchlight.model.search.Heuristic;
import searchlight.model.search.LimitException;

/** A heuristic that the user typed, such as {@code max(dx, dy)}. With several goals, the least of its values counts. */
public final class Formula {
    public static final List<String> FUNCTIONS = List.of("min", "max", "abs", "sqrt", "floor", "ceil");

    private static final int LONGEST = 1000;
    private static final long LARGEST_VALUE = 10_000_000_000L;
    private static final int VALUES_BETWEEN_BUDGET_CHECKS = 4096;

    private final Puzzle puzzle;
    private final Set<Variable> used = EnumSet.noneOf(Variable.class);
    private final Term term;
    private final Term termInDiagonals;
    private boolean tookRootOfTwo;

    private Formula(String text, Puzzle puzzle) {
        this.puzzle = puzzle;
        FormulaParser syntax = new FormulaParser(text);
        ASTNode tree = syntax.tree();
        Function<Token, Variable> lookUp = token -> {
            Variable variable = Variable.offeredBy(puzzle).stream()
                    .filter(offered -> offered.id().equalsIgnoreCase(token.getValue()))
                    .findFirst()
                    .orElseThrow(() -> syntax.at(token, unknown(token, text, puzzle)));
            used.add(variable);
            return variable;
        };
        term = Term.of(tree, lookUp, Math::sqrt);
        termInDiagonals = Term.of(tree, lookUp, this::rootInDiagonals);
    }

    /** The variables that a formula for this puzzle may use. */
    public static List<String> names(Puzzle puzzle) {
        return Variable.offeredBy(puzzle).stream().map(Variable::id).toList();
    }

    /** The formula on one line, or an {@link InputException}. Its values are checked later, since they follow the goal. */
    public static String checked(String text, Puzzle puzzle) {
        if (text.length() > LONGEST) {
            throw new InputException("A formula may have at most " + Words.count(LONGEST, "character")
                    + ". This one has " + Words.number(text.length()) + ".");
        }
        if (text.isBlank()) {
            throw new InputException("The heuristic is empty. " + choices(puzzle));
        }
        String line = text.replaceAll("\\s", " ");
        new Formula(line, puzzle);
        return line.strip();
    }

    /**
     * The formula's value at each open place, as a cost. All are worked out now, so that a bad one is refused here and not
     * in the middle of a search or a drawing.
     */
    public static IntToLongFunction byPlace(String text, Puzzle puzzle, Budget budget) {
        if (puzzle.goals().isEmpty()) {
            throw new InputException("A formula estimates the way to a goal. Place one, or choose another heuristic.");
        }
        long[] costs = new Formula(text, puzzle).costs(budget);
        return place -> costs[place];
    }

    private static String unknown(Token token, String text, Puzzle puzzle) {
        String name = token.getValue();
        if (FUNCTIONS.contains(name.toLowerCase(Locale.ROOT))) {
            return Words.quote(name) + " needs brackets after it.";
        }
        return text.strip().equals(name)
                ? "There is no heuristic " + Words.quote(name) + " here. " + choices(puzzle)
                : "There is no name " + Words.quote(name) + " here. Use " + Words.list(names(puzzle), "or") + ".";
    }

    private static String choices(Puzzle puzzle) {
        return "Choose "
                + Words.list(puzzle.heuristics().stream().map(Named::id).toList(), "or") + ", or write a formula in "
                + Words.list(names(puzzle), "and") + ".";
    }

    private long[] costs(Budget budget) {
        Heuristic own = puzzle instanceof RoutePuzzle route && used.contains(Variable.H)
                ? route.heuristic(Heuristic.DEFAULT.id(), budget)
                : Heuristic.ZERO;
        List<int[]> goals = puzzle.goals().stream().map(this::xyz).toList();
        double[] variables = new double[Variable.values().length];
        long[] costs = new long[puzzle.placeCount()];
        long worked = 0;
        for (int place = 0; place < costs.length; place++) {
            if (puzzle.isOpen(place)) {
                int[] at = xyz(place);
                variables[Variable.H.ordinal()] = Cost.toDouble(own.estimate(place));
                costs[place] = Cost.INFINITE;
                for (int[] goal : goals) {
                    if (++worked % VALUES_BETWEEN_BUDGET_CHECKS == 0 && budget.isSpent(0)) {
                        throw new LimitException("The formula's values are not finished. " + budget.explanation());
                    }
                    measure(at, goal, variables);
                    costs[place] = Math.min(costs[place], cost(value(variables), place));
                }
            }
        }
        return costs;
    }

    /** The root of 2 is the one that diagonal moves cost, so that ties fall as on paper, unless it cancels out. */
    private double value(double[] variables) {
        tookRootOfTwo = false;
        double inDiagonals = termInDiagonals.at(variables);
        if (!tookRootOfTwo) {
            return inDiagonals;
        }
        double exact = term.at(variables);
        // As in (dx + dy) / sqrt(2), where dividing would round the other way.
        int halfDiagonals = Cost.diagonalsIn(Term.dusted(4 * exact * exact));
        if (halfDiagonals > 0 && exact > 0) {
            return Cost.toDouble(Cost.diagonal(Cost.of(halfDiagonals) / 2));
        }
        double thousandths = Term.dusted(exact * 1000);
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

    private static void measure(int[] at, int[] goal, double[] variables) {
        for (int axis = 0; axis < at.length; axis++) {
            variables[Variable.X.ordinal() + axis] = at[axis];
            variables[Variable.DX.ordinal() + axis] = Math.abs(at[axis] - goal[axis]);
        }
        variables[Variable.COL.ordinal()] = variables[Variable.X.ordinal()];
        variables[Variable.ROW.ordinal()] = variables[Variable.Y.ordinal()];
    }

    /** A grid writes its row first, which is y. */
    private int[] xyz(int place) {
        int[] written = puzzle.coordinates(place);
        return written.length == 2 ? new int[] {written[1], written[0]} : written;
    }

    /** Rounds down, except from a hair below a whole number of units, where only the arithmetic's own error put it. */
    private long cost(double value, int place) {
        double units = value * Cost.ONE;
        double nearest = Math.rint(units);
        double rounded = Math.abs(units - nearest) <= 1e-4 + Math.abs(units) * 1e-14 ? nearest : Math.floor(units);
        if (rounded >= 0 && value <= LARGEST_VALUE) {
            return (long) rounded;
        }
        throw new InputException("The formula is " + fault(value) + " at " + puzzle.placeName(place)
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
