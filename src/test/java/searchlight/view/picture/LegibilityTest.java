package searchlight.view.picture;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import searchlight.controller.compare.SideBySide;
import searchlight.controller.document.Example;
import searchlight.controller.document.Examples;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.format.Maps;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.cube.Knights;
import searchlight.model.scene.Scene;
import searchlight.model.scene.View;
import searchlight.view.draw.Box;
import searchlight.view.draw.Palette;

/** What can be measured of whether a picture reads, for every example and every scene of the lessons. */
class LegibilityTest {
    /** What the picture gets of a window of 1280×720, and of 1024×768. */
    private static final List<Box> AREAS = List.of(new Box(0, 0, 1060, 590), new Box(0, 0, 804, 638));

    private static final List<Palette> THEMES = List.of(Palette.LIGHT, Palette.DARK, Palette.HIGH_CONTRAST);

    static Stream<Named<Scene>> examples() {
        return Stream.concat(Examples.ALL.stream(), Examples.LESSONS.stream()).flatMap(example -> {
            List<Scene> scenes = example.lesson().scenes();
            return IntStream.range(0, scenes.size())
                    .mapToObj(index -> Named.of(example.file() + " " + (index + 1), scenes.get(index)));
        });
    }

    /** The start, the first step, the middle and the end of the search, and the same of the walk. */
    private static void atEachStage(Scene scene, ObjIntConsumer<Frame> check) {
        Solution solution = Solution.of(scene);
        Timeline timeline = new Timeline(solution);
        int found = timeline.searchEnd();
        IntStream.of(0, 1, found / 2, found, found + 1, (found + timeline.end()) / 2, timeline.end())
                .filter(position -> position <= timeline.end())
                .distinct()
                .forEach(position -> check.accept(timeline.frame(solution, position), position));
    }

    @ParameterizedTest
    @MethodSource("examples")
    void nothingOverlapsAndAllTextStandsOut(Scene scene) {
        List<String> faults = new ArrayList<>();
        atEachStage(scene, (frame, position) -> {
            for (Box area : AREAS) {
                new RecordedPicture(frame, area, Palette.LIGHT)
                        .overlaps()
                        .forEach(fault -> faults.add("Step " + position + ", " + area.width() + " wide: " + fault));
            }
            for (Palette theme : THEMES) {
                new RecordedPicture(frame, AREAS.get(0), theme)
                        .fainterThan(4.5)
                        .forEach(text -> faults.add("Step " + position + ", " + theme + ": " + text + " is faint"));
            }
        });

        assertThat(faults).isEmpty();
    }

    @Test
    void comparedRunsDrawTheirGraphAtOneSize() {
        Scene one = Maps.read("start: A\ngoal: C\nA -> B 10\nB -> C 200\nh(A) = 150\nh(B) = 100\n")
                .lesson()
                .scenes()
                .get(0);
        SideBySide runs = SideBySide.of(one.comparing(List.of(one.with("algorithm", "bfs"), one)), Solution::of);

        assertThat(runs.runs().stream()
                        .map(run ->
                                new DrawnMarks(runs.frame(run, 1), Palette.LIGHT, new Box(0, 0, 430, 400)).outline(1))
                        .distinct())
                .hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {240, 440})
    void theNetAndTheLargestBoardReadOnAPhone(int height) {
        Scene net = Knights.topToBottom("view", View.NET.id());
        Scene board = Examples.ALL.stream()
                .filter(example -> example.file().startsWith("fifteen"))
                .findFirst()
                .orElseThrow()
                .lesson()
                .scenes()
                .get(0);
        for (Scene scene : List.of(net, board)) {
            Frame frame = Frame.opening(Solution.pending(scene));
            assertThat(new RecordedPicture(frame, new Box(0, 0, 366, height), Palette.LIGHT).overlaps())
                    .isEmpty();
        }
    }

    @Test
    void theCubeBesideItsNetHasNoGhostOfTheGoal() {
        Scene scene = Examples.firstOf(CubePuzzle.KIND)
                .lesson()
                .scenes()
                .get(0)
                .with("view", View.MAP_AND_NET.id())
                .withStep(Scene.END);
        RecordedPicture picture = new RecordedPicture(Frame.opening(Solution.of(scene)), AREAS.get(0), Palette.LIGHT);

        assertThat(picture.texts()).contains("G").doesNotContain("behind");
        assertThat(picture.overlaps()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12})
    void aGraphOfTwentyVerticesIsLaidOutWithEveryNameAndCostClear(int seed) {
        Random random = new Random(seed);
        Map<List<Integer>, Integer> costs = new LinkedHashMap<>();
        while (costs.size() < 19 + seed) {
            int to = costs.size() < 19 ? costs.size() + 1 : random.nextInt(1, 20);
            costs.putIfAbsent(List.of(random.nextInt(Math.max(0, to - 6), to), to), 100 + costs.size());
        }
        String prefix = seed % 2 == 0 ? "Town" : "v";
        Scene scene = Maps.read("start: " + prefix + "0\ngoal: " + prefix + "19\n"
                        + costs.entrySet().stream()
                                .map(edge -> prefix + edge.getKey().get(0) + " - " + prefix
                                        + edge.getKey().get(1) + " " + edge.getValue())
                                .collect(joining("\n")))
                .lesson()
                .scenes()
                .get(0);

        atEachStage(
                scene,
                (frame, position) -> AREAS.forEach(area -> {
                    RecordedPicture picture = new RecordedPicture(frame, area, Palette.LIGHT);
                    assertThat(picture.overlaps()).isEmpty();
                    assertThat(picture.texts())
                            .containsAll(IntStream.range(0, 20)
                                    .mapToObj(vertex -> prefix + vertex)
                                    .toList())
                            .containsAll(
                                    costs.values().stream().map(String::valueOf).toList());
                }));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
                    two-tokens.txt     | 0   |
                    two-tokens.txt     | 1   | Explored, New state
                    two-tokens.txt     | 24  | Explored, Blocked, They meet
                    two-tokens.txt     | 26  | The move, Blocked
                    knight.searchlight | 0   |
                    knight.searchlight | 5   | Explored, Frontier, Just taken, Route so far
                    knight.searchlight | 121 | Explored, Frontier, Path, On an edge
                    reopening.txt      | 0   | Frontier
                    marsh.txt          | 1   | Explored, Frontier, Just taken
                    """)
    void theLegendHasOnlyTheMarksThatAreInThePicture(String file, int position, @Nullable String expected) {
        Example example = Examples.ALL.stream()
                .filter(each -> each.file().equals(file))
                .findFirst()
                .orElseThrow();
        Frame frame = Frame.opening(Solution.of(example.lesson().scenes().get(0).withStep(position)));
        List<String> marks = List.of(
                "Explored",
                "Frontier",
                "Just taken",
                "Route so far",
                "Path",
                "On an edge",
                "Behind the cube",
                "New state",
                "Not new",
                "The move",
                "Blocked",
                "They meet");

        assertThat(new RecordedPicture(frame, AREAS.get(0), Palette.LIGHT)
                        .texts().stream().filter(marks::contains).collect(joining(", ")))
                .isEqualTo(expected == null ? "" : expected);
    }
}
