package searchlight.view.export.lesson;

import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import searchlight.controller.solve.Job;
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
    private final Map<Integer, Set<String>> noticesByScene = new TreeMap<>();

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

    /** Whether any two scenes of its web page are recorded at once. */
    public boolean recordsOnTwoThreads() {
        return WebPage.scenesAtOnce(lesson.scenes().size()) > 1;
    }

    private List<String> writePage(WebPage.Purpose purpose, Path file) {
        AtomicFile.write(file, out -> WebPage.write(this, purpose, out));
        return notices().toList();
    }

    public List<String> writeSlides(Path file) {
        AtomicFile.write(file, out -> Slides.write(this, out));
        return Stream.concat(notices(), typeface.complaint().stream()).toList();
    }

    List<Scene> scenes() {
        return lesson.scenes();
    }

    synchronized void notice(int scene, String sentence) {
        noticesByScene.computeIfAbsent(scene, first -> new LinkedHashSet<>()).add(sentence);
    }

    private Stream<String> notices() {
        return noticesByScene.values().stream().flatMap(Set::stream);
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
}
