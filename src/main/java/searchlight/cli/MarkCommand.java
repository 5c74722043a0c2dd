package searchlight.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import searchlight.cli.report.JsonValues;
import searchlight.controller.marking.Feedback;
import searchlight.model.marking.Mark;
import searchlight.model.marking.Marker;
import searchlight.model.option.InputException;
import searchlight.model.scene.Scene;

/** Marks one answer to a problem, a program's output, or a class's answers to an exercise set. */
@CommandLine.Command
final class MarkCommand extends Subcommand {
    @CommandLine.Option(
            names = "--answer",
            paramLabel = "TEXT",
            description = "The states taken, in order, as in \"S A C G\".")
    @Nullable
    String answer;

    @CommandLine.Option(names = "--any-tie", description = "Accept any of the nodes that tie, and go on from there.")
    boolean anyTie;

    @CommandLine.Option(
            names = {"-o", "--output"},
            paramLabel = "FILE",
            description = "What a program printed, to judge; - is standard input. With --answers, the marks as CSV.")
    @Nullable
    String output;

    @CommandLine.Mixin
    ClassMarking wholeClass = new ClassMarking();

    @CommandLine.Mixin
    OutputMarking program = new OutputMarking();

    @CommandLine.Mixin
    ProblemOptions problem = new ProblemOptions();

    @CommandLine.Mixin
    JsonOption json = new JsonOption();

    @Override
    ExitStatus run(Terminal terminal) {
        if (answer == null && output != null && !wholeClass.isWanted()) {
            return program.run(output, problem, anyTie, json, terminal);
        }
        if (answer != null && output == null && !wholeClass.isWanted()) {
            return markOne(answer, terminal);
        }
        if (answer == null && wholeClass.isWanted()) {
            return wholeClass.run(problem, output, anyTie, json, terminal);
        }
        throw new InputException(
                "Mark one answer with mark PROBLEM --answer \"S A C G\", a program's with mark PROBLEM --output FILE,"
                        + " or a class with mark FOLDER --answers FILE -o OUT.");
    }

    private ExitStatus markOne(String text, Terminal terminal) {
        Scene scene = problem.completeScene(terminal);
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
                JsonValues.writeStringsField(out, "mistakes", mark.mistakeIds());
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
}
