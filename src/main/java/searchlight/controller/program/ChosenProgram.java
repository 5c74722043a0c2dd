package searchlight.controller.program;

import java.io.File;
import java.util.ArrayList;
import java.util.List;
import searchlight.model.grid.GridRules;
import searchlight.model.option.InputException;
import searchlight.model.trial.ProgramTask;

/** A program as the user names it in the window: a file, and perhaps what runs it. */
public record ChosenProgram(String name, TestRequest request) {
    public static boolean isPython(String file) {
        return file.strip().matches("(?i).*\\.py\"?");
    }

    /** Empty where the file is taken to run by itself. */
    public static String usualRunner(String file) {
        return isPython(file) ? TestRequest.PYTHON : file.strip().matches("(?i).*\\.java\"?") ? "java" : "";
    }

    /** @param runner a program and its options, such as "java -jar"; or blank for the usual one */
    public static ChosenProgram of(String file, String runner, String function, ProgramTask task, boolean diagonals) {
        // Windows puts quotes round a path that is copied.
        File program = new File(file.strip().replaceAll("^\"|\"$", "")).getAbsoluteFile();
        if (!program.isFile()) {
            throw new InputException(
                    file.isBlank() ? "Choose the program's file." : "There is no file " + program + ".");
        }
        String typed = runner.isBlank() ? usualRunner(file) : runner.strip();
        List<String> command = new ArrayList<>(
                typed.isEmpty() ? List.of() : new File(typed).isFile() ? List.of(typed) : List.of(typed.split("\\s+")));
        if (!isPython(file)) {
            command.add(program.toString());
        }
        return new ChosenProgram(
                program.getName(),
                new TestRequest(
                        task,
                        command,
                        isPython(file) ? program.toPath() : null,
                        function.strip(),
                        diagonals ? GridRules.DEFAULT.with("moves", "8") : GridRules.DEFAULT,
                        true,
                        TestRequest.USUAL_SEED,
                        0,
                        0));
    }
}
