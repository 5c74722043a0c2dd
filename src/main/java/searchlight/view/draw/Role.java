package searchlight.view.draw;

/** What a colour means, in every picture alike. Each has a value for light, dark, high contrast and print. */
public enum Role {
    BACKGROUND(0xFFFFFF, 0x0D1117, 0x000000, 0xFFFFFF),
    INK(0x1F2328, 0xE6EDF3, 0xFFFFFF, 0x000000),
    QUIET_INK(0x59636E, 0x9BA7B4, 0xFFFFFF, 0x404040),
    OPEN(0xFBFCFD, 0x313C4D, 0x000000, 0xFFFFFF),
    WALL(0x2B3442, 0x06080C, 0xB8B8B8, 0x202020),
    GRID_LINE(0xC9D1DA, 0x4A576B, 0x808080, 0xA8A8A8),
    TERRAIN(0xA9773B, 0x9A7040, 0x9C6500, 0x707070),
    WATER(0x8ED8E0, 0x1F6470, 0x007080, 0xBBBBBB),
    UNREACHABLE(0xE6E1DC, 0x4D4A4F, 0x3A3A3A, 0xF2F2F2),
    EXPLORED(0xB5D4F7, 0x2F62A3, 0x1446C8, 0xD4D4D4),
    /** Explored from the goal's side of a two-sided search. */
    EXPLORED_BACK(0xB9E6CB, 0x2A7454, 0x0B7A35, 0xA6A6A6),
    FRONTIER(0xE07800, 0xFFB347, 0xFFC400, 0x303030),
    FRONTIER_BACK(0x0B8457, 0x5FE0A5, 0x4DFF9D, 0x707070),
    CURRENT(0x6D28D9, 0xC9A7FF, 0xFFFFFF, 0x000000),
    PATH(0xD81B60, 0xFF6B9D, 0xFF5CF0, 0x000000),
    CHEAPEST(0x00796B, 0x4DE3D0, 0x00FFFF, 0x606060),
    START(0x1A7F37, 0x56D364, 0x39FF5A, 0x000000),
    GOAL(0xC62828, 0xFF7B72, 0xFF6A5C, 0x000000),
    TOKEN_A(0x0960D0, 0x6CB6FF, 0x5CC8FF, 0x000000),
    TOKEN_B(0xE07800, 0xFFB347, 0xFFC400, 0x8A8A8A),
    TOKEN_C(0x0B8457, 0x5FE0A5, 0x4DFF9D, 0x505050),
    TOKEN_D(0xD81B8C, 0xFF8AD0, 0xFF5CF0, 0xA8A8A8),
    TOKEN_E(0x0598B0, 0x7CF0F0, 0x00FFFF, 0x303030),
    TOKEN_F(0x7A6500, 0xE8E070, 0xFFFF66, 0x6C6C6C),
    /** Tokens that have become one. */
    TOKENS_MET(0x7B2FD6, 0xC9A7FF, 0xFFFFFF, 0x404040),
    /** The runs of a comparison. */
    RUN_1(0x0072B2, 0x56B4E9, 0x5CC8FF, 0x000000),
    RUN_2(0xD55E00, 0xF5A04A, 0xFFC400, 0x555555),
    RUN_3(0x008A63, 0x4FD6A6, 0x4DFF9D, 0x888888),
    RUN_4(0xA84B8C, 0xE79BCB, 0xFF5CF0, 0xB0B0B0),
    SELECTION(0x0969DA, 0x79C0FF, 0x00FFFF, 0x000000),
    WARNING(0xCF222E, 0xFF7B72, 0xFF6A5C, 0x000000);

    private final int light;
    private final int dark;
    private final int contrast;
    private final int print;

    Role(int light, int dark, int contrast, int print) {
        this.light = light;
        this.dark = dark;
        this.contrast = contrast;
        this.print = print;
    }

    int colourIn(Palette palette) {
        return Colours.opaque(
                switch (palette) {
                    case LIGHT -> light;
                    case DARK -> dark;
                    case HIGH_CONTRAST -> contrast;
                    case PRINT -> print;
                });
    }
}
