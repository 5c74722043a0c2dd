package searchlight.view.draw;

import searchlight.model.option.Named;

/** A colour for every {@link Role}, and the heatmap's scale. */
public enum Palette implements Named {
    LIGHT("light", "Light"),
    DARK("dark", "Dark"),
    HIGH_CONTRAST("high-contrast", "High contrast"),
    PRINT("greyscale", "Print greyscale");

    /** Viridis at even steps from its bright end, stopping short of the purple that would pass for a wall. */
    private static final int[] VIRIDIS = {
        0xFDE725, 0xBDDF26, 0x7AD151, 0x44BF70, 0x22A884, 0x21918C, 0x2A788E, 0x355F8D, 0x414487
    };

    /** Darker than the dark theme's floor, so that all that it dims takes white text. */
    private static final int DARK_SHADOW = 0x39414E;

    private final String id;
    private final String label;

    Palette(String id, String label) {
        this.id = id;
        this.label = label;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public String label() {
        return label;
    }

    public int colour(Role role) {
        return role.colourIn(this);
    }

    public boolean isDark() {
        return this == DARK || this == HIGH_CONTRAST;
    }

    /** A heatmap's colour where the search has not been. */
    public int dimmed(int heat) {
        return Colours.mix(heat, this == DARK ? DARK_SHADOW : colour(Role.OPEN), isDark() ? 0.76 : 0.64);
    }

    /** The heatmap's colour for a share of its range: bright at 0, dark at 1. */
    public int heat(double share) {
        double clamped = Math.max(0, Math.min(1, share));
        if (this == PRINT) {
            return Colours.mix(0xF4F4F4, 0x949494, clamped);
        }
        double at = clamped * (VIRIDIS.length - 1);
        int stop = Math.min((int) at, VIRIDIS.length - 2);
        int viridis = Colours.mix(VIRIDIS[stop], VIRIDIS[stop + 1], at - stop);
        // The scale is paled, or in high contrast darkened, so that no cell looks like a wall and the marks stand out.
        return switch (this) {
            case HIGH_CONTRAST -> Colours.mix(viridis, Colours.BLACK, 0.46);
            case DARK -> Colours.mix(viridis, Colours.WHITE, 0.3);
            default -> Colours.mix(viridis, Colours.WHITE, 0.45);
        };
    }
}
