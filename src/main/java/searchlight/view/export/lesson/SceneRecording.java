package searchlight.view.export.lesson;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.IntArrayList;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import java.util.zip.GZIPOutputStream;
import searchlight.controller.lesson.PlacedStop;
import searchlight.controller.lesson.SolvedScene;
import searchlight.model.option.Words;

/**
 * The frames of one scene for the web page. Each is lines of markup, most of which an earlier frame has too, so the
 * drawings are a gzipped text of two kinds of line: "+" and new markup, which takes the next number; or "=" and a frame,
 * as the first number and length of each stretch of its lines.
 */
final class SceneRecording {
    private static final int MOST_STEPS = 1500;
    private static final int MOST_GLIDING_MOVES = 80;
    private static final int FRAMES_TO_A_MOVE = 4;
    private static final int FIRST_STEPS = 20;
    private static final int FRAME_OVERHEAD_BYTES = 20;

    /** A frame between two moves has no words. */
    private record Caption(double position, String label, String sentence) {}

    private final SolvedScene solved;
    private final LessonExport export;
    private final SceneMarkup markup;
    private final List<Caption> captions = new ArrayList<>();
    private final ByteArrayOutputStream drawings = new ByteArrayOutputStream();
    private final Map<String, Integer> lineNumbers = new HashMap<>();
    private int captionBytes;

    private SceneRecording(SolvedScene solved, LessonExport export, SceneMarkup markup) {
        this.solved = solved;
        this.export = export;
        this.markup = markup;
    }

    /** Every step if they fit in about this many bytes. If not, the stops and as many steps between them as do. */
    static SceneRecording within(int bytes, SolvedScene solved, LessonExport export) {
        SceneMarkup markup = new SceneMarkup(solved, export);
        int steps = Math.min(MOST_STEPS, solved.runs().end());
        while (true) {
            SceneRecording recording = new SceneRecording(solved, export, markup);
            if (recording.record(recording.positions(steps), steps == 0 ? Integer.MAX_VALUE : bytes)) {
                recording.shortening().ifPresent(kept -> export.notice("is long, so the page " + kept));
                return recording;
            }
            steps = Math.min(steps, recording.captions.size()) * 2 / 3;
        }
    }

    void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField(
                "shortened",
                shortening()
                        .map(kept -> "This search is long, so the page " + kept)
                        .orElse(""));
        json.writeArrayFieldStart("stops");
        List<Double> positions = captions.stream().map(Caption::position).toList();
        for (PlacedStop stop : solved.stops()) {
            json.writeNumber(positions.indexOf((double) stop.position()));
        }
        json.writeEndArray();
        json.writeNumberField(
                "searchFrames",
                positions.stream().filter(at -> at < solved.runs().searchEnd()).count());
        json.writeArrayFieldStart("captions");
        for (Caption caption : captions) {
            json.writeArray(
                    new String[] {caption.label(), caption.sentence()},
                    0,
                    caption.label().isEmpty() ? 0 : 2);
        }
        json.writeEndArray();
        json.writeBinaryField("drawings", drawings.toByteArray());
    }

    private Optional<String> shortening() {
        long kept =
                captions.stream().filter(caption -> !caption.label().isEmpty()).count();
        int all = solved.runs().end() + 1;
        return kept == all
                ? Optional.empty()
                : Optional.of("keeps " + Words.number(kept) + " of its " + Words.number(all)
                        + " steps, with every stop among them.");
    }

    /** The stops and this many steps, spread evenly. The first steps and a short plan say the most, so they stay whole. */
    private double[] positions(int steps) {
        int searchEnd = solved.runs().searchEnd();
        int end = solved.runs().end();
        int moves = end - searchEnd;
        int parts = steps == end || steps >= 2 * moves * FRAMES_TO_A_MOVE ? FRAMES_TO_A_MOVE : 1;
        int glides = moves <= Math.min(steps, MOST_GLIDING_MOVES) ? moves * parts : 0;
        return Stream.of(
                        solved.stops().stream().mapToDouble(PlacedStop::position),
                        IntStream.range(0, Math.min(FIRST_STEPS, steps / 2)).asDoubleStream(),
                        IntStream.rangeClosed(0, steps)
                                .mapToDouble(step -> Math.rint((double) end * step / Math.max(1, steps))),
                        IntStream.range(0, glides).mapToDouble(part -> searchEnd + (double) part / parts))
                .flatMapToDouble(some -> some)
                .distinct()
                .sorted()
                .toArray();
    }

    /** False as soon as it has outgrown the bytes. */
    private boolean record(double[] positions, int bytes) {
        try (Writer out = new OutputStreamWriter(new GZIPOutputStream(drawings), StandardCharsets.UTF_8)) {
            for (double position : positions) {
                if (size() > bytes) {
                    return false;
                }
                export.advance((double) captions.size() / positions.length);
                add(position, out);
            }
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        return size() <= bytes;
    }

    /** In the page, where four letters stand for three bytes. */
    private long size() {
        return drawings.size() * 4L / 3 + captionBytes;
    }

    private void add(double position, Writer out) throws IOException {
        int step = (int) position;
        Caption caption = step == position
                ? new Caption(position, solved.positionText(step), solved.sentenceForReaders(step))
                : new Caption(position, "", "");
        captions.add(caption);
        captionBytes +=
                FRAME_OVERHEAD_BYTES + (caption.label() + caption.sentence()).getBytes(StandardCharsets.UTF_8).length;
        IntArrayList stretches = new IntArrayList();
        for (String line : markup.lines(position)) {
            if (lineNumbers.putIfAbsent(line, lineNumbers.size()) == null) {
                out.write("+" + line + "\n");
            }
            int number = requireNonNull(lineNumbers.get(line));
            int last = stretches.size() - 1;
            if (last > 0 && stretches.get(last - 1) + stretches.get(last) == number) {
                stretches.set(last, stretches.get(last) + 1);
            } else {
                stretches.add(number, 1);
            }
        }
        out.write(Arrays.stream(stretches.toArray())
                .mapToObj(Integer::toString)
                .collect(Collectors.joining(",", "=", "\n")));
    }
}
