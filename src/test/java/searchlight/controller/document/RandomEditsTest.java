package searchlight.controller.document;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import searchlight.controller.Workbench;
import searchlight.controller.compare.ComparedRun;
import searchlight.controller.compare.Comparison;
import searchlight.controller.edit.Editor;
import searchlight.controller.edit.GraphEditor;
import searchlight.format.lesson.LessonWriter;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.graph.Position;
import searchlight.model.graph.Vertex;
import searchlight.model.grid.Maps;
import searchlight.model.option.InputException;
import searchlight.model.option.Option;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;

/** Whatever a teacher does through the controller, the lesson can be saved and opens as it was. */
class RandomEditsTest {
    private static final List<String> TYPED = List.of(
            "none",
            "0",
            "1",
            "2",
            "0.001",
            "1.23456789",
            "1/3",
            "-0.04",
            "1e3",
            "1,2,3,4",
            "2,1,20",
            "UDRL",
            "rdlu",
            "end",
            "all",
            " 2 * h ",
            "dx+dy",
            "left + nearest",
            "0,1=5; 1,1=-2",
            "path, heatmap",
            "123456708",
            "1 2 3 0");
    private static final List<String> NAMES =
            List.of("A", "none", "a - b", "x\"y", "#1", "é 探", "1", "start", "h(A)", "a;b", "A|");

    private static final List<Scene> ONE_OF_EACH_KIND = Examples.kinds().stream()
            .map(kind -> Examples.firstOf(kind).scene())
            .toList();

    private Random random;
    private Workbench workbench;
    private Comparison comparison;

    @Test
    void everyLessonThatCanBeBuiltOpensAgain() {
        Set<String> compared = new HashSet<>();
        for (int seed = 0; seed < 120; seed++) {
            random = new Random(new SplittableRandom(seed).nextLong());
            Document document = new Document(Lesson.of(Maps.scene("S..G/.#2./G...")), DocumentOrigin.untitled());
            // Nothing is solved, since only the document matters here.
            workbench = new Workbench(document, search -> {}, Runnable::run);
            comparison = new Comparison(workbench, search -> {}, Runnable::run);
            for (int count = 1; count <= 60; count++) {
                try {
                    edit();
                } catch (InputException refused) {
                    // The window shows the sentence, and the lesson stays as it was.
                }
                if (count % 20 == 0) {
                    Lesson read = searchlight.format.Maps.read(LessonWriter.text(document.lesson()))
                            .lesson();
                    assertThat(settings(read)).as("seed %d", seed).isEqualTo(settings(document.lesson()));
                    read.scenes()
                            .forEach(scene -> scene.comparedRuns()
                                    .forEach(run ->
                                            compared.add(run.puzzle().kind().id() + " "
                                                    + run.settings().course())));
                }
            }
        }
        assertThat(compared).as("five kinds of search, under six courses").hasSize(30);
    }

    private static List<List<Option>> settings(Lesson lesson) {
        return lesson.scenes().stream()
                .flatMap(scene -> Stream.concat(Stream.of(scene), scene.comparedRuns().stream()))
                .map(Scene::options)
                .toList();
    }

    private void edit() {
        Scene scene = workbench.document().scene();
        switch (random.nextInt(10)) {
            case 0 -> new RandomActions(workbench, random).change();
            case 1 -> workbench.document().add(Lesson.of(anyOf(ONE_OF_EACH_KIND)), DocumentOrigin.untitled());
            case 2 -> useATool(scene.puzzle());
            case 3 -> {
                if (comparison.isOn() && random.nextBoolean()) {
                    comparison.add();
                } else {
                    comparison.toggle();
                }
            }
            case 4, 5, 6 -> {
                if (comparison.isOn()) {
                    ComparedRun run = anyOf(comparison.runs());
                    Option option = anyOf(random.nextBoolean() ? run.options().subList(0, 1) : run.options());
                    comparison.set(run, option.key(), valueFor(option));
                }
            }
            default -> {
                Option option = anyOf(random.nextBoolean() ? scene.puzzle().options() : scene.options());
                workbench.set(option.key(), valueFor(option));
            }
        }
    }

    private void useATool(Puzzle puzzle) {
        Editor editor = workbench.editor();
        if (puzzle instanceof GraphPuzzle graph && graph.placeCount() > 0 && random.nextBoolean()) {
            GraphEditor vertices = new GraphEditor(workbench.document(), editor);
            int vertex = random.nextInt(graph.placeCount());
            vertices.addEdgeToNewVertex(vertex, new Position(random.nextDouble() * 300, random.nextDouble() * -300));
            Vertex old = vertices.graph().vertices().get(vertex);
            vertices.put(vertex, new Vertex(anyOf(NAMES), old.h(), old.position()), false);
        } else if (puzzle.places().placeCount() > 0) {
            int place = random.nextInt(puzzle.places().placeCount());
            editor.setTool(anyOf(editor.tools()));
            editor.press(place);
            if (!editor.release()) {
                editor.click(place, random.nextBoolean());
            }
        }
    }

    private String valueFor(Option option) {
        return option.choices().isEmpty() || random.nextInt(5) == 0
                ? anyOf(TYPED)
                : anyOf(option.choices()).id();
    }

    private <T> T anyOf(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
