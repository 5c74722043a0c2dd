package searchlight.view.picture.cube;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.cube.Cube;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Layer;
import searchlight.model.search.Plan;
import searchlight.model.search.RunTrait;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.picture.Heatmap;
import searchlight.view.picture.LegendKey;

/** What the cube's marks mean. */
final class CubeLegend {
    private CubeLegend() {}

    /** {@code solid} says whether any face can be hidden. */
    static List<LegendKey> of(PointStates states, boolean solid) {
        List<LegendKey> keys = new ArrayList<>();
        Frame frame = states.frame();
        Puzzle puzzle = frame.puzzle();
        Moment moment = frame.moment();
        Heatmap heatmap = states.heatmap();
        puzzle.starts()
                .forEach(start -> keys.add(LegendKey.of(
                        puzzle.placeName(start), (pen, box) -> pen.start(box.centre(), box.height() * 0.55))));
        puzzle.goals()
                .forEach(goal -> keys.add(LegendKey.of(
                        puzzle.placeName(goal), (pen, box) -> pen.goal(box.centre(), box.height() * 0.55))));
        if (heatmap != null) {
            keys.add(heatmap.legendKey());
        }
        if (moment != null) {
            keys.addAll(searchKeys(states, moment));
        }
        if (moment != null && frame.shows(Layer.PATH)) {
            keys.add(LegendKey.line("Path", Role.PATH, false));
            keys.add(LegendKey.of(
                    "On an edge",
                    (pen, box) -> LandingNumbers.mark(pen, box.centre(), box.height() * 0.33, "", true, false)));
            if (solid) {
                keys.add(LegendKey.line("Behind", Role.PATH, true));
            }
        }
        Plan cheapest = frame.solution().cheapest();
        if (cheapest != null && frame.shows(Layer.CHEAPEST)) {
            keys.add(LegendKey.line("Shortest: " + Words.count(cheapest.length(), "jump"), Role.CHEAPEST, false));
        }
        if (moment != null && frame.shows(Layer.REFUSED)) {
            Stream.of(Cube.Verdict.values())
                    .filter(verdict -> verdict != Cube.Verdict.LEGAL)
                    .forEach(verdict -> keys.add(refusalKey(states, moment, ((CubePuzzle) puzzle).cube(), verdict)));
        }
        return keys;
    }

    private static List<LegendKey> searchKeys(PointStates states, Moment moment) {
        List<LegendKey> keys = new ArrayList<>();
        boolean heated = states.heatmap() != null;
        boolean twoSided = moment.trace().isTwoSided();
        boolean recursive = !moment.phase().has(RunTrait.FRONTIER);
        if (states.showsExplored()) {
            keys.add(beadKey("Explored", Role.EXPLORED, heated));
            if (twoSided && !heated) {
                keys.add(beadKey("From the goal", Role.EXPLORED_BACK, false));
            }
        }
        if (states.frame().shows(Layer.FRONTIER)) {
            keys.add(beadKey("Frontier", Role.FRONTIER, heated));
            if (twoSided) {
                keys.add(beadKey("Goal's frontier", Role.FRONTIER_BACK, heated));
            }
        }
        keys.add(
                recursive
                        ? LegendKey.line("Calls in progress", Role.CURRENT, false)
                        : LegendKey.of(
                                "Taken",
                                (pen, box) -> pen.surface()
                                        .circle(
                                                box.centre(),
                                                box.height() * 0.42,
                                                Style.line(pen.colour(Role.CURRENT), 2))));
        return keys;
    }

    private static LegendKey beadKey(String label, Role role, boolean heated) {
        return LegendKey.of(
                label,
                (pen, box) -> PointMarks.bead(
                        pen,
                        box.centre(),
                        box.height() * 0.42,
                        heated ? pen.palette().heat(0.4) : Colours.CLEAR,
                        role));
    }

    /** The count is part of the sample, whose width is fixed, so that the legend keeps still from step to step. */
    private static LegendKey refusalKey(PointStates states, Moment moment, Cube cube, Cube.Verdict verdict) {
        String count = states.current() == Trace.NONE
                ? ""
                : Long.toString(Cube.JUMPS.stream()
                        .filter(jump -> cube.judge(cube.point(moment.currentPlaces()[0]), jump) == verdict)
                        .count());
        return new LegendKey(verdict.reason(), 2.1, (pen, box) -> {
            double line = box.height();
            JumpArrows.sign(pen, new Spot(box.x() + line / 2, box.centreY()), line * 0.42, verdict);
            pen.surface()
                    .text(
                            count,
                            new Spot(box.right(), box.centreY()),
                            Lettering.right(line / 1.2, pen.colour(Role.INK)).inBold());
        });
    }
}
