package searchlight.controller.lesson;

import java.util.ArrayList;
import java.util.List;
import searchlight.controller.Workbench;
import searchlight.controller.document.Document;
import searchlight.model.scene.Staging;

/**
 * Keeps the window and the scene's {@link Staging} alike. A scene that comes on show sets the window, and from then on what
 * the user does to the window goes into the scene, except during a talk.
 */
public final class StagingKeeper {
    /** A part of the window whose state a scene keeps. */
    public interface Part {
        void restore(Staging staging);

        /** The staging with this part as the user has set it. */
        Staging describe(Staging staging);

        /** The same, with whatever else is on show, such as a turn that the camera made by itself. */
        default Staging describeAsShown(Staging staging) {
            return describe(staging);
        }
    }

    private final Document document;
    private final List<Part> parts = new ArrayList<>();
    private boolean inTalk;

    public StagingKeeper(Workbench workbench) {
        document = workbench.document();
        document.replaced().listen(this::restore);
        add(new StagedSelection(workbench));
    }

    public void add(Part part) {
        parts.add(part);
        part.restore(document.scene().staging());
    }

    /** Zooming and pointing during a talk change no scene, and are undone when it ends. */
    public void setInTalk(boolean on) {
        boolean ended = inTalk && !on;
        inTalk = on;
        if (ended) {
            restore();
        }
    }

    /** Call before each refresh. */
    public void keep() {
        Staging staging = document.scene().staging();
        for (Part part : parts) {
            staging = part.describe(staging);
        }
        Staging described = staging;
        if (!inTalk) {
            document.restage(old -> described);
        }
    }

    /** All that is on show, for a scene that is to open just so. */
    public Staging asShown() {
        Staging staging = document.scene().staging();
        for (Part part : parts) {
            staging = part.describeAsShown(staging);
        }
        return staging;
    }

    private void restore() {
        parts.forEach(part -> part.restore(document.scene().staging()));
    }
}
