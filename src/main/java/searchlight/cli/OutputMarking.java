package searchlight.cli;

import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import searchlight.cli.report.JsonValues;
import searchlight.cli.report.JudgementText;
import searchlight.controller.program.OutputJudge;
import searchlight.format.output.ReadOutput;
import searchlight.format.text.Source;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Words;
import searchlight.model.output.Judgement;
import searchlight.model.output.Shows;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Scene;

/** The part of the mark command that judges what a program printed. */
final class OutputMarking {

    @CommandLine.Option(
            names = "--shows",
            paramLabel = "KIND",
            description = "What a program's --output is: values, policy, path, moves or order.")
    @Nullable
    String shows;

    ExitStatus run(String file, ProblemOptions problem, boolean anyTie, JsonOption json, Terminal terminal) {
        if (file.equals("-") && file.equals(problem.file)) {
            throw new InputException("The problem and the output cannot both come from standard input.");
        }
        Scene scene = problem.searchScene(terminal);
        Set<Shows> wanted = wanted(scene.puzzle());
        // A rule that is given binds the program even if it is the default.
        boolean freeTies = anyTie
                || (OutputJudge.of(scene).freeTies()
                        && OutputJudge.RULES_OF_ORDER.stream().noneMatch(problem.settings::isGiven));
        String name = file.equals("-") ? "Standard input" : file;
        ReadOutput output = Source.naming(
                name,
                () -> ReadOutput.read(
                        (file.equals("-") ? Source.of(terminal.in()) : Source.of(Cli.path(file))).text(),
                        scene.puzzle(),
                        wanted));
        Judgement judgement = Source.naming(name, () -> new OutputJudge(scene, freeTies).judge(output));
        output.others().stream()
                .filter(wanted::contains)
                .forEach(other -> terminal.notice("The output also holds " + Words.uncapitalised(other.label())
                        + ". Judge that with --shows " + other.id() + "."));
        if (json.wanted) {
            json.print(terminal, out -> {
                out.writeStringField("shows", judgement.printed().shows().id());
                out.writeBooleanField("correct", judgement.correct());
                JsonValues.writeStringsField(out, "mistakes", judgement.mistakeIds());
                out.writeStringField("explanation", judgement.explanation());
            });
        } else {
            terminal.print(problem.reading());
            print(judgement, terminal);
        }
        return judgement.correct() ? ExitStatus.DONE : ExitStatus.NEGATIVE;
    }

    private Set<Shows> wanted(Puzzle puzzle) {
        Set<Shows> wanted =
                shows == null ? Shows.of(puzzle) : Set.of(Named.parse("kind of output", Shows.values(), shows));
        ProblemOptions.requireEnd(Shows.missingEnd(wanted, puzzle), puzzle);
        return wanted;
    }

    private static void print(Judgement judgement, Terminal terminal) {
        if (!judgement.correct()) {
            terminal.print("Wrong, as "
                    + Words.uncapitalised(judgement.printed().shows().label()) + ".");
            JudgementText.answers(judgement).forEach(terminal::print);
        }
        terminal.print(judgement.finding());
        judgement.mistakes().forEach(named -> terminal.print(named.mistake().id() + ": " + named.sentence()));
    }
}
