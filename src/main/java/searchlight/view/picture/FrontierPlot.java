package searchlight.view.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.controller.compare.FrontierCurve;
import searchlight.model.option.Words;
import searchlight.view.draw.Box;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Surface;
import searchlight.view.draw.Viewport;

/** The frontier's size by step, for each run of a comparison, with a line at the step on show. */
public record FrontierPlot(List<Optional<FrontierCurve>> curves, int lastStep) {
    private static final List<Role> RUNS = List.of(Role.RUN_1, Role.RUN_2, Role.RUN_3, Role.RUN_4);
    private static final double TEXT_SIZE = 11;

    /** With less room its labels would run together, so it is left out. */
    private static final double NARROWEST_EMS = 14;

    /** A run's number on its colour, which ties its picture to its row and its curve. */
    public static void badge(Pen pen, Spot centre, double radius, int run) {
        pen.disc(centre, radius, pen.colour(RUNS.get(run)), Integer.toString(run + 1));
    }

    /** The curves are cut off after {@code toldUpTo}. */
    public void draw(Pen pen, Viewport viewport, int step, int toldUpTo) {
        Box field = field(viewport);
        double size = TEXT_SIZE * viewport.textScale();
        if (viewport.area().width() < NARROWEST_EMS * size) {
            return;
        }
        int ink = pen.colour(Role.QUIET_INK);
        Surface surface = pen.surface();
        Spot origin = new Spot(viewport.snap(field.x()) - 0.5, viewport.snap(field.bottom()) + 0.5);
        surface.polyline(
                List.of(new Spot(origin.x(), field.y()), origin, new Spot(field.right(), origin.y())),
                Style.line(pen.colour(Role.GRID_LINE), 1));
        double below = field.bottom() + size * 1.2;
        surface.text(Words.number(peak()), new Spot(field.x() - 5, field.y()), Lettering.right(size, ink));
        surface.text("0", new Spot(field.x() - 5, field.bottom()), Lettering.right(size, ink));
        surface.text("Frontier size by step", new Spot(viewport.area().x() + 2, below), Lettering.left(size, ink));
        surface.text(Words.number(lastStep), new Spot(field.right(), below), Lettering.right(size, ink));
        Spot now = spot(field, Math.min(step, lastStep), 0);
        surface.line(now, new Spot(now.x(), field.y()), Style.line(pen.colour(Role.INK), 1));
        List<Spot> badges = new ArrayList<>();
        List<Runnable> onTop = new ArrayList<>();
        for (int index = 0; index < curves.size(); index++) {
            int run = index;
            curves.get(run).filter(curve -> curve.points() > 0).ifPresent(curve -> {
                List<Spot> points = IntStream.range(0, curve.points())
                        .filter(point -> point == 0 || curve.position(point) <= toldUpTo)
                        .mapToObj(point -> spot(field, curve.position(point), curve.size(point)))
                        .toList();
                surface.polyline(points, Style.line(pen.colour(RUNS.get(run)), 2));
                Spot end = clearOf(badges, points.get(points.size() - 1), size * 1.3, field);
                badges.add(end);
                onTop.add(() -> badge(pen, end, size * 0.7, run));
            });
        }
        onTop.forEach(Runnable::run);
    }

    /** The step at a distance from the viewport's left. */
    public int stepAt(Viewport viewport, double x) {
        Box field = field(viewport);
        return (int) Math.round(Math.max(0, Math.min(1, (x - field.x()) / field.width())) * lastStep);
    }

    /** Runs that end alike would hide each other's badges, so later ones move towards the middle. */
    private static Spot clearOf(List<Spot> taken, Spot wanted, double gap, Box field) {
        double stride = wanted.x() > field.centreX() ? -gap : gap;
        return Stream.iterate(wanted, spot -> spot.plus(stride, 0))
                .filter(spot -> taken.stream().allMatch(other -> other.distanceTo(spot) >= gap * 0.99))
                .findFirst()
                .orElseThrow();
    }

    private int peak() {
        return curves.stream()
                .flatMap(Optional::stream)
                .mapToInt(FrontierCurve::peak)
                .max()
                .orElse(0);
    }

    private Box field(Viewport viewport) {
        double size = TEXT_SIZE * viewport.textScale();
        return viewport.area()
                .inset(
                        size,
                        size,
                        size * 1.9,
                        size * (0.65 * Words.number(peak()).length() + 0.8));
    }

    private Spot spot(Box field, int step, int size) {
        return new Spot(
                field.x() + field.width() * step / Math.max(1, lastStep),
                field.bottom() - field.height() * size / Math.max(1, peak()));
    }
}
