package searchlight.format.lesson;

import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.stream.Stream;
import searchlight.format.reader.ReadOptions;
import searchlight.format.text.Source;
import searchlight.model.option.InputException;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;

/** Opens a lesson's text as a file would be opened, and compares the result with the lesson. */
final class ReadBack {
    private ReadBack() {}

    /** Throws an {@link InputException} that names the first scene to differ. */
    static void check(Lesson lesson, String text) {
        Lesson read;
        try {
            read = new LessonReader()
                    .read(new Source(text.getBytes(StandardCharsets.UTF_8), null), ReadOptions.DEFAULT)
                    .orElseThrow(() -> new InputException("It has no heading."))
                    .lesson();
        } catch (InputException unreadable) {
            throw refusal("it would not open again. " + unreadable.getMessage());
        }
        if (!read.title().equals(lesson.title())
                || read.scenes().size() != lesson.scenes().size()) {
            throw refusal("it would open with another title or other scenes.");
        }
        for (int index = 0; index < read.scenes().size(); index++) {
            if (!content(read.scenes().get(index))
                    .equals(content(lesson.scenes().get(index)))) {
                throw refusal("scene " + (index + 1) + " would not open as it is now.");
            }
        }
    }

    /** The scene and then each run that it compares, without what only says how a file was laid out. */
    private static List<Scene> content(Scene scene) {
        Scene plain = scene.withScript(scene.script().withoutLayout());
        return Stream.concat(Stream.of(plain.comparing(List.of())), plain.comparedRuns().stream())
                .toList();
    }

    private static InputException refusal(String reason) {
        return new InputException(
                "The lesson was not saved, because " + reason
                        + " No file was changed. This is a fault in Searchlight: undo the last changes and save again, and please report it.");
    }
}
