package searchlight.controller.marking;

import static java.util.stream.Collectors.groupingBy;

import java.math.BigDecimal;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import searchlight.controller.solve.Progress;
import searchlight.format.exercise.AnswerSheet;
import searchlight.format.exercise.ExerciseFolder;
import searchlight.model.marking.Mark;
import searchlight.model.marking.Marker;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.problem.LimitException;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.scene.Scene;

/** Marks every row of a class's answers. What cannot be marked is set down for the teacher, and the rest goes on. */
public final class ClassMarker {
    private final Map<Integer, List<Scene>> variants;
    private final List<Algorithm> parts;
    private final boolean anyTie;
    private final List<PartMark> marks = new ArrayList<>();
    private final List<String> doubts = new ArrayList<>();

    private ClassMarker(Map<Integer, List<Scene>> variants, boolean anyTie) {
        this.variants = variants;
        this.anyTie = anyTie;
        parts = variants.values().stream()
                .flatMap(List::stream)
                .map(scene -> scene.settings().algorithm())
                .distinct()
                .toList();
    }

    /** @throws InputException if the set or the table cannot be read at all */
    public static ClassMarks mark(Path set, Path answers, boolean anyTie, Progress progress) {
        ClassMarker marker = new ClassMarker(new ExerciseFolder(set).read(), anyTie);
        AnswerSheet sheet = AnswerSheet.read(answers, marker.parts);
        marker.doubts.addAll(sheet.doubts());
        Map<String, List<AnswerSheet.Submission>> byStudent =
                sheet.rows().stream().collect(groupingBy(ClassMarker::identity));
        for (int index = 0; index < sheet.rows().size(); index++) {
            progress.advance((double) index / sheet.rows().size());
            AnswerSheet.Submission row = sheet.rows().get(index);
            marker.add(row, byStudent.getOrDefault(identity(row), List.of()));
        }
        return new ClassMarks(set, answers, sheet.reading(), byStudent.size(), marker.marks, marker.doubts);
    }

    /** A row with no name is nobody's second. */
    private static String identity(AnswerSheet.Submission row) {
        return row.student().isEmpty()
                ? "\n" + row.where()
                : Normalizer.normalize(row.student(), Normalizer.Form.NFKC)
                        .toLowerCase(Locale.ROOT)
                        .replaceAll("\\s+", " ");
    }

    private void add(AnswerSheet.Submission row, List<AnswerSheet.Submission> ofStudent) {
        List<Scene> scenes = row.variantNumber().map(variants::get).orElse(null);
        String fault = row.overruns()
                ? "The row has more cells than there are headings. An answer with commas may have been split."
                : scenes != null
                        ? ""
                        : row.variant().isEmpty()
                                ? "No variant is given."
                                : "The set has no variant " + Words.quote(row.variant()) + ".";
        Stream<PartMark> lines;
        if (scenes == null || !fault.isEmpty()) {
            report(row, fault);
            lines = parts.stream().map(part -> unmarked(row, part, fault));
        } else {
            lines = parts.stream().map(part -> mark(row, part, scenes));
        }
        if (row.student().isEmpty()) {
            report(row, "No student is named.");
            lines = lines.map(line -> line.doubted("No student is named in " + row.where() + ".", true));
        } else if (ofStudent.size() > 1) {
            AnswerSheet.Submission first = ofStudent.get(0);
            boolean isFirst = row.equals(first);
            String doubt = isFirst
                    ? "This student has another row (" + ofStudent.get(1).where() + ")."
                    : "This is a second row for one student. Only the first (" + first.where() + ") has scores.";
            if (!isFirst) {
                report(row, doubt);
            }
            lines = lines.map(line -> line.doubted(doubt, isFirst));
        }
        lines.forEach(marks::add);
    }

    private PartMark mark(AnswerSheet.Submission row, Algorithm part, List<Scene> scenes) {
        String answer = row.answers().get(part);
        if (answer == null) {
            return unmarked(row, part, "The table has no column for this part.");
        }
        if (answer.isEmpty()) {
            return new PartMark(row.student(), variant(row), part, BigDecimal.ZERO, null, "No answer was given.");
        }
        try {
            Mark mark = Marker.mark(sceneFor(part, scenes), answer, anyTie);
            return new PartMark(
                    row.student(), variant(row), part, mark.score(), mark, new Feedback(mark).explanation());
        } catch (InputException | LimitException refusal) {
            String reason = "The answer " + Words.quote(answer) + " to " + part.id() + " cannot be marked. "
                    + refusal.getMessage();
            report(row, reason);
            return unmarked(row, part, reason);
        }
    }

    private static Scene sceneFor(Algorithm part, List<Scene> scenes) {
        List<Scene> found = scenes.stream()
                .filter(scene -> scene.settings().algorithm().equals(part))
                .toList();
        if (found.size() != 1) {
            throw new InputException(
                    "The variant's file has " + Words.count(found.size(), "scene") + " for that part.");
        }
        return found.get(0);
    }

    private static PartMark unmarked(AnswerSheet.Submission row, Algorithm part, String reason) {
        return new PartMark(row.student(), variant(row), part, null, null, "To decide: " + reason);
    }

    private static String variant(AnswerSheet.Submission row) {
        return row.variantNumber().map(String::valueOf).orElse(row.variant());
    }

    private void report(AnswerSheet.Submission row, String doubt) {
        doubts.add(Words.capitalised(row.where()) + (row.student().isEmpty() ? "" : ", " + Words.quote(row.student()))
                + ": " + doubt);
    }
}
