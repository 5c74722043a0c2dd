package searchlight.format;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import searchlight.format.image.ImagesTest;
import searchlight.format.lesson.LessonFormatTest;
import searchlight.format.reader.Account;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.Preview;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Use;
import searchlight.format.save.SaveFormat;
import searchlight.format.text.Source;
import searchlight.model.option.InputException;
import searchlight.model.scene.Lesson;

/** However a file is damaged, what comes of it is a map or a sentence, and damage to its data never goes unseen. */
class MutationTest {
    private static final int MUTANTS = 12;
    private static final int CHANGES = 4;
    private static final Map<Character, Character> SWAPS =
            Map.of('#', '.', '0', '1', '1', '0', '2', '5', '3', '7', '4', '6', '5', '8', '7', '9');
    private static final byte[] LIKELY = "0129-.,;:#|[]{}()\"' \t\n\r\\=SGAB".getBytes(StandardCharsets.US_ASCII);

    static List<byte[]> samples() throws IOException {
        List<byte[]> samples = new ArrayList<>(List.of(
                LessonFormatTest.frozen(),
                ImagesTest.encoded("png", 1),
                ImagesTest.encoded("gif", 2),
                ImagesTest.encoded("bmp", 1)));
        Stream.concat(FamiliesTest.oneMaze(), FamiliesTest.families().map(family -> (String) family.get()[0]))
                .forEach(rows -> samples.add(rows.replace('/', '\n').getBytes(StandardCharsets.UTF_8)));
        Stream.of("P2 2 2 9 0 9 9 0", "P4 9 1 ab", "image: a.pgm\nnegate: 0", "version 1\n0 a.map 2 2 0 0 1 1 1.4")
                .forEach(text -> samples.add(text.getBytes(StandardCharsets.UTF_8)));
        try (Stream<Path> files = Stream.concat(
                Files.walk(Path.of("sample-maps")), Files.walk(Path.of("src/test/resources/searchlight/cli/inputs")))) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                samples.add(Files.readAllBytes(file));
            }
        }
        return samples;
    }

    @Test
    void mutantsGiveMapsOrClearErrors() throws IOException {
        Random random = new Random(Long.getLong("mutation.seed", 6));
        int maps = 0;
        int errors = 0;
        for (byte[] sample : samples()) {
            for (int count = 0; count < Integer.getInteger("mutation.count", MUTANTS); count++) {
                byte[] mutant = sample;
                for (int edits = 1 + random.nextInt(3); edits > 0 && mutant.length > 0; edits--) {
                    mutant = mutated(mutant, random);
                }
                try {
                    Lesson lesson = Maps.read(mutant).lesson();
                    assertThat(Maps.read(SaveFormat.own().write(lesson)).lesson())
                            .isEqualTo(lesson);
                    maps++;
                } catch (InputException refusal) {
                    assertThat(refusal.getMessage())
                            .startsWith("map: ")
                            .endsWith(".")
                            .doesNotContain("Exception");
                    // Whatever the user answers, reading again must not crash, or ask the same thing.
                    for (FileQuestion question :
                            FileQuestion.in(refusal).stream().toList()) {
                        for (FileQuestion.Choice choice : question.choices()) {
                            FileQuestion next = MapFiles.preview(
                                            new Source(mutant, null),
                                            choice.change().apply(ReadOptions.DEFAULT))
                                    .question();
                            assertThat(next == null ? "" : next.text())
                                    .as(new String(mutant, StandardCharsets.UTF_8))
                                    .isNotEqualTo(question.text());
                        }
                    }
                    errors++;
                } catch (RuntimeException crash) {
                    throw new AssertionError("Crashed on:\n" + new String(mutant, StandardCharsets.UTF_8), crash);
                }
            }
        }
        assertThat(Math.min(maps, errors)).isGreaterThan(200);
    }

    /** The preview says which stretches are cells, costs and estimates. If that is true, changing one changes the problem. */
    @Test
    void changingWhatWasReadAsDataChangesTheProblemOrStopsTheAnswer() throws IOException {
        Random random = new Random(Long.getLong("mutation.seed", 6));
        int changed = 0;
        for (byte[] sample : samples()) {
            Preview read = MapFiles.preview(new Source(sample, null), ReadOptions.DEFAULT);
            if (!read.isSettled()) {
                continue;
            }
            OpenedFile opened = requireNonNull(read.opened());
            String text = opened.account().text().content();
            List<Integer> places = dataPlaces(opened);
            for (int count = 0; count < Math.min(places.size(), CHANGES); count++) {
                int at = places.get(random.nextInt(places.size()));
                String mutant = text.substring(0, at) + SWAPS.get(text.charAt(at)) + text.substring(at + 1);
                Preview after = Maps.preview(mutant, ReadOptions.DEFAULT);
                if (after.isSettled()) {
                    assertThat(requireNonNull(after.opened()).lesson())
                            .as("%s%nfrom%n%s", mutant, text)
                            .isNotEqualTo(opened.lesson());
                    changed++;
                }
            }
        }
        assertThat(changed).isGreaterThan(200);
    }

    /** The offsets of the cells and the figures that stand by themselves, and so are no part of a longer number such as 1.0. */
    private static List<Integer> dataPlaces(OpenedFile opened) {
        Account account = opened.account();
        // Among costs, 0 and 1 are both plain ground. Any other lone number is a marker, whichever it is.
        String cells =
                opened.symbols().stream().anyMatch(symbol -> symbol.meaning().cost() > 1) ? "#23457" : "#01";
        String text = " " + account.text().content() + " ";
        return account.spans().stream()
                .filter(span -> List.of(Use.CELLS, Use.COST, Use.H).contains(span.use()))
                .flatMap(span -> IntStream.range(span.start(), Math.min(span.end(), text.length() - 2))
                        .filter(at -> span.use() != Use.CELLS || cells.indexOf(text.charAt(at + 1)) >= 0)
                        .boxed())
                .filter(at -> SWAPS.containsKey(text.charAt(at + 1))
                        && !text.substring(at, at + 3).matches("(?s)[.e+].*|.\\d[.e]"))
                .toList();
    }

    /** Replaces a stretch with nothing, a byte, or another stretch. */
    private static byte[] mutated(byte[] bytes, Random random) {
        int from = random.nextInt(bytes.length);
        int to = random.nextInt(10) == 0 ? bytes.length : Math.min(bytes.length, from + random.nextInt(4));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.write(bytes, 0, from);
        switch (random.nextInt(5)) {
            case 0 -> out.write(random.nextInt(256));
            case 1, 2 -> out.write(LIKELY[random.nextInt(LIKELY.length)]);
            case 3 -> {
                int source = random.nextInt(bytes.length);
                out.write(bytes, source, Math.min(bytes.length - source, random.nextInt(20)));
            }
            default -> {}
        }
        out.write(bytes, to, bytes.length - to);
        return out.toByteArray();
    }
}
