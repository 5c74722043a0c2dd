package searchlight.view.picture.cube;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.cube.Cube;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.option.Words;
import searchlight.model.scene.Layer;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.Heatmap;
import searchlight.view.picture.LegendKey;
import searchlight.view.picture.ShownRoute;

/** What the cube's marks mean. Which of them are in the picture depends on its {@code layouts}. */
record CubeLegend(PointStates states, Function<Viewport, List<CubeLayout>> layouts) {
    List<LegendKey> keys() {
        List<LegendKey> keys = new ArrayList<>();
        Frame frame = states.frame();
        CubePuzzle puzzle = (CubePuzzle) frame.puzzle();
        Moment moment = frame.moment();
        Heatmap heatmap = states.heatmap();
        for (int start : puzzle.starts()) {
            keys.add(LegendKey.of(puzzle.placeName(start), (pen, box) -> pen.start(box.centre(), box.height() * 0.55)));
        }
        for (int goal : puzzle.goals()) {
            keys.add(LegendKey.of(puzzle.placeName(goal), (pen, box) -> pen.goal(box.centre(), box.height() * 0.55)));
        }
        if (heatmap != null) {
            keys.add(heatmap.legendKey());
        }
        // Before the first step the frontier is the start, whose marker covers its bead.
        states.search()
                .legend(heatmap != null, 0.5, states::exploredColour)
                .forEach(key -> keys.add(key.when(moment != null && moment.step() > 0 && states.showsSearch())));
        keys.addAll(ShownRoute.legend(frame, cheapest -> "Shortest: " + Words.count(cheapest.length(), "jump")));
        if (moment != null && frame.shows(Layer.PATH)) {
            keys.addAll(routeKeys(frame, puzzle.cube()));
        }
        if (moment != null && frame.shows(Layer.REFUSED)) {
            Stream.of(Cube.Verdict.values())
                    .filter(verdict -> verdict != Cube.Verdict.LEGAL)
                    .forEach(verdict -> keys.add(refusalKey(puzzle.cube(), verdict)));
        }
        return keys;
    }

    private List<LegendKey> routeKeys(Frame frame, Cube cube) {
        List<ShownRoute> routes = ShownRoute.of(frame);
        Predicate<Viewport> hasDiamond = viewport -> layouts.apply(viewport).stream()
                .filter(layout -> !PointMarks.showsNumbers(layout, states))
                .anyMatch(layout -> routes.stream()
                        .filter(route -> route.role() == Role.PATH && !RouteLines.isTangle(route))
                        .flatMapToInt(path -> IntStream.range(1, path.moves()).map(jump -> path.places()[jump]))
                        .anyMatch(place -> LandingNumbers.isOnEdge(cube, place)
                                && !layout.spots(cube.point(place)).isEmpty()));
        Predicate<Viewport> passesBehind = viewport -> routes.stream()
                .anyMatch(
                        route -> RouteLines.passesBehind(layouts.apply(viewport).get(0), route));
        return List.of(
                LegendKey.of(
                                "On an edge",
                                (pen, box) -> LandingNumbers.mark(pen, box.centre(), box.height() * 0.42, "", true))
                        .where(hasDiamond),
                LegendKey.line("Behind the cube", frame.plan() == null ? Role.CURRENT : Role.PATH, true)
                        .where(passesBehind));
    }

    /**
     * The key for one kind of refused jump, with how many there are. The count is drawn in the sample, whose width is
     * fixed, so that the legend does not shift from step to step.
     */
    private LegendKey refusalKey(Cube cube, Cube.Verdict verdict) {
        int current = states.search().current();
        long count = current == Trace.NONE
                ? 0
                : Cube.JUMPS.stream()
                        .filter(jump -> cube.judge(cube.point(current), jump) == verdict)
                        .count();
        return new LegendKey(verdict.reason(), 2.1, (pen, box) -> {
                    double line = box.height();
                    JumpArrows.sign(pen, new Spot(box.x() + line / 2, box.centreY()), line * 0.42, verdict);
                    pen.surface()
                            .text(
                                    Long.toString(count),
                                    new Spot(box.right(), box.centreY()),
                                    Lettering.right(line / 1.2, pen.colour(Role.INK))
                                            .inBold());
                })
                .when(count > 0);
    }
}
