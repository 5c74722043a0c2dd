package searchlight.model.scene;

import java.util.List;
import java.util.Set;

/**
 * What the teacher has written for a scene besides its title and the class's notes.
 *
 * @param privateNotes for the speaker alone: never on the class's screen or in an export
 * @param stops those that the teacher marked; with none, the stops are chosen automatically
 * @param writtenOut the keys that the file spells out although they are at their default
 */
public record Script(String privateNotes, List<Stop> stops, List<Comment> comments, Set<String> writtenOut) {
    public static final Script NONE = new Script("", List.of(), List.of(), Set.of());

    public Script {
        stops = List.copyOf(stops);
        comments = List.copyOf(comments);
        writtenOut = Set.copyOf(writtenOut);
    }

    public Script withPrivateNotes(String changed) {
        return new Script(changed, stops, comments, writtenOut);
    }

    public Script withStops(List<Stop> changed) {
        return new Script(privateNotes, changed, comments, writtenOut);
    }

    /** Without the file's comments, or its choice of which defaults to spell out. */
    public Script withoutLayout() {
        return new Script(privateNotes, stops, List.of(), Set.of());
    }
}
