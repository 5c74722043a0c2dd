package searchlight.format.sheet;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import searchlight.format.text.SourceText;

/** Finds which of 0 and 1 a comment or a legend calls the wall, as in "0 = wall, 1 = path". */
public final class StatedWall {
    private static final int SEARCHED = 50_000;
    private static final Pattern STATEMENT = Pattern.compile(
            "(?i)(?<![\\w.])([01])['\"]?s?\\h{0,9}(?:(=|is|are|means|marks|represents|denotes|indicates)|[-–:]|-+>|for)\\h{0,9}(?:an? |the )?"
                    + "(?:(wall|obstacle|blocked|barrier|impassable|occupied)|open|free|path|empty|floor|unblocked|passable|walkable|navigable)"
                    + "s?(?![\\w(\\[]|\\.\\w|\\h{0,9}[=+])");

    private StatedWall() {}

    /** "Lab 1: path finding" states nothing, so a mere colon or dash counts only where both digits have one. */
    public static Optional<String> in(SourceText text) {
        Set<String> walls = new HashSet<>();
        Set<String> digits = new HashSet<>();
        boolean plainlySaid = false;
        Matcher statement = STATEMENT
                .matcher(text.content())
                .region(0, Math.min(SEARCHED, text.content().length()));
        while (statement.find()) {
            String digit = statement.group(1);
            digits.add(digit);
            walls.add(statement.group(3) != null ? digit : WallDigitGuess.other(digit));
            plainlySaid |= statement.group(2) != null;
        }
        return walls.size() == 1 && (plainlySaid || digits.size() == 2)
                ? walls.stream().findFirst()
                : Optional.empty();
    }
}
