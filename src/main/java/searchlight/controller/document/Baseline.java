package searchlight.controller.document;

import java.util.List;
import java.util.stream.IntStream;
import searchlight.model.option.Words;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Staging;

/** The lesson as it was opened or last saved. It tells which differences from that are work that could be lost. */
record Baseline(Lesson lesson, DocumentOrigin origin) {
    private static final int MOST_SCENES_NAMED = 4;

    boolean lacksWorkIn(Lesson now) {
        List<Scene> scenes = now.scenes();
        return origin.kind() == DocumentOrigin.Kind.RECOVERED
                || !now.title().equals(lesson.title())
                || scenes.size() != lesson.scenes().size()
                || IntStream.range(0, scenes.size())
                        .anyMatch(index -> !holdsTheSameWork(lesson.scenes().get(index), scenes.get(index)));
    }

    /** What dropping the lesson would lose, as in "all 5 scenes of this lesson". */
    String loss(Lesson now) {
        int count = now.scenes().size();
        if (origin.kind() == DocumentOrigin.Kind.RECOVERED) {
            return "the recovered work, which has " + Words.count(count, "scene");
        }
        return origin.kind() == DocumentOrigin.Kind.SAVED
                        || count == 1
                        || lesson.scenes().size() > 1
                ? changes(now)
                : "this lesson, with " + (count == 2 ? "both" : "all " + Words.number(count)) + " of its scenes";
    }

    private String changes(Lesson now) {
        List<Scene> scenes = now.scenes();
        if (scenes.size() == 1 && lesson.scenes().size() == 1) {
            return "your changes to this " + (now.isBareMap() ? "problem" : "scene");
        }
        List<String> changed = IntStream.range(0, scenes.size())
                .filter(index -> lesson.scenes().stream().noneMatch(old -> holdsTheSameWork(old, scenes.get(index))))
                .mapToObj(index -> sceneName(index, scenes.get(index)))
                .toList();
        if (changed.size() > MOST_SCENES_NAMED) {
            return "your work on " + changed.size() + " of the " + scenes.size() + " scenes";
        }
        if (!changed.isEmpty()) {
            return "your work on " + (changed.size() == 1 ? "scene " : "scenes ") + Words.list(changed, "and");
        }
        if (scenes.size() != lesson.scenes().size()) {
            return "your changes to the list of scenes, which had "
                    + lesson.scenes().size() + " and now has " + scenes.size();
        }
        return now.title().equals(lesson.title()) ? "the new order of the scenes" : "the lesson's new title";
    }

    private static String sceneName(int index, Scene scene) {
        return (index + 1) + (scene.title().isEmpty() ? "" : " (" + scene.title() + ")");
    }

    /**
     * Whether the lesson holds nothing new that is worth saving. Other settings on a plain map do not count, nor do an
     * example's moved markers. In a file of our own format every change counts, except zooming or selecting on a bare
     * map.
     */
    private boolean holdsTheSameWork(Scene old, Scene now) {
        boolean sameWords = old.title().equals(now.title())
                && old.notes().equals(now.notes())
                && old.script().equals(now.script());
        return switch (origin.kind()) {
            case SAVED, RECOVERED -> lesson.isBareMap() ? unstaged(old).equals(unstaged(now)) : old.equals(now);
            case MAP -> sameWords && old.puzzle().equals(now.puzzle());
            case EXAMPLE ->
                sameWords && old.puzzle().world().equals(now.puzzle().world());
        };
    }

    private static Scene unstaged(Scene scene) {
        return scene.withStaging(Staging.NONE.withComparison(scene.staging().comparison()));
    }
}
