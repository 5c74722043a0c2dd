package searchlight.format.sheet;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.text.SourceText;

/** Finds what a comment or a legend says of a map's symbols, as in "0 = wall, 1 = path", "K is a wall" or "m = mud (cost 5)". */
public final class StatedMeanings {
    /** Above a table, this says that it is a map and that its numbers are costs. */
    public static final String COSTS_TITLE = "The cost of entering each cell";

    /** In Spanish, Portuguese and French, whose mazes mark the entrance with E and the exit with S. */
    public static final String FOREIGN_STARTS = "entrada|entr[eé]e|in[ií]cio|inicial|orige[mn]|d[eé]part";

    public static final String FOREIGN_GOALS = "sa[ií]da|salida|sortie|fim|destino|objetivo|arriv[eé]e";

    private static final int SEARCHED = 50_000;

    private static final String SYMBOL = "(?<![\\w.-])(?<symbol>-?\\d{1,3}|[^\\s'\",;()])['\"]?s?";
    private static final String FIRM_LINK = "\\h{0,9}=|\\h{1,9}(?:is|are|means|marks|represents|denotes|indicates)";
    private static final String WEAK_LINK = "\\h{0,9}(?:-+>|[-–:])|\\h{1,9}for|(?<=\\d)\\h";

    private static final Map<SymbolMeaning, String> WORDS = Map.of(
            SymbolMeaning.WALL,
            "not (?:walkable|passable)|wall|obstacle|blocked|barrier|impassable|occupied|parede?|muro|obst[aá]culo",
            SymbolMeaning.OPEN,
            "open|free|path|empty|floor|unblocked|passable|walkable|navigable|caminh?o|li[bv]re",
            SymbolMeaning.START,
            "start|starting|" + FOREIGN_STARTS,
            SymbolMeaning.GOAL,
            "goal|end|ending|exit|" + FOREIGN_GOALS);

    private static final Pattern MEANING = Pattern.compile("(?i)" + SYMBOL + "(?:(?<firm>" + FIRM_LINK + ")|"
            + WEAK_LINK + ")\\h{0,9}(?:representa |an? |the |(?<==\\h)[\\p{L} ]{1,20}\\()??" + "(?<word>"
            + String.join("|", new TreeSet<>(WORDS.values())) + ")s?(?![\\w(\\[]|\\.\\w|\\h{0,9}[=+])");

    /** As in "~ water, costs 3", "~ swamp (3)", or a whole line such as "~ = 3". */
    private static final Pattern COST = Pattern.compile(
            "(?im)(?<!costs?\\h)" + SYMBOL
                    + "(?:\\)?(?:\\h*+[=:-])?\\h++[\\p{L} ]{0,20}[,(]?\\h*costs?\\h|(?<=^[^\\w\\s])\\h*=|(?<=[~^*])\\h\\p{L}+\\h\\()\\h*(?<cost>[1-9]\\d?)\\b(?![.,]\\d)");

    private record Statement(String symbol, SymbolMeaning meaning, boolean isFirm) {}

    private StatedMeanings() {}

    /** The legend of a text that is no program comes before any custom. */
    public static void settle(SymbolLegend legend, SourceText text) {
        addTo(legend, text);
        legend.takeStated((symbol, meaning) -> !meaning.equals(SymbolMeaning.OPEN));
    }

    public static Optional<SymbolMeaning> ofWord(String word) {
        return WORDS.keySet().stream()
                .filter(meaning -> word.matches("(?i)" + WORDS.get(meaning)))
                .findFirst();
    }

    public static boolean hasCostsTitle(SourceText text) {
        return text.opening(1).stream().anyMatch(line -> line.contains(COSTS_TITLE));
    }

    /** Whether the line holds part of a legend. */
    public static boolean areIn(String line) {
        return MEANING.matcher(line).find() || COST.matcher(line).find();
    }

    /** Whether it begins as a legend does, so that it is no row of the map, though it may have a map's symbols and words. */
    public static boolean isLegend(String line) {
        return Stream.of(line, line.replaceFirst("^(#|//)\\h*", "")).anyMatch(text -> {
            Matcher meaning = MEANING.matcher(text);
            // "0 free" may be a row of two cells, unless more follows, as in "0 free, 1 wall".
            boolean explains = meaning.lookingAt() && (!meaning.group().matches("\\S+\\h\\w+") || text.contains(", "));
            return explains || COST.matcher(text).lookingAt();
        });
    }

    /**
     * A program's variables look like a legend too, so its words serve only where the user would else be asked. "Lab 1: path finding"
     * states nothing, so a mere colon or dash counts only where two symbols have one.
     */
    public static void addTo(SymbolLegend legend, SourceText text) {
        String searched =
                text.content().substring(0, Math.min(SEARCHED, text.content().length()));
        List<Statement> statements = new ArrayList<>();
        for (Matcher found = MEANING.matcher(searched); found.find(); ) {
            SymbolMeaning meaning = ofWord(found.group("word")).orElseThrow();
            statements.add(new Statement(
                    legend.sheet().symbolFor(found.group("symbol")),
                    meaning,
                    found.group("firm") != null || meaning.isMarker()));
        }
        for (Matcher found = COST.matcher(searched); found.find(); ) {
            SymbolMeaning cost = SymbolMeaning.ofCost(Integer.parseInt(found.group("cost")));
            statements.add(new Statement(legend.sheet().symbolFor(found.group("symbol")), cost, true));
        }
        if (hasCostsTitle(text)) {
            legend.sheet().symbols().stream()
                    .filter(symbol -> symbol.matches("[1-9]\\d?"))
                    .forEach(cost ->
                            statements.add(new Statement(cost, SymbolMeaning.ofCost(Integer.parseInt(cost)), true)));
        }
        statements.removeIf(each -> each.meaning().isMarker()
                ? legend.sheet().count(each.symbol()) != 1
                : !legend.sheet().has(each.symbol()) && !each.symbol().matches("[01]"));
        boolean several = statements.stream().map(Statement::symbol).distinct().count() > 1;
        statements.stream()
                .filter(each -> several || each.isFirm())
                .forEach(each -> legend.state(each.symbol(), each.meaning()));
        legend.takeStated((symbol, meaning) -> meaning.cost() > 1 || (several && meaning.isMarker()));
    }
}
