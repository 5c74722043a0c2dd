package searchlight.model.formula;

import java.util.List;
import java.util.Locale;
import java.util.function.IntFunction;
import java.util.function.IntToLongFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import searchlight.model.option.InputException;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.LimitException;
import searchlight.model.problem.Places;
import searchlight.model.run.Budget;

/** A formula in a place's coordinates, such as {@code max(dx, dy)}. With several goals, the least of its values counts. */
public final class PlaceFormula {
    private static final int VALUES_BETWEEN_BUDGET_CHECKS = 4096;

    private PlaceFormula() {}

    /** The variables on offer. {@code hasDefault} adds h, the default heuristic's value at the place. */
    public static List<String> names(Places places, boolean hasDefault) {
        return Variable.offeredBy(places, hasDefault).stream().map(Variable::id).toList();
    }

    /** What one of the {@link #names} stands for. */
    public static String meaningOf(String name) {
        return Variable.valueOf(name.toUpperCase(Locale.ROOT)).meaning();
    }

    /**
     * The formula's value at each open place, as a cost. All are worked out now, so that a bad one is refused here and not
     * in the middle of a search or a drawing. {@code defaultHeuristic} is asked for only if the formula uses h.
     */
    public static IntToLongFunction costs(
            String text, Places places, Supplier<Heuristic> defaultHeuristic, Budget budget) {
        if (places.goals().isEmpty()) {
            throw new InputException("A formula estimates the way to a goal. Place one, or choose another heuristic.");
        }
        List<Variable> offered = Variable.offeredBy(places, true);
        Formula formula = new Formula(text, names(places, true));
        Heuristic own = formula.uses(Variable.H.id()) ? defaultHeuristic.get() : Heuristic.ZERO;
        int[] used = IntStream.range(0, offered.size())
                .filter(index -> formula.uses(offered.get(index).id()))
                .toArray();
        List<int[]> goals =
                places.goals().stream().map(goal -> xyz(places, goal)).toList();
        IntFunction<String> placeName = places::placeName;
        double[] values = new double[offered.size()];
        long[] costs = new long[places.placeCount()];
        long worked = 0;
        for (int place = 0; place < costs.length; place++) {
            if (places.isOpen(place)) {
                int[] at = xyz(places, place);
                double h = Cost.toDouble(own.estimate(place));
                costs[place] = Cost.INFINITE;
                for (int[] goal : goals) {
                    if (++worked % VALUES_BETWEEN_BUDGET_CHECKS == 0 && budget.isSpent(0)) {
                        throw new LimitException("The formula's values are not finished. " + budget.explanation());
                    }
                    for (int index : used) {
                        values[index] = offered.get(index).value(at, goal, h);
                    }
                    costs[place] = Math.min(costs[place], formula.cost(values, place, placeName));
                }
            }
        }
        return place -> costs[place];
    }

    /** A grid writes its row first, which is y. */
    private static int[] xyz(Places places, int place) {
        int[] written = places.coordinates(place);
        return written.length == 2 ? new int[] {written[1], written[0], 0} : written;
    }
}
