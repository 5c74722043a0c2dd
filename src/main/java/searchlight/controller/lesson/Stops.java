package searchlight.controller.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import searchlight.controller.compare.RunResult;
import searchlight.controller.compare.SideBySide;
import searchlight.model.option.Words;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Stop;

/**
 * Where a clicker's presses come to rest in a scene. The first stop is where the scene opens. Those that the teacher has
 * marked follow; with none marked, at most {@value #MOST_CHOSEN} are chosen here, however long the run.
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
        return scene.script().stops().isEmpty()
                ? stops.chosen(runs.runs())
                : stops.marked(scene.script().stops());
    }

    /** Stops that fall on one position are one stop. If any comes before the opening, the first press goes back to it. */
    private List<PlacedStop> marked(List<Stop> marked) {
        NavigableMap<Integer, String> captions = new TreeMap<>();
        marked.forEach(stop -> captions.merge(
                stop.position(searchEnd, end), stop.caption(), (one, other) -> (one + " " + other).strip()));
        List<PlacedStop> stops = new ArrayList<>();
        if (captions.firstKey() != opening) {
            stops.add(new PlacedStop(opening, "", name(opening)));
        }
        captions.forEach((position, caption) -> stops.add(new PlacedStop(position, caption, name(position))));
        return stops;
    }

    /** In order of importance, since the last to be offered are left out. */
    private List<PlacedStop> chosen(List<RunResult> runs) {
        offer(searchEnd, name(searchEnd));
        offer(end, name(end));
        for (int step = 1; step <= FIRST_STEPS && opening + step < searchEnd; step++) {
            offer(opening + step, name(opening + step));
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
        reasons.put(opening, name(opening));
        return reasons.entrySet().stream()
                .map(entry -> new PlacedStop(entry.getKey(), "", entry.getValue()))
                .toList();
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

    /** A better reason replaces a plain step's number. */
    private void offer(int position, String reason) {
        if (position > opening && reasons.size() < MOST_CHOSEN) {
            reasons.merge(position, reason, (old, better) -> position < searchEnd ? better : old);
        }
    }

    private String name(int position) {
        return name(position, searchEnd, end);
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
