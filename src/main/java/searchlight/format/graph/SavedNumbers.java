package searchlight.format.graph;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import searchlight.format.reader.Symbol;
import searchlight.format.text.Field;

/** Numbers as spreadsheets and NumPy save them. */
final class SavedNumbers {
    private static final Pattern ALREADY_PLAIN = Pattern.compile("-?\\d+");
    private static final Pattern AMBIGUOUS = Pattern.compile("[1-9]\\d*,\\d{3}");
    private static final Pattern GROUPED = Pattern.compile("[1-9]\\d{0,2}([.,])\\d{3}(?:\\1\\d{3})*(?!\\1)[.,]\\d+");

    private SavedNumbers() {}

    /** "1,5" and "1.5E+00" are 1.5. "1,500" could mean two things, and is left as it is, to be refused. */
    static Field plain(Field number) {
        if (number.matches(ALREADY_PLAIN) || !number.isNumber() || number.matches(AMBIGUOUS)) {
            return number;
        }
        Matcher grouped = GROUPED.matcher(number.text());
        String text = grouped.matches() ? number.text().replace(grouped.group(1), "") : number.text();
        return number.withText(Symbol.normalised(text));
    }

    /** A vertex numbered "1.0" is vertex 1, where one called "1.10", "1,0" or "1e3" keeps its name. */
    static Field name(Field name) {
        if (name.matches(WrittenGraph.SHEET_ERROR)) {
            throw name.error(name.quoted() + " is a spreadsheet's error, and no name. Correct its formula.");
        }
        return name.text().contains(".") && plain(name).matches(ALREADY_PLAIN) ? plain(name) : name;
    }
}
