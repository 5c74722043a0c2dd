package searchlight.view.export.exercise;

import java.io.IOException;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import searchlight.controller.coursework.ClassMarks;
import searchlight.controller.coursework.StudentMarks;
import searchlight.format.save.AtomicFile;
import searchlight.format.text.FileFailure;
import searchlight.model.exercise.AnswerKey;
import searchlight.model.exercise.Student;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.view.export.PageFlow;
import searchlight.view.export.surface.Pdf;
import searchlight.view.export.surface.Typeface;

/** A PDF for each student whose marks are settled. Each is a file of its own, so that it can be sent to its student alone. */
public final class FeedbackFolder {
    private static final int LONGEST_NAME = 60;

    private final Path folder;
    private final AnswerKey key;
    private final ClassMarks marks;
    private final Map<Path, StudentMarks> students = new LinkedHashMap<>();

    public FeedbackFolder(Path folder, AnswerKey key, ClassMarks marks) {
        this.folder = folder;
        this.key = key;
        this.marks = marks;
        // Students with no file yet also reserve a name, so that a late submission does not rename anyone else's file.
        Set<String> used = new HashSet<>();
        for (StudentMarks student : marks.students()) {
            String name = fileName(student.student());
            String unique = name;
            for (int copy = 2; !used.add(unique.toLowerCase(Locale.ROOT)); copy++) {
                unique = name + "-" + copy;
            }
            if (student.counted().isPresent() && student.matters().isEmpty()) {
                students.put(resolve(unique), student);
            }
        }
    }

    public List<Path> files() {
        return List.copyOf(students.keySet());
    }

    /** Returns what the user should know. {@code progress} hears the share that is done, and may throw to stop the work. */
    public List<String> write(DoubleConsumer progress) {
        Typeface typeface = new Typeface();
        List<String> notices = new ArrayList<>();
        try {
            Files.createDirectories(folder);
            int done = 0;
            for (Map.Entry<Path, StudentMarks> student : students.entrySet()) {
                progress.accept((double) done++ / students.size());
                PageFlow pages = new PageFlow(typeface);
                new FeedbackPage(key, student.getValue()).addTo(pages);
                String name = student.getValue().student().label();
                AtomicFile.write(
                        student.getKey(),
                        out -> Pdf.write(
                                "Feedback",
                                typeface,
                                ExerciseSet.PIXEL_SCALE,
                                out,
                                pdf -> pages.addTo(pdf, page -> page > 1 ? name + ", page " + page : "")));
            }
            notices.add("Wrote feedback for " + Words.count(students.size(), "student") + " to " + folder + ".");
            if (!marks.undecided().isEmpty()) {
                notices.add("There is none yet for the "
                        + Words.count(marks.undecided().size(), "student") + " with a matter to decide.");
            }
            try (Stream<Path> all = Files.list(folder)) {
                long others = all.filter(file -> file.toString().endsWith(".pdf") && !students.containsKey(file))
                        .count();
                if (others > 0) {
                    notices.add(
                            "The folder also holds " + Words.count(others, "older PDF") + ", not from this marking.");
                }
            }
        } catch (IOException failure) {
            throw new InputException(
                    "The feedback was not written to " + folder + ": " + FileFailure.reason(failure) + ".", failure);
        }
        typeface.complaint().ifPresent(notices::add);
        return notices;
    }

    /** Where Java runs with no locale, as under cron, a file's name can hold only ASCII. */
    private Path resolve(String name) {
        try {
            return folder.resolve(name + ".pdf");
        } catch (InvalidPathException notAscii) {
            return folder.resolve(URLEncoder.encode(name, StandardCharsets.UTF_8) + ".pdf");
        }
    }

    /** A student types their own name, so it must not be able to lead out of the folder or name a device such as CON. */
    private static String fileName(Student student) {
        String safe =
                student.fullLabel().replaceAll("[^\\p{L}\\p{M}\\p{N}@._]+", "-").replaceAll("^[-.]+|[-.]+$", "");
        int length = Math.min(LONGEST_NAME, safe.codePointCount(0, safe.length()));
        return "feedback-" + safe.substring(0, safe.offsetByCodePoints(0, length));
    }
}
