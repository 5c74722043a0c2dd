package searchlight.model.output;

import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import searchlight.model.problem.Cost;

/**
 * One entry of a printed value table.
 *
 * @param number infinite for a word such as "None"
 * @param rounding how far the true value may be from the number, given the decimals that were printed
 */
public record PrintedValue(String text, double number, double rounding) {
    /** What courses print for a wall or a cell with no route. */
    public static final int NO_ROUTE = 99;

    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d+(?:\\.(\\d*))?([eE][+-]?\\d{1,3})?");
    private static final Pattern NO_VALUE =
            Pattern.compile("(?i)[+-]?inf(?:inity)?|∞|none|null|nil|nan|wall|#+|x+|-+|█+|");
    private static final double LEAST_ROUNDING = 1e-4;

    public static Optional<PrintedValue> read(String text) {
        Matcher number = NUMBER.matcher(text);
        if (!number.matches()) {
            return Optional.of(new PrintedValue(text, Double.POSITIVE_INFINITY, 0))
                    .filter(any -> NO_VALUE.matcher(text).matches());
        }
        int decimals = number.group(1) == null ? 0 : number.group(1).length();
        double rounding = decimals == 0 ? 0 : Math.pow(10, -decimals) / 2;
        return Optional.of(new PrintedValue(text, Double.parseDouble(text), rounding + LEAST_ROUNDING));
    }

    /** Whether it stands for this cost, in a table whose largest true value is given. */
    public boolean is(long cost, long largest) {
        return cost >= Cost.INFINITE ? saysNoRoute(largest) : Math.abs(number - Cost.toDouble(cost)) <= rounding;
    }

    /** Programs also mark such cells with 999 and the like, which no true value can be mistaken for. */
    boolean saysNoRoute(long largest) {
        return number == -1 || number == NO_ROUTE || number > Math.max(NO_ROUTE, Cost.toDouble(largest) + 1);
    }
}
