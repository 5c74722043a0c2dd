package searchlight.model.option;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.Arrays;
import java.util.regex.Pattern;

/** Reads the numbers that users type, with errors that say what was expected. */
public final class Numbers {
    private static final Pattern DECIMAL = Pattern.compile("[+-]?(\\d{1,15}\\.?\\d{0,20}|\\.\\d{1,20})");

    private Numbers() {}

    /** A plain decimal within the range. {@code what} begins the message, as in "The weight". */
    public static BigDecimal decimal(String what, String text, double least, double most) {
        if (DECIMAL.matcher(text.strip()).matches()) {
            BigDecimal number = new BigDecimal(text.strip());
            if (number.doubleValue() >= least && number.doubleValue() <= most) {
                return number;
            }
        }
        throw new InputException(what + " must be a number from " + plain(least) + " to " + plain(most) + ", not "
                + Words.quote(text) + ".");
    }

    public static int whole(String what, String text, int least, int most) {
        if (text.strip().matches("[+-]?\\d{1,10}")) {
            long number = Long.parseLong(text.strip());
            if (number >= least && number <= most) {
                return (int) number;
            }
        }
        throw new InputException(
                what + " must be a whole number from " + least + " to " + most + ", not " + Words.quote(text) + ".");
    }

    /** A position such as "4,9,3", "(4, 9, 3)" or "4 9 3". {@code shape} is an example for the message. */
    public static int[] tuple(String text, int length, String shape) {
        String[] parts = text.replaceAll("[()\\[\\]]", " ").strip().split("\\s*,\\s*|\\s+", -1);
        if (parts.length != length || !Arrays.stream(parts).allMatch(part -> part.matches("[+-]?\\d{1,9}"))) {
            throw new InputException(Words.quote(text) + " is not a position. Write it as " + shape + ".");
        }
        return Arrays.stream(parts).mapToInt(Integer::parseInt).toArray();
    }

    /** To two decimals at most. What is not a whole number is never rounded up to one, as 0.999 would be to full marks. */
    public static String hundredths(BigDecimal number) {
        BigDecimal rounded = number.setScale(2, RoundingMode.HALF_UP).stripTrailingZeros();
        return (rounded.scale() <= 0 ? number.setScale(2, RoundingMode.DOWN).stripTrailingZeros() : rounded)
                .toPlainString();
    }

    /** With no exponent and no trailing zeros. */
    public static String plain(double number) {
        return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }
}
