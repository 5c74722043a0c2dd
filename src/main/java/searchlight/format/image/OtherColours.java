package searchlight.format.image;

import static java.util.Comparator.comparingInt;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import searchlight.model.option.InputException;

/** The colours of a picture's cells besides those of its walls, its floor and its ends. Each has a name, for a symbol. */
final class OtherColours {
    /** Colours that are no further apart in any channel are one. */
    private static final int ALIKE = 32;

    private static final int MOST = 12;

    private static final Map<Shade, Integer> PUREST = Map.of(
            Shade.DARK, 0, Shade.LIGHT, 0xFFFFFF, Shade.WHITE, 0xFFFFFF, Shade.GREEN, 0xFF00, Shade.RED, 0xFF0000);

    /** By the hue in degrees at which each begins. */
    private static final TreeMap<Integer, String> HUES = new TreeMap<>(Map.of(
            0, "PINK", 15, "ORANGE", 45, "YELLOW", 80, "GREEN", 160, "CYAN", 190, "BLUE", 260, "PURPLE", 320, "PINK"));

    private final Map<Integer, Shade> shadesByColour = new LinkedHashMap<>();
    private final Map<Integer, String> namesByColour = new LinkedHashMap<>();

    /** {@code shades} has a code for each cell. */
    OtherColours(Pixels pixels, CellLattice lattice, byte[] shades) {
        int pitch = lattice.pitch();
        if (pitch == 1) {
            return;
        }
        int side = Math.max(Math.min(3, pitch), pitch / 3);
        int[] roughnesses = IntStream.range(0, shades.length)
                .map(cell -> roughness(pixels, lattice.pixel(cell, pixels.width()), side))
                .toArray();
        // What is rougher than this is a thin wall, and no noise.
        int[] calm = IntStream.of(roughnesses)
                .filter(each -> each <= 2 * ALIKE)
                .sorted()
                .toArray();
        int noise = calm.length == 0 ? 0 : calm[calm.length / 2];
        for (int cell = 0; cell < shades.length; cell++) {
            int colour = pixels.colour(lattice.pixel(cell, pixels.width()));
            // A blurred edge has colours that nobody chose, but no flat patch of them.
            if (shadesByColour.keySet().stream().allMatch(known -> distance(known, colour) > ALIKE + 4 * noise)
                    && roughnesses[cell] <= ALIKE / 2) {
                shadesByColour.put(colour, Shade.of(shades[cell]));
            }
        }
        nameOthers();
    }

    private void nameOthers() {
        List<Integer> others = new ArrayList<>(shadesByColour.keySet());
        PUREST.forEach((shade, purest) -> shadesByColour.keySet().stream()
                .filter(colour -> shadesByColour.get(colour) == shade)
                .min(comparingInt(colour -> distance(colour, purest)))
                .ifPresent(others::remove));
        if (others.size() > MOST) {
            throw new InputException(
                    "The picture's cells have more than " + MOST
                            + " colours besides wall and floor. Draw the walls in one dark colour, and the floor in a light one.");
        }
        Set<String> taken = new HashSet<>(Set.of(Shade.GREEN.name()));
        for (int colour : others) {
            String name = hue(colour);
            for (int number = 2; !taken.add(name); number++) {
                name = hue(colour) + number;
            }
            namesByColour.put(colour, name);
        }
    }

    List<String> names() {
        return List.copyOf(namesByColour.values());
    }

    /** Empty for the colour of a wall, the floor or an end. */
    Optional<String> name(int colour) {
        return namesByColour.isEmpty()
                ? Optional.empty()
                : shadesByColour.keySet().stream()
                        .min(comparingInt(known -> distance(known, colour)))
                        .filter(nearest -> distance(nearest, colour) <= 2 * ALIKE)
                        .map(namesByColour::get);
    }

    /** How far the square round a pixel strays from its colour. */
    private static int roughness(Pixels pixels, int pixel, int side) {
        int left = pixel % pixels.width() - side / 2;
        int top = pixel / pixels.width() - side / 2;
        if (Math.min(left, top) < 0 || left + side > pixels.width() || top + side > pixels.height()) {
            return Pixels.WHITE;
        }
        int most = 0;
        for (int y = top; y < top + side; y++) {
            for (int x = left; x < left + side; x++) {
                most = Math.max(most, distance(pixels.colour(pixel), pixels.colour(y * pixels.width() + x)));
            }
        }
        return most;
    }

    private static int distance(int one, int other) {
        int most = 0;
        for (int shift = 0; shift <= 16; shift += 8) {
            most = Math.max(most, Math.abs(((one >> shift) & 0xFF) - ((other >> shift) & 0xFF)));
        }
        return most;
    }

    private static String hue(int colour) {
        int r = colour >> 16;
        int g = (colour >> 8) & 0xFF;
        int b = colour & 0xFF;
        double degrees = Math.toDegrees(Math.atan2(Math.sqrt(3) * (g - b), 2.0 * r - g - b));
        return distance(colour, g * 0x010101) <= ALIKE / 2
                ? Shade.GREY.name()
                : HUES.floorEntry(Math.floorMod((int) degrees, 360)).getValue();
    }
}
