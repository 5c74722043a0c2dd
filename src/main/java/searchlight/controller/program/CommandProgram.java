package searchlight.controller.program;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.concurrent.TimeUnit;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** A program in any language. It is run once for each problem, which it reads from standard input. */
record CommandProgram(List<String> command, Processes processes) implements Program {
    @Override
    public String name() {
        return "The program";
    }

    @Override
    public boolean takes(String field) {
        return true;
    }

    @Override
    public Reply run(String problemJson) throws IOException {
        // With files in place of pipes, a program can neither block on its output nor hold Java up by leaving it open.
        Files.writeString(processes.file("problem"), problemJson + "\n");
        Process process = start();
        boolean hasEnded =
                processes.await(process, 1, millis -> process.waitFor(millis, TimeUnit.MILLISECONDS) || isFlooded());
        processes.stopAll();
        if (isFlooded()) {
            return Reply.of(Ending.FLOODED);
        }
        if (!hasEnded) {
            return Reply.of(Ending.ENDLESS);
        }
        String error = (processes.read("errors").stripTrailing() + "\nIt ended with exit status " + process.exitValue()
                        + ".")
                .strip();
        return new Reply(
                process.exitValue() == 0 ? Ending.ANSWERED : Ending.CRASHED,
                List.of(),
                processes.read("output"),
                error);
    }

    private Process start() {
        try {
            return processes.start(new ProcessBuilder(command)
                    .redirectInput(processes.file("problem").toFile())
                    .redirectOutput(processes.file("output").toFile()));
        } catch (IOException failure) {
            throw new InputException(
                    Words.quote(command.get(0)) + " cannot be started: there is no such program, or it may not be run.",
                    failure);
        }
    }

    private boolean isFlooded() throws IOException {
        return Files.size(processes.file("output")) + Files.size(processes.file("errors")) > MOST_OUTPUT;
    }
}
