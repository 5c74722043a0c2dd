package searchlight.view.export.lesson;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import searchlight.controller.lesson.SolvedScene;
import searchlight.controller.solve.Job;
import searchlight.controller.solve.Solution;
import searchlight.format.save.AtomicFile;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Palette;
import searchlight.view.export.SceneTitle;
import searchlight.view.export.surface.Typeface;

/** One export of a whole lesson. Private notes are left out. */
public final class LessonExport extends Job {
    public static final String WEB_PAGE_EXTENSION = "html";

    private final Lesson lesson;
    private final Palette palette;
    private final Typeface typeface = new Typeface();
    private final Set<String> notices = new LinkedHashSet<>();

    private int sceneIndex;

    public LessonExport(Lesson lesson, Palette palette) {
        this.lesson = lesson;
        this.palette = palette;
    }

    /** Writes the whole file or leaves it as it was, and returns what the user should know. */
    public List<String> writeWebPage(Path file) {
        return writePage(WebPage.Purpose.LESSON, file);
    }

    /** A web page on which the student does each scene's search. */
    public List<String> writePracticePage(Path file) {
        return writePage(WebPage.Purpose.PRACTICE, file);
    }

    /** A practice page whose scenes are problems of one kind, with a button for another. */
    public List<String> writeDrillPage(Path file) {
        return writePage(WebPage.Purpose.DRILL, file);
    }

    private List<String> writePage(WebPage.Purpose purpose, Path file) {
        AtomicFile.write(file, out -> WebPage.write(this, purpose, out));
        return List.copyOf(notices);
    }

    public List<String> writeSlides(Path file) {
        AtomicFile.write(file, out -> Slides.write(this, out));
        return Stream.concat(notices.stream(), typeface.complaint().stream()).toList();
    }

    /** Solves each scene in its turn, so that only one is in memory. */
    void eachScene(Consumer<SolvedScene> use) {
        for (sceneIndex = 0; sceneIndex < lesson.scenes().size(); sceneIndex++) {
            advanceInScene(0);
            SolvedScene solved = SolvedScene.of(lesson.scenes().get(sceneIndex), this::solve);
            advanceInScene(0);
            use.accept(solved);
        }
        advance(1);
    }

    private Solution solve(Scene scene) {
        Solution solution = Solution.of(
                scene, Solution.pending(scene), () -> budget(scene.settings().seconds()), interim -> {});
        if (solution.run() == null) {
            notice(Solution.missingEnd(scene)
                    .map(end -> "has no " + end + ", so it is drawn with no search.")
                    .orElse("has no search. " + solution.refusal()));
        }
        return solution;
    }

    int sceneCount() {
        return lesson.scenes().size();
    }

    /** The scene in hand included. */
    int scenesLeft() {
        return lesson.scenes().size() - sceneIndex;
    }

    String title() {
        return lesson.title().isBlank() ? SceneTitle.of(lesson.scenes().get(0)) : lesson.title();
    }

    Typeface typeface() {
        return typeface;
    }

    Palette palette() {
        return palette;
    }

    /** {@code predicate} ends a sentence about the scene in hand. */
    void notice(String predicate) {
        notices.add((lesson.scenes().size() > 1 ? "Scene " + (sceneIndex + 1) : "The scene") + " " + predicate);
    }

    /** Reports progress through the scene in hand, and is where a cancelled export stops. */
    void advanceInScene(double share) {
        advance((sceneIndex + share) / lesson.scenes().size());
    }
}
