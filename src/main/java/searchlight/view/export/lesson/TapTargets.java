package searchlight.view.export.lesson;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.controller.edit.Focus;
import searchlight.controller.narration.SelectionReadout;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.problem.Places;
import searchlight.view.draw.Box;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.Picture;

/**
 * What can be tapped in the page's pictures: where each place is, and the numbers that a tap on it shows. A place's
 * target is its own number. A node's, for a state that has no places, is negative.
 */
final class TapTargets {
    /** On a larger map, only the places of the search's newest nodes can be tapped. */
    private static final int MOST_PLACES = 1000;

    private static final int MOST_NODES = 300;
    private static final double NODE_SIDE = 44;
    private static final Fingerprint READOUT = Fingerprint.of("readout");
    private static final Fingerprint BOX = Fingerprint.of("box");

    /** A picture, and how it is looked at. */
    record Seen(Picture picture, Viewport viewport) {}

    /**
     * The lines of both kinds of sheet are JSON arrays, each followed by a comma.
     *
     * @param boxes by layout, a sheet of {@code [run, target, x, y, width, height]}
     * @param readouts a sheet of {@code [run, target, text]}
     */
    record Sheets(List<Integer> boxes, int readouts) {}

    private record TargetBox(int run, int target, Box box) {}

    private final List<ScenePack.Series> boxes;
    private final ScenePack.Series readouts;
    private final Map<Integer, SelectionReadout.OfPlaces> readoutsOfRuns = new HashMap<>();
    private final boolean drawsTree;
    private List<List<Seen>> lastSeen = List.of();
    private List<Integer> lastBoxes = List.of();

    TapTargets(ScenePack pack, int layouts, boolean drawsTree) {
        boxes = Stream.generate(pack::newSeries).limit(layouts).toList();
        readouts = pack.newSeries();
        this.drawsTree = drawsTree;
    }

    /** The targets that stand for a focus in a frame. */
    static List<Integer> of(Focus focus, Frame frame) {
        int[] places = frame.places(focus);
        return places.length == 0 && focus.isNode()
                ? List.of(targetOfNode(focus.node()))
                : Arrays.stream(places).boxed().toList();
    }

    /**
     * @param frames one for each run
     * @param seen by layout, then by run
     * @param nodes those that a question offers as answers
     */
    Sheets record(List<Frame> frames, List<List<Seen>> seen, List<Integer> nodes) {
        int placeCount = frames.get(0).puzzle().places().placeCount();
        // On a small map the same places are tapped at every step, and they move only with the camera.
        boolean isUnmoved = !drawsTree && placeCount > 0 && placeCount <= MOST_PLACES && seen.equals(lastSeen);
        for (int run = 0; run < frames.size(); run++) {
            Frame frame = frames.get(run);
            int[] places = places(frame, nodes);
            addReadouts(run, frame, places);
            for (int layout = 0; layout < seen.size() && !isUnmoved; layout++) {
                for (TargetBox target : boxes(run, seen.get(layout).get(run), frame, places, nodes)) {
                    boxes.get(layout).add(BOX.and(run).and(target.target()).and(target.box()), () -> row(target));
                }
            }
        }
        if (!isUnmoved) {
            lastSeen = seen;
            lastBoxes = boxes.stream().map(ScenePack.Series::finishSheet).toList();
        }
        return new Sheets(lastBoxes, readouts.finishSheet());
    }

    private void addReadouts(int run, Frame frame, int[] places) {
        IntFunction<String> texts = readoutsOfRuns
                .computeIfAbsent(run, key -> new SelectionReadout.OfPlaces())
                .in(frame);
        for (int place : places) {
            String text = texts.apply(place);
            readouts.add(READOUT.and(run).and(place).and(text), () -> row(List.of(run, place, text)));
        }
    }

    private static int[] places(Frame frame, List<Integer> nodes) {
        Places places = frame.puzzle().places();
        if (places.placeCount() <= MOST_PLACES) {
            return IntStream.range(0, places.placeCount()).toArray();
        }
        Moment moment = frame.moment();
        int generated = moment == null ? 0 : moment.cursor().generated();
        IntStream ofNodes = IntStream.concat(
                        nodes.stream().mapToInt(node -> node),
                        IntStream.range(Math.max(0, generated - MOST_NODES), generated))
                .flatMap(node -> Arrays.stream(frame.places(Focus.onNode(node))));
        return IntStream.concat(ofNodes, Arrays.stream(frame.places(frame.selected())))
                .distinct()
                .toArray();
    }

    private static List<TargetBox> boxes(int run, Seen seen, Frame frame, int[] places, List<Integer> nodes) {
        List<TargetBox> boxes = new ArrayList<>();
        IntFunction<Optional<Box>> outlines = seen.picture().outlines(seen.viewport(), frame);
        for (int place : places) {
            outlines.apply(place).ifPresent(box -> boxes.add(new TargetBox(run, place, box)));
        }
        for (int node : places.length == 0 ? nodes : List.<Integer>of()) {
            seen.picture()
                    .locateNode(seen.viewport(), frame, node)
                    .filter(seen.viewport().area()::contains)
                    .map(spot -> Box.around(spot.x(), spot.y(), NODE_SIDE, NODE_SIDE))
                    .ifPresent(box -> boxes.add(new TargetBox(run, targetOfNode(node), box)));
        }
        return boxes;
    }

    private static int targetOfNode(int node) {
        return -1 - node;
    }

    private static String row(TargetBox target) {
        Box box = target.box();
        return row(List.of(
                target.run(),
                target.target(),
                Math.round(box.x()),
                Math.round(box.y()),
                Math.round(box.width()),
                Math.round(box.height())));
    }

    private static String row(List<?> cells) {
        return PageJson.text(cells) + ",";
    }
}
