package searchlight.model.slippery;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import searchlight.model.option.Numbers;

/** Reads and writes rewards and chances. Unlike costs they are doubles, since they are multiplied. */
public final class Rewards {
    public static final double LARGEST = 1_000_000;
    private static final int LARGEST_DENOMINATOR = 999;
    public static final int SHOWN_DECIMALS = 3;
    private static final int MOST_PLAIN_DECIMALS = 12;
    private static final Pattern FRACTION = Pattern.compile("(\\d{1,3}) */ *([1-9]\\d{0,2})");

    private Rewards() {}

    /** A reward or a payoff. {@code what} begins the message if it is refused. */
    public static double parse(String what, String text) {
        return Numbers.decimal(what, text.replace('−', '-'), -LARGEST, LARGEST).doubleValue();
    }

    /** A decimal or a fraction from 0 to 1. */
    static double parseShare(String what, String text) {
        Matcher fraction = FRACTION.matcher(text.strip());
        if (fraction.matches()) {
            double share = Double.parseDouble(fraction.group(1)) / Double.parseDouble(fraction.group(2));
            if (share <= 1) {
                return share;
            }
        }
        return Numbers.decimal(what, text, 0, 1).doubleValue();
    }

    /** Text that {@link #parseShare} reads back exactly. */
    static String exactShare(double share) {
        return fraction(share, 0).orElseGet(() -> Numbers.plain(share));
    }

    /** For people, as in "0.1" or "1/3". */
    public static String chance(double share) {
        return fraction(share, 1e-15).orElseGet(() -> text(share, MOST_PLAIN_DECIMALS / 2));
    }

    /** For people: at most three decimals, with a true minus sign. */
    public static String text(double value) {
        return text(value, SHOWN_DECIMALS);
    }

    public static String text(double value, int decimals) {
        String text = fixed(value, decimals);
        return (text.contains(".") ? text.replaceAll("\\.?0*$", "") : text).replace('-', '−');
    }

    /** A setting, with every decimal that the user gave. */
    public static String given(double value) {
        return Numbers.plain(value).replace('-', '−');
    }

    /** A payoff, as in "+1", "0" or "−1". */
    public static String signed(double payoff) {
        return (payoff > 0 ? "+" : "") + given(payoff);
    }

    /** A small amount cut to two significant digits, as in "0.00042". */
    public static String change(double amount) {
        return amount >= 0.1
                ? text(amount)
                : new BigDecimal(amount)
                        .round(new MathContext(2, RoundingMode.DOWN))
                        .stripTrailingZeros()
                        .toPlainString();
    }

    /** With exactly these decimals and a hyphen, so that a table's columns line up. */
    public static String fixed(double value, int decimals) {
        if (Double.isInfinite(value)) {
            return value > 0 ? "∞" : "-∞";
        }
        return BigDecimal.valueOf(value)
                .setScale(decimals, RoundingMode.HALF_UP)
                .toPlainString();
    }

    /** The simplest fraction for a share that no short decimal gives. */
    private static Optional<String> fraction(double share, double slack) {
        if (Math.abs(Double.parseDouble(fixed(share, MOST_PLAIN_DECIMALS)) - share) <= slack) {
            return Optional.empty();
        }
        return IntStream.rangeClosed(2, LARGEST_DENOMINATOR)
                .filter(below -> Math.abs(Math.rint(share * below) / below - share) <= slack)
                .mapToObj(below -> Math.round(share * below) + "/" + below)
                .findFirst();
    }
}
