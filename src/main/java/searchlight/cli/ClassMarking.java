package searchlight.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import searchlight.cli.report.JsonValues;
import searchlight.controller.coursework.ClassMarks;
import searchlight.controller.coursework.Coursework;
import searchlight.controller.coursework.MarkTables;
import searchlight.controller.coursework.MarkedRow;
import searchlight.controller.coursework.Matter;
import searchlight.controller.coursework.StudentMarks;
import searchlight.controller.marking.CommonMistake;
import searchlight.controller.solve.Job;
import searchlight.format.exercise.AnswerColumns;
import searchlight.format.exercise.AnswerSheet;
import searchlight.format.exercise.ExerciseFolder;
import searchlight.format.exercise.RosterReader;
import searchlight.format.lesson.LessonWriter;
import searchlight.format.reader.Columns;
import searchlight.format.save.AtomicFile;
import searchlight.format.save.TableFile;
import searchlight.model.exercise.Roster;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.view.export.exercise.FeedbackFolder;

/** The part of the mark command that marks a class's answers to an exercise set. */
final class ClassMarking {
    private static final int MOST_MISTAKES_LISTED = 10;

    @CommandLine.Option(
            names = "--answers",
            paramLabel = "FILE",
            description = "A class's answers (.csv .xlsx). PROBLEM is then the set's folder.")
    @Nullable
    String answers;

    @CommandLine.Option(
            names = "--gradebook",
            paramLabel = "FILE",
            description = "Also save a row for each student, as CSV.")
    @Nullable
    String gradebook;

    @CommandLine.Option(
            names = "--feedback",
            paramLabel = "FOLDER",
            description = "Also save a PDF of feedback for each student.")
    @Nullable
    String feedback;

    @CommandLine.Option(
            names = "--lesson",
            paramLabel = "FILE",
            description = "Also save the class's commonest mistakes as scenes.")
    @Nullable
    String lesson;

    @CommandLine.Option(
            names = "--roster",
            paramLabel = "FILE",
            description = "The class, if the set was made without it.")
    @Nullable
    String roster;

    @CommandLine.Option(
            names = "--decide",
            paramLabel = "ROW:WHAT",
            description =
                    "Settle a row, and keep that with the set: variant=N, student=NAME, PART=SCORE, move=COLUMNS, count, accept, accept-name, leave-out or undo.")
    List<String> decisions = new ArrayList<>();

    /** Whether any of these options is given. */
    boolean isWanted() {
        return Stream.of(answers, gradebook, feedback, lesson, roster).anyMatch(option -> option != null)
                || !decisions.isEmpty();
    }

    /** {@code output} is the file for the marks, which may be left out if another is asked for. */
    ExitStatus run(
            ProblemOptions problem, @Nullable String output, boolean anyTie, JsonOption json, Terminal terminal) {
        if (answers == null || problem.file == null || (output == null && gradebook == null && feedback == null)) {
            throw new InputException("Mark a class with mark FOLDER --answers FILE -o OUT.");
        }
        if (problem.settings.isAnyGiven()) {
            throw new InputException(
                    "A class is marked by the conventions that its set was made with. Leave the search options out.");
        }
        ExerciseFolder set = new ExerciseFolder(Cli.path(problem.file));
        List<Path> outputs = paths(output, gradebook, lesson, feedback);
        paths(output, gradebook).forEach(TableFile::checkName);
        terminal.inputs().add(paths(answers, roster));
        terminal.inputs().add(set.protectedFiles());
        terminal.inputs().checkOutputs(outputs);

        Coursework work = new Coursework(set, roster == null ? Roster.NONE : RosterReader.read(Cli.path(roster)));
        AnswerSheet sheet = work.read(Cli.path(answers), Columns.parse(problem.columns));
        sheet.inDoubt().ifPresent(ClassMarking::askAboutColumns);
        boolean lenient = anyTie || work.acceptsAnyTie();
        if (!json.wanted) {
            printReading(sheet, lenient, terminal);
        }
        if (!decisions.isEmpty()) {
            work.decide(sheet, lenient, decisions);
        }
        ClassMarks marks = work.mark(sheet, lenient, new Job());
        Optional<FeedbackFolder> pages =
                Optional.ofNullable(feedback).map(folder -> new FeedbackFolder(Cli.path(folder), work.key(), marks));
        pages.ifPresent(folder -> terminal.inputs()
                .checkOutputs(
                        Stream.concat(outputs.stream(), folder.files().stream()).toList()));
        paths(output).forEach(file -> TableFile.write(file, MarkTables.marks(marks)));
        paths(gradebook).forEach(file -> TableFile.write(file, MarkTables.gradebook(marks)));
        if (json.wanted) {
            json.print(terminal, out -> writeFields(marks, out));
        } else {
            printSummary(marks, terminal);
        }
        toDecide(marks).forEach(matter -> terminal.notice("To decide. " + matter));
        marks.undecided().stream().findFirst().ifPresent(student -> terminal.notice(advice(student)));
        pages.ifPresent(folder -> folder.write(share -> {}).forEach(terminal::notice));
        paths(lesson).forEach(file -> saveLesson(marks, file, terminal));
        return ExitStatus.DONE;
    }

    private static List<Path> paths(@Nullable String... names) {
        return Stream.of(names).flatMap(Stream::ofNullable).map(Cli::path).toList();
    }

    private static void askAboutColumns(AnswerColumns table) {
        throw new InputException(table.doubtsInBrief()
                + " Nothing was marked. Say what the columns hold with --column ROLE=COLUMN, or with --column ignore=COLUMN."
                + (table.asOptions().isEmpty() ? "" : " The likeliest reading is: " + table.asOptions()));
    }

    private static void printReading(AnswerSheet sheet, boolean anyTie, Terminal terminal) {
        terminal.print("Read: " + Words.count(sheet.rows().size(), "row") + ", with these columns.");
        reading(sheet).forEach(line -> terminal.print("  " + line));
        if (anyTie) {
            terminal.print("Any of the nodes that tie is accepted.");
        }
    }

    private static List<String> reading(AnswerSheet sheet) {
        return sheet.tables().stream()
                .flatMap(table -> table.reading().stream())
                .distinct()
                .toList();
    }

    private static void printSummary(ClassMarks marks, Terminal terminal) {
        terminal.print(marks.summary());
        marks.commonMistakes().stream()
                .limit(MOST_MISTAKES_LISTED)
                .forEach(common -> terminal.print(String.format(
                        Locale.ROOT,
                        "%5d  %s (%s)",
                        common.students(),
                        common.title(),
                        common.mistake().id())));
        earlier(marks).forEach(terminal::print);
        if (!marks.missing().isEmpty()) {
            terminal.print(StudentMarks.NOTHING_HANDED_IN + ": "
                    + Words.list(
                            marks.missing().stream()
                                    .map(student ->
                                            Words.quote(student.student().label()))
                                    .toList(),
                            "and")
                    + ".");
        }
    }

    private static List<String> earlier(ClassMarks marks) {
        return marks.handedIn().stream()
                .filter(student -> !student.otherSubmissions().isEmpty())
                .map(student -> title(student) + " counts, and not "
                        + Words.list(
                                student.otherSubmissions().stream()
                                        .map(row -> row.row().where())
                                        .toList(),
                                "or") + ".")
                .toList();
    }

    private static List<String> toDecide(ClassMarks marks) {
        return Stream.concat(
                        marks.notices().stream(),
                        marks.undecided().stream()
                                .flatMap(student -> student.matters().stream()
                                        .map(matter ->
                                                title(student) + ": " + matter.text() + remedy(student, matter))))
                .toList();
    }

    /** The --decide option that would likely settle the matter, unless a shell would need it quoted. */
    private static String remedy(StudentMarks student, Matter matter) {
        return matter.remedies().stream()
                .findFirst()
                .map(decision ->
                        student.counted().orElseThrow().row().submission().row() + ":" + decision)
                .filter(option -> option.matches("[\\w:=@.-]+"))
                .map(option -> " Perhaps: --decide " + option)
                .orElse("");
    }

    /** As in: Row 7, "Student 1". */
    private static String title(StudentMarks student) {
        String label = student.student().label();
        return Words.capitalised(student.counted().orElseThrow().row().where())
                + (label.isEmpty() ? "" : ", " + Words.quote(label));
    }

    private static String advice(StudentMarks student) {
        MarkedRow row = student.counted().orElseThrow();
        return "Settle a row with --decide " + row.row().submission().row()
                + ":WHAT, where WHAT is variant=N, student=NAME, "
                + row.parts().get(0).id()
                + "=SCORE, count, accept, accept-name or leave-out. Decisions are kept with the set.";
    }

    private static void saveLesson(ClassMarks marks, Path file, Terminal terminal) {
        if (marks.commonMistakes().isEmpty()) {
            terminal.notice("No known mistake was made, so there is no lesson to save.");
        } else {
            AtomicFile.writeText(file, LessonWriter.text(marks.lesson()));
        }
    }

    private static void writeFields(ClassMarks marks, JsonGenerator out) throws IOException {
        out.writeNumberField("students", marks.handedIn().size());
        out.writeArrayFieldStart("mistakes");
        for (CommonMistake common : marks.commonMistakes()) {
            out.writeStartObject();
            out.writeStringField("part", common.part().id());
            out.writeStringField("mistake", common.mistake().id());
            out.writeNumberField("students", common.students());
            out.writeEndObject();
        }
        out.writeEndArray();
        JsonValues.writeStringsField(out, "toDecide", toDecide(marks));
        JsonValues.writeStringsField(out, "columns", reading(marks.sheet()));
        JsonValues.writeStringsField(out, "earlier", earlier(marks));
        JsonValues.writeStringsField(
                out,
                "missing",
                marks.missing().stream()
                        .map(student -> student.student().label())
                        .toList());
    }
}
