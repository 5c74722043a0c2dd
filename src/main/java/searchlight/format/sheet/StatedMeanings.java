package searchlight.format.sheet;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.text.SourceText;

/** Finds what a comment or a legend says of a map's symbols, as in "0 = wall, 1 = path" or "K is a wall". */
public final class StatedMeanings {
    private static final int SEARCHED = 50_000;
    private static final Pattern STATEMENT = Pattern.compile(
            "(?i)(?<![\\w.])([^\\s'\",;()])['\"]?s?\\h{0,9}(?:(=|(?<=\\h)(?:is|are|means|marks|represents|denotes|indicates))|[-–:]|-+>|(?<=\\h)for)\\h{0,9}(?:an? |the )?"
                    + "(?:(wall|obstacle|blocked|barrier|impassable|occupied)|open|free|path|empty|floor|unblocked|passable|walkable|navigable)"
                    + "s?(?![\\w(\\[]|\\.\\w|\\h{0,9}[=+])");

    private static final Pattern END = Pattern.compile(
            "(?<![\\w.])([\\p{Lu}\\d*@$])\\h{0,9}(?:=|:|\\his\\h)\\h{0,9}(?:the )?(?i:(start)|goal|end|exit)\\b");

    private StatedMeanings() {}

    /** The legend of a text that is no program also names the ends, as in "B = start", and comes before any custom. */
    public static void settle(SymbolLegend legend, SourceText text) {
        addTo(legend, text);
        END.matcher(text.content())
                .region(0, Math.min(SEARCHED, text.content().length()))
                .results()
                .filter(end -> legend.sheet().count(end.group(1)) == 1)
                .forEach(end ->
                        legend.guess(end.group(2) == null ? SymbolMeaning.GOAL : SymbolMeaning.START, end.group(1)));
        legend.takeStatedWalls();
    }

    /** Whether the line is part of a legend. */
    public static boolean areIn(String line) {
        return STATEMENT.matcher(line).find();
    }

    /** "Lab 1: path finding" states nothing, so a mere colon or dash counts only where two symbols have one. */
    public static void addTo(SymbolLegend legend, SourceText text) {
        List<MatchResult> statements = STATEMENT
                .matcher(text.content())
                .region(0, Math.min(SEARCHED, text.content().length()))
                .results()
                .filter(statement -> legend.sheet().has(Symbol.normalised(statement.group(1)))
                        || statement.group(1).matches("[01]"))
                .toList();
        boolean several = statements.stream()
                        .map(statement -> statement.group(1))
                        .distinct()
                        .count()
                > 1;
        for (MatchResult statement : statements) {
            if (several || statement.group(2) != null) {
                legend.state(
                        Symbol.normalised(statement.group(1)),
                        statement.group(3) != null ? SymbolMeaning.WALL : SymbolMeaning.OPEN);
            }
        }
    }
}
