package searchlight.format.output;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Words;
import searchlight.model.output.Printed;
import searchlight.model.output.Shows;

/** Finds the lists of states or of moves in a program's output, and the lines that say that there is no route. */
final class ListFinder {
    private static final int MOST_LABELS_TRIED = 6;

    /** Where a label may end. One with no mark after it must be made of the usual words. */
    private static final Pattern LABEL_END = Pattern.compile(
            "(?i)^\\W*+(?:(?:the|shortest|optimal|best|final|path|route"
                    + "|found|solution|plan|moves|order|expanded|expanding|visited|step \\d+|\\d+[.)])(?:\\s++|$)){1,6}|[:=]|\\bis\\b");

    /** The rest of a label such as "Path from (0,0) to (4,5):", which would otherwise pass for the start of the list. */
    private static final Pattern NAMES_THE_ENDS = Pattern.compile("(?i)(?<=from )|[^:]{0,80}?\\bto\\b[^:]{0,40}:");

    /** The cost or the length that follows a list. */
    private static final Pattern TRAILER =
            Pattern.compile("(?i)(?<!\\p{L})(?:with|at a|total|cost|costs|length|distance"
                    + "|(?:in )?\\d++ (?:moves|steps|jumps))(?!\\p{L})|\\(\\d++\\)\\s*+$");

    private static final Pattern NO_ROUTE =
            Pattern.compile("(?i)\\bno (?:\\w+ )?(?:path|route|solution|plan|way|sequence)"
                    + "|\\bnot (?:be )?(?:found|reach|exist|find|possible)|(?:n't|cannot) (?:be )?(?:exist|find|reach)"
                    + "|\\b(?:unreachable|impossible|unsolvable|failed to find|search failed)\\b");

    private static final Pattern NOTHING =
            Pattern.compile("(?i)[\\s'\"(]*+(?:none|null|nil|fail(?:ed|ure)?|false|-1|inf)\\b[\\W\\d]*+(?:inf\\W*)?");
    private static final Pattern EMPTY_LIST = Pattern.compile("[\\s(]*+(?:\\[\\s*]|\\(\\)|''|\"\")[\\s)}]*");

    /** A list on one line. {@code label} has its numbers left out, so that "Step 1:" and "Step 2:" are alike. */
    private record Entry(OutputLine line, String label, boolean isMoves, List<String> names) {}

    private final StepNames names;
    private final Set<Shows> wanted;
    private final List<Finding> findings = new ArrayList<>();
    private final List<Entry> run = new ArrayList<>();
    private String heading = "";
    private @Nullable OutputLine interruption;

    ListFinder(StepNames names, Set<Shows> wanted) {
        this.names = names;
        this.wanted = wanted;
    }

    List<Finding> find(List<OutputLine> lines) {
        for (OutputLine line : lines) {
            if (line.text().matches("[\\s,|↓]*+(?:->)?\\s*")) {
                continue;
            }
            Optional<Entry> entry = entry(line);
            if (entry.isPresent()) {
                add(entry.get());
            } else {
                OutputLine between = run.size() > 0 && run.get(0).names().size() == 1 ? line : null;
                endRun();
                interruption = line.text().strip().matches("(?:[(\\[].*|\\S+)(?<!:)") ? between : null;
                addUnlisted(line);
                heading = line.text();
            }
        }
        endRun();
        return findings;
    }

    private void add(Entry entry) {
        if (interruption != null && entry.names().size() == 1 && entry.label().isEmpty()) {
            // Taking only the steps after the line that cannot be read would make a wrong answer of it.
            String flaw =
                    Words.quote(interruption.text().strip()) + " is not a " + (entry.isMoves() ? "move." : "state.");
            findings.add(Finding.flawed(
                    interruption.number(),
                    Finding.Weight.LABELLED,
                    Set.of(Shows.PATH, Shows.MOVES, Shows.ORDER),
                    flaw));
        }
        interruption = null;
        if (!run.isEmpty() && !continues(run.get(run.size() - 1), entry)) {
            endRun();
        }
        run.add(entry);
    }

    /** Steps come one to a line, or a long list is wrapped. */
    private boolean continues(Entry last, Entry next) {
        boolean isSingle = last.names().size() == 1 && next.names().size() == 1;
        boolean isUnlabelled = next.label().isEmpty() && ListLabel.of(last.label()) != ListLabel.OTHER;
        return last.isMoves() == next.isMoves()
                && (isSingle
                        ? isUnlabelled || next.label().equals(last.label())
                        : isUnlabelled && isWrapped(last, next));
    }

    /** The line before ends in the middle of a list, or both are letters and the second is the shorter. */
    private static boolean isWrapped(Entry last, Entry next) {
        String before = last.line().text().strip();
        return before.endsWith(",")
                || before.endsWith("->")
                || (next.isMoves()
                        && next.line().text().strip().matches("[UDLR ]+")
                        && next.names().size() <= last.names().size()
                        && !next.names().equals(last.names()));
    }

    private void endRun() {
        if (run.isEmpty()) {
            return;
        }
        Entry first = run.get(0);
        List<String> steps =
                run.stream().flatMap(entry -> entry.names().stream()).toList();
        ListLabel label = labelOf(first.label());
        int from = first.line().number();
        int to = run.get(run.size() - 1).line().lastNumber();
        Finding.Weight weight = weight(label, steps.size());
        if (first.isMoves()) {
            findings.add(Finding.of(from, to, weight, Finding.states(steps, Shows.MOVES)));
        } else if (label == ListLabel.ROUTE || label == ListLabel.ORDER) {
            Shows said = label == ListLabel.ROUTE ? Shows.PATH : Shows.ORDER;
            findings.add(Finding.of(from, to, weight, Finding.states(steps, said)));
            findings.add(
                    Finding.of(from, to, Finding.Weight.MISLABELLED, Finding.states(steps, Shows.PATH, Shows.ORDER)));
        } else {
            findings.add(Finding.of(from, to, weight, Finding.states(steps, Shows.PATH, Shows.ORDER)));
        }
        if (label == ListLabel.OTHER) {
            findings.remove(findings.size() - 1);
        }
        run.clear();
        heading = "";
    }

    /** A list with no label of its own takes one from the line above, but is not dismissed by it. */
    private ListLabel labelOf(String own) {
        ListLabel label = ListLabel.of(own);
        ListLabel above = ListLabel.of(heading);
        return label == ListLabel.NONE && above != ListLabel.OTHER && !heading.matches(".*\\d\\W*") ? above : label;
    }

    private static Finding.Weight weight(ListLabel label, int size) {
        return switch (label) {
            case ROUTE -> Finding.Weight.LABELLED;
            case ORDER -> Finding.Weight.LOG;
            case NONE, OTHER -> size > 1 ? Finding.Weight.LIST : Finding.Weight.STRAY;
        };
    }

    private Optional<Entry> entry(OutputLine line) {
        for (int split : splits(line.text())) {
            String label =
                    line.text().substring(0, split).replaceAll("[^\\p{L} ]", "").strip();
            String body = body(line.text().substring(split));
            if (split > 0 && body.matches("\\W*\\d+\\W*") && !label.equalsIgnoreCase("step")) {
                // "Moves: 19" is a count, even in a graph whose vertices are numbered.
                return Optional.empty();
            }
            Optional<Entry> entry = names.moves(body)
                    .map(moves -> new Entry(line, label, true, moves))
                    .or(() -> names.statesIfAny(body).map(states -> new Entry(line, label, false, states)));
            if (entry.isPresent()) {
                return entry;
            }
        }
        return Optional.empty();
    }

    /** Where the list may begin: at the line's start, after each label, or at the first bracket. */
    private List<Integer> splits(String text) {
        Stream<Integer> brackets =
                Stream.of(text.indexOf('['), text.indexOf('(')).filter(at -> at > 0);
        Stream<Integer> labels =
                LABEL_END.matcher(text).results().limit(MOST_LABELS_TRIED).map(MatchResult::end);
        return Stream.of(Stream.of(0), labels, brackets)
                .flatMap(splits -> splits)
                .distinct()
                .sorted()
                .filter(split -> !NAMES_THE_ENDS
                        .matcher(text)
                        .region(split, text.length())
                        .useTransparentBounds(true)
                        .lookingAt())
                .filter(split -> names.flaw(text.substring(0, split)).isEmpty())
                .toList();
    }

    /** Less what follows the list, as in "(['S', 'G'], 5)" or "S G, cost 5". */
    private static String body(String rest) {
        Matcher trailer = TRAILER.matcher(rest);
        String body = trailer.find() ? rest.substring(0, trailer.start()) : rest;
        int close = body.lastIndexOf(']');
        return close >= 0 && body.substring(close).matches("][\\s,]++(?:[\\d.]++|\"[^\\[]*+)[\\s)}]*")
                ? body.substring(0, close + 1)
                : body;
    }

    /** A line with no list may say that there is no route, or be a list with a flaw. */
    private void addUnlisted(OutputLine line) {
        Shows kind = wanted.contains(Shows.PATH) ? Shows.PATH : Shows.MOVES;
        if (NO_ROUTE.matcher(line.text()).find()) {
            addSingle(line, Finding.Weight.LABELLED, new Printed.NoRoute(kind));
            return;
        }
        // The longest label is tried first, so that none of its words is blamed for a flaw in the list.
        for (int split :
                splits(line.text()).stream().sorted(Comparator.reverseOrder()).toList()) {
            ListLabel label = labelOf(line.text().substring(0, split));
            String body = body(line.text().substring(split));
            boolean isAnswer = label == ListLabel.ROUTE || (split == 0 && label == ListLabel.NONE);
            // A bare "None" is also what Python prints for a function that printed its own answer.
            Finding.Weight weight =
                    split > 0 && label == ListLabel.ROUTE ? Finding.Weight.LABELLED : Finding.Weight.MISLABELLED;
            Optional<String> flaw = label == ListLabel.OTHER ? Optional.empty() : names.flaw(body);
            if (isAnswer && NOTHING.matcher(body).matches()) {
                addSingle(line, weight, new Printed.NoRoute(kind));
            } else if (isAnswer && EMPTY_LIST.matcher(body).matches()) {
                addSingle(line, weight, new Printed.Steps(kind, List.of()));
            } else if (flaw.isPresent()) {
                Set<Shows> kinds =
                        label == ListLabel.ORDER ? Set.of(Shows.ORDER) : Set.of(Shows.PATH, Shows.MOVES, Shows.ORDER);
                findings.add(Finding.flawed(line.number(), weight(label, 2), kinds, flaw.get()));
            } else {
                continue;
            }
            return;
        }
    }

    private void addSingle(OutputLine line, Finding.Weight weight, Printed reading) {
        findings.add(Finding.of(line.number(), line.lastNumber(), weight, List.of(reading)));
    }
}
