package searchlight.benchmark;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;
import searchlight.controller.coursework.Coursework;
import searchlight.controller.solve.Job;
import searchlight.format.cells.CsvWriter;
import searchlight.format.exercise.ExerciseFolder;
import searchlight.format.reader.Columns;
import searchlight.model.exercise.ExerciseKind;
import searchlight.model.exercise.ExerciseRequest;
import searchlight.model.exercise.Roster;
import searchlight.model.exercise.Variant;
import searchlight.model.exercise.VariantGenerator;
import searchlight.model.option.Named;
import searchlight.model.puzzle.Course;
import searchlight.view.export.exercise.ExerciseSet;

/** Making 120 variants with their PDFs, then marking a class of 120 in which every answer is another part's. */
final class Exercises {
    private static final int COUNT = 120;

    private Exercises() {}

    public static void main(String[] arguments) throws IOException {
        for (ExerciseKind kind : ExerciseKind.values()) {
            ExerciseFolder folder = new ExerciseFolder(Files.createTempDirectory("exercises"));
            ExerciseRequest request = ExerciseRequest.parse(
                    kind.blank().under(Course.CS188), Integer.toString(COUNT), "7", kind.usualParts(), "");
            double making = Measure.millis(
                    () -> new ExerciseSet(request, ExerciseSet.USUAL_TITLE, Roster.NONE).write(folder, share -> {}));
            Path answers = Files.writeString(folder.folder().resolve("answers.csv"), wrongAnswers(request));
            // The keys contradict every heading, so the columns must be named.
            Columns columns = Columns.parse(request.parts().stream()
                    .map(part -> part.id() + "=" + part.id())
                    .toList());
            double marking = Measure.millis(() -> {
                Coursework work = new Coursework(folder, Roster.NONE);
                Measure.check(
                        work.mark(work.read(answers, columns), false, new Job()).handedIn().stream()
                                .flatMap(student -> student.counted().orElseThrow().marks().stream())
                                .allMatch(part -> part.order() != null
                                        && !part.order().mistakes().isEmpty()),
                        "a mistake is named for every answer");
            });
            Measure.print(
                    "%-5s %d parts: made in %.1f s, marked in %.1f s",
                    kind.id(), request.parts().size(), making / 1000, marking / 1000);
            for (Path file : Stream.concat(folder.files().stream(), Stream.of(answers, folder.folder()))
                    .toList()) {
                Files.delete(file);
            }
        }
    }

    private static String wrongAnswers(ExerciseRequest request) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(Stream.concat(
                        Stream.of("student", "variant"),
                        request.parts().stream().map(Named::id))
                .toList());
        for (Variant variant : VariantGenerator.generate(request, made -> {})) {
            List<String> answers = new ArrayList<>(variant.parts().stream()
                    .map(part -> String.join(" ", part.run().takenNames()))
                    .toList());
            Collections.rotate(answers, 1);
            answers.addAll(0, List.of("s" + variant.number(), Integer.toString(variant.number())));
            rows.add(answers);
        }
        return CsvWriter.text(rows);
    }
}
