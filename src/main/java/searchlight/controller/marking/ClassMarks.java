package searchlight.controller.marking;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import searchlight.format.cells.CsvWriter;
import searchlight.format.exercise.ExerciseFolder;
import searchlight.format.save.AtomicFile;
import searchlight.format.text.FileFailure;
import searchlight.model.marking.Mark;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Words;
import searchlight.model.scene.Lesson;

/**
 * A class, marked.
 *
 * @param reading how the table was read, in a sentence
 * @param doubts what the teacher must decide, a sentence for each
 */
public record ClassMarks(
        Path set, Path answers, String reading, int students, List<PartMark> marks, List<String> doubts) {
    /** As in "120 students: 412 of 598 answers are right, and the mean score is 0.78." */
    public String summary() {
        List<BigDecimal> scores =
                marks.stream().map(PartMark::score).filter(Objects::nonNull).toList();
        double mean =
                scores.stream().mapToDouble(BigDecimal::doubleValue).average().orElse(0);
        return Words.count(students, "student") + ": "
                + Words.number(scores.stream().filter(BigDecimal.ONE::equals).count()) + " of "
                + Words.count(scores.size(), "answer") + " right, and a mean score of "
                + String.format(Locale.ROOT, "%.2f.", mean);
    }

    /** The commonest first. An answer counts once, for its likeliest mistake. */
    public List<CommonMistake> commonMistakes() {
        Map<List<Named>, List<Mark>> groups = new LinkedHashMap<>();
        for (PartMark line : marks) {
            Mark mark = line.mark();
            if (line.score() != null && mark != null && !mark.mistakes().isEmpty()) {
                groups.computeIfAbsent(
                                List.of(line.part(), mark.mistakes().get(0).mistake()), key -> new ArrayList<>())
                        .add(mark);
            }
        }
        return groups.values().stream()
                .map(group -> new CommonMistake(group.size(), clearest(group)))
                .sorted(Comparator.comparingInt(CommonMistake::students).reversed())
                .toList();
    }

    /** A scene for each of the {@link #commonMistakes}, in their order. */
    public Lesson lesson() {
        if (commonMistakes().isEmpty()) {
            throw new InputException("No known mistake was made, so there are no scenes to show.");
        }
        return new Lesson(
                "The commonest mistakes",
                commonMistakes().stream().map(CommonMistake::scene).toList());
    }

    public void write(Path file) {
        checkOutput(file, set, answers);
        String csv = CsvWriter.text(
                Stream.concat(Stream.of(PartMark.HEADINGS), marks.stream().map(PartMark::cells))
                        .toList());
        AtomicFile.write(file, out -> out.write(csv.getBytes(StandardCharsets.UTF_8)));
    }

    /** Refuses a file that the marking has read, or that is part of the set. */
    public static void checkOutput(Path file, Path set, Path answers) {
        try {
            for (Path kept : Stream.concat(Stream.of(answers), new ExerciseFolder(set).files().stream())
                    .toList()) {
                if (Files.exists(file) && Files.exists(kept) && Files.isSameFile(file, kept)) {
                    throw new InputException("That would overwrite " + kept + ". Choose another name.");
                }
            }
        } catch (IOException failure) {
            throw new InputException(file + " was not saved: " + FileFailure.reason(failure) + ".", failure);
        }
    }

    /** For choice one that can be shown side by side, and that few other mistakes would also give. */
    private static Mark clearest(List<Mark> group) {
        List<Mark> sorted = group.stream()
                .sorted(Comparator.comparingInt(mark -> mark.mistakes().size()))
                .toList();
        return sorted.stream().filter(CommonMistake::canBeCompared).findFirst().orElse(sorted.get(0));
    }
}
