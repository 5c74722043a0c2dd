package searchlight.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import searchlight.cli.report.JsonValues;
import searchlight.controller.marking.ClassMarker;
import searchlight.controller.marking.ClassMarks;
import searchlight.controller.marking.CommonMistake;
import searchlight.controller.marking.Feedback;
import searchlight.controller.solve.Progress;
import searchlight.format.exercise.ExerciseFolder;
import searchlight.format.lesson.LessonWriter;
import searchlight.format.save.AtomicFile;
import searchlight.model.marking.Mark;
import searchlight.model.marking.Marker;
import searchlight.model.option.InputException;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Task;

/** Marks one answer to a problem, or a class's answers to an exercise set. */
@CommandLine.Command
final class MarkCommand extends Subcommand {
    private static final int MOST_MISTAKES_LISTED = 10;

    @CommandLine.Option(
            names = "--answer",
            paramLabel = "TEXT",
            description = "The states taken, in order, as in \"S A C G\".")
    @Nullable
    String answer;

    @CommandLine.Option(names = "--any-tie", description = "Accept any of the nodes that tie, and go on from there.")
    boolean anyTie;

    @CommandLine.Option(
            names = "--answers",
            paramLabel = "FILE",
            description = "A class's answers (.csv .xlsx). PROBLEM is then the set's folder.")
    @Nullable
    String answers;

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "The class's marks, as CSV.")
    @Nullable
    String output;

    @CommandLine.Option(
            names = "--lesson",
            paramLabel = "FILE",
            description = "Also save the class's commonest mistakes as scenes.")
    @Nullable
    String lesson;

    @CommandLine.Mixin
    ProblemOptions problem = new ProblemOptions();

    @CommandLine.Mixin
    JsonOption json = new JsonOption();

    @Override
    ExitStatus run(Terminal terminal) {
        if (answer != null && answers == null && output == null && lesson == null) {
            return markOne(answer, terminal);
        }
        if (answer == null && answers != null && output != null && problem.file != null) {
            return markClass(Cli.path(problem.file), Cli.path(answers), Cli.path(output), terminal);
        }
        throw new InputException(
                "Mark one answer with mark PROBLEM --answer \"S A C G\", or a class with mark FOLDER --answers FILE -o OUT.");
    }

    private ExitStatus markOne(String text, Terminal terminal) {
        Scene scene = problem.completeScene(terminal).with(Scene.TASK, Task.SEARCH.id());
        problem.settings.noteIdle(scene, terminal);
        Mark mark = Marker.mark(scene, text, anyTie);
        Feedback feedback = new Feedback(mark);
        if (json.wanted) {
            json.print(terminal, out -> {
                out.writeBooleanField("correct", mark.correct());
                out.writeFieldName("score");
                out.writeNumber(mark.score().toPlainString());
                out.writeNumberField("rightSteps", mark.rightSteps());
                out.writeNumberField("steps", mark.steps());
                writeList(out, "mistakes", mark.mistakeIds());
                out.writeStringField("explanation", feedback.explanation());
            });
        } else {
            terminal.print(problem.reading());
            terminal.print(feedback.score());
            if (!mark.correct()) {
                terminal.print(feedback.firstWrongStep());
                mark.mistakes()
                        .forEach(search -> terminal.print(search.mistake().id() + ": This is " + search.what() + "."));
            }
        }
        return mark.correct() ? ExitStatus.DONE : ExitStatus.NEGATIVE;
    }

    private ExitStatus markClass(Path set, Path table, Path marksFile, Terminal terminal) {
        if (problem.settings.isAnyGiven()) {
            throw new InputException(
                    "A class is marked by the conventions that its set was made with. Leave the search options out.");
        }
        if (marksFile.toString().matches("(?i).*\\.(xlsx?|ods|pdf|searchlight)")) {
            throw new InputException("The marks are written as CSV. End the name in .csv.");
        }
        terminal.inputs().add(List.of(table));
        terminal.inputs().add(new ExerciseFolder(set).files());
        terminal.inputs().checkOutputs(lesson == null ? List.of(marksFile) : List.of(marksFile, Cli.path(lesson)));
        ClassMarks marks = ClassMarker.mark(set, table, anyTie, new Progress());
        marks.write(marksFile);
        if (json.wanted) {
            json.print(terminal, out -> writeFields(marks, out));
        } else {
            terminal.print(marks.reading());
            terminal.print(marks.summary());
            marks.commonMistakes().stream()
                    .limit(MOST_MISTAKES_LISTED)
                    .forEach(common -> terminal.print(String.format(
                            Locale.ROOT,
                            "%5d  %s (%s)",
                            common.students(),
                            common.title(),
                            common.mistake().id())));
        }
        marks.doubts().forEach(doubt -> terminal.notice("To decide. " + doubt));
        if (lesson != null) {
            saveLesson(marks, Cli.path(lesson), terminal);
        }
        return ExitStatus.DONE;
    }

    private static void saveLesson(ClassMarks marks, Path file, Terminal terminal) {
        if (marks.commonMistakes().isEmpty()) {
            terminal.notice("No known mistake was made, so there is no lesson to save.");
        } else {

            AtomicFile.write(
                    file, out -> out.write(LessonWriter.text(marks.lesson()).getBytes(StandardCharsets.UTF_8)));
        }
    }

    private static void writeFields(ClassMarks marks, JsonGenerator out) throws IOException {
        out.writeNumberField("students", marks.students());
        out.writeArrayFieldStart("mistakes");
        for (CommonMistake common : marks.commonMistakes()) {
            out.writeStartObject();
            out.writeStringField("part", common.part().id());
            out.writeStringField("mistake", common.mistake().id());
            out.writeNumberField("students", common.students());
            out.writeEndObject();
        }
        out.writeEndArray();
        writeList(out, "toDecide", marks.doubts());
    }

    private static void writeList(JsonGenerator out, String name, List<String> items) throws IOException {
        out.writeFieldName(name);
        JsonValues.writeStrings(out, items);
    }
}
