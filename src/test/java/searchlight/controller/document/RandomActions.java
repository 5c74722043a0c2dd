package searchlight.controller.document;

import java.util.List;
import java.util.Random;
import searchlight.controller.Workbench;
import searchlight.controller.edit.Blanks;
import searchlight.controller.lesson.LessonEditor;
import searchlight.controller.lesson.StopEditor;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;

/** Does at random what a teacher does to a document. */
public record RandomActions(Workbench workbench, Random random) {
    private static final List<String> QUICK_EXAMPLES =
            List.of("Grid A", "Marsh", "Two tokens", "Knight, top to bottom", "Romania", "Five slides", "BookGrid");
    private static final List<Example> EXAMPLES = Examples.ALL.stream()
            .filter(example -> QUICK_EXAMPLES.contains(example.title()))
            .toList();

    /** Goes somewhere else, which changes none of the lesson's scenes. */
    public void look() {
        Document document = workbench.document();
        switch (random.nextInt(4)) {
            case 0 -> document.switchTo(anyOf(Examples.kinds()));
            case 1 -> document.showScene(anyScene());
            case 2 -> document.closePreview();
            default -> {
                Example example = anyOf(EXAMPLES);
                document.lookAt(example.scene(), example.title());
            }
        }
    }

    public void change() {
        Document document = workbench.document();
        LessonEditor lesson = new LessonEditor(document);
        Scene scene = document.scene();
        switch (random.nextInt(12)) {
            case 0 -> lesson.copy();
            case 1 -> lesson.delete();
            case 2 -> lesson.moveTo(anyScene());
            case 3 -> document.keepPreview();
            case 4 -> document.add(anyOf(EXAMPLES).lesson(), DocumentOrigin.example("Added"));
            case 5 -> document.add(Lesson.of(Scene.of(Blanks.of(anyOf(Examples.kinds())))), DocumentOrigin.untitled());
            case 6 -> document.undo();
            case 7 -> document.redo();
            case 8 -> document.edit(scene.withText("Title " + random.nextInt(9), "Notes"));
            case 9 -> new StopEditor(workbench).markHere("Look", random.nextBoolean());
            case 10 -> workbench.redraw(display -> display.with(Layer.ARROWS, random.nextBoolean()));
            default -> {
                if (scene.puzzle().isSearched()) {
                    workbench.set("algorithm", anyOf(List.of("greedy", "astar")));
                }
            }
        }
    }

    /** The scenes, without what only says how a file was laid out. */
    public static List<Scene> content(Lesson lesson) {
        return lesson.scenes().stream()
                .map(scene -> scene.withScript(scene.script().withoutLayout()))
                .toList();
    }

    private int anyScene() {
        return random.nextInt(workbench.document().lesson().scenes().size());
    }

    private <T> T anyOf(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
