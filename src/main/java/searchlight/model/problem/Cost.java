package searchlight.model.problem;

import java.math.BigDecimal;
import java.math.RoundingMode;
import searchlight.model.option.Numbers;

/**
 * Costs are fixed-point longs, so that sums do not depend on their order and ties fall as they do on paper. The unit
 * is decimal because teachers' costs are: three steps of 0.1 equal one of 0.3.
 */
public final class Cost {
    private static final int DECIMALS = 7;
    private static final int SHOWN_DECIMALS = 3;

    public static final long ONE = 10_000_000L;
    /** No route. Two of these can be added without overflow. */
    public static final long INFINITE = Long.MAX_VALUE / 2;

    /** Rounded up, so that no estimate rounded down can exceed it. */
    private static final long ROOT_TWO = 14_142_136L;

    /** Over many more diagonals, their rounding adds up to enough to make the Euclidean distance inconsistent. */
    private static final int MOST_DIAGONALS = 100;

    private Cost() {}

    public static long of(long whole) {
        return whole * ONE;
    }

    /** A move's cost as the user typed it. {@code what} begins the message if it is refused. */
    public static long parse(String what, String text) {
        return of(Numbers.decimal(what, text, 0.001, 1_000_000));
    }

    public static long of(BigDecimal number) {
        return number.movePointRight(DECIMALS).setScale(0, RoundingMode.HALF_UP).longValueExact();
    }

    /** The square root of 2 times the cost, in proportion, so that three diagonals at 1 tie with one at 3. */
    public static long diagonal(long cost) {
        return cost / ONE * ROOT_TWO + (cost % ONE * ROOT_TWO + ONE - 1) / ONE;
    }

    /**
     * How many diagonals of a unit square make up a length, given its square, or 0 if no whole number of them does. A
     * square of 50 gives 5, since √50 is 5 × √2. Such a length must be rounded as diagonal moves are, or it would not
     * tie with them.
     */
    public static int diagonalsIn(double square) {
        double diagonals = Math.rint(Math.sqrt(square / 2));
        return diagonals <= MOST_DIAGONALS && 2 * diagonals * diagonals == square ? (int) diagonals : 0;
    }

    public static double toDouble(long cost) {
        return cost >= INFINITE ? Double.POSITIVE_INFINITY : (double) cost / ONE;
    }

    /** For people: at most three decimals. */
    public static String text(long cost) {
        return text(cost, SHOWN_DECIMALS);
    }

    public static String text(long cost, int decimals) {
        if (Math.abs(cost) >= INFINITE) {
            return cost > 0 ? "∞" : "-∞";
        }
        if (cost % ONE == 0) {
            return Long.toString(cost / ONE);
        }
        return BigDecimal.valueOf(cost, DECIMALS)
                .setScale(decimals, RoundingMode.HALF_UP)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** For files: every decimal, so that it reads back the same. */
    public static String exactText(long cost) {
        return text(cost, DECIMALS);
    }
}
