package searchlight.view.picture.cube;

import searchlight.model.cube.Face;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Role;

/** The colours of the cube itself: a Rubik's cube's, softened so that the search's marks stand out on them. */
public final class FaceColours {
    private FaceColours() {}

    private static int of(Face face, Palette palette) {
        return Colours.opaque(
                switch (face) {
                    case TOP -> in(palette, 0xFAF9F4, 0x5E6672, 0x585858, 0xFFFFFF);
                    case BOTTOM -> in(palette, 0xFBEB9B, 0x6F642B, 0x524A00, 0xFFFFFF);
                    case LEFT -> in(palette, 0xB4E4B8, 0x346347, 0x004218, 0xFAFAFA);
                    case RIGHT -> in(palette, 0xA9CBF2, 0x36507F, 0x001C5C, 0xFAFAFA);
                    case FRONT -> in(palette, 0xF5AFAC, 0x783C46, 0x5A0A10, 0xF4F4F4);
                    case BACK -> in(palette, 0xFFD0A1, 0x7C5333, 0x663000, 0xF4F4F4);
                });
    }

    /** What the marks are drawn on. Under a heatmap or a policy it fades further, so as not to compete. */
    public static int ground(Face face, Palette palette, boolean faded) {
        return Colours.mix(
                of(face, palette), palette.colour(Role.BACKGROUND), faded ? 0.72 : palette.isDark() ? 0.3 : 0.58);
    }

    public static int shaded(int colour, double shade) {
        return Colours.mix(colour, Colours.BLACK, 0.06 * shade);
    }

    private static int in(Palette palette, int light, int dark, int contrast, int print) {
        return switch (palette) {
            case LIGHT -> light;
            case DARK -> dark;
            case HIGH_CONTRAST -> contrast;
            case PRINT -> print;
        };
    }
}
