package searchlight.view.export.lesson;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Base64;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.GZIPInputStream;
import searchlight.format.MapFiles;
import searchlight.format.reader.ReadOptions;
import searchlight.model.scene.Lesson;
import searchlight.view.draw.Palette;

/** Lessons to export, and ways to read a web page back. */
final class ExportedLessons {
    static final String HOSTILE = "</script><img src=x onerror=alert(1)><!-- {{player}} & $1";
    static final String TEXT = """
            searchlight 2
            lesson: %1$s

            scene: First %1$s
            notes:
            | For the class %1$s
            private-notes:
            | Whispered
            problem: grid
            map:
            | S..
            | .#.
            | ..G
            panel: frontier
            stop: 2
            | A caption %1$s
            stop: plan-end

            scene: Second
            problem: grid
            map: same
            compare: bfs
            compare: greedy
            stop: end
            """.formatted(HOSTILE);

    private ExportedLessons() {}

    static Lesson read(String text) {
        return MapFiles.read(text.getBytes(StandardCharsets.UTF_8), "lesson", ReadOptions.DEFAULT)
                .lesson();
    }

    static LessonExport export(String text) {
        return new LessonExport(read(text), Palette.LIGHT);
    }

    /** Each scene's frames, as the markup that the player would put together. */
    static List<List<String>> frames(String page) throws IOException {
        List<List<String>> scenes = new ArrayList<>();
        Matcher drawings = Pattern.compile("\"drawings\":\"([^\"]*)").matcher(page);
        while (drawings.find()) {
            byte[] packed = Base64.getDecoder().decode(drawings.group(1));
            String text = new String(
                    new GZIPInputStream(new ByteArrayInputStream(packed)).readAllBytes(), StandardCharsets.UTF_8);
            List<String> lines = marked(text, "+");
            scenes.add(marked(text, "=").stream()
                    .map(frame -> {
                        int[] numbers = Arrays.stream(frame.split(","))
                                .mapToInt(Integer::parseInt)
                                .toArray();
                        return IntStream.iterate(0, at -> at < numbers.length, at -> at + 2)
                                .mapToObj(at ->
                                        String.join("", lines.subList(numbers[at], numbers[at] + numbers[at + 1])))
                                .collect(Collectors.joining());
                    })
                    .toList());
        }
        return scenes;
    }

    private static List<String> marked(String text, String sign) {
        return text.lines()
                .filter(line -> line.startsWith(sign))
                .map(line -> line.substring(1))
                .toList();
    }
}
