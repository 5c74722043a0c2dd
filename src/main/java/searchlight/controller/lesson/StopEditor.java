package searchlight.controller.lesson;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import searchlight.controller.Workbench;
import searchlight.model.scene.AutomaticStops;
import searchlight.model.scene.Script;
import searchlight.model.scene.Stop;

/** The stops that the teacher marks in the scene on show. "Here" is the playback's position. */
public record StopEditor(Workbench workbench) {
    public List<Stop> marked() {
        return script().stops();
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

    public boolean isQuestionHere() {
        return marked().stream().filter(this::isHere).anyMatch(Stop::question);
    }

    public AutomaticStops automatic() {
        return script().automatic();
    }

    /** Marks a stop, or changes the one that is here. Every other stop stays, the automatic ones too. */
    public void markHere(String caption, boolean question) {
        Stop here = at(workbench.playback().position(), caption).asQuestion(question);
        List<Stop> stops = Stream.concat(marked().stream().filter(stop -> !isHere(stop)), Stream.of(here))
                .sorted(Comparator.comparingInt(this::position))
                .toList();
        set(script().withStops(stops).withAutomatic(marked().isEmpty() ? AutomaticStops.ALL : automatic()));
    }

    public void unmarkHere() {
        set(script().withStops(marked().stream().filter(stop -> !isHere(stop)).toList()));
    }

    public void setAutomatic(AutomaticStops visited) {
        set(script().withAutomatic(visited));
    }

    public void unmarkAll() {
        set(script().withStops(List.of()));
    }

    private Script script() {
        return workbench.document().scene().script();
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

    private void set(Script changed) {
        workbench.document().edit(workbench.document().scene().withScript(changed));
    }
}
