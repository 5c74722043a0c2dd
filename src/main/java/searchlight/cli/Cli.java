package searchlight.cli;

import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.problem.LimitException;

/** Chooses the command, and turns whatever goes wrong into a sentence and an exit status. */
public final class Cli {
    /** Opens the window, and returns the exit status once it closes. */
    @FunctionalInterface
    public interface WindowOpener {
        int open(@Nullable Path file);
    }

    private record Listed(String name, String arguments, String purpose, Supplier<Subcommand> maker) {}

    /** Only the command that is asked for is built, which keeps start-up quick. */
    private static final List<Listed> COMMANDS = List.of(
            new Listed("solve", "PROBLEM", "search; print the moves and the counts", SolveCommand::new),
            new Listed("values", "PROBLEM", "print the value table and the policy", ValuesCommand::new),
            new Listed("check", "PROBLEM", "say whether the heuristic is admissible and consistent", CheckCommand::new),
            new Listed("compare", "PROBLEM", "print one row for each algorithm", CompareCommand::new),
            new Listed("render", "PROBLEM -o OUT", "write a picture, a step table or a worksheet", RenderCommand::new),
            new Listed(
                    "scenarios", "FILE.scen", "run Moving AI queries against their known costs", ScenariosCommand::new),
            new Listed("match", "PROBLEM", "list the conventions that give an --answer key", MatchCommand::new),
            new Listed(
                    "mark",
                    "PROBLEM",
                    "mark an --answer, a program's --output or a class's --answers",
                    MarkCommand::new),
            new Listed("test", "PROGRAM", "find the smallest problem that a program gets wrong", TestCommand::new),
            new Listed("exercise", "-o FOLDER", "invent a set of exercises, with its key", ExerciseCommand::new));

    private Cli() {}

    /** Returns the exit status. */
    public static int run(List<String> args, Terminal terminal, WindowOpener window) {
        try {
            int status = dispatch(args, terminal, window);
            return terminal.finish()
                    ? status
                    : fail(terminal, "The output could not all be written.", ExitStatus.BAD_INPUT);
        } catch (InputException problem) {
            return fail(terminal, problem.getMessage(), ExitStatus.BAD_INPUT);
        } catch (LimitException limit) {
            return fail(terminal, limit.getMessage(), ExitStatus.LIMIT);
        } catch (OutOfMemoryError full) {
            return fail(terminal, "Stopped for lack of memory. Give Java more, as in java -Xmx4g.", ExitStatus.LIMIT);
        } catch (RuntimeException | StackOverflowError fault) {
            return fail(
                    terminal,
                    "Searchlight has a fault that this input brings out (" + fault + "). Please report it.",
                    ExitStatus.BAD_INPUT);
        }
    }

    private static int fail(Terminal terminal, String message, ExitStatus exit) {
        terminal.notice(message);
        return exit.ordinal();
    }

    private static int dispatch(List<String> args, Terminal terminal, WindowOpener window) {
        if (args.isEmpty()) {
            return window.open(null);
        }
        String first = args.get(0);
        Optional<Listed> command = find(first);
        if (command.isPresent()) {
            return execute(command.get(), args.subList(1, args.size()), terminal)
                    .ordinal();
        }
        if (Set.of("help", "--help", "-h").contains(first)) {
            args.stream()
                    .skip(1)
                    .findFirst()
                    .flatMap(Cli::find)
                    .ifPresentOrElse(named -> execute(named, List.of("--help"), terminal), () -> printHelp(terminal));
            return ExitStatus.DONE.ordinal();
        }
        if (Set.of("--version", "-V").contains(first)) {
            terminal.print("Searchlight "
                    + Objects.requireNonNullElse(
                            Cli.class.getPackage().getImplementationVersion(), "(development build)"));
            return ExitStatus.DONE.ordinal();
        }
        if (args.size() == 1 && Files.exists(path(first))) {
            return window.open(path(first));
        }
        throw new InputException("There is no command " + (args.size() == 1 ? "or file " : "") + Words.quote(first)
                + ". The commands are "
                + Words.list(COMMANDS.stream().map(Listed::name).toList(), "and") + ". See searchlight --help.");
    }

    static Path path(String text) {
        try {
            return Path.of(text);
        } catch (InvalidPathException invalid) {
            throw new InputException(
                    Words.quote(text) + " cannot be a file's name on this system, or in this locale.", invalid);
        }
    }

    private static Optional<Listed> find(String name) {
        return COMMANDS.stream().filter(command -> command.name().equals(name)).findFirst();
    }

    private static ExitStatus execute(Listed listed, List<String> args, Terminal terminal) {
        // Picocli would otherwise load java.sql and java.time for converters that no option uses.
        System.setProperty("picocli.converters.excludes", "java\\.(sql|time)\\..*");
        Subcommand command = listed.maker().get();
        CommandLine parser = new CommandLine(command).setExpandAtFiles(false).setOverwrittenOptionsAllowed(true);
        try {
            parser.parseArgs(args.toArray(String[]::new));
        } catch (CommandLine.ParameterException misuse) {
            throw new InputException(misuse.getMessage() + ". See searchlight " + listed.name() + " --help.", misuse);
        }
        if (!command.help) {
            return command.run(terminal);
        }
        parser.setCommandName("searchlight " + listed.name())
                .getCommandSpec()
                .usageMessage()
                .description(Words.capitalised(listed.purpose()) + ".")
                .abbreviateSynopsis(true)
                .width(100)
                .longOptionsMaxWidth(26);
        parser.setSeparator(" ")
                .getUsageMessage(CommandLine.Help.Ansi.OFF)
                .lines()
                .forEach(terminal::print);
        return ExitStatus.DONE;
    }

    private static void printHelp(Terminal terminal) {
        String row = "  searchlight %-22s %s";
        terminal.print("Searchlight shows how search works. Usage:\n");
        terminal.print(String.format(Locale.ROOT, row, "[FILE]", "open the window"));
        for (Listed command : COMMANDS) {
            terminal.print(
                    String.format(Locale.ROOT, row, command.name() + " " + command.arguments(), command.purpose()));
        }
        terminal.print(String.format(Locale.ROOT, row, "COMMAND --help", "list a command's options"));
        terminal.print(String.format(Locale.ROOT, row, "--version", "print the version"));
        terminal.print("""

                PROBLEM is a file, - for standard input, --cube SIDE or --tiles BOARD.
                Exit status: 0 done; 1 no path, or a failed check; 2 bad input or usage; 3 stopped by a limit.""");
    }
}
