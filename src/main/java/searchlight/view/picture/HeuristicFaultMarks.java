package searchlight.view.picture;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import searchlight.controller.playback.Frame;
import searchlight.model.check.HeuristicVerdict;
import searchlight.model.check.InconsistentMove;
import searchlight.model.check.StateEstimate;
import searchlight.model.scene.Layer;
import searchlight.view.draw.Box;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Viewport;

/** Marks, over any picture, the places where the heuristic goes wrong, and writes out the worst. */
public final class HeuristicFaultMarks {
    /** More marks than this cannot be told apart, so they are thinned. */
    private static final int MOST_MARKS = 4000;

    private static final double SMALLEST_MARK = 6;
    private static final double SMALLEST_RING = 14;
    private static final double LARGEST_MARK = 15;
    private static final double TAG_SIZE = 13;

    private final Pen pen;
    private final Viewport viewport;
    private final Picture picture;
    private final Frame frame;
    private final IntFunction<Optional<Box>> outlines;

    private HeuristicFaultMarks(Pen pen, Viewport viewport, Picture picture, Frame frame) {
        this.pen = pen;
        this.viewport = viewport;
        this.picture = picture;
        this.frame = frame;
        outlines = picture.outlines(viewport, frame);
    }

    static List<LegendKey> legend(Frame frame) {
        return shown(frame)
                .map(verdict ->
                        legend(!verdict.tooHigh().isEmpty(), !verdict.dropping().isEmpty()))
                .orElse(List.of());
    }

    public static List<LegendKey> legend(boolean anyTooHigh, boolean anyFalling) {
        List<LegendKey> keys = new ArrayList<>();
        if (anyTooHigh) {
            keys.add(LegendKey.of("h too high", (pen, box) -> mark(pen, box.centre(), box.height() * 0.8, true)));
        }
        if (anyFalling) {
            keys.add(
                    LegendKey.of("h falls too fast", (pen, box) -> mark(pen, box.centre(), box.height() * 0.8, false)));
        }
        return keys;
    }

    static void draw(Pen pen, Viewport viewport, Picture picture, Frame frame) {
        shown(frame).ifPresent(verdict -> {
            HeuristicFaultMarks offenders = new HeuristicFaultMarks(pen, viewport, picture, frame);
            offenders.markAll(verdict.dropping(), false);
            offenders.markAll(verdict.tooHigh(), true);
            offenders.spellOutWorst(verdict);
        });
    }

    /** The verdict, if its offenders are to be marked. */
    public static Optional<HeuristicVerdict> shown(Frame frame) {
        return Optional.ofNullable(frame.solution().verdict()).filter(verdict -> frame.shows(Layer.OFFENDERS));
    }

    private void markAll(BitSet places, boolean tooHigh) {
        IntStream candidates = places.cardinality() <= MOST_MARKS
                ? places.stream()
                : picture.placesInView(viewport, frame, MOST_MARKS).filter(places::get);
        candidates
                .mapToObj(picture.markRooms(viewport, frame))
                .flatMap(List::stream)
                .forEach(room -> mark(pen, room.centre(), room.height(), tooHigh));
    }

    /** The size of the mark for a place with this outline. */
    public static double markSize(Viewport viewport, Box outline) {
        return Math.max(SMALLEST_MARK, Math.min(LARGEST_MARK * viewport.textScale(), outline.height() * 0.33));
    }

    /** Solid and pointing up for an overestimate, hollow and pointing down for a fall. */
    public static void mark(Pen pen, Spot centre, double size, boolean tooHigh) {
        int warning = pen.colour(Role.WARNING);
        int background = pen.colour(Role.BACKGROUND);
        double rim = Math.min(1.5, size / 9);
        pen.arrowHead(
                centre,
                0,
                tooHigh ? -1 : 1,
                size,
                tooHigh
                        ? Style.fill(warning).outlined(background, rim)
                        : Style.fill(background).outlined(warning, rim * 1.5));
    }

    private void spellOutWorst(HeuristicVerdict verdict) {
        StateEstimate over = verdict.worstOverestimate();
        InconsistentMove drop = verdict.worstDrop();
        if (over != null) {
            point(over, excess(over.h(), over.trueCost()));
        } else if (drop != null) {
            long fall = drop.from().h() - drop.to().h();
            point(
                    drop.from(),
                    "h falls " + HeuristicVerdict.text(fall, drop.cost()) + " > cost "
                            + HeuristicVerdict.text(drop.cost(), fall));
        }
    }

    public static String excess(long h, long trueCost) {
        return "h " + HeuristicVerdict.text(h, trueCost) + " > true " + HeuristicVerdict.text(trueCost, h);
    }

    private void point(StateEstimate worst, String text) {
        List<Box> rings = worst.places().stream()
                .flatMap(place -> outlines.apply(place).stream())
                .map(box -> box.inset(Math.min(0, box.height() - SMALLEST_RING) / 2))
                .toList();
        for (Box ring : rings) {
            pen.surface().rectangle(ring, 6, Style.line(pen.colour(Role.BACKGROUND), 5));
            pen.surface().rectangle(ring, 6, Style.line(pen.colour(Role.WARNING), 2.5));
        }
        if (!rings.isEmpty()) {
            Box area = viewport.area();
            Box ring = rings.get(0);
            double size = TAG_SIZE * viewport.textScale();
            double half =
                    pen.surface().textWidth(text, Lettering.centred(size, 0).inBold()) / 2 + size * 0.5;
            double x = Math.max(area.x() + half, Math.min(area.right() - half, ring.centreX()));
            double y = ring.bottom() + size * 2 > area.bottom() ? ring.y() - size * 0.8 : ring.bottom() + size * 0.8;
            pen.tag(text, new Spot(x, y), size, pen.colour(Role.WARNING));
        }
    }
}
