package searchlight.cli;

import picocli.CommandLine;
import searchlight.cli.report.SolveReport;
import searchlight.model.run.Status;
import searchlight.model.scene.Scene;

/** Searches, and prints the moves and the counts. */
@CommandLine.Command
final class SolveCommand extends Subcommand {
    @CommandLine.Mixin
    ProblemOptions problem = new ProblemOptions();

    @CommandLine.Mixin
    JsonOption json = new JsonOption();

    @CommandLine.Option(names = "--trace", description = "Also list the states taken, in order.")
    boolean trace;

    @Override
    ExitStatus run(Terminal terminal) {
        Scene scene = problem.completeScene(terminal);
        problem.settings.noteIdle(scene, terminal);
        SolveReport report = SolveReport.of(scene);
        if (json.wanted) {
            json.print(terminal, out -> {
                report.writeFields(out);
                if (trace) {
                    report.writeTaken(out);
                }
            });
            if (report.run().status() == Status.LIMIT) {
                terminal.notice(report.run().note());
            }
        } else {
            terminal.print(problem.reading());
            report.lines().forEach(terminal::print);
            if (trace) {
                terminal.print("Taken: " + String.join(", ", report.run().takenNames()));
            }
        }
        return ExitStatus.of(report.run().status());
    }
}
