package searchlight.format.lesson;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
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
        Scene scene = base;
        for (String key : entries.keys().stream().sorted(base.settingOrder()).toList()) {
            scene = withSetting(scene, entries.take(key).orElseThrow(), hint);
            // Before version 3 this course gave ties to the newest node, and stops and answer keys were made that way.
            if (version < 3
                    && key.equals(Setting.COURSE.id())
                    && scene.settings().course() == Course.POOLE) {
                scene = scene.with(Setting.TIES, Ties.NEWEST);
            }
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
        Entry algorithm = new Entry(run.line(), Setting.ALGORITHM.id(), run.value(), false, List.of());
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
        // An algorithm among the lines below takes the place of the one beside "compare:".
        boolean namedAgain = settings.stream().anyMatch(setting -> setting.key().equals(algorithm.key()));
        Scene read = read(
                new Entries(
                        namedAgain
                                ? settings
                                : Stream.concat(Stream.of(algorithm), settings.stream())
                                        .toList()),
                base,
                version,
                "");
        if (!read.puzzle().world().equals(base.puzzle().world())) {
            throw run.error("Compared runs share one map, so its size belongs to their scene.");
        }
        return read;
    }

    static void writeComparison(Scene scene, EntryWriter out) {
        for (Scene run : scene.comparedRuns()) {
            EntryWriter own = new EntryWriter();
            write(run, scene.sharedByRuns(), key -> false, own);
            out.block(
                    COMPARE,
                    run.settings().algorithm().id(),
                    own.lines().stream()
                            .filter(line -> !line.key().equals(Setting.ALGORITHM.id()))
                            .map(EntryWriter.Written::text));
        }
    }
}
