package searchlight.format.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.format.Maps;
import searchlight.format.reader.OpenedFile;
import searchlight.format.save.SaveFormat;
import searchlight.model.grid.OnGrid;
import searchlight.model.option.Option;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;

public class LessonFormatTest {
    public static byte[] frozen() throws IOException {
        try (InputStream file = LessonFormatTest.class.getResourceAsStream("version-1.searchlight")) {
            return file.readAllBytes();
        }
    }

    private static Map<String, String> settings(Scene scene) {
        return scene.options().stream().collect(Collectors.toMap(Option::key, Option::value));
    }

    private static Map<String, String> pairs(String text) {
        return Arrays.stream(text.split("; "))
                .map(pair -> pair.split("="))
                .collect(Collectors.toMap(pair -> pair[0], pair -> pair[1]));
    }

    @Test
    void versionOneKeepsItsMapsAndText() throws IOException {
        OpenedFile opened = Maps.read(frozen());
        List<Scene> scenes = opened.lesson().scenes();
        assertThat(opened.isOwnFormat()).isTrue();
        assertThat(opened.lesson().title()).isEqualTo("Søk & 探索: #1 🧭");
        assertThat(scenes.get(0).notes())
                .isEqualTo("First line: with a colon.\n\n  # Indented, and no comment.\n| A bar.");
        assertThat(scenes.get(3).title()).isEqualTo(" quoted\t\"title\"\n\7");
        assertThat(scenes.get(3).notes()).isEqualTo("one\r\ntwo");
        assertThat(scenes.subList(0, 8))
                .extracting(scene -> Maps.drawn((OnGrid) scene.puzzle()))
                .containsExactly(
                        "S.#~/29.G/G..~",
                        "S.#~/29.G/G..~",
                        "..#~/2S../...~",
                        "(99)#./(10)~S",
                        "(12)/G",
                        "C.G/B#A",
                        "..B/.#A",
                        "ABC/D#E");
        assertThat(scenes.subList(2, 8))
                .extracting(scene -> scene.puzzle().places().goals())
                .containsExactly(List.of(5), List.of(), List.of(1), List.of(2), List.of(2), List.of());
        MapPuzzle cube = (MapPuzzle) scenes.get(8).puzzle();
        assertThat(cube.summary()
                        + cube.places().placeName(cube.places().starts().get(0))
                        + cube.places().placeName(cube.places().goals().get(0)))
                .isEqualTo("cube of side 9(4,9,3)(2,0,3)");
        assertThat(scenes.get(9).puzzle()).isEqualTo(cube.withStarts(List.of()));
    }

    /** Files leave the defaults out, so changing a default would change what old files mean. */
    @Test
    void versionOneKeepsItsSettingsAndItsDefaults() throws IOException {
        List<Scene> scenes = Maps.read(frozen()).lesson().scenes();
        assertThat(settings(scenes.get(0)))
                .containsAllEntriesOf(
                        pairs(
                                "task=recursive; algorithm=weighted-astar; heuristic=euclidean; weight=1.5; ties=newest; goal-test=on-generation; reopen=no; "
                                        + "time=2.5; moves=8; corners=past-one; cost=1,2,0.5,4; order=RDLU; heatmap=error; view=pruned-tree; step=7"));
        assertThat(scenes.get(0).display().layers()).hasSize(10);
        assertThat(settings(scenes.get(1)))
                .containsAllEntriesOf(
                        pairs(
                                "task=search; algorithm=astar; heuristic=default; weight=2; ties=lowest-h; goal-test=on-removal; reopen=yes; "
                                        + "time=10; moves=4; corners=never; cost=1; order=ULDR; heatmap=value; view=map; step=0"));
        assertThat(List.of(scenes.get(1), scenes.get(6), scenes.get(9)))
                .extracting(scene -> settings(scene).get("layers"))
                .containsOnly("numbers, explored, frontier, path");
        assertThat(settings(scenes.get(3))).containsAllEntriesOf(pairs("layers=none; step=end"));
        assertThat(settings(scenes.get(6))).containsAllEntriesOf(pairs("algorithm=auto; order=ULDR"));
        assertThat(settings(scenes.get(9))).containsAllEntriesOf(pairs("algorithm=astar; ties=cube"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        0 8 | task      | search wavefront recursive
        0 8 | algorithm | astar bfs dfs ucs greedy weighted-astar iddfs idastar bidirectional
        6   | algorithm | auto merge-then-walk beam astar bfs dfs ucs greedy weighted-astar iddfs idastar
        0   | heuristic | default zero manhattan euclidean octile chebyshev exact 2*h max(dx,dy)+row%col
        6   | heuristic | default zero manhattan exact dx+dy
        8   | heuristic | default zero manhattan knight exact ceil(sqrt(abs(dz-z)^2))
        0 6 | ties      | lowest-h oldest newest
        8   | ties      | cube lowest-h oldest newest
        0   | corners   | never past-one always
        0 8 | heatmap   | value h error g f order
        8   | view      | map net map-and-net tree pruned-tree
        """)
    void everyWordOfVersionOneIsStillRead(String sceneIndexes, String key, String words) throws IOException {
        for (String index : sceneIndexes.split(" ", -1)) {
            Scene scene = Maps.read(frozen()).lesson().scenes().get(Integer.parseInt(index));
            for (String word : words.split(" ", -1)) {
                assertThat(settings(scene.with(key, word))).containsEntry(key, word);
            }
        }
    }

    @Test
    void aSavedFileIsDrawnAndListsOnlyWhatDiffers() {
        String text = """
                searchlight 3
                lesson: Two ways

                scene: First
                notes:
                | Look.
                problem: grid
                map:
                | S.#
                | 5.G
                moves: 8

                scene: Second
                problem: sensorless
                map: same
                start: anywhere
                """;
        assertThat(SaveFormat.own().write(Maps.read(text).lesson()))
                .asString(StandardCharsets.UTF_8)
                .isEqualTo(text);
    }

    @Property(seed = "1", tries = 400)
    void everyLessonRoundTrips(@ForAll long seed) {
        Lesson lesson = new RandomLessons(seed).lesson();
        assertThat(Maps.read(SaveFormat.own().write(lesson)).lesson()).isEqualTo(lesson);
        assertThat(SaveFormat.own().prepare(lesson).losses()).isEmpty();
    }
}
