package searchlight.format.output;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import searchlight.format.text.SourceText;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.output.Printed;
import searchlight.model.output.Shows;
import searchlight.model.puzzle.Puzzle;

/**
 * What a program printed, less the words and the working round its answer.
 *
 * @param readings what the answer may be, the likeliest first; never empty
 * @param others what else the output holds, such as the log that came before a path
 */
public record ReadOutput(List<Printed> readings, Set<Shows> others) {
    private static final int MOST_CHARACTERS = 8 << 20;

    /**
     * Takes the surest answer of a wanted kind, and of those the last.
     *
     * @throws InputException if there is none, or it cannot be read
     */
    public static ReadOutput read(SourceText text, Puzzle puzzle, Set<Shows> wanted) {
        Shows.missingEnd(wanted, puzzle).ifPresent(end -> {
            throw new InputException("The problem has no " + end + ", so there is no answer to judge by.");
        });
        if (text.content().length() > MOST_CHARACTERS) {
            throw new InputException("It is longer than 8 MB, the limit for a program's output.");
        }
        if (PosthocTrace.isOne(text.content())) {
            if (!wanted.contains(Shows.ORDER)) {
                throw new InputException("It is a Posthoc trace, which shows an order of expansion.");
            }
            return new ReadOutput(Finding.states(PosthocTrace.expanded(text.content(), puzzle), Shows.ORDER), Set.of());
        }
        List<OutputLine> lines = OutputLine.of(text);
        List<Finding> findings = findings(lines, puzzle, wanted).stream()
                .filter(finding -> !Collections.disjoint(finding.kinds(), wanted))
                .sorted(Comparator.comparing(Finding::weight)
                        .thenComparing(finding -> finding.readings().isEmpty())
                        .thenComparingInt(Finding::lastLine)
                        .reversed())
                .toList();
        if (findings.isEmpty()) {
            throw nothingIn(lines, wanted);
        }
        Finding chosen = findings.get(0);
        if (chosen.readings().isEmpty()) {
            throw new InputException(chosen.flaw());
        }
        List<Printed> readings = findings.stream()
                .filter(finding -> finding.overlaps(chosen) && isAlternative(finding, chosen))
                .flatMap(finding -> finding.readings().stream())
                .filter(reading -> wanted.contains(reading.shows()))
                .toList();
        Set<Shows> others = EnumSet.noneOf(Shows.class);
        findings.stream()
                .filter(finding -> !finding.overlaps(chosen) && finding.weight().compareTo(Finding.Weight.LOG) >= 0)
                .forEach(finding -> finding.readings().stream().limit(1).forEach(first -> others.add(first.shows())));
        readings.forEach(reading -> others.remove(reading.shows()));
        return new ReadOutput(readings, others);
    }

    /** Another reading of the very same lines, and not of one row of a table. */
    private static boolean isAlternative(Finding other, Finding chosen) {
        return other.equals(chosen)
                || (other.weight() != Finding.Weight.MISLABELLED
                        && other.firstLine() <= chosen.firstLine()
                        && other.lastLine() >= chosen.lastLine());
    }

    private static List<Finding> findings(List<OutputLine> lines, Puzzle puzzle, Set<Shows> wanted) {
        List<Finding> tables =
                puzzle instanceof GridPuzzle grid ? new TableFinder(grid, wanted).find(lines) : List.of();
        List<Finding> findings = new ArrayList<>(tables);
        if (!Collections.disjoint(wanted, Set.of(Shows.PATH, Shows.MOVES, Shows.ORDER))) {
            StepNames names = new StepNames(puzzle);
            ExpansionLog log = ExpansionLog.in(lines, names);
            log.finding().ifPresent(findings::add);

            new ListFinder(names, wanted)
                            .find(OutputLine.joined(lines.stream()
                                    .filter(line -> !log.holds(line))
                                    .toList()))
                            .stream()
                            // A table's rows are no flawed list.
                            .filter(list -> !list.readings().isEmpty()
                                    || tables.stream().noneMatch(list::overlaps))
                            .forEach(findings::add);
        }
        return findings;
    }

    private static InputException nothingIn(List<OutputLine> lines, Set<Shows> wanted) {
        List<String> kinds = wanted.stream()
                .sorted()
                .map(kind -> Words.uncapitalised(kind.label()))
                .toList();
        return new InputException(lines.stream()
                .filter(line -> !line.text().isBlank())
                .reduce((earlier, later) -> later)
                .map(last -> "Line " + Words.number(last.number()) + ": "
                        + Words.quote(last.text().strip())
                        + " is not " + Words.list(kinds, "or") + " for this problem"
                        + (last.number() > 1 ? ", and nor is anything before it." : "."))
                .orElse("It is empty."));
    }
}
