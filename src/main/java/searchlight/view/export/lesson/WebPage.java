package searchlight.view.export.lesson;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import searchlight.controller.lesson.SolvedScene;
import searchlight.model.option.Words;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Role;
import searchlight.view.export.SceneTitle;
import searchlight.view.export.surface.OneLineText;

/** One file with the player and every scene's recording. Its policy lets it load nothing, and run no script but the player. */
final class WebPage {
    /** For all the scenes together. A lesson's stops are kept even beyond it. */
    static final int MOST_BYTES = 4_600_000;

    private static final Pattern SLOT = Pattern.compile("\\{\\{(\\w+)}}");
    private static final List<Role> COLOURS =
            List.of(Role.BACKGROUND, Role.INK, Role.QUIET_INK, Role.GRID_LINE, Role.EXPLORED, Role.EXPLORED_EDGE);

    private final LessonExport export;
    private final List<String> scenes = new ArrayList<>();
    private int bytesLeft = MOST_BYTES;

    private WebPage(LessonExport export) {
        this.export = export;
    }

    static void write(LessonExport export, OutputStream out) throws IOException {
        WebPage page = new WebPage(export);
        export.eachScene(page::add);
        String player = resource("player.js");
        Map<String, String> slots = Map.of(
                "title", OneLineText.tagless(export.title()),
                "colours", page.colours(),
                "style", resource("page.css"),
                // Inside a script element only "<" can end it or begin a comment, and JSON may spell that otherwise.
                "scenes", ("[" + String.join(",\n", page.scenes) + "]").replace("<", "\\u003c"),
                "player", player,
                "playerHash", hash(player));
        out.write(SLOT.matcher(resource("page.html"))
                .replaceAll(slot -> Matcher.quoteReplacement(requireNonNull(slots.get(slot.group(1)))))
                .getBytes(UTF_8));
    }

    private void add(SolvedScene solved) {
        SceneRecording recording = SceneRecording.within(bytesLeft / export.scenesLeft(), solved, export);
        StringWriter text = new StringWriter();
        try (JsonGenerator json = new JsonFactory().createGenerator(text)) {
            json.writeStartObject();
            json.writeStringField("title", SceneTitle.of(solved.scene()));
            json.writeStringField("notes", Words.withWholeSums(solved.scene().notes()));
            recording.writeFields(json);
            json.writeEndObject();
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        scenes.add(text.toString());
        bytesLeft -= text.toString().getBytes(UTF_8).length;
    }

    private String colours() {
        Palette palette = export.palette();
        return COLOURS.stream()
                .map(role -> "--" + role.name().toLowerCase(Locale.ROOT).replace('_', '-') + ":#"
                        + HexFormat.of().toHexDigits(palette.colour(role), 6))
                .collect(Collectors.joining(";", "color-scheme:" + (palette.isDark() ? "dark;" : "light;"), ""));
    }

    /** With plain line feeds, as a browser has them when it checks the hash. */
    private static String resource(String name) throws IOException {
        try (InputStream in = requireNonNull(WebPage.class.getResourceAsStream(name))) {
            return new String(in.readAllBytes(), UTF_8).replace("\r", "");
        }
    }

    private static String hash(String script) {
        try {
            return Base64.getEncoder()
                    .encodeToString(MessageDigest.getInstance("SHA-256").digest(script.getBytes(UTF_8)));
        } catch (NoSuchAlgorithmException impossible) {
            throw new IllegalStateException(impossible);
        }
    }
}
