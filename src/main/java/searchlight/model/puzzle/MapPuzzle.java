package searchlight.model.puzzle;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import searchlight.model.formula.PlaceFormula;
import searchlight.model.option.InputException;
import searchlight.model.option.Option;
import searchlight.model.problem.Places;
import searchlight.model.problem.Problem;
import searchlight.model.trace.Trace;

/** A puzzle set on a map, where the user places its starts and goals. */
public interface MapPuzzle extends Puzzle, Places {
    @Override
    default Places places() {
        return this;
    }

    /** One traveller's start, or {@link Trace#NONE} where none is placed. */
    default int firstStart() {
        return starts().isEmpty() ? Trace.NONE : starts().get(0);
    }

    /** The place that the text names, or an {@link InputException} that says why there is none. */
    int parsePlace(String text);

    /** Pictures mark the ends S and G, so students write those too. */
    @Override
    default String parseState(String text) {
        List<Integer> marked = text.equalsIgnoreCase("S") ? starts() : text.equalsIgnoreCase("G") ? goals() : List.of();
        return placeName(marked.size() == 1 ? marked.get(0) : parsePlace(text));
    }

    /** Throws an {@link InputException} for a place that is not open, and for too many places. */
    MapPuzzle withEnds(List<Integer> starts, List<Integer> goals);

    default MapPuzzle withStarts(List<Integer> starts) {
        return withEnds(starts, goals());
    }

    default MapPuzzle withGoals(List<Integer> goals) {
        return withEnds(starts(), goals);
    }

    /** With the start a quarter turn to the right, where it has a heading. */
    default Optional<MapPuzzle> withStartTurned() {
        return Optional.empty();
    }

    @Override
    default List<Option> endsAsText() {
        return List.of(
                endsField("start", mostStarts() > 1 ? "Tokens (split by ;)" : "Start", starts()),
                endsField("goal", mostGoals() > 1 ? "Goals (split by ;)" : "Goal", goals()));
    }

    private Option endsField(String key, String label, List<Integer> places) {
        return Option.typed(
                key, label, places.stream().map(this::placeName).collect(joining("; ")), Option.Prominence.MAIN);
    }

    @Override
    default MapPuzzle withEndsTyped(String start, String goal) {
        return withEnds(parsePlaces(start), parsePlaces(goal));
    }

    private List<Integer> parsePlaces(String text) {
        return Stream.of(text.split(";"))
                .filter(name -> !name.isBlank())
                .map(name -> parsePlace(name.strip()))
                .toList();
    }

    @Override
    default MapPuzzle startingFrom(Problem problem, int state) {
        return withStarts(Arrays.stream(problem.places(state)).boxed().toList());
    }

    @Override
    default List<String> formulaNames() {
        return PlaceFormula.names(this, false);
    }
}
