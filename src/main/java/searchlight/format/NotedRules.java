package searchlight.format;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.reader.EdgeWays;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.model.graph.Edge;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Puzzle;

/**
 * Holds a problem to the notes beside it, for every shape alike. A note such as "Each move costs 2" is a question unless the problem that
 * was read has that rule. One that only repeats what was read, such as "No diagonal moves", is harmless.
 */
final class NotedRules {

    private static final Pattern WALL = Pattern.compile("(?i)\\b(walls?|obstacles?|blocked|impassable)\\b");

    private final OpenedFile opened;
    private final ReadOptions options;
    private final Puzzle puzzle;
    private final LackingRules lacking;

    private NotedRules(OpenedFile opened, ReadOptions options) {
        this.opened = opened;
        this.options = options;
        puzzle = opened.lesson().scenes().get(0).puzzle();
        lacking = new LackingRules(opened, puzzle);
    }

    static OpenedFile check(OpenedFile opened, ReadOptions options) {
        if (!opened.account().questions().isEmpty()) {
            return opened;
        }
        NotedRules rules = new NotedRules(opened, options);
        List<Note> unread = Note.in(opened.account()).stream()
                .filter(note -> rules.isLacking(note) || !rules.answers(note).isEmpty())
                .toList();
        return unread.isEmpty() ? opened : rules.askAbout(unread);
    }

    /** A remark cannot be left out apart from the data in its line, so naming the kind settles it. */
    private boolean isLacking(Note note) {
        return lacking.areIn(note) && !(note.sharesLine() && options.kind() != null);
    }

    private OpenedFile askAbout(List<Note> unread) {
        Note first = unread.get(0);
        List<Choice> choices = new ArrayList<>(answers(first));
        if (isLacking(first) && (!first.sharesLine() || puzzle instanceof GraphPuzzle)) {
            choices.add(Choice.skipping(LineSet.of(unread.stream()
                    .filter(note -> isLacking(note) && note.sharesLine() == first.sharesLine())
                    .mapToInt(Note::line))));
        }
        if (isLacking(first) && first.sharesLine()) {
            choices.add(new Choice("Take it as a mere remark", given -> given.withKind(opened.kind())));
        }
        return opened.withAccount(
                        opened.account().withSpansInLines(unread.stream().collect(toMap(Note::line, Note::span))))
                .withQuestion(new FileQuestion(
                        "Line " + first.line() + ": " + Words.quote(first.text())
                                + " seems to state a rule that this reading lacks."
                                + (answers(first).isEmpty()
                                        ? " Write it into the data, or set it among the rules."
                                        : ""),
                        choices));
    }

    /** For a rule that the problem lacks and that an option can give it: with the rule, and then without. */
    private List<Choice> answers(Note note) {
        if (puzzle instanceof GraphPuzzle graph) {
            boolean hasOneWay = graph.graph().edges().stream().anyMatch(Edge::oneWay);
            return EdgeWays.statedIn(note.text())
                    .filter(ways -> !note.sharesLine() && options.edges() == null && opened.assumedWays() != null)
                    .filter(ways -> ways != opened.assumedWays() && (hasOneWay || ways == EdgeWays.ONE_WAY))
                    .map(ways -> List.of(
                            Choice.readingEdges(ways), Choice.readingEdges(requireNonNull(opened.assumedWays()))))
                    .orElse(List.of());
        }
        if (options.moves().isEmpty() && lacking.allowsDiagonals(note)) {
            return List.of(Choice.EIGHT_MOVES, Choice.FOUR_MOVES);
        }

        return note.claims().stream()
                .filter(WALL.asPredicate())
                .flatMap(claim -> openSymbolIn(claim).stream())
                .limit(1)
                .flatMap(symbol -> Stream.of(asWall(symbol), meaning(symbol, symbol.meaning())))
                .toList();
    }

    /** In a map of 0s and 1s, the other is then no wall. */
    private Choice asWall(Symbol symbol) {
        boolean hasCosts =
                opened.symbols().stream().anyMatch(other -> other.meaning().cost() > 1);
        return symbol.text().matches("[01]") && !hasCosts
                ? Choice.asWall(symbol.text())
                : meaning(symbol, SymbolMeaning.WALL);
    }

    private static Choice meaning(Symbol symbol, SymbolMeaning meaning) {
        return Choice.givingMeaning(symbol.text(), meaning)
                .labelled("Read " + symbol.label() + " as " + meaning.label());
    }

    /** The one symbol that the words name, as "Walls are 0s" names 0, if that was guessed to be ground. */
    private Optional<Symbol> openSymbolIn(String claim) {
        Set<String> words = Stream.of(claim.split("[\\s=:()'\"]+"))
                .map(word -> Symbol.normalised(word.replaceFirst("(?<=\\d)s$", "")))
                .collect(toSet());
        List<Symbol> named = opened.symbols().stream()
                .filter(symbol -> words.contains(symbol.text())
                        && !symbol.text().isBlank()
                        && !symbol.meaning().isMarker())
                .toList();
        return named.stream()
                .filter(symbol -> named.size() == 1 && !symbol.meaning().equals(SymbolMeaning.WALL))
                .filter(symbol -> options.walls().isEmpty()
                        && options.meanings().keySet().stream().noneMatch(symbol.text()::equalsIgnoreCase))
                .findFirst();
    }
}
