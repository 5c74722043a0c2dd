package searchlight.view.picture.graph;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.model.graph.Graph;
import searchlight.model.problem.Cost;
import searchlight.view.draw.Box;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Spot;

/**
 * Where each edge's cost is written: on its own line, at a spot that no other line, vertex or cost comes near. On an edge
 * too short for that it goes alongside. A cost that would cover other writing wherever it went is left out.
 */
final class CostLabels {
    static final double TEXT_SHARE = 0.95;

    private static final double[] SHARES = {0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82};
    /** The line left in view at each end, for an arrowhead, in ems. */
    private static final double STUB = 1.4;

    private static final double GAP = 0.2;

    private final double em;
    private final List<EdgeLine> lines;
    private final List<Box> taken;
    private final Map<Integer, Box> labels = new HashMap<>();
    private int doubtful;
    private int missing;

    /** Unless {@code careful}, only the costs in view are placed, and they do not look out for lines. */
    CostLabels(Graph graph, VertexBoxes boxes, EdgeLines edges, Box view, boolean careful) {
        em = boxes.em();
        lines = edges.all();
        taken = new ArrayList<>(boxes.all().stream()
                .filter(box -> careful || view.overlaps(box))
                .toList());
        List<Integer> shortestFirst = IntStream.range(0, em == 0 ? 0 : lines.size())
                .filter(edge -> careful || lines.get(edge).meets(view))
                .boxed()
                .sorted(Comparator.comparingDouble(edge -> lines.get(edge).length()))
                .toList();
        for (int edge : shortestFirst) {
            double width = (Lettering.ems(Cost.text(graph.edges().get(edge).cost())) * TEXT_SHARE + 0.25) * em;
            List<Box> free = choices(lines.get(edge), width)
                    .filter(box ->
                            boxes.bounds().contains(box) && taken.stream().noneMatch(box.inset(-GAP * em)::overlaps))
                    .limit(careful ? Integer.MAX_VALUE : 1)
                    .toList();
            Optional<Box> plain = free.stream()
                    .filter(box -> !careful || belongsOnlyTo(edge, box))
                    .findFirst();
            missing += free.isEmpty() ? 1 : 0;
            doubtful += plain.isEmpty() ? 1 : 0;
            plain.or(() -> free.stream().findFirst()).ifPresent(box -> {
                labels.put(edge, box);
                taken.add(box);
            });
        }
    }

    /** By the edge's place in the graph's list. */
    Optional<Box> of(int edge) {
        return Optional.ofNullable(labels.get(edge));
    }

    /** How many costs are missing, or might be taken for another edge's. */
    int doubtful() {
        return doubtful;
    }

    int missing() {
        return missing;
    }

    private boolean belongsOnlyTo(int edge, Box label) {
        Box near = label.inset(-em * (lines.get(edge).meets(label) ? GAP : 3 * GAP));
        return IntStream.range(0, lines.size())
                .noneMatch(other -> other != edge && lines.get(other).meets(near));
    }

    private Stream<Box> choices(EdgeLine line, double width) {
        double length = line.length();
        Spot tail = line.at(Math.min(length, STUB * em));
        Spot head = line.at(length - STUB * em);
        Stream<Box> on = Arrays.stream(SHARES)
                .filter(share -> Math.min(share, 1 - share) * length > STUB * em)
                .mapToObj(share -> line.at(share * length))
                .map(spot -> Box.around(spot.x(), spot.y(), width, em * 1.05))
                .filter(box -> !box.contains(tail) && !box.contains(head));
        Stream<Box> beside = Arrays.stream(SHARES, 0, 5)
                .boxed()
                .flatMap(share ->
                        Stream.of(beside(line, share * length, width, 1), beside(line, share * length, width, -1)));
        return Stream.concat(on, beside);
    }

    private Box beside(EdgeLine line, double distance, double width, int side) {
        Spot spot = line.at(distance);
        Spot ahead = line.at(distance + 1);
        double step = Math.max(1e-6, spot.distanceTo(ahead));
        double asideX = (spot.y() - ahead.y()) / step * side;
        double asideY = (ahead.x() - spot.x()) / step * side;
        double reach = (Math.abs(asideX) * width + Math.abs(asideY) * em * 1.05) / 2 + em * 0.35;
        return Box.around(spot.x() + asideX * reach, spot.y() + asideY * reach, width, em * 1.05);
    }
}
