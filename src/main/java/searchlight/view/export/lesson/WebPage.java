package searchlight.view.export.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;
import searchlight.controller.lesson.SolvedScene;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Role;
import searchlight.view.export.surface.OneLineText;
import searchlight.view.export.surface.Typeface;

/** One file with the player and every scene's recording. Its policy lets it load nothing, and run no script but the player. */
final class WebPage {
    /** What the page is for. */
    enum Purpose {
        /** To go through a lesson, stop by stop. */
        LESSON,
        /** To do each scene's search. */
        PRACTICE,
        /** The same, where the scenes are problems of one kind, and "Another" goes round them. */
        DRILL
    }

    /** For all the scenes together. A lesson's stops and questions are kept even beyond it. */
    private static final int MOST_BYTES = 4_600_000;

    /** Most scenes need little, so one may take a third of what is left, however many follow it. */
    private static final int FEWEST_SHARES = 3;

    /** They are joined in this order. */
    private static final List<String> SCRIPTS =
            List.of("recording.js", "stage.js", "question.js", "tour.js", "practice.js", "player.js");

    private static final Pattern SLOT_EDGE = Pattern.compile("\\{\\{|}}");
    private static final List<Role> COLOURS = List.of(
            Role.BACKGROUND,
            Role.INK,
            Role.QUIET_INK,
            Role.GRID_LINE,
            Role.EXPLORED,
            Role.SELECTION,
            Role.START,
            Role.WARNING);

    /** @param id tells this page's saved progress from another's */
    record Data(String id, boolean isDrill, List<SceneRecording> scenes) {}

    private WebPage() {}

    static void write(LessonExport export, Purpose purpose, OutputStream out) throws IOException {
        List<SceneRecording> scenes = record(export, purpose);
        StringBuilder player = new StringBuilder("\"use strict\";\n");
        for (String script : SCRIPTS) {
            player.append(resource(script));
        }
        CRC32 id = new CRC32();
        scenes.forEach(scene -> id.update(scene.pack()));
        Data data = new Data(Long.toHexString(id.getValue()), purpose == Purpose.DRILL, scenes);
        Map<String, String> slots = Map.of(
                "title", OneLineText.tagless(export.title()),
                "colours", colours(palettes(export)),
                "style", resource("page.css"),
                // Inside a script element only "<" can end it or begin a comment, and JSON may spell that otherwise.
                "data", PageJson.text(data).replace("<", "\\u003c"),
                "player", player.toString(),
                "playerHash", hash(player.toString()));
        // The parts take turns: the page's own text, then a slot's name.
        String[] parts = SLOT_EDGE.split(resource("page.html"), -1);
        for (int index = 0; index < parts.length; index++) {
            out.write((index % 2 == 0 ? parts[index] : requireNonNull(slots.get(parts[index]))).getBytes(UTF_8));
        }
    }

    /** Two, but for the last few scenes, whose shares depend most on what the others have left. */
    static int scenesAtOnce(int scenesLeft) {
        return scenesLeft > FEWEST_SHARES ? 2 : 1;
    }

    private static List<SceneRecording> record(LessonExport export, Purpose purpose) {
        List<SceneRecording> scenes = new ArrayList<>();
        while (scenes.size() < export.scenes().size()) {
            int next = scenes.size();
            int left = export.scenes().size() - next;
            long used = scenes.stream()
                    .mapToLong(scene -> scene.pack().length * 4L / 3)
                    .sum();
            long share = (MOST_BYTES - used) / Math.min(left, FEWEST_SHARES);
            // Searches take turns, since each may use all the time and memory that it is allowed.
            List<Supplier<SceneRecording>> solved = IntStream.range(next, next + scenesAtOnce(left))
                    .mapToObj(index -> solve(new SceneExport(export, index, new Typeface()), purpose, share))
                    .toList();
            scenes.addAll(atOnce(solved));
        }
        export.advance(1);
        return scenes;
    }

    /** A failure is thrown as it is. A parallel stream would throw a copy, without its message. */
    private static <T> List<T> atOnce(List<Supplier<T>> tasks) {
        List<CompletableFuture<T>> running =
                tasks.stream().map(CompletableFuture::supplyAsync).toList();
        try {
            return running.stream().map(CompletableFuture::join).toList();
        } catch (CompletionException failure) {
            if (failure.getCause() instanceof Error error) {
                throw error;
            }
            throw failure.getCause() instanceof RuntimeException cause ? cause : failure;
        }
    }

    /** Solves the scene now, and returns the work of recording it. */
    private static Supplier<SceneRecording> solve(SceneExport scene, Purpose purpose, long bytes) {
        SolvedScene solved = scene.solve();
        return () -> purpose == Purpose.LESSON
                ? SceneRecording.toWatch(solved, scene, bytes)
                : SceneRecording.toPractise(solved, scene, bytes);
    }

    /** The export's palette, then the one for a device in dark mode, if that is another. */
    static List<Palette> palettes(LessonExport export) {
        return export.palette() == Palette.LIGHT ? List.of(Palette.LIGHT, Palette.DARK) : List.of(export.palette());
    }

    /** A picture that the browser inverts keeps the first palette, for the marks that the script adds to it. */
    private static String colours(List<Palette> palettes) {
        return ":root, .inverts " + variables(palettes.get(0)) + "\n@media (prefers-color-scheme: dark) { :root "
                + variables(palettes.get(palettes.size() - 1)) + " }";
    }

    private static String variables(Palette palette) {
        return COLOURS.stream()
                .map(role -> "--" + role.name().toLowerCase(Locale.ROOT).replace('_', '-') + ":#"
                        + HexFormat.of().toHexDigits(palette.colour(role), 6))
                .collect(Collectors.joining(";", "{ color-scheme:" + (palette.isDark() ? "dark;" : "light;"), " }"));
    }

    /** With plain line feeds, as a browser has them when it checks the hash. */
    private static String resource(String name) throws IOException {
        try (InputStream in = requireNonNull(WebPage.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8).replace("\r", "");
        }
    }

    private static String hash(String text) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(text.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
