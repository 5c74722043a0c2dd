package searchlight.view.export.surface;

import java.util.regex.Pattern;

/** Makes the user's text safe to put on one line of any file. */
public final class OneLineText {
    private static final Pattern BREAKS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]");
    private static final Pattern NOT_CHARACTERS = Pattern.compile("[\\p{Cs}\\uFFFE\\uFFFF]");

    private static final Pattern RIGHT_TO_LEFT_END = Pattern.compile("(?<=[\\p{IsHebrew}\\p{IsArabic}])(?=[:;,]| →)");
    private static final String LEFT_TO_RIGHT_MARK = Character.toString(0x200E);

    private OneLineText() {}

    /** Keeps a right-to-left name from drawing the numbers, arrows and names after it into its own direction. */
    public static String inListedOrder(String list) {
        return RIGHT_TO_LEFT_END.matcher(list).replaceAll(LEFT_TO_RIGHT_MARK);
    }

    /** Control characters and line breaks become spaces, and what is no character at all becomes U+FFFD. */
    public static String line(String text) {
        for (int index = 0; index < text.length(); index++) {
            if (text.charAt(index) < ' ' || text.charAt(index) > '~') {
                return NOT_CHARACTERS
                        .matcher(BREAKS.matcher(text).replaceAll(" "))
                        .replaceAll("\uFFFD");
            }
        }
        return text;
    }

    /** A line for XML or Markdown, in which nothing is a tag or an entity. */
    public static String tagless(String text) {
        return line(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
    }
}
