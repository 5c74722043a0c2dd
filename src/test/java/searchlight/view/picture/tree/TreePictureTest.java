package searchlight.view.picture.tree;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.Moment;
import searchlight.model.cube.Knights;
import searchlight.model.graph.Graphs;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.GridRules;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.run.Budget;
import searchlight.model.run.Phase;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.Mazes;
import searchlight.model.trace.Duplicates;
import searchlight.model.trace.Recorder;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.BlankSurface;
import searchlight.view.picture.Picture;

class TreePictureTest {
    private static final Viewport VIEW = new Viewport(new Box(0, 0, 760, 470), Camera.FIT, 1, 1);

    /** Keeps the texts that are drawn and their sizes, and counts every shape. */
    private static final class Counts extends BlankSurface {
        private final Map<String, Double> texts = new HashMap<>();
        private int shapes;

        @Override
        public void rectangle(Box box, double cornerRadius, Style style) {
            shapes++;
        }

        @Override
        public void circle(Spot centre, double radius, Style style) {
            shapes++;
        }

        @Override
        public void polygon(List<Spot> corners, Style style) {
            shapes++;
        }

        @Override
        public void polyline(List<Spot> points, Style style) {
            shapes += points.size();
        }

        @Override
        public void text(String text, Spot anchor, Lettering lettering) {
            if (VIEW.area().contains(anchor)) {
                texts.put(text, lettering.size());
            }
        }

        @Override
        public double textWidth(String text, Lettering lettering) {
            return Lettering.ems(text) * lettering.size() * 0.9;
        }

        @Override
        public void raster(int[] colours, int columns, int rows, Box box) {
            shapes++;
        }
    }

    private static Counts drawn(Picture picture, Viewport viewport, Frame frame) {
        Counts counts = new Counts();
        picture.draw(new Pen(counts, Palette.LIGHT), viewport, frame);
        return counts;
    }

    private static Frame solved(Scene scene) {
        return Frame.opening(Solution.of(scene.withStep(Scene.END)));
    }

    @Test
    void aLargeTreeIsLaidOutInTheBackgroundAndSaysSoMeanwhile() {
        Frame frame =
                Frame.opening(Solution.of(Knights.scene(70, "0,0,0", "70,70,70", "algorithm", "bfs", "step", "end")));
        Deque<Runnable> worker = new ArrayDeque<>();
        List<String> events = new ArrayList<>();
        TreePicture picture = TreePicture.whole();
        picture.prepareOn(new BackgroundRunner(worker::add, Runnable::run, 1), () -> events.add("ready"));

        Counts waiting = new Counts();
        picture.draw(new Pen(waiting, Palette.LIGHT), VIEW, frame);
        assertThat(waiting.texts).containsOnlyKeys("Laying out 29,402 nodes…");
        assertThat(picture.pick(VIEW, frame, VIEW.area().centre())).isEqualTo(Focus.NONE);
        assertThat(worker).hasSize(1);

        worker.remove().run();
        assertThat(events).containsExactly("ready");
        assertThat(picture.locateNode(VIEW, frame, 20_000))
                .isNotEmpty()
                .isEqualTo(TreePicture.whole().locateNode(VIEW, frame, 20_000));
    }

    @Test
    void theKnightsPrunedTreeCanBeRead() {
        Map<String, Double> texts =
                drawn(TreePicture.pruned(), VIEW, solved(Graphs.example("Knight, top to bottom"))).texts;
        assertThat(texts)
                .containsKeys(
                        "(4,9,3)",
                        "5 = 0 + 5",
                        "(0,5,3)",
                        "(2,0,3)",
                        "9 = 9 + 0",
                        "120",
                        "+34",
                        "252 nodes, 207 folded away");
        assertThat(texts.get("(2,0,3)")).isGreaterThan(10.5);
    }

    @Test
    void inANarrowColumnThePrunedTreeIsAListThatFollowsTheSearchAndScrolls() {
        Viewport column = VIEW.within(new Box(0, 0, 300, 400));
        for (Scene scene : List.of(
                Graphs.example("Knight, top to bottom"),
                Graphs.example("Romania").with("algorithm", "bidirectional"),
                Scene.of(Mazes.CLASSIC))) {
            Solution solution = Solution.of(scene);
            Timeline timeline = new Timeline(solution);
            TreePicture picture = TreePicture.pruned();
            for (int step = 1; step < timeline.searchEnd(); step++) {
                Frame frame = timeline.frame(solution, step);
                Moment moment = requireNonNull(frame.moment());
                int taken = moment.cursor().current();
                assertThat(drawn(picture, column, frame)
                                .texts
                                .get(moment.phase().nodeName(taken)))
                        .isGreaterThan(11);
                assertThat(picture.pick(
                                column,
                                frame,
                                picture.locateNode(column, frame, taken).orElseThrow()))
                        .isEqualTo(Focus.onNode(taken));
            }
            Frame end = timeline.frame(solution, timeline.searchEnd());
            Viewport top =
                    column.seenBy(picture.zoomed(column, end, 1e9, column.area().centre()));
            assertThat(picture.pick(top, end, new Spot(100, 30))).isEqualTo(Focus.onNode(0));
        }
    }

    @Test
    void nodesKeepTheirSpotsAsTheTreeGrowsUnderEveryAlgorithm() {
        Scene romania = Graphs.example("Romania");
        for (Algorithm algorithm : romania.puzzle().algorithms()) {
            Solution solution = Solution.of(romania.with("algorithm", algorithm.id()));
            Timeline timeline = new Timeline(solution);
            TreePicture picture = TreePicture.whole();
            Map<List<Integer>, Spot> spots = new HashMap<>();
            for (int position = 0; position <= timeline.searchEnd(); position++) {
                Frame frame = timeline.frame(solution, position);
                Moment moment = requireNonNull(frame.moment());
                assertThat(drawn(TreePicture.pruned(), VIEW, frame).texts).containsKey("Arad");
                for (int node = 0; node < moment.cursor().generated(); node++) {
                    Spot spot = picture.locateNode(VIEW, frame, node).orElseThrow();
                    assertThat(spots.computeIfAbsent(List.of(moment.phaseIndex(), node), key -> spot))
                            .isEqualTo(spot);
                    assertThat(picture.pick(VIEW, frame, spot)).isEqualTo(Focus.onNode(node));
                }
                assertThat(picture.locateNode(VIEW, frame, moment.cursor().generated()))
                        .isEmpty();
            }
        }
    }

    @Property(seed = "3", tries = 200)
    void anyTreeIsTidy(@ForAll long seed) {
        Random random = new Random(seed);
        Recorder recorder = new Recorder();
        int reach = 1 + random.nextInt(40);
        for (int node = 0; node < 120; node++) {
            recorder.addNode(node, Math.max(Trace.NONE, node - 1 - random.nextInt(reach)), Trace.NONE, 0);
        }
        TreeLayout layout = new TreeLayout(new ChildIndex(recorder.freeze(false, Duplicates.REPLACE)), node -> true);
        assertThat(layout.start(layout.levels())).isEqualTo(121);
        for (int slot = 1; slot <= 120; slot++) {
            int parent = slot;
            if (slot > layout.start(layout.level(slot))) {
                assertThat(layout.x(slot) - layout.x(slot - 1)).isGreaterThan(1 - 1e-9);
            }
            DoubleSummaryStatistics children = IntStream.rangeClosed(1, 120)
                    .filter(child -> layout.parent(child) == parent)
                    .mapToDouble(layout::x)
                    .summaryStatistics();
            if (children.getCount() > 0) {
                assertThat(Math.abs(layout.x(slot) - (children.getMin() + children.getMax()) / 2))
                        .isLessThan(1e-9);
            }
        }
    }

    @Test
    void aMillionNodesTakeFewShapesAndZoomDownToOne() {
        MapPuzzle open =
                new GridPuzzle(Grid.filled(1000, 1000, Grid.OPEN), GridRules.DEFAULT, List.of(0), List.of(999_999));
        for (String algorithm : List.of("bfs", "dfs")) {
            Puzzle puzzle = algorithm.equals("dfs") ? open.withGoals(List.of(500_500)) : open;
            Frame frame = Frame.opening(Solution.pending(Scene.of(puzzle).withStep(Scene.END))
                    .withRun(puzzle.solve(
                            Scene.of(puzzle).with("algorithm", algorithm).settings(),
                            Budget.ofSeconds(60),
                            better -> {})));
            Phase phase = requireNonNull(frame.moment()).phase();
            assertThat(phase.trace().nodeCount()).isGreaterThan(500_000);
            TreePicture picture = TreePicture.whole();
            assertThat(drawn(picture, VIEW, frame).shapes).isLessThan(10_000);
            int node = phase.trace().nodeCount() / 2;
            Spot spot = picture.locateNode(VIEW, frame, node).orElseThrow();
            Viewport near = VIEW.seenBy(picture.zoomed(VIEW, frame, 1e9, spot));
            assertThat(picture.pick(near, frame, spot)).isEqualTo(Focus.onNode(node));
            assertThat(drawn(picture, near, frame).shapes).isLessThan(200);
            assertThat(drawn(TreePicture.pruned(), VIEW, frame).texts)
                    .containsKey(phase.nodeName(phase.ends().get(0)));
        }
    }
}
