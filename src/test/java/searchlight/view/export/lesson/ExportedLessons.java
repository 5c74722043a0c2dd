package searchlight.view.export.lesson;

import java.nio.charset.StandardCharsets;
import searchlight.format.MapFiles;
import searchlight.format.reader.ReadOptions;
import searchlight.model.scene.Lesson;
import searchlight.view.draw.Palette;

/** Lessons to export. */
final class ExportedLessons {
    static final String HOSTILE = "</script><img src=x onerror=alert(1)><!-- {{player}} & $1";
    static final String TEXT = """
            searchlight 2
            lesson: %1$s

            scene: First %1$s
            notes:
            | For the class %1$s
            private-notes:
            | Whispered
            problem: grid
            map:
            | S..
            | .#.
            | ..G
            panel: frontier
            stop: 2
            | A caption %1$s
            stop: plan-end

            scene: Second
            problem: grid
            map: same
            compare: bfs
            compare: greedy
            stop: end
            """.formatted(HOSTILE);

    private ExportedLessons() {}

    static Lesson read(String text) {
        return MapFiles.read(text.getBytes(StandardCharsets.UTF_8), "lesson", ReadOptions.DEFAULT)
                .lesson();
    }

    static LessonExport export(String text) {
        return new LessonExport(read(text), Palette.LIGHT);
    }
}
