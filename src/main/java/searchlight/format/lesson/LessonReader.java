package searchlight.format.lesson;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.format.reader.MapReader;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.text.Line;
import searchlight.format.text.Source;
import searchlight.model.option.Choice;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Words;
import searchlight.model.problem.Places;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.AutomaticStops;
import searchlight.model.scene.Comment;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Script;
import searchlight.model.scene.Staging;
import searchlight.model.scene.Stop;

/** Reads our own format. Files of a released version must read the same for ever. */
public final class LessonReader implements MapReader {
    /** The version that is written. Every earlier one is read too. */
    static final int VERSION = 3;

    static final String MAGIC = "searchlight";

    static final String LESSON = "lesson";
    static final String SCENE = "scene";
    static final String NOTES = "notes";
    static final String PRIVATE = "private-notes";
    static final String OUTPUT = "output";
    static final String PROBLEM = "problem";
    static final String START = "start";
    static final String GOAL = "goal";
    static final String NONE = "none";
    static final String ANYWHERE = "anywhere";

    @Override
    public Optional<OpenedFile> read(Source source, ReadOptions options) {
        Optional<Line> first = meaningfulLines(source).findFirst();
        String header = first.map(line -> line.head(Line.HEAD).strip().toLowerCase(Locale.ROOT))
                .orElse("");
        if (!header.matches(MAGIC + "(\\s+\\d.*)?")) {
            return Optional.empty();
        }
        int version =
                version(first.orElseThrow(), header.substring(MAGIC.length()).strip());
        Lesson lesson = lesson(first.orElseThrow(), entries(source), new CommentReader(source.text()), version);
        String summary = lesson.scenes().size() == 1
                ? lesson.scenes().get(0).puzzle().summary()
                : "lesson of " + Words.count(lesson.scenes().size(), "scene");
        List<String> doubts = options.namesSymbols()
                ? List.of("The symbols of a Searchlight file have fixed meanings, so those are used.")
                : List.of();
        return Optional.of(
                new OpenedFile(lesson, "Searchlight file, " + summary, doubts, List.of(), List.of(), List.of(), true));
    }

    private static Stream<Line> meaningfulLines(Source source) {
        return source.text().filledLines().map(line -> line.from(line.indent())).filter(line -> line.at(0) != '#');
    }

    private static int version(Line line, String version) {
        if (version.matches("[1-" + VERSION + "](\\.0*)?")) {
            return version.charAt(0) - '0';
        }
        if (version.matches("[1-9][\\d.]{0,8}")) {
            throw new InputException(
                    "This file is in version " + version + " of the format, and this Searchlight reads up to version "
                            + VERSION + ". Open it with a newer Searchlight.");
        }
        throw line.error(0, "The first line must be \"" + MAGIC + " " + VERSION + "\".");
    }

    private static List<Entry> entries(Source source) {
        List<Entry> entries = new ArrayList<>();
        meaningfulLines(source).skip(1).forEach(line -> {
            if (line.at(0) != '|') {
                entries.add(Entry.parse(line));
            } else if (entries.isEmpty()) {
                throw line.error(0, "A line that begins with | belongs under \"map:\" or \"notes:\".");
            } else {
                entries.get(entries.size() - 1)
                        .block()
                        .add(line.from(line.length() > 1 && Line.isSpace(line.at(1)) ? 2 : 1));
            }
        });
        return entries;
    }

    private static Lesson lesson(Line header, List<Entry> entries, CommentReader comments, int version) {
        boolean titled = !entries.isEmpty() && entries.get(0).key().equals(LESSON);
        List<Scene> scenes = new ArrayList<>();
        int from = titled ? 1 : 0;
        for (int to = from + 1; to <= entries.size(); to++) {
            if (to == entries.size() || entries.get(to).key().equals(SCENE)) {
                if (scenes.size() == LessonLimits.MOST_SCENES) {
                    throw entries.get(from)
                            .error("A lesson has at most " + Words.count(LessonLimits.MOST_SCENES, "scene") + ".");
                }
                Puzzle previous =
                        scenes.isEmpty() ? null : scenes.get(scenes.size() - 1).puzzle();
                List<Entry> own = entries.subList(from, to);
                Entry next = to < entries.size() ? entries.get(to) : null;
                scenes.add(scene(own, previous, comments.ofScene(own, scenes.isEmpty(), next), version));
                from = to;
            }
        }
        if (scenes.isEmpty()) {
            throw new InputException("It has no scene. Add \"problem: grid\" and a \"map:\".");
        }
        Entry title = titled ? entries.get(0) : null;
        return new Lesson(
                title == null ? "" : title.text(), scenes, comments.ofFile(header, title, entries.get(titled ? 1 : 0)));
    }

    private static Scene scene(List<Entry> given, @Nullable Puzzle previous, List<Comment> comments, int version) {
        Entries entries = new Entries(given);
        String title = entries.take(SCENE).map(Entry::text).orElse("");
        String notes = entries.take(NOTES).map(Entry::text).orElse("");
        String privateNotes = entries.take(PRIVATE).map(Entry::text).orElse("");
        String output = entries.take(OUTPUT).map(Entry::text).orElse("");
        List<Choice> kinds = PuzzleCodec.ALL.stream().map(PuzzleCodec::kind).toList();
        Choice kind = entries.take(PROBLEM)
                .map(entry -> entry.read(text -> Named.parse("problem", kinds, text)))
                .orElse(previous == null ? kinds.get(0) : previous.kind());
        Puzzle world = PuzzleCodec.of(kind).read(entries, previous);
        Set<String> writtenOut = entries.keys();
        Puzzle puzzle = world instanceof MapPuzzle map ? withEnds(entries, map) : world;
        Scene scene = Scene.of(puzzle).withText(title, notes);
        Staging staging = StagingCodec.read(entries, puzzle);
        List<Stop> stops = StagingCodec.readStops(entries);
        AutomaticStops automatic = StagingCodec.readAutomaticStops(entries);
        List<Entry> runs = entries.takeAll(SettingsCodec.COMPARE);
        List<String> otherKeys = Stream.concat(Stream.of(NOTES, PRIVATE, OUTPUT), StagingCodec.KEYS.stream())
                .toList();
        scene = SettingsCodec.read(entries, scene, version, " It can also have " + Words.list(otherKeys, "and") + ".");
        scene = SettingsCodec.readComparison(runs, scene.withStaging(staging), version);
        writtenOut.retainAll(keysAtDefault(scene, world));
        return scene.withScript(new Script(privateNotes, output, stops, automatic, comments, writtenOut));
    }

    /** {@code implied} is the puzzle as its map alone gives it. */
    private static Set<String> keysAtDefault(Scene scene, Puzzle implied) {
        Set<String> keys = new HashSet<>(StagingCodec.idleKeys(scene.staging()).toList());
        scene.options().forEach(option -> keys.add(option.key()));
        scene.optionsUnlike(Scene.of(implied)).forEach(option -> keys.remove(option.key()));

        if (scene.puzzle().places().starts().equals(implied.places().starts())) {
            keys.add(START);
        }
        if (scene.puzzle().places().goals().equals(implied.places().goals())) {
            keys.add(GOAL);
        }
        return keys;
    }

    private static MapPuzzle withEnds(Entries entries, MapPuzzle map) {
        MapPuzzle started = withPlaces(entries.takeAll(START), map, map::withStarts);
        return withPlaces(entries.takeAll(GOAL), started, started::withGoals);
    }

    private static MapPuzzle withPlaces(
            List<Entry> entries, MapPuzzle puzzle, Function<List<Integer>, MapPuzzle> placing) {
        if (entries.isEmpty()) {
            return puzzle;
        }
        Entry first = entries.get(0);
        if (entries.size() == 1 && first.is(ANYWHERE) && puzzle.mostStarts() == 1 && puzzle.placeCount() > 1) {
            throw first.error("\"anywhere\" needs \"problem: sensorless\".");
        }
        List<Integer> places;
        if (entries.size() == 1 && (first.is(NONE) || first.is(ANYWHERE))) {
            places = first.is(ANYWHERE) && first.key().equals(START)
                    ? everywhere(puzzle).boxed().toList()
                    : List.of();
        } else {
            places = entries.stream()
                    .map(entry -> entry.read(puzzle::parsePlace))
                    .toList();
        }
        return first.read(unused -> placing.apply(places));
    }

    static IntStream everywhere(Places places) {
        return IntStream.range(0, places.placeCount()).filter(places::isOpen);
    }
}
