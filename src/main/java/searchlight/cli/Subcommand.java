package searchlight.cli;

import picocli.CommandLine;

/** One command, whose options picocli fills in. {@link Cli} lists them all. */
abstract class Subcommand {
    @CommandLine.Option(
            names = {"-h", "--help"},
            usageHelp = true,
            description = "Show this help.")
    boolean help;

    /** Bad input is thrown as an {@code InputException}, and a limit with nothing to show as a {@code LimitException}. */
    abstract ExitStatus run(Terminal terminal);
}
