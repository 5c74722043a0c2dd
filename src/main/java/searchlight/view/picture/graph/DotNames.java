package searchlight.view.picture.graph;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.model.graph.Graph;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;

/** Writes names beside vertices that are drawn as dots, as a road map does: each wherever it covers no other. */
final class DotNames {
    private static final double SIZE = 10;
    private static final int MOST_VERTICES = 60;

    private DotNames() {}

    /** {@code first} are the vertices that get the first choice of room. */
    static void draw(Pen pen, GraphGeometry chart, Graph graph, Box area, IntStream first, List<Box> markers) {
        List<Box> taken = new ArrayList<>(markers);
        IntStream.range(0, graph.size()).mapToObj(chart::box).forEach(taken::add);
        Lettering lettering = Lettering.centred(SIZE, pen.colour(Role.INK));
        Style plate = Style.fill(Colours.withAlpha(pen.colour(Role.BACKGROUND), 0.75));
        IntStream.concat(first, IntStream.range(0, graph.size() > MOST_VERTICES ? 0 : graph.size()))
                .distinct()
                .forEach(vertex -> {
                    String name = graph.name(vertex);
                    around(chart.box(vertex), pen.surface().textWidth(name, lettering) + 2)
                            .filter(box -> area.contains(new Spot(box.x(), box.y()))
                                    && area.contains(new Spot(box.right(), box.bottom()))
                                    && taken.stream().noneMatch(box::overlaps))
                            .findFirst()
                            .ifPresent(box -> {
                                taken.add(box);
                                pen.surface().rectangle(box, 2, plate);
                                pen.surface().text(name, box.centre(), lettering);
                            });
                });
    }

    private static Stream<Box> around(Box dot, double width) {
        double across = (dot.width() + width) / 2 + 2;
        double down = (dot.height() + SIZE) / 2 + 3;
        double lean = Math.max(0, width - dot.width()) / 2;
        return Stream.of(
                        new Spot(0, down),
                        new Spot(0, -down),
                        new Spot(across, 0),
                        new Spot(-across, 0),
                        new Spot(lean, down),
                        new Spot(-lean, down),
                        new Spot(lean, -down),
                        new Spot(-lean, -down))
                .map(offset -> Box.around(dot.centreX() + offset.x(), dot.centreY() + offset.y(), width, SIZE + 1));
    }
}
