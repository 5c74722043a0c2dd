package searchlight.format.exercise;

import java.text.Normalizer;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.model.exercise.Asked;
import searchlight.model.exercise.PartQuestion;
import searchlight.model.exercise.Roster;
import searchlight.model.exercise.Student;
import searchlight.model.puzzle.Algorithm;

/**
 * One row of a class's answers.
 *
 * @param row as a spreadsheet numbers it: "7" or, in a workbook of several sheets, "Monday!7"
 * @param fingerprint finds the row again in a later export of the same form, wherever it then stands
 * @param variant as it was written
 * @param attempt 0 where none is given
 * @param time empty where the table has no column of times
 * @param answers in the order of their columns, less the questions that have no column
 * @param spilled what looks like more answers, in the cells that follow the last column of answers
 * @param overruns whether it has more cells than there are headings, so that they may have slipped
 */
public record Submission(
        String row,
        String fingerprint,
        Student student,
        String variant,
        int attempt,
        Optional<SubmissionTime> time,
        Map<PartQuestion, String> answers,
        List<String> spilled,
        boolean overruns) {
    /** "7", "007", "7.0", "#7", "Variant 7" or the variant's file name. */
    private static final Pattern VARIANT_NUMBER = Pattern.compile(
            "(?i)'?(?:variant|version|var|v|no|nr)?[\\s\\p{Z}#._:-]*?(?<!^-|^\\.)0*(\\d{1,6})(?:[.,]0*|\\.searchlight)?");

    /** The number that the text gives a variant, or {@link Roster#NO_VARIANT}. */
    public static int variantNumber(String text) {
        Matcher number = VARIANT_NUMBER.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC));
        return number.matches() ? Integer.parseInt(number.group(1)) : Roster.NO_VARIANT;
    }

    /** In the order of the page. It is empty if the table has no column for the part. */
    public Map<Asked, String> answersTo(Algorithm part) {
        Map<Asked, String> own = new EnumMap<>(Asked.class);
        answers.forEach((question, answer) -> {
            if (question.part().equals(part)) {
                own.put(question.asked(), answer);
            }
        });
        return own;
    }

    /** With every answer so many columns of answers to the right. A move to the left brings back those that spilled. */
    public Submission moved(int columns) {
        List<PartQuestion> questions = List.copyOf(answers.keySet());
        List<String> cells =
                Stream.concat(answers.values().stream(), spilled.stream()).toList();
        Map<PartQuestion, String> moved = new LinkedHashMap<>();
        for (int index = 0; index < questions.size(); index++) {
            int from = index - columns;
            moved.put(questions.get(index), from >= 0 && from < cells.size() ? cells.get(from) : "");
        }
        boolean allBack = !spilled.isEmpty() && spilled.size() <= -columns;
        return new Submission(
                row, fingerprint, student, variant, attempt, time, moved, List.of(), overruns && !allBack);
    }

    /** Whether such a move would push an answer off either end. */
    public boolean losesAnAnswerIfMoved(int columns) {
        List<String> cells = List.copyOf(answers.values());
        return IntStream.range(0, cells.size())
                .anyMatch(index ->
                        !cells.get(index).isEmpty() && (index + columns < 0 || index + columns >= cells.size()));
    }

    /** As the rows of answers.csv are before they are filled in. */
    public boolean isBlank() {
        return !overruns && answers.values().stream().allMatch(String::isEmpty);
    }
}
