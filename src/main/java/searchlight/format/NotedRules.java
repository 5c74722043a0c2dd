package searchlight.format;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.reader.EdgeWays;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.reader.Use;
import searchlight.model.graph.Edge;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.OnGrid;
import searchlight.model.option.Option;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.slippery.SlipRules;
import searchlight.model.slippery.SlipperyPuzzle;

/**
 * Holds a problem to the notes beside it, for every shape alike. A note such as "Each move costs 2" is a question unless the problem that
 * was read has that rule. One that only repeats what was read, such as "No diagonal moves", is harmless.
 */
final class NotedRules {
    private static final Pattern DIAGONALS = Pattern.compile(
            "(?i:diagonal|\\b(8|eight)[ -](direction|way|connect|neighb)|moves\\W+8\\b|\\b(a|chess) king\\b|\\bking moves)|\\bNE\\b");
    private static final Pattern CHEAP_DIAGONALS =
            Pattern.compile("(?i)diagonal[^,;.\\d]*costs? (1(?!\\.?\\d)|one|the same)");
    private static final Pattern MOVING = Pattern.compile("(?i)\\b(move|action|step|go|walk)");
    private static final Pattern DIRECTION =
            Pattern.compile("(?i)(?<!(top|bottom|upper|lower).)\\b(up|down|left|right)(wards?)?\\b");

    /** No grid here has these rules. */
    private static final Pattern OTHER_MOVES = Pattern.compile(
            "(?i)wraps?.?a?round|\\btor(us|oidal)|\\b(slides?|rolls?) .*(until|till)|teleport|(?-i:portal)|\\b(break|knock) .*wall|turn\\w* (costs|takes)");

    private static final Pattern WAYPOINT =
            Pattern.compile("(?i)\\b(must|has to|have to) (first )?(pass|go) (through|via|by) (?!open|free|empty)");
    private static final Pattern EVERY_GOAL = Pattern.compile("(?i)(visit|collect|reach)\\w* (all|both|every|each)\\b");
    private static final Pattern FROM_BOTTOM =
            Pattern.compile("(?i)(\\([01], ?[01]\\)|origin|count|number).*(bottom|lower)");

    /** What a sentence with one of these says of a cost is an answer, and no rule. */
    private static final Pattern ANSWER = Pattern.compile(
            "(?i)(?<![a-z])(path|route|optim|cheapest|total|expect|answer|solution|best|shortest|minim|uniform)(?!.*\\b(each|every|per)\\b)");

    private static final Pattern OTHER_COSTS = Pattern.compile(
            "(?i)(times|twice) as |costs? (\\w+ )?(extra|more|double|twice)|cost of leaving|mov.* costs (the|its) ");
    private static final Pattern COST =
            Pattern.compile("(?i)(?:cost|penalty)(?:s?(?: of| is| are)?\\W{1,4}?|\\w+:\\D*?)(-?\\.?\\d[\\d.]*+)(?!%)");
    private static final Pattern CHANCE =
            Pattern.compile("(?i)discount|gamma|noise|success|probabilit|chance|slip|intended");
    private static final Pattern PAYOFF = Pattern.compile("(?i)reward|cost|[:=] *-?0?\\.\\d");
    private static final Pattern FIGURE = Pattern.compile("(?<![\\w.])-?\\d*\\.?\\d+%?");

    private static final Pattern WALL = Pattern.compile("(?i)\\b(walls?|obstacles?|blocked|impassable)\\b");
    private static final Pattern CELL = Pattern.compile("\\((\\d{1,4}), ?(\\d{1,4})\\)");
    private static final Pattern CLOSED = Pattern.compile(
            "(?i)\\b(closed(?! (list|set|nodes))|blocked|impassable|flooded|avoid|is out|washed (away|out)|collapsed|under (construction|repair))\\b");

    private final OpenedFile opened;
    private final ReadOptions options;
    private final Puzzle puzzle;

    private NotedRules(OpenedFile opened, ReadOptions options) {
        this.opened = opened;
        this.options = options;
        puzzle = opened.lesson().scenes().get(0).puzzle();
    }

    static OpenedFile check(OpenedFile opened, ReadOptions options) {
        if (!opened.account().questions().isEmpty()) {
            return opened;
        }
        NotedRules rules = new NotedRules(opened, options);
        List<Note> unread = Note.in(opened.account()).stream()
                .filter(note -> rules.isUnread(note) || !rules.answers(note).isEmpty())
                .toList();
        return unread.isEmpty() ? opened : rules.askAbout(unread);
    }

    private OpenedFile askAbout(List<Note> unread) {
        Note first = unread.get(0);
        List<Choice> choices = new ArrayList<>(answers(first));
        if (isUnread(first) && (!first.sharesLine() || puzzle instanceof GraphPuzzle)) {
            choices.add(Choice.skipping(
                    LineSet.of(unread.stream().filter(this::isUnread).mapToInt(Note::line))));
        }
        return opened.withAccount(opened.account()
                        .withUnusedLines(LineSet.of(unread.stream().mapToInt(Note::line))))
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
        if (setting(puzzle, "moves").equals("4") && options.moves().isEmpty() && note.claims(DIAGONALS)) {
            return List.of(Choice.EIGHT_MOVES, Choice.FOUR_MOVES);
        }
        if (puzzle instanceof GridPuzzle
                && options.kind() == null
                && note.claims().stream().anyMatch(this::statesChance)) {
            return List.of(Choice.readingAs(MapKind.SLIPPERY));
        }
        return note.claims().stream()
                .filter(WALL.asPredicate())
                .flatMap(claim -> openSymbolIn(claim).stream())
                .limit(1)
                .flatMap(symbol -> Stream.of(
                        symbol.text().matches("[01]")
                                        && opened.symbols().stream()
                                                .noneMatch(
                                                        other -> other.meaning().cost() > 1)
                                ? Choice.asWall(symbol.text())
                                : meaning(symbol, SymbolMeaning.WALL),
                        meaning(symbol, symbol.meaning())))
                .toList();
    }

    private static Choice meaning(Symbol symbol, SymbolMeaning meaning) {
        return new Choice(
                "Read " + symbol.label() + " as " + meaning.label(),
                given -> given.withMeaning(symbol.text(), meaning));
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
                .filter(symbol ->
                        options.walls().isEmpty() && !options.meanings().containsKey(symbol.text()))
                .findFirst();
    }

    /** Whether it states a rule that the problem lacks, and that no answer can give it. */
    private boolean isUnread(Note note) {
        if (note.claims(WAYPOINT)) {
            return true;
        }
        if (puzzle instanceof GraphPuzzle graph) {
            return note.claims(CLOSED)
                    || (graph.graph().edges().stream().allMatch(edge -> edge.cost() == Cost.ONE)
                            ? statesCost(note)
                            : note.claims(OTHER_COSTS));
        }
        if (!(puzzle instanceof OnGrid map)) {
            return statesCost(note);
        }
        return statesCost(note)
                || statesOtherMoves(note)
                || (setting(puzzle, "moves").equals("8")
                        && note.claims(DIAGONALS)
                        && CHEAP_DIAGONALS.matcher(note.text()).find())
                || note.claims().stream()
                        .anyMatch(claim -> statesChance(claim)
                                || (!ANSWER.matcher(note.text()).find() && singlesOutCell(claim, map)))
                || (note.claims(EVERY_GOAL)
                        && map.goals().size() > 1
                        && !setting(puzzle, "goals").equals("every"))
                || (note.claims(FROM_BOTTOM)
                        && opened.account().spans().stream().anyMatch(span -> span.use() == Use.GOAL));
    }

    private boolean statesCost(Note note) {
        return !ANSWER.matcher(note.text()).find()
                && (note.claims(OTHER_COSTS)
                        || note.claims().stream()
                                .flatMap(claim -> COST.matcher(claim).results())
                                .anyMatch(cost -> !hasFigure(cost.group(1))));
    }

    private static boolean statesOtherMoves(Note note) {
        long directions = DIRECTION
                .matcher(note.text())
                .results()
                .map(word -> word.group(2).toLowerCase(Locale.ROOT))
                .distinct()
                .count();
        return note.claims(OTHER_MOVES)
                || (note.claims(MOVING)
                        && (directions == 2 || directions == 3)
                        && !note.text().matches("(?i).*\\b(first|order|ties?|before|prefer)\\b.*"));
    }

    private boolean statesChance(String claim) {
        return (CHANCE.matcher(claim).find()
                        || (puzzle instanceof SlipperyPuzzle
                                && PAYOFF.matcher(claim).find()))
                && (FIGURE.matcher(claim).results().anyMatch(figure -> !hasFigure(figure.group()))
                        || (puzzle instanceof GridPuzzle && claim.matches("(?i).*slippery\\W+true.*")));
    }

    /** Whether it speaks of open ground that is no end, as "Cell (0,2) is also blocked" and "The key is at (3,0)" may. */
    private static boolean singlesOutCell(String claim, OnGrid map) {
        Matcher named = CELL.matcher(claim);
        if (!named.find() || claim.matches("(?i).*\\b(start|goal|from|top|bottom|origin)\\b.*")) {
            return false;
        }
        int row = Integer.parseInt(named.group(1));
        int column = Integer.parseInt(named.group(2));
        if (!map.grid().contains(row, column)) {
            return false;
        }
        int cell = map.grid().cell(row, column);
        return map.grid().content(cell) == Grid.OPEN
                && !map.starts().contains(cell)
                && !map.goals().contains(cell);
    }

    /** Whether the problem has this number as a cost, a payoff or a rule. */
    private boolean hasFigure(String written) {
        String figure =
                Symbol.normalised(written.replaceFirst("^(-?)\\.", "$10.").replace("%", "E-2"));
        return figure.equals("1")
                || (figure.startsWith("1.4") && setting(puzzle, "moves").equals("8"))
                || opened.symbols().stream()
                        .anyMatch(symbol -> figure.equals(
                                puzzle instanceof SlipperyPuzzle
                                        ? symbol.text()
                                        : symbol.meaning().id()))
                || Stream.of("cost", SlipRules.SUCCESS, SlipRules.DISCOUNT, SlipRules.REWARD)
                        .map(key -> setting(puzzle, key))
                        .anyMatch(value -> value.equals(figure) || value.equals("-" + figure));
    }

    /** Empty if the puzzle has none such. */
    private static String setting(Puzzle puzzle, String key) {
        return puzzle.options().stream()
                .filter(option -> option.key().equals(key))
                .map(Option::value)
                .collect(joining());
    }
}
