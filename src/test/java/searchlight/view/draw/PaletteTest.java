package searchlight.view.draw;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import org.assertj.core.data.Offset;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import searchlight.model.cube.Face;
import searchlight.view.picture.cube.FaceColours;

/** WCAG's ratios: 3 to 1 for a mark against its ground, and 4.5 to 1 for text. */
class PaletteTest {
    private static final List<Role> GROUNDS = List.of(Role.BACKGROUND, Role.OPEN, Role.EXPLORED, Role.EXPLORED_BACK);

    /** Fills of cells, and the lines between them. Every other role is a mark, so a new one is checked without being listed. */
    private static final Set<Role> FILLS = EnumSet.of(
            Role.BACKGROUND,
            Role.OPEN,
            Role.EXPLORED,
            Role.EXPLORED_BACK,
            Role.WALL,
            Role.GRID_LINE,
            Role.TERRAIN,
            Role.WATER,
            Role.UNREACHABLE,
            Role.REWARD,
            Role.PENALTY);

    /** These are drawn only on the background, in charts. */
    private static final Set<Role> RUNS = EnumSet.range(Role.RUN_1, Role.RUN_4);

    private final List<String> faults = new ArrayList<>();

    static List<Palette> themes() {
        return List.of(Palette.LIGHT, Palette.DARK, Palette.HIGH_CONTRAST);
    }

    private void check(Object what, int colour, Object where, int ground, double least) {
        if (Colours.contrast(colour, ground) < least) {
            faults.add(what + " on " + where + ": " + Colours.contrast(colour, ground));
        }
    }

    @Test
    void contrastIsMeasuredAsWcagDoes() {
        assertThat(Colours.contrast(Colours.BLACK, Colours.WHITE)).isCloseTo(21, Offset.offset(1e-9));
        assertThat(Colours.contrast(Colours.WHITE, 0xFF767676)).isCloseTo(4.54, Offset.offset(0.005));
    }

    @ParameterizedTest
    @MethodSource("themes")
    void everyKindOfFloorStandsOutFromTheWalls(Palette palette) {
        int wall = palette.colour(Role.WALL);
        for (Role floor :
                List.of(Role.OPEN, Role.EXPLORED, Role.EXPLORED_BACK, Role.TERRAIN, Role.WATER, Role.UNREACHABLE)) {
            check(floor, palette.colour(floor), Role.WALL, wall, 3);
        }
        for (int percent = 0; percent <= 100; percent += 5) {
            check("Heat at " + percent, palette.heat(percent / 100.0), Role.WALL, wall, 3);
        }
        assertThat(faults).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("themes")
    void everyMarkStandsOutFromItsGrounds(Palette palette) {
        for (Role mark : EnumSet.complementOf(EnumSet.copyOf(FILLS))) {
            for (Role ground : RUNS.contains(mark) ? List.of(Role.BACKGROUND) : GROUNDS) {
                check(mark, palette.colour(mark), ground, palette.colour(ground), 3);
            }
        }
        for (Role mark : List.of(
                Role.EXPLORED_EDGE,
                Role.FRONTIER,
                Role.FRONTIER_BACK,
                Role.CURRENT,
                Role.PATH,
                Role.CHEAPEST,
                Role.START,
                Role.GOAL)) {
            for (Face face : Face.values()) {
                check(
                        mark,
                        palette.colour(mark),
                        face,
                        FaceColours.shaded(FaceColours.ground(face, palette, false), 1),
                        3);
            }
        }
        assertThat(faults).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("themes")
    void textReadsOnTheBackgroundAndOnEveryColour(Palette palette) {
        for (Role ink : List.of(Role.INK, Role.QUIET_INK)) {
            check(ink, palette.colour(ink), Role.BACKGROUND, palette.colour(Role.BACKGROUND), 4.5);
        }
        for (Role role : Role.values()) {
            check("Text", Colours.inkOn(palette.colour(role)), role, palette.colour(role), 4.5);
        }
        assertThat(faults).isEmpty();
    }
}
