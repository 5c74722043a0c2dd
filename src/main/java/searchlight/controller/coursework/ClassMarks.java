package searchlight.controller.coursework;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import searchlight.controller.marking.CommonMistake;
import searchlight.format.exercise.AnswerSheet;
import searchlight.model.marking.Mark;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.scene.Lesson;

/**
 * A class, marked.
 *
 * @param notices sentences about the whole table
 */
public record ClassMarks(List<Algorithm> parts, AnswerSheet sheet, List<StudentMarks> students, List<String> notices) {
    /** As in "120 students: 412 of 598 answers right, and a mean score of 0.78." It counts those who handed in. */
    public String summary() {
        List<BigDecimal> scores = students.stream()
                .flatMap(student -> parts.stream().flatMap(part -> student.score(part).stream()))
                .toList();
        double mean =
                scores.stream().mapToDouble(BigDecimal::doubleValue).average().orElse(0);
        return Words.count(handedIn().size(), "student") + ": "
                + Words.number(scores.stream().filter(BigDecimal.ONE::equals).count()) + " of "
                + Words.count(scores.size(), "answer") + " right, and a mean score of "
                + String.format(Locale.ROOT, "%.2f.", mean);
    }

    public List<StudentMarks> handedIn() {
        return students.stream()
                .filter(student -> student.counted().isPresent())
                .toList();
    }

    /** Those who handed nothing in. A row that the teacher left out is nobody's. */
    public List<StudentMarks> missing() {
        return students.stream().filter(StudentMarks::isMissing).toList();
    }

    public List<StudentMarks> undecided() {
        return students.stream().filter(student -> !student.matters().isEmpty()).toList();
    }

    /** The commonest first. An answer counts once, for its likeliest mistake. */
    public List<CommonMistake> commonMistakes() {
        Map<List<Named>, List<Mark>> groups = new LinkedHashMap<>();
        students.stream()
                .flatMap(student -> student.counted().stream())
                .flatMap(row -> row.standingMarks().stream())
                .forEach(part -> {
                    Mark mark = part.order();
                    if (mark != null && !mark.mistakes().isEmpty()) {
                        groups.computeIfAbsent(
                                        List.of(
                                                part.part(),
                                                mark.mistakes().get(0).mistake()),
                                        key -> new ArrayList<>())
                                .add(mark);
                    }
                });
        return groups.values().stream()
                .map(CommonMistake::of)
                .sorted(Comparator.comparingInt(CommonMistake::students).reversed())
                .toList();
    }

    /** A scene for each of the {@link #commonMistakes}, in their order. */
    public Lesson lesson() {
        List<CommonMistake> common = commonMistakes();
        if (common.isEmpty()) {
            throw new InputException("No known mistake was made, so there are no scenes to show.");
        }
        return new Lesson(
                "The commonest mistakes",
                common.stream().map(CommonMistake::scene).toList());
    }
}
