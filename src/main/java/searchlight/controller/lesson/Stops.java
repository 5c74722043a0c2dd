package searchlight.controller.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import searchlight.controller.compare.RunResult;
import searchlight.controller.compare.SideBySide;
import searchlight.model.option.Words;
import searchlight.model.scene.AutomaticStops;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Script;
import searchlight.model.scene.Stop;

/**
 * Where a clicker's presses come to rest in a scene. The first stop is where the scene opens. The rest are those that the
 * teacher has marked, those chosen here, or both. A search of up to {@value #MOST_CHOSEN} steps stops at every one, and a
 * longer one gets at most that many stops.
 */
public final class Stops {
    public static final int MOST_CHOSEN = 12;

    private static final int FIRST_STEPS = 3;

    /** A longer stretch of the search is broken in the middle, if there are stops to spare. */
    private static final int LONGEST_STRETCH = 12;

    private static final int MOST_BREAKS = 2;

    private final int opening;
    private final int searchEnd;
    private final int end;
    private final NavigableMap<Integer, String> reasons = new TreeMap<>();

    private Stops(Scene scene, int searchEnd, int end) {
        opening = new Stop(scene.step(), "").position(searchEnd, end);
        this.searchEnd = searchEnd;
        this.end = end;
    }

    /** {@code runs} is the scene's one run, or those of its comparison. */
    public static List<PlacedStop> of(Scene scene, SideBySide runs) {
        Stops stops = new Stops(scene, runs.searchEnd(), runs.end());
        if (scene.script().stops().isEmpty() || scene.script().automatic() == AutomaticStops.ALL) {
            stops.choose(runs.runs());
        }
        return stops.withThoseMarkedIn(scene.script());
    }

    /** If a marked stop comes before the opening, the first press goes back to it. */
    private List<PlacedStop> withThoseMarkedIn(Script script) {
        NavigableMap<Integer, PlacedStop> placed = new TreeMap<>();
        reasons.forEach((position, reason) -> placed.put(position, new PlacedStop(position, reason)));
        for (Stop stop : script.stops()) {
            int position = stop.position(searchEnd, end);
            placed.merge(
                    position,
                    new PlacedStop(position, stop.caption(), name(position), stop.question()),
                    PlacedStop::joinedWith);
        }
        // A scene whose only stop is its opening is meant to stand still.
        if (script.automatic() == AutomaticStops.RESULT
                && !placed.isEmpty()
                && placed.lastKey() != opening
                && placed.lastKey() < searchEnd) {
            placed.put(searchEnd, new PlacedStop(searchEnd, name(searchEnd)));
            placed.put(end, new PlacedStop(end, name(end)));
        }
        List<PlacedStop> stops = new ArrayList<>(placed.values());
        if (stops.isEmpty() || stops.get(0).position() != opening) {
            stops.add(0, new PlacedStop(opening, name(opening)));
        }
        return stops;
    }

    /** Offers stops with the most important first, since those that come after the limit is reached are left out. */
    private void choose(List<RunResult> runs) {
        offer(searchEnd, name(searchEnd));
        offer(end, name(end));
        int lastSingleStep = searchEnd <= MOST_CHOSEN ? searchEnd : opening + FIRST_STEPS;
        for (int step = opening + 1; step <= lastSingleStep && step < searchEnd; step++) {
            reasons.put(step, name(step));
        }
        if (runs.size() == 1) {
            TellingMoments.after(opening, runs.get(0).solution(), this::offer);
        } else {
            runs.stream()
                    .filter(run -> run.timeline().searchEnd() < searchEnd)
                    .forEach(run -> offer(run.timeline().searchEnd(), run.title() + " finishes"));
        }
        for (int count = 0; count < MOST_BREAKS; count++) {
            breakLongestStretch();
        }
    }

    private void breakLongestStretch() {
        int from = opening;
        int longest = LONGEST_STRETCH;
        int middle = opening;
        for (int position : reasons.headMap(searchEnd, true).keySet()) {
            if (position - from > longest) {
                longest = position - from;
                middle = from + longest / 2;
            }
            from = position;
        }
        offer(middle, name(middle));
    }

    /** If the position is already a stop that is named only by its step's number, this reason replaces that name. */
    private void offer(int position, String reason) {
        if (position > opening && (reasons.size() < MOST_CHOSEN || reasons.containsKey(position))) {
            reasons.merge(position, reason, (old, better) -> position < searchEnd ? better : old);
        }
    }

    private String name(int position) {
        return name(position, searchEnd, end);
    }

    /**
     * The index of the stop that a press plays to from a position between stops. A scene may open further on than its first
     * marked stop, and its opening is then not one to come back to.
     */
    public static Optional<Integer> firstAfter(List<PlacedStop> stops, int position) {
        boolean opensAhead =
                stops.size() > 1 && stops.get(1).position() < stops.get(0).position();
        return IntStream.range(opensAhead ? 1 : 0, stops.size())
                .filter(index -> stops.get(index).position() > position)
                .boxed()
                .findFirst();
    }

    /** The index of the stop that Back goes to from a position between stops. */
    public static Optional<Integer> lastBefore(List<PlacedStop> stops, int position) {
        return IntStream.range(0, stops.size())
                .filter(index -> stops.get(index).position() < position)
                .boxed()
                .reduce((earlier, later) -> later);
    }

    /** A few words for a position on a timeline with these ends. */
    public static String name(int position, int searchEnd, int end) {
        if (position == 0) {
            return "The question";
        }
        if (position == searchEnd) {
            return "The result";
        }
        if (position > searchEnd) {
            return position == end ? "The plan, to its end" : "Move " + Words.number(position - searchEnd);
        }
        return "Step " + Words.number(position);
    }
}
