package searchlight.controller.lesson;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import searchlight.controller.Workbench;
import searchlight.controller.playback.Playback;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Stop;

/** The stops that the teacher marks in the scene on show. "Here" is the playback's position. */
public record StopEditor(Workbench workbench) {
    public List<Stop> marked() {
        return workbench.document().scene().script().stops();
    }

    public boolean isMarkedHere() {
        return marked().stream().anyMatch(this::isHere);
    }

    /** What the class reads in place of the step's own sentence. */
    public Optional<String> captionHere() {
        return marked().stream()
                .filter(this::isHere)
                .map(Stop::caption)
                .filter(caption -> !caption.isEmpty())
                .reduce((one, other) -> one + " " + other);
    }

    /** Marks a stop, or changes its caption. {@code alongWith} are automatic stops that are to be marked too. */
    public void markHere(String caption, List<PlacedStop> alongWith) {
        Playback playback = workbench.playback();
        Stream<Stop> others =
                Stream.concat(marked().stream(), alongWith.stream().map(stop -> at(stop.position(), "")));
        set(Stream.concat(others.filter(stop -> !isHere(stop)), Stream.of(at(playback.position(), caption)))
                .sorted(Comparator.comparingInt(this::position))
                .toList());
    }

    public void unmarkHere() {
        set(marked().stream().filter(stop -> !isHere(stop)).toList());
    }

    /** Goes back to the automatic stops. */
    public void unmarkAll() {
        set(List.of());
    }

    private Stop at(int position, String caption) {
        return Stop.at(
                position, workbench.playback().searchEnd(), workbench.playback().end(), caption);
    }

    private int position(Stop stop) {
        return stop.position(
                workbench.playback().searchEnd(), workbench.playback().end());
    }

    private boolean isHere(Stop stop) {
        return position(stop) == workbench.playback().position();
    }

    private void set(List<Stop> stops) {
        Scene scene = workbench.document().scene();
        workbench.document().edit(scene.withScript(scene.script().withStops(stops)));
    }
}
