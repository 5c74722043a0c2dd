package searchlight.format;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.Use;
import searchlight.format.text.Field;
import searchlight.model.graph.Graph;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.graph.Vertex;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.OnGrid;
import searchlight.model.option.Option;
import searchlight.model.problem.Cost;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.slippery.SlipRules;
import searchlight.model.slippery.SlipperyPuzzle;

/** The rules that a note can state in English, and whether the problem that was read lacks them. */
record LackingRules(OpenedFile opened, Puzzle puzzle) {
    private static final Pattern DIAGONALS = Pattern.compile(
            "(?i:diagonal|\\b(8|eight)[ -](direction|way|connect|neighb)|moves\\W+8\\b|\\b(a|chess) king\\b|\\bking moves)|\\bNE\\b");

    private static final Pattern CHEAP_DIAGONALS =
            Pattern.compile("(?i)diagonal[^,;.\\d]*costs? (1(?!\\.?\\d)|one|the same)");

    private static final Pattern MOVING = Pattern.compile("(?i)\\b(move|action|step|go|walk)");

    private static final Pattern DIRECTION =
            Pattern.compile("(?i)(?<!(top|bottom|upper|lower).)\\b(up|down|left|right)(wards?)?\\b");

    private static final Pattern ORDER = Pattern.compile("(?i)\\b(first|order|ties?|before|prefer|from)\\b");

    /** No grid here has these rules. */
    private static final Pattern OTHER_MOVES = Pattern.compile(
            "(?i)wraps?.?a?round|\\btor(us|oidal)|\\b(slides?|rolls?) .*(until|till)|teleport|(?-i:portal)|\\b(break|knock) .*wall|turn\\w* (costs|takes)"
                    + "|^(moves(?!\\W+[48]\\b)|turns) *[:=] *(\\d|yes|true)");

    private static final Pattern WAYPOINT =
            Pattern.compile("(?i)\\b(must|has to|have to) (first )?(pass|go) (through|via|by) (?!open|free|empty)");

    private static final Pattern EVERY_GOAL = Pattern.compile("(?i)(visit|collect|reach)\\w* (all|both|every|each)\\b");

    private static final Pattern FROM_BOTTOM =
            Pattern.compile("(?i)(\\([01], ?[01]\\)|origin|count|number).*(bottom|lower)");

    /** What a sentence with one of these says of a cost is an answer, and no rule. */
    private static final Pattern ANSWER = Pattern.compile(
            "(?i)(?<![a-z])(path|route|optim|cheapest|total|expect|answer|solution|best|shortest|minim|uniform)(?!.*\\b(each|every|per)\\b)");

    private static final Pattern OTHER_COSTS = Pattern.compile(
            "(?i)(times|twice) as |costs? (\\w+ )?(extra|more(?! memory)|double|twice)|cost of leaving|mov.* costs (the|its) ");

    private static final Pattern COST =
            Pattern.compile("(?i)(?:cost|penalty)(?:s?(?: of| is| are)?\\W{1,4}?|\\w+:\\D*?)(-?\\.?\\d[\\d.]*+)(?!%)");

    private static final Pattern CHANCE =
            Pattern.compile("(?i)discount|gamma|noise|success|probabilit|chance|slip|intended");

    private static final Pattern SLIPPERY = Pattern.compile("(?i)slippery\\W+true");
    private static final Pattern PAYOFF = Pattern.compile("(?i)reward|cost|[:=] *-?0?\\.\\d");

    private static final Pattern PER_MOVE =
            Pattern.compile("(?i)(move|step)\\b.*(reward|cost)|(reward|cost).*\\b(move|step)");
    private static final Pattern FIGURE = Pattern.compile("(?<![\\w.])-?\\d*\\.?\\d+%?");

    private static final Pattern CELL = Pattern.compile("\\((\\d{1,4}), ?(\\d{1,4})\\)");

    private static final Pattern AMENDMENT = Pattern.compile("(?i)\\b(also|now|new|instead|toll)\\b");
    private static final Pattern CLOSED = Pattern.compile(
            "(?i)\\b(closed(?! (list|set|nodes))|blocked|impassable|flooded|avoid|is out|washed (away|out)|collapsed|under (construction|repair))\\b");

    /** Whether the note states a rule that the problem lacks. Those that a choice can give it, such as a direction, are {@link NotedRules}'s to find. */
    boolean areIn(Note note) {
        if (note.claims(WAYPOINT)) {
            return true;
        }
        if (puzzle instanceof GraphPuzzle graph) {
            boolean hasCosts = graph.graph().edges().stream().anyMatch(edge -> edge.cost() != Cost.ONE);
            return changesEdge(note, graph.graph()) || (hasCosts ? note.claims(OTHER_COSTS) : statesCost(note));
        }
        return statesCost(note)
                || (puzzle instanceof OnGrid map
                        && (statesOtherMoves(note) || statesChance(note) || statesPlaces(note, map)));
    }

    /** As "The road A-G is closed" and "A to G now takes 7" do, and "closed for repairs" does in an edge's own row. */
    private static boolean changesEdge(Note note, Graph graph) {
        Set<String> names = graph.vertices().stream().map(Vertex::name).collect(toSet());
        return note.claims().stream().anyMatch(claim -> {
            List<String> words = List.of(claim.split("[^\\p{L}\\p{N}_]+"));
            List<String> named =
                    words.stream().filter(names::contains).distinct().toList();
            boolean givesCost =
                    named.stream().filter(name -> !Field.isNumber(name)).count() > 1
                            && words.stream().anyMatch(Field::isNumber)
                            && AMENDMENT.matcher(claim).find();
            return givesCost
                    || (CLOSED.matcher(claim).find()
                            && (note.sharesLine()
                                    || !named.isEmpty()
                                    || names.stream().anyMatch(name -> name.contains(" ") && claim.contains(name))));
        });
    }

    boolean allowsDiagonals(Note note) {
        return setting("moves").equals("4") && note.claims(DIAGONALS);
    }

    private boolean statesChance(Note note) {
        return (puzzle instanceof GridPuzzle && note.claims(SLIPPERY))
                || note.claims().stream()
                        .filter(claim -> CHANCE.matcher(claim).find()
                                || (puzzle instanceof SlipperyPuzzle
                                        && PAYOFF.matcher(claim).find()))
                        .anyMatch(claim -> FIGURE.matcher(claim)
                                .results()
                                .map(MatchResult::group)
                                .anyMatch(figure -> puzzle instanceof SlipperyPuzzle
                                                && PER_MOVE.matcher(claim).find()
                                        ? !isReward(figure)
                                        : !hasFigure(figure)));
    }

    /** Two or three of the four directions are a rule, unless they are an order of trying or lead from one side to another. */
    private boolean statesOtherMoves(Note note) {
        long directions = DIRECTION
                .matcher(note.text())
                .results()
                .map(word -> word.group(2).toLowerCase(Locale.ROOT))
                .distinct()
                .count();
        return note.claims(OTHER_MOVES)
                || (note.claims(MOVING) && (directions == 2 || directions == 3) && !note.has(ORDER))
                || (note.claims(DIAGONALS)
                        && (setting("moves").isEmpty() || (setting("moves").equals("8") && note.has(CHEAP_DIAGONALS))));
    }

    private boolean statesPlaces(Note note, OnGrid map) {
        return (!note.has(ANSWER) && note.claims().stream().anyMatch(claim -> singlesOutCell(claim, map)))
                || (note.claims(EVERY_GOAL)
                        && map.goals().size() > 1
                        && !setting("goals").equals("every"))
                || (note.claims(FROM_BOTTOM)
                        && opened.account().spans().stream().anyMatch(span -> span.use() == Use.GOAL));
    }

    private boolean statesCost(Note note) {
        return !note.has(ANSWER)
                && (note.claims(OTHER_COSTS)
                        || note.claims().stream()
                                .flatMap(claim -> COST.matcher(claim).results())
                                .anyMatch(cost -> !hasFigure(cost.group(1))));
    }

    /** Whether it speaks of open ground that is no end, as "Cell (0,2) is also blocked" and "The key is at (3,0)" may. */
    private static boolean singlesOutCell(String claim, OnGrid map) {
        Matcher named = CELL.matcher(claim);
        if (!named.find()
                || claim.matches(
                        "(?i).*\\b(start|goal|end)\\b.*|(?!.*(blocked|wall|obstacle|impassable)).*\\b(from|top|bottom|origin)\\b.*")) {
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
                || (figure.startsWith("1.4") && setting("moves").equals("8"))
                || opened.symbols().stream()
                        .anyMatch(symbol -> figure.equals(
                                puzzle instanceof SlipperyPuzzle
                                        ? symbol.text()
                                        : symbol.meaning().id()))
                || Stream.of("cost", SlipRules.SUCCESS, SlipRules.DISCOUNT, SlipRules.REWARD)
                        .map(this::setting)
                        .anyMatch(value -> value.equals(figure) || value.equals("-" + figure));
    }

    /** Whatever its sign, since a cost of 2 is a reward of -2. */
    private boolean isReward(String figure) {
        return setting(SlipRules.REWARD)
                .replace("cost", "1")
                .replace("-", "")
                .equals(Symbol.normalised(figure.replace("-", "")));
    }

    /** Empty if the puzzle has none such. */
    private String setting(String key) {
        return puzzle.options().stream()
                .filter(option -> option.key().equals(key))
                .map(Option::value)
                .collect(joining());
    }
}
