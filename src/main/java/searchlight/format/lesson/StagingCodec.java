package searchlight.format.lesson;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.AutomaticStops;
import searchlight.model.scene.Framing;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Staging;
import searchlight.model.scene.Stop;
import searchlight.model.scene.TreeStaging;
import searchlight.model.scene.View;
import searchlight.model.trace.Trace;

/** How our own format holds a scene's {@link Staging} and its stops. */
final class StagingCodec {
    private static final String PANEL = "panel";
    private static final String ZOOM = "zoom";
    private static final String CENTRE = "centre";
    private static final String ANGLE = "angle";
    private static final String SIDE = "panel-";
    private static final String TREE = "panel-tree";
    private static final String FOLDS = "folds";
    private static final String SELECT = "select";
    private static final String SELECT_NODE = "select-node";
    private static final String STOP = "stop";
    private static final String AUTOMATIC_STOPS = "automatic-stops";
    private static final String QUESTION = " question";
    private static final String END = "end";
    private static final String PLAN_END = "plan-end";
    private static final String MOVE = "move ";
    private static final int LAST_MOVE = 1_000_000_000;

    static final List<String> KEYS = List.of(
            PANEL,
            ZOOM,
            CENTRE,
            ANGLE,
            TREE,
            SIDE + ZOOM,
            SIDE + CENTRE,
            SIDE + ANGLE,
            FOLDS,
            SELECT,
            SELECT_NODE,
            SettingsCodec.COMPARE,
            AUTOMATIC_STOPS,
            STOP);

    private StagingCodec() {}

    /** Takes its own entries. The comparison is left to {@link SettingsCodec}. */
    static Staging read(Entries entries, Puzzle puzzle) {
        String panel = entries.take(PANEL)
                .map(entry -> entry.read(StagingCodec::panel))
                .orElse("");
        TreeStaging tree = new TreeStaging(
                entries.take(TREE)
                        .map(entry ->
                                entry.read(text -> Named.parse("tree", List.of(View.PRUNED_TREE, View.TREE), text)))
                        .orElse(TreeStaging.DEFAULT.sideShape()),
                camera(entries, SIDE),
                entries.take(FOLDS)
                        .map(entry -> entry.read(StagingCodec::folds))
                        .orElse(List.of()));
        return new Staging(
                panel,
                camera(entries, ""),
                tree,
                entries.take(SELECT)
                        .map(entry -> entry.read(text -> place(puzzle, text)))
                        .orElse(Trace.NONE),
                entries.take(SELECT_NODE)
                        .map(entry -> entry.read(StagingCodec::node))
                        .orElse(Trace.NONE),
                List.of());
    }

    private static String panel(String text) {
        String name = text.strip().toLowerCase(Locale.ROOT);
        if (!name.matches("[a-z][a-z -]{0,30}")) {
            throw new InputException("Give the title of a side panel, such as frontier, tree or code, or none.");
        }
        return name.equals(LessonReader.NONE) ? "" : name;
    }

    private static int place(Puzzle puzzle, String text) {
        if (puzzle instanceof MapPuzzle map) {
            return map.parsePlace(text);
        }
        throw new InputException("This problem has no places to select. Use " + Words.quote(SELECT_NODE) + ".");
    }

    private static int node(String text) {
        return Numbers.whole("A node", text, 0, Integer.MAX_VALUE);
    }

    private static @Nullable Framing camera(Entries entries, String prefix) {
        Optional<Double> zoom = entries.take(prefix + ZOOM)
                .map(entry -> entry.read(text -> Numbers.decimal("The zoom", text, Framing.LEAST_ZOOM, Framing.LIMIT)
                        .doubleValue()));
        Optional<double[]> centre = entries.take(prefix + CENTRE).map(entry -> entry.read(StagingCodec::pair));
        Optional<double[]> angle = entries.take(prefix + ANGLE).map(entry -> entry.read(StagingCodec::pair));
        if (zoom.isEmpty() && centre.isEmpty() && angle.isEmpty()) {
            return null;
        }
        double[] at = centre.orElse(new double[] {Framing.WHOLE.centreX(), Framing.WHOLE.centreY()});
        double[] turn = angle.orElse(new double[2]);
        return new Framing(zoom.orElse(1.0), at[0], at[1], turn[0], turn[1]);
    }

    private static double[] pair(String text) {
        String[] parts = text.split(",", -1);
        if (parts.length != 2) {
            throw new InputException("Give two numbers with a comma between them, such as 0.25, 0.5.");
        }
        return Arrays.stream(parts)
                .mapToDouble(part -> Numbers.decimal("Each part", part, -Framing.LIMIT, Framing.LIMIT)
                        .doubleValue())
                .toArray();
    }

    /** "17" is a node of the first phase, and "2/17" one of the third. */
    private static List<TreeStaging.Fold> folds(String text) {
        return Arrays.stream(text.strip().split("[\\s,]+"))
                .filter(part -> !part.isEmpty() && !part.equalsIgnoreCase(LessonReader.NONE))
                .map(part -> part.split("/", 2))
                .map(parts -> new TreeStaging.Fold(
                        parts.length == 1 ? 0 : Numbers.whole("A pass", parts[0], 0, Integer.MAX_VALUE),
                        node(parts[parts.length - 1])))
                .distinct()
                .toList();
    }

    static List<Stop> readStops(Entries entries) {
        return entries.takeAll(STOP).stream()
                .map(entry -> entry.read(StagingCodec::stop))
                .toList();
    }

    static AutomaticStops readAutomaticStops(Entries entries) {
        return entries.take(AUTOMATIC_STOPS)
                .map(entry ->
                        entry.read(text -> Named.parse("choice of automatic stops", AutomaticStops.values(), text)))
                .orElse(AutomaticStops.RESULT);
    }

    private static Stop stop(String text) {
        String[] parts = text.split("\n", 2);
        String line = parts[0].strip().toLowerCase(Locale.ROOT);
        String step = line.replaceFirst(",? *" + QUESTION + "$", "");
        if (!step.matches(END + "|" + PLAN_END + "|(" + MOVE + ")?\\d+")) {
            throw new InputException("A stop is a step's number, " + END + ", a move such as " + MOVE + "3, or "
                    + PLAN_END + ", and the word" + QUESTION
                    + " may follow it. Its caption goes under it, in lines that begin with |.");
        }
        String caption = parts.length > 1 ? parts[1] : "";
        Stop stop = switch (step) {
            case END -> new Stop(Scene.END, caption);
            case PLAN_END -> new Stop(Stop.PLAN_END, caption);
            default ->
                step.startsWith(MOVE)
                        ? Stop.afterMove(Numbers.whole("A move", step.substring(MOVE.length()), 1, LAST_MOVE), caption)
                        : new Stop(Numbers.whole("A stop", step, 0, Integer.MAX_VALUE), caption);
        };
        return stop.asQuestion(line.endsWith(QUESTION));
    }

    /** The keys of the view that are at their default in this staging, and so would not be written. */
    static Stream<String> idleKeys(Staging staging) {
        EntryWriter out = new EntryWriter();
        writeView(staging, key -> false, out);
        return KEYS.subList(0, KEYS.indexOf(SELECT)).stream()
                .filter(key -> out.lines().stream().noneMatch(line -> line.key().equals(key)));
    }

    /** {@code kept} says which keys to write even at their default. */
    static void write(Scene scene, Predicate<String> kept, EntryWriter out) {
        Staging staging = scene.staging();
        writeView(staging, kept, out);
        if (staging.selectedPlace() != Trace.NONE) {
            out.entry(SELECT, scene.puzzle().places().placeName(staging.selectedPlace()));
        }
        if (staging.selectedNode() != Trace.NONE) {
            out.entry(SELECT_NODE, Integer.toString(staging.selectedNode()));
        }
        SettingsCodec.writeComparison(scene, out);
        if (scene.script().automatic() != AutomaticStops.RESULT) {
            out.entry(AUTOMATIC_STOPS, scene.script().automatic().id());
        }
        for (Stop stop : scene.script().stops()) {
            String step = switch (stop.step()) {
                case Scene.END -> END;
                case Stop.PLAN_END -> PLAN_END;
                default -> stop.move() > 0 ? MOVE + stop.move() : Integer.toString(stop.step());
            };
            out.prose(STOP, stop.question() ? step + QUESTION : step, stop.caption());
        }
    }

    private static void writeView(Staging staging, Predicate<String> kept, EntryWriter out) {
        TreeStaging tree = staging.tree();
        if (!staging.panel().isEmpty() || kept.test(PANEL)) {
            out.entry(PANEL, staging.panel().isEmpty() ? LessonReader.NONE : staging.panel());
        }
        writeCamera(staging.camera(), "", kept, out);
        if (tree.sideShape() != TreeStaging.DEFAULT.sideShape() || kept.test(TREE)) {
            out.entry(TREE, tree.sideShape().id());
        }
        writeCamera(tree.sideCamera(), SIDE, kept, out);
        if (!tree.folds().isEmpty() || kept.test(FOLDS)) {
            out.entry(
                    FOLDS,
                    tree.folds().isEmpty()
                            ? LessonReader.NONE
                            : tree.folds().stream()
                                    .map(fold -> (fold.phase() == 0 ? "" : fold.phase() + "/") + fold.node())
                                    .collect(joining(", ")));
        }
    }

    private static void writeCamera(@Nullable Framing camera, String prefix, Predicate<String> kept, EntryWriter out) {
        if (camera == null) {
            return;
        }
        Framing whole = Framing.WHOLE;
        if (camera.zoom() != whole.zoom() || camera.equals(whole) || kept.test(prefix + ZOOM)) {
            out.entry(prefix + ZOOM, Numbers.plain(camera.zoom()));
        }
        if (camera.centreX() != whole.centreX() || camera.centreY() != whole.centreY() || kept.test(prefix + CENTRE)) {
            out.entry(prefix + CENTRE, Numbers.plain(camera.centreX()) + ", " + Numbers.plain(camera.centreY()));
        }
        if (camera.yaw() != 0 || camera.pitch() != 0 || kept.test(prefix + ANGLE)) {
            out.entry(prefix + ANGLE, Numbers.plain(camera.yaw()) + ", " + Numbers.plain(camera.pitch()));
        }
    }
}
