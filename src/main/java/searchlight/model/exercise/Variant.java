package searchlight.model.exercise;

import java.util.List;
import java.util.stream.IntStream;
import searchlight.model.scene.Lesson;

/** One student's problem, searched in each of several ways. Variants are numbered from 1. */
public record Variant(int number, List<ExercisePart> parts) {
    /** As in "(a)". */
    public static String letter(int partIndex) {
        return "(" + Character.toString('a' + partIndex) + ")";
    }

    /** As in "(a) Depth-first". */
    public String heading(int partIndex) {
        return letter(partIndex) + " " + parts.get(partIndex).algorithm().label();
    }

    /** A scene for each part. */
    public Lesson lesson() {
        return new Lesson(
                "Variant " + number,
                IntStream.range(0, parts.size())
                        .mapToObj(index -> parts.get(index).scene().withText(heading(index), ""))
                        .toList());
    }

    /** The length of all its answers together. */
    public int steps() {
        return parts.stream().mapToInt(part -> part.run().taken().length).sum();
    }
}
