package searchlight.view.picture;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import searchlight.controller.Frame;
import searchlight.model.scene.Layer;
import searchlight.model.search.check.Drop;
import searchlight.model.search.check.Estimate;
import searchlight.model.search.check.Verdict;
import searchlight.view.draw.Box;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Viewport;

/** Marks, over any picture, the places where the heuristic goes wrong, and writes out the worst. */
final class Offenders {
    /** More marks than this cannot be told apart, so they are thinned. */
    private static final int MOST_MARKS = 4000;

    private static final double SMALLEST_MARK = 4;
    private static final double LARGEST_MARK = 15;
    private static final double TAG_SIZE = 13;

    private final Pen pen;
    private final Viewport viewport;
    private final Picture picture;
    private final Frame frame;
    private final double radius;

    private Offenders(Pen pen, Viewport viewport, Picture picture, Frame frame) {
        this.pen = pen;
        this.viewport = viewport;
        this.picture = picture;
        this.frame = frame;
        radius = picture.placeRadius(viewport, frame);
    }

    static List<LegendKey> legend(Frame frame) {
        List<LegendKey> keys = new ArrayList<>();
        shown(frame).ifPresent(verdict -> {
            if (!verdict.isAdmissible()) {
                keys.add(LegendKey.of("h too high", (pen, box) -> mark(pen, box.centre(), box.height() * 0.8, true)));
            }
            if (verdict.drops() > 0) {
                keys.add(LegendKey.of(
                        "h falls too fast", (pen, box) -> mark(pen, box.centre(), box.height() * 0.8, false)));
            }
        });
        return keys;
    }

    static void draw(Pen pen, Viewport viewport, Picture picture, Frame frame) {
        shown(frame).ifPresent(verdict -> {
            Offenders offenders = new Offenders(pen, viewport, picture, frame);
            offenders.markAll(verdict.dropping(), place -> !verdict.tooHigh().get(place), false);
            offenders.markAll(verdict.tooHigh(), place -> true, true);
            offenders.spellOutWorst(verdict);
        });
    }

    private static Optional<Verdict> shown(Frame frame) {
        return Optional.ofNullable(frame.solution().verdict()).filter(verdict -> frame.shows(Layer.OFFENDERS));
    }

    /** At the place's upper right, clear of its number. */
    private void markAll(BitSet places, IntPredicate wanted, boolean tooHigh) {
        double size = Math.max(SMALLEST_MARK, Math.min(LARGEST_MARK * viewport.textScale(), radius * 0.7));
        double shift = Math.max(0, radius - size * 0.7);
        IntStream candidates = places.cardinality() <= MOST_MARKS
                ? places.stream()
                : picture.placesInView(viewport, frame, MOST_MARKS).filter(places::get);
        candidates
                .filter(wanted)
                .forEach(place -> locate(place).ifPresent(spot -> mark(pen, spot.plus(shift, -shift), size, tooHigh)));
    }

    /** Solid and pointing up for an overestimate, hollow and pointing down for a fall. */
    private static void mark(Pen pen, Spot centre, double size, boolean tooHigh) {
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

    private void spellOutWorst(Verdict verdict) {
        Estimate over = verdict.worstOverestimate();
        Drop drop = verdict.worstDrop();
        if (over != null) {
            point(
                    over,
                    "h " + Verdict.text(over.h(), over.trueCost()) + " > true "
                            + Verdict.text(over.trueCost(), over.h()));
        } else if (drop != null) {
            long fall = drop.from().h() - drop.to().h();
            point(
                    drop.from(),
                    "h falls " + Verdict.text(fall, drop.cost()) + " > cost " + Verdict.text(drop.cost(), fall));
        }
    }

    private void point(Estimate worst, String text) {
        List<Spot> spots =
                worst.places().stream().flatMap(place -> locate(place).stream()).toList();
        double ring = Math.max(7, radius * 0.9);
        for (Spot spot : spots) {
            pen.surface().circle(spot, ring, Style.line(pen.colour(Role.BACKGROUND), 5));
            pen.surface().circle(spot, ring, Style.line(pen.colour(Role.WARNING), 2.5));
        }
        if (!spots.isEmpty()) {
            Box area = viewport.area();
            Spot spot = spots.get(0);
            double size = TAG_SIZE * viewport.textScale();
            double half =
                    pen.surface().textWidth(text, Lettering.centred(size, 0).inBold()) / 2 + size * 0.5;
            double lift = ring + size * 0.8;
            double x = Math.max(area.x() + half, Math.min(area.right() - half, spot.x()));
            double y = spot.y() + lift + size > area.bottom() ? spot.y() - lift : spot.y() + lift;
            pen.tag(text, new Spot(x, y), size, pen.colour(Role.WARNING));
        }
    }

    private Optional<Spot> locate(int place) {
        return picture.locate(viewport, frame, place);
    }
}
