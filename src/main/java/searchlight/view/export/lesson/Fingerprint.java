package searchlight.view.export.lesson;

import com.carrotsearch.hppc.BitMixer;
import java.util.Arrays;
import java.util.List;
import searchlight.view.draw.Box;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;

/**
 * Sixty-four bits that stand for what a line is made from, so that a line can be recognised without being written or kept.
 * Among a million lines, the chance that any two share one is below one in ten million.
 */
record Fingerprint(long bits) {
    private static final long ODD_STEP = 0x9E3779B97F4A7C15L;

    private static final int LETTERS_TO_A_NUMBER = Long.SIZE / Character.SIZE;

    static Fingerprint of(String text) {
        return new Fingerprint(0).and(text);
    }

    Fingerprint and(long number) {
        return new Fingerprint(mix(bits, number));
    }

    Fingerprint and(double number) {
        return and(Double.doubleToRawLongBits(number));
    }

    Fingerprint and(String text) {
        long mixed = mix(bits, text.length());
        long letters = 0;
        for (int index = 0; index < text.length(); index++) {
            letters = letters << Character.SIZE | text.charAt(index);
            if (index % LETTERS_TO_A_NUMBER == 0) {
                mixed = mix(mixed, letters);
            }
        }
        return new Fingerprint(mix(mixed, letters));
    }

    /** With the numbers from one index up to another. */
    Fingerprint and(int[] numbers, int from, int to) {
        long mixed = mix(bits, to - from);
        int index = from;
        while (index < to) {
            mixed = mix(mixed, (long) (index - from) << Integer.SIZE | Integer.toUnsignedLong(numbers[index]));
            // A raster has long stretches of one colour. Comparing the array with itself, one along, finds where each
            // ends.
            int alike = Arrays.mismatch(numbers, index, to - 1, numbers, index + 1, to);
            index = alike < 0 ? to : index + alike + 1;
        }
        return new Fingerprint(mixed);
    }

    Fingerprint and(Spot spot) {
        return and(spot.x()).and(spot.y());
    }

    Fingerprint and(List<Spot> spots) {
        Fingerprint print = and(spots.size());
        for (Spot spot : spots) {
            print = print.and(spot);
        }
        return print;
    }

    Fingerprint and(Box box) {
        return and(box.x()).and(box.y()).and(box.width()).and(box.height());
    }

    Fingerprint and(Style style) {
        return and(style.fill()).and(style.stroke()).and(style.width()).and(style.dashed() ? 1 : 0);
    }

    Fingerprint and(Lettering lettering) {
        return and(lettering.size())
                .and(lettering.bold() ? 1 : 0)
                .and(lettering.colour())
                .and(lettering.align().ordinal());
    }

    private static long mix(long bits, long number) {
        return BitMixer.mix64(bits * ODD_STEP + ODD_STEP ^ number);
    }
}
