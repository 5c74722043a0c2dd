package searchlight.view.picture.cube;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.controller.support.Memo;
import searchlight.model.cube.Point;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.picture.ShownRoute;

/**
 * Draws points too small for a mark each as one raster, so the cost follows the screen and not the cube. Each face's colours
 * are kept from one frame to the next, and turning only samples them again.
 */
final class PointRaster {
    private static final int MOST_PIXELS = 500_000;

    private final Memo<Map<FaceCoordinates, int[]>> lastTextures = new Memo<>();
    private int[] pixels = new int[0];

    /** {@code tinted} routes are too long to draw as lines, and colour their points instead. */
    void draw(Pen pen, CubeLayout layout, PointStates states, List<ShownRoute> tinted) {
        Frame frame = states.frame();
        Moment moment = frame.moment();
        Map<FaceCoordinates, int[]> textures = lastTextures.get(
                List.of(
                        frame.solution(),
                        moment == null ? List.of() : List.of(moment.phaseIndex(), moment.step()),
                        frame.isSearchOver(),
                        pen.palette(),
                        tinted.size()),
                HashMap::new);
        Box box = bounds(
                layout.shown().stream()
                        .flatMap(facet -> facet.outline().stream())
                        .toList(),
                layout.viewport().area());
        int stride = (int) Math.ceil(Math.sqrt(box.width() * box.height() / MOST_PIXELS));
        if (stride == 0) {
            return;
        }
        int columns = (int) Math.ceil(box.width() / stride);
        int rows = (int) Math.ceil(box.height() / stride);
        if (pixels.length < columns * rows) {
            pixels = new int[columns * rows];
        }
        Arrays.fill(pixels, 0, columns * rows, pen.colour(Role.BACKGROUND));
        for (ProjectedFace facet : layout.shown()) {
            int[] texture =
                    textures.computeIfAbsent(facet.chart(), chart -> texture(chart, pen.palette(), states, tinted));
            sample(facet, texture, states.heatmap() == null ? facet.shade() : 0, box, stride);
        }
        pen.surface().raster(pixels, columns, rows, new Box(box.x(), box.y(), columns * stride, rows * stride));
    }

    private void sample(ProjectedFace facet, int[] texture, double shade, Box box, int stride) {
        int side = facet.chart().side();
        int columns = (int) Math.ceil(box.width() / stride);
        Box part = bounds(facet.outline(), box);
        List<Vector> inverse = facet.inverse();
        Vector perColumn = new Vector(
                inverse.get(0).x(), inverse.get(1).x(), inverse.get(2).x());
        int firstColumn = (int) ((part.x() - box.x()) / stride);
        int endColumn = (int) Math.ceil((part.right() - box.x()) / stride);
        for (int row = (int) ((part.y() - box.y()) / stride); row * stride < part.bottom() - box.y(); row++) {
            Vector first = new Vector(box.x() + stride / 2.0, box.y() + (row + 0.5) * stride, 1);
            double firstU = inverse.get(0).dot(first);
            double firstV = inverse.get(1).dot(first);
            double firstDepth = inverse.get(2).dot(first);
            for (int column = firstColumn; column < endColumn; column++) {
                double x = column * stride;
                double scale = 1 / (firstDepth + perColumn.z() * x);
                double u = (firstU + perColumn.x() * x) * scale;
                double v = (firstV + perColumn.y() * x) * scale;
                if (u >= 0 && v >= 0 && u <= side && v <= side) {
                    int nearest = ((int) (v + 0.5)) * (side + 1) + (int) (u + 0.5);
                    pixels[row * columns + column] = FaceColours.shaded(texture[nearest], shade);
                }
            }
        }
    }

    private static int[] texture(FaceCoordinates chart, Palette palette, PointStates states, List<ShownRoute> tinted) {
        int line = chart.side() + 1;
        boolean heated = states.heatmap() != null;
        int ground = FaceColours.ground(chart.face(), palette, heated);
        double explored = heated ? 0 : 0.75;
        double frontier = states.isBehindPath() ? 0.4 : 1;
        int[] texture = new int[line * line];
        Arrays.setAll(texture, index -> {
            int place = chart.cube().place(chart.point(index % line, index / line));
            int heat = states.heat(place, palette);
            int colour = heat == Colours.CLEAR ? ground : heat;
            Role role = states.role(place);
            return role == null
                    ? colour
                    : Colours.mix(colour, palette.colour(role), PointStates.isFrontier(role) ? frontier : explored);
        });
        for (ShownRoute route : tinted) {
            for (int place : route.places()) {
                Point point = chart.cube().point(place);
                if (chart.holds(point)) {
                    texture[chart.v(point) * line + chart.u(point)] = palette.colour(route.role());
                }
            }
        }
        return texture;
    }

    /** The whole pixels that the spots span within a box. */
    private static Box bounds(List<Spot> spots, Box within) {
        DoubleSummaryStatistics xs = spots.stream().mapToDouble(Spot::x).summaryStatistics();
        DoubleSummaryStatistics ys = spots.stream().mapToDouble(Spot::y).summaryStatistics();
        double left = Math.floor(Math.max(within.x(), xs.getMin()));
        double top = Math.floor(Math.max(within.y(), ys.getMin()));
        double width = Math.ceil(Math.min(within.right(), xs.getMax())) - left;
        double height = Math.ceil(Math.min(within.bottom(), ys.getMax())) - top;
        return width > 0 && height > 0 ? new Box(left, top, width, height) : new Box(within.x(), within.y(), 0, 0);
    }
}
