package searchlight.format.lesson;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import searchlight.format.text.Line;
import searchlight.model.option.InputException;
import searchlight.model.option.Option;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Course;
import searchlight.model.puzzle.Setting;
import searchlight.model.puzzle.Settings;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Staging;
import searchlight.model.strategy.Ties;

/** How our own format holds the settings of a scene, and those of each run that it compares. */
final class SettingsCodec {
    static final String COMPARE = "compare";

    private SettingsCodec() {}

    /** Takes every entry that is left. {@code hint} ends the complaint about a key that is no setting. */
    static Scene read(Entries entries, Scene base, int version, String hint) {
        // A course sets every convention, so it goes before those that override it.
        Scene scene = entries.take(Setting.COURSE.id())
                .map(course -> withSetting(base, course, hint))
                .orElse(base);
        // Before version 3 this course gave ties to the newest node, and stops and answer keys were made that way.
        if (version < 3 && scene.settings().course() == Course.POOLE) {
            scene = scene.with(Setting.TIES.id(), Ties.NEWEST.id());
        }
        for (Optional<Entry> next = entries.takeNext(); next.isPresent(); next = entries.takeNext()) {
            scene = withSetting(scene, next.get(), hint);
        }
        return scene;
    }

    private static Scene withSetting(Scene scene, Entry entry, String hint) {
        List<String> keys = scene.options().stream().map(Option::key).toList();
        if (!keys.contains(entry.key())) {
            throw new InputException("Line " + entry.line().number() + ", column 1: A "
                    + scene.puzzle().kind().id() + " scene has no setting " + Words.quote(entry.key())
                    + ". Its settings are " + Words.list(keys, "and") + "." + hint);
        }
        return entry.read(text -> scene.with(entry.key(), text.replaceAll("\\p{Zs}", " ")));
    }

    /** Writes the settings that turn {@code base} into the scene, and those that are {@code kept} even at their default. */
    static void write(Scene scene, Scene base, Predicate<String> kept, EntryWriter out) {
        List<Option> changed = scene.optionsUnlike(base);
        for (Option option : scene.options()) {
            if (changed.contains(option) || kept.test(option.key())) {
                out.entry(option.key(), option.value());
            }
        }
    }

    /** The scene, comparing the runs of these "compare:" entries. */
    static Scene readComparison(List<Entry> runs, Scene scene, int version) {
        if (runs.isEmpty()) {
            return scene;
        }
        Entry last = runs.get(runs.size() - 1);
        if (runs.size() < Staging.FEWEST_RUNS || runs.size() > Staging.MOST_RUNS) {
            throw last.error("A comparison has " + Staging.FEWEST_RUNS + " to " + Staging.MOST_RUNS
                    + " runs, each on a \"compare:\" line of its own.");
        }
        // Before version 3, a run took the puzzle's rules from its scene, and began every other setting at its default.
        Scene base = version < 3
                ? scene.sharedByRuns().withSettings(Settings.defaultsFor(scene.puzzle()))
                : scene.sharedByRuns();
        List<Scene> read = runs.stream().map(run -> readRun(run, base, version)).toList();
        return last.read(unused -> scene.comparing(read));
    }

    private static Scene readRun(Entry run, Scene base, int version) {
        Scene named = run.read(unused -> base.with(Setting.ALGORITHM.id(), run.value()));
        List<Entry> settings = run.block().stream()
                .map(Line::stripped)
                .filter(line -> line.length() > 0)
                .map(Entry::parse)
                .toList();
        for (Entry setting : settings) {
            if (Scene.SHARED_BY_COMPARED_RUNS.contains(setting.key())) {
                throw setting.error("Compared runs are searches on one timeline, so " + Words.quote(setting.key())
                        + " belongs to their scene.");
            }
        }
        Scene read = settings.isEmpty() ? named : read(new Entries(settings), named, version, "");
        if (!read.puzzle().world().equals(base.puzzle().world())) {
            throw run.error("Compared runs share one map, so its size belongs to their scene.");
        }
        return read;
    }

    static void writeComparison(Scene scene, EntryWriter out) {
        for (Scene run : scene.comparedRuns()) {
            String algorithm = run.settings().algorithm().id();
            EntryWriter own = new EntryWriter();
            write(run, scene.sharedByRuns().with(Setting.ALGORITHM.id(), algorithm), key -> false, own);
            out.block(COMPARE, algorithm, own.lines().stream().map(EntryWriter.Written::text));
        }
    }
}
