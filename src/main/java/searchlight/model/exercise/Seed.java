package searchlight.model.exercise;

import java.math.BigInteger;
import java.security.NoSuchAlgorithmException;
import java.security.SecureRandom;
import java.util.Random;
import java.util.SplittableRandom;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** The number from which a set is drawn. Whoever knows it can make the set's key. */
public record Seed(BigInteger number) {
    private static final int FRESH_BITS = 96;
    private static final int MOST_DIGITS = 40;

    public static Seed of(long number) {
        return new Seed(BigInteger.valueOf(number));
    }

    /** One of far too many to try. */
    public static Seed fresh() {
        return new Seed(new BigInteger(FRESH_BITS, new SecureRandom()).setBit(FRESH_BITS));
    }

    public static Seed parse(String text) {
        if (!text.strip().matches("[+-]?\\d{1," + MOST_DIGITS + "}")) {
            throw new InputException("The seed must be a whole number of at most " + MOST_DIGITS + " digits, not "
                    + Words.quote(text) + ".");
        }
        return new Seed(new BigInteger(text.strip()));
    }

    /** Whether a student could find it by trying one seed after another. */
    public boolean isGuessable() {
        return number.bitLength() < Long.SIZE;
    }

    /**
     * The same numbers on every machine. {@link Random} keeps only 48 bits, which one student's problem would give away, so a
     * long seed drives a cryptographic generator.
     */
    Random random() {
        if (isGuessable()) {
            // Without the mixing, neighbouring seeds would begin alike.
            return new Random(new SplittableRandom(number.longValue()).nextLong());
        }
        try {
            // When it is seeded before its first use, this generator takes no other randomness.
            SecureRandom random = SecureRandom.getInstance("SHA1PRNG");
            random.setSeed(number.toByteArray());
            return random;
        } catch (NoSuchAlgorithmException missing) {
            throw new IllegalStateException(missing);
        }
    }

    @Override
    public String toString() {
        return number.toString();
    }
}
