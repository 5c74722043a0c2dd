package searchlight.controller.program;

import java.io.File;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import searchlight.model.grid.GridRules;
import searchlight.model.option.InputException;
import searchlight.model.output.PrintedValue;
import searchlight.model.problem.Cost;
import searchlight.model.trial.ProgramTask;

/**
 * A program that the user has named, and how to test it.
 *
 * @param command the program and its arguments; or, with a {@code pythonFile}, the interpreter
 * @param function which of the file's functions to call; empty for the one that fits the task
 * @param variesCost whether some problems have a dearer step than the rules give
 * @param problems how many to try; 0 for as many as suit the program
 * @param seconds of processor time for each run; 0 for as many as suit the program
 */
public record TestRequest(
        ProgramTask task,
        List<String> command,
        @Nullable Path pythonFile,
        String function,
        GridRules rules,
        boolean variesCost,
        long seed,
        int problems,
        double seconds) {
    public static final String PYTHON = File.separatorChar == '\\' ? "py" : "python3";

    public static final long USUAL_SEED = 1;

    private static final int PROBLEMS_FOR_A_COMMAND = 60;
    private static final double SECONDS_FOR_A_FUNCTION = 2;
    /** It must also start, and Java may compile it first. */
    private static final double SECONDS_FOR_A_COMMAND = 5;

    public TestRequest {
        if (!rules.hasOneStepCost()) {
            throw new InputException("A program is given one cost for every step. Give one number.");
        }
        if (task.wantsTable() && rules.costs().get(0) >= Cost.of(PrintedValue.NO_ROUTE / 10 + 1)) {
            throw new InputException("A step must cost less than 10 here, so that true values stay under 99.");
        }
    }

    int problemCount() {
        return problems > 0 ? problems : pythonFile == null ? PROBLEMS_FOR_A_COMMAND : task.usualCount();
    }

    double secondsForARun() {
        return seconds > 0 ? seconds : pythonFile == null ? SECONDS_FOR_A_COMMAND : SECONDS_FOR_A_FUNCTION;
    }
}
