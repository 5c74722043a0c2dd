package searchlight.model.option;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** Small pieces of English that do not depend on the locale. */
public final class Words {
    private static final int LONGEST_QUOTE = 40;

    private static final Pattern SPACED_SIGN = Pattern.compile(" ([=+−×]) ");

    private static final Pattern CONTROL = Pattern.compile("\\p{Cntrl}");

    /** Ids are compared whenever a setting is read, so each is spelt only once. */
    private static final Map<String, String> HYPHENATED = new ConcurrentHashMap<>();

    private Words() {}

    /** WEIGHTED_ASTAR as "weighted-astar". */
    static String hyphenated(String constantName) {
        return HYPHENATED.computeIfAbsent(
                constantName, name -> name.toLowerCase(Locale.ROOT).replace('_', '-'));
    }

    /** 12345 as "12,345". */
    public static String number(long number) {
        StringBuilder digits = new StringBuilder(Long.toString(number));
        for (int comma = digits.length() - 3; comma > (number < 0 ? 1 : 0); comma -= 3) {
            digits.insert(comma, ',');
        }
        return digits.toString();
    }

    /** "1 move" or "2 moves". */
    public static String count(long number, String noun) {
        return number(number) + " "
                + (number == 1 ? noun : noun.endsWith("vertex") ? noun.replace("vertex", "vertices") : noun + "s");
    }

    /** "a, b and c". */
    public static String list(List<String> items, String conjunction) {
        int last = items.size() - 1;
        return last < 1
                ? String.join("", items)
                : String.join(", ", items.subList(0, last)) + " " + conjunction + " " + items.get(last);
    }

    public static String capitalised(String text) {
        return text.isEmpty() ? text : Character.toUpperCase(text.charAt(0)) + text.substring(1);
    }

    /** A label as it stands inside a sentence. Such names as "A*" and "IDA*" keep their capitals. */
    public static String uncapitalised(String label) {
        return label.length() > 1 && (Character.isLowerCase(label.charAt(1)) || label.charAt(1) == ' ')
                ? Character.toLowerCase(label.charAt(0)) + label.substring(1)
                : label;
    }

    /** The user's own text for a message: in quotes, on one line, and cut if it is long. */
    public static String quote(String text) {
        String shown = text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
        return '"' + CONTROL.matcher(shown).replaceAll(" ") + '"';
    }

    /** Keeps a sum such as f = g + h on one line. */
    public static String withWholeSums(String text) {
        return SPACED_SIGN.matcher(text).replaceAll("\u00A0$1\u00A0");
    }
}
