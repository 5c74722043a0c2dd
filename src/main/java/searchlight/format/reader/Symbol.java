package searchlight.format.reader;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Collection;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * One symbol met in a map file, and how it was read.
 *
 * @param text the key for {@link ReadOptions#withMeaning}; a letter is in upper case unless the map has it in both, and an empty cell is a space
 */
public record Symbol(String text, int count, SymbolMeaning meaning) {
    public static final String BLANK = " ";

    private static final Pattern BOXED = Pattern.compile("^\\[ ?(.?) ?]$");
    private static final Pattern NUMBER = Pattern.compile("[+-]?\\d+([.,]\\d*)?(E[+-]?\\d{1,2})?");

    /** Whether a map with these symbols is written as FrozenLake's are: F for frozen, and perhaps S, G and H for a hole. */
    public static boolean areFrozenLakes(Collection<String> texts) {
        return texts.contains("F") && Set.of("S", "F", "H", "G").containsAll(texts);
    }

    /** The symbol as people should see it. */
    public String label() {
        return label(text);
    }

    public static String label(String text) {
        return text.equals(BLANK) ? "blank" : text.length() > 2 ? text.toLowerCase(Locale.ROOT) : text;
    }

    /** As {@link #normalised}, but a small letter stays small, since a map may have "f" for field beside "F" for forest. */
    public static String keepingCase(String written) {
        return isSmallLetter(written.strip()) ? written.strip() : normalised(written);
    }

    public static boolean isSmallLetter(String text) {
        return text.length() == 1 && Character.isLowerCase(text.charAt(0));
    }

    /** One spelling for all the ways to write a symbol: "s" is "S", "1.0" and "[1]" are "1", and "true" is "1". */
    public static String normalised(String written) {
        boolean fullWidth = written.chars().anyMatch(each -> each > 0xFF00 && each < 0xFF5F);
        String plain = (fullWidth ? Normalizer.normalize(written, Normalizer.Form.NFKC) : written)
                .strip()
                .replace('−', '-');
        String text = BOXED.matcher(plain).replaceFirst("$1").toUpperCase(Locale.ROOT);
        if (text.length() < 40 && NUMBER.matcher(text).matches()) {
            return new BigDecimal(text.replace(',', '.')).stripTrailingZeros().toPlainString();
        }
        return switch (text) {
            case "" -> BLANK;
            case "TRUE" -> "1";
            case "FALSE" -> "0";
            default -> text;
        };
    }
}
