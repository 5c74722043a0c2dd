package searchlight.controller.coursework;

import static java.util.stream.Collectors.joining;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import searchlight.model.exercise.Asked;
import searchlight.model.marking.Mark;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Algorithm;

/**
 * What one student's answers to one part are worth.
 *
 * @param answers as they were written, less those that the table has no column for
 * @param score null where something could not be read
 * @param order the mark of the order, where one was read
 * @param faults a few words for each thing that is wrong, such as "wrong cost"
 * @param feedback sentences for the student
 */
public record PartMark(
        Algorithm part,
        Map<Asked, String> answers,
        @Nullable BigDecimal score,
        @Nullable Mark order,
        List<String> faults,
        String feedback) {
    private static final int LONGEST_TEXT = 500;

    /** As in "order S A B G; cost 7". It is empty if nothing was written. */
    public static String inWords(Map<Asked, String> answers) {
        String words = answers.entrySet().stream()
                .filter(answer -> !answer.getValue().isEmpty())
                .map(answer -> answer.getKey().noun() + " " + answer.getValue().replaceAll("\\s+", " "))
                .collect(joining("; "));
        return words.length() > LONGEST_TEXT ? words.substring(0, LONGEST_TEXT) + "…" : words;
    }

    /** As in "A*: left h out, wrong cost". */
    public String summary() {
        return part.label() + ": "
                + String.join(", ", faults.stream().map(Words::uncapitalised).toList());
    }
}
