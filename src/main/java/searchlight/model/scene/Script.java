package searchlight.model.scene;

import java.util.List;
import java.util.Set;

/**
 * What the teacher has written for a scene besides its title and the class's notes.
 *
 * @param privateNotes for the speaker alone: never on the class's screen or in an export
 * @param output what a program printed for the scene's problem, to show beside the right answer; or empty
 * @param stops those that the teacher marked; with none, the stops are chosen automatically
 * @param automatic which of those are visited besides the marked ones
 * @param writtenOut the keys that the file spells out although they are at their default
 */
public record Script(
        String privateNotes,
        String output,
        List<Stop> stops,
        AutomaticStops automatic,
        List<Comment> comments,
        Set<String> writtenOut) {
    public static final Script NONE = new Script("", "", List.of(), AutomaticStops.RESULT, List.of(), Set.of());

    public Script {
        stops = List.copyOf(stops);
        // With no marked stops the choice has no effect, and is not saved.
        automatic = stops.isEmpty() ? AutomaticStops.RESULT : automatic;
        comments = List.copyOf(comments);
        writtenOut = Set.copyOf(writtenOut);
    }

    public Script withPrivateNotes(String changed) {
        return new Script(changed, output, stops, automatic, comments, writtenOut);
    }

    public Script withOutput(String changed) {
        return new Script(privateNotes, changed, stops, automatic, comments, writtenOut);
    }

    public Script withStops(List<Stop> changed) {
        return new Script(privateNotes, output, changed, automatic, comments, writtenOut);
    }

    public Script withAutomatic(AutomaticStops changed) {
        return new Script(privateNotes, output, stops, changed, comments, writtenOut);
    }

    /** Without the file's comments, or its choice of which defaults to spell out. */
    public Script withoutLayout() {
        return new Script(privateNotes, output, stops, automatic, List.of(), Set.of());
    }
}
