package searchlight.format.save;

import java.util.List;
import searchlight.format.lesson.LessonWriter;
import searchlight.model.scene.Lesson;

/** Our own format, which holds everything. */
final class LessonFormat extends SaveFormat {
    LessonFormat() {
        super("searchlight", "Searchlight");
    }

    @Override
    public boolean canHold(Lesson lesson) {
        return true;
    }

    @Override
    public Prepared prepare(Lesson lesson) {
        return new Prepared(LessonWriter.text(lesson), List.of());
    }
}
