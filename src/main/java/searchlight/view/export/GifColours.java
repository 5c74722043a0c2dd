package searchlight.view.export;

import com.carrotsearch.hppc.IntIntHashMap;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import searchlight.view.draw.Colours;

/** The 255 colours of an animation, and one more for "unchanged". Flat areas keep their exact colour, with no dithering. */
final class GifColours {
    static final int UNCHANGED = 255;

    private final int[] chosen = new int[UNCHANGED + 1];
    private final IntIntHashMap indexes = new IntIntHashMap();

    /** Takes in turn the colour that the palette so far serves worst, by its distance and how many pixels have it. */
    GifColours(IntIntHashMap pixelsByColour) {
        int[] colours = pixelsByColour.keys().toArray();
        Arrays.sort(colours);
        int[] pixels = Arrays.stream(colours).map(pixelsByColour::get).toArray();
        long[] distances = new long[colours.length];
        Arrays.fill(distances, Integer.MAX_VALUE);
        for (int slot = 0; slot < UNCHANGED; slot++) {
            int worst = 0;
            for (int index = 0; index < colours.length; index++) {
                if (distances[index] * pixels[index] > distances[worst] * pixels[worst]) {
                    worst = index;
                }
            }
            chosen[slot] = colours[worst];
            for (int index = 0; index < colours.length; index++) {
                distances[index] = Math.min(distances[index], distance(colours[index], chosen[slot]));
            }
        }
    }

    IndexColorModel model() {
        return new IndexColorModel(8, chosen.length, chosen, 0, false, UNCHANGED, DataBuffer.TYPE_BYTE);
    }

    /** The nearest. */
    int indexOf(int colour) {
        int nearest = indexes.getOrDefault(colour, UNCHANGED);
        if (nearest == UNCHANGED) {
            nearest = 0;
            for (int slot = 1; slot < UNCHANGED; slot++) {
                if (distance(colour, chosen[slot]) < distance(colour, chosen[nearest])) {
                    nearest = slot;
                }
            }
            indexes.put(colour, nearest);
        }
        return nearest;
    }

    private static int distance(int one, int other) {
        int red = Colours.red(one) - Colours.red(other);
        int green = Colours.green(one) - Colours.green(other);
        int blue = Colours.blue(one) - Colours.blue(other);
        return 3 * red * red + 4 * green * green + 2 * blue * blue;
    }
}
