package searchlight.view.picture;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import searchlight.view.draw.Viewport;

/**
 * How a comparison shares out its legend: most keys once for all the runs, and a scale or a note under its own picture.
 *
 * @param keysOfRuns each run's whole legend
 */
public record ComparedLegends(List<List<LegendKey>> keysOfRuns) {
    /** Each key once, and shown if any run has its mark in a picture of this size. */
    public List<LegendKey> shared(Viewport picture) {
        Map<String, LegendKey> shared = new LinkedHashMap<>();
        keysOfRuns.stream()
                .flatMap(List::stream)
                .filter(key -> !key.isOwn())
                .map(key -> key.beside(picture))
                .forEach(key -> shared.merge(
                        key.label(), key, (old, next) -> old.shownIn().test(picture) ? old : next));
        return List.copyOf(shared.values());
    }

    /**
     * The keys to draw under one run's picture. They include the other runs' keys, hidden, so that every legend takes
     * the same room and every picture has the same size.
     */
    public List<LegendKey> own(int run) {
        return ownAmong(keysOfRuns.get(run));
    }

    /** The same, given the run's whole legend. */
    public List<LegendKey> ownAmong(List<LegendKey> keysOfRun) {
        Map<String, LegendKey> own = new LinkedHashMap<>();
        keysOfRuns.stream()
                .flatMap(List::stream)
                .filter(LegendKey::isOwn)
                .forEach(key -> own.putIfAbsent(key.label(), key.when(false)));
        keysOfRun.stream().filter(LegendKey::isOwn).forEach(key -> own.put(key.label(), key));
        return List.copyOf(own.values());
    }
}
