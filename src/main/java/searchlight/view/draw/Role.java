package searchlight.view.draw;

/**
 * What a colour means, in every picture alike. Each has a value for light, dark, high contrast and print.
 *
 * <p>Marks contrast 3 to 1 with the background, the floor and the explored tints. The tints themselves are too faint for
 * that, so each is drawn with its edge.
 */
public enum Role {
    BACKGROUND(0xFFFFFF, 0x0D1117, 0x000000, 0xFFFFFF),
    INK(0x1F2328, 0xF0F4F8, 0xFFFFFF, 0x000000),
    QUIET_INK(0x515A65, 0xAEB9C5, 0xFFFFFF, 0x404040),
    /** The floor. */
    OPEN(0xFBFCFD, 0x545E6E, 0x000000, 0xFFFFFF),
    WALL(0x2B3442, 0x04060A, 0xE8E8E8, 0x202020),
    GRID_LINE(0xC9D1DA, 0x4A576B, 0x808080, 0xA8A8A8),
    TERRAIN(0xC79A5B, 0x86571C, 0x7A4E00, 0x909090),
    /** The hatching of costly ground. */
    TERRAIN_LINE(0x6B3F0B, 0xFFD9A0, 0xFFD9A0, 0x000000),
    WATER(0x9FE0E6, 0x136874, 0x005A66, 0xBBBBBB),
    UNREACHABLE(0xE6E1DC, 0x635C58, 0x3A3A3A, 0xF2F2F2),
    EXPLORED(0xCFE4FB, 0x2B5CAB, 0x0F35A0, 0xDADADA),
    EXPLORED_EDGE(0x2F74CC, 0x9CCBFF, 0x7FB8FF, 0x606060),
    /** Explored from the goal's side of a two-sided search. */
    EXPLORED_BACK(0xC6EDD6, 0x1C6B49, 0x07521F, 0xBCBCBC),
    FRONTIER(0xC25700, 0xFFB347, 0xFFC400, 0x303030),
    FRONTIER_BACK(0x0B8457, 0x5FE0A5, 0x4DFF9D, 0x606060),
    CURRENT(0x6D28D9, 0xD4B5FF, 0xFFFFFF, 0x000000),
    PATH(0xD81B60, 0xFF9CC4, 0xFF6CF2, 0x000000),
    CHEAPEST(0x00796B, 0x4DE3D0, 0x00FFFF, 0x606060),
    START(0x1A7F37, 0x6BE07A, 0x39FF5A, 0x000000),
    GOAL(0xC62828, 0xFF9D8F, 0xFF7A6C, 0x000000),
    TOKEN_A(0x0960D0, 0x7CC8FF, 0x5CC8FF, 0x000000),
    TOKEN_B(0xBC5400, 0xFFB347, 0xFFC400, 0x666666),
    TOKEN_C(0x0B8457, 0x5FE0A5, 0x4DFF9D, 0x484848),
    TOKEN_D(0xD01884, 0xFF9CDA, 0xFF6CF2, 0x585858),
    TOKEN_E(0x047F94, 0x7CF0F0, 0x00FFFF, 0x282828),
    TOKEN_F(0x7A6500, 0xE8E070, 0xFFFF66, 0x383838),
    /** Tokens that have become one. */
    TOKENS_MET(0x7B2FD6, 0xDDB3FF, 0xFFFFFF, 0x404040),
    /** The two ends of the scale that diverges from zero. They fill cells, mixed with the floor. */
    REWARD(0x5B9FDB, 0x1A6ED8, 0x0B63D6, 0xB4B4B4),
    PENALTY(0xF0964B, 0xB4560A, 0xA84E00, 0x707070),
    /** The runs of a comparison. */
    RUN_1(0x0072B2, 0x56B4E9, 0x5CC8FF, 0x000000),
    RUN_2(0xD55E00, 0xF5A04A, 0xFFC400, 0x555555),
    RUN_3(0x008A63, 0x4FD6A6, 0x4DFF9D, 0x888888),
    RUN_4(0xA84B8C, 0xE79BCB, 0xFF5CF0, 0xB0B0B0),
    SELECTION(0x0969DA, 0x8FD0FF, 0x00FFFF, 0x000000),
    WARNING(0xCF222E, 0xFF9D8F, 0xFF7A6C, 0x000000);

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
