package searchlight.view.window.file;

import searchlight.controller.document.Document;
import searchlight.controller.document.DocumentOrigin;
import searchlight.model.scene.Lesson;

/** Whether something that is opened becomes the document, or joins it. */
enum Placement {
    REPLACE,
    ADD,
    /** For a drop or a paste. As a picture dropped on slides does, a map joins a lesson of the user's own. */
    ADD_A_MAP_TO_A_LESSON;

    boolean adds(Lesson opened, Document document) {
        return switch (this) {
            case REPLACE -> false;
            case ADD -> true;
            case ADD_A_MAP_TO_A_LESSON ->
                opened.isBareMap()
                        && !document.keptLesson().isBareMap()
                        && (document.origin().kind() != DocumentOrigin.Kind.EXAMPLE || document.hasEdits());
        };
    }
}
