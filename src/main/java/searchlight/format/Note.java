package searchlight.format;

import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import searchlight.format.graph.GraphLines;
import searchlight.format.reader.Account;
import searchlight.format.reader.Use;
import searchlight.format.text.Line;

/**
 * The words of one line that a reading took nothing from: a title, a comment or a remark in a table.
 *
 * @param text the line, with spaces in place of what was read
 * @param span where the text stands in its line
 * @param sharesLine whether anything was read from the line
 */
record Note(int line, String text, Account.Span span, boolean sharesLine) {
    private static final Pattern WORD = Pattern.compile("\\p{L}{3}");
    private static final Pattern SUPPOSITION =
            Pattern.compile("(?i)\\b((?<!you )would|what (if|happens)|todo|next (week|time))\\b");
    private static final Pattern COMMENT_SIGN = Pattern.compile("^\\s*(#+|//|%+) ");

    private static final Pattern LEFT_OF_ROW = Pattern.compile("^[^\\p{L}\\p{N}]+");

    /** The comma of "(2, 3)" and the point of "0.9" end none. */
    private static final Pattern CLAUSE_END = Pattern.compile("(?i)[.;!?](\\s|$)|,(?! ?\\d+\\))|\\b(but|and|while)\\b");

    private static final Pattern DENIAL = Pattern.compile(
            "(?i)\\b(no|non|not|never|without|false|forbidden|disallowed|banned|prohibited|neither|nor|cannot)\\b|n['’]t");

    /** Its number is no symbol and no cost. */
    private static final Pattern NUMBERING =
            Pattern.compile("(?i)\\b(level|maze|map|graph|lab|week|exercise|task|part|problem|question|figure) \\d+");

    /** These sound like a denial, and are none. */
    private static final Pattern IMPASSABLE = Pattern.compile(
            "(?i)(can(not|['’]t)|(may|must) not) be (entered|used|crossed|passed|visited)|not (passable|walkable)|do not (use|enter)");

    /** Those that state something. "What if diagonal moves were allowed?" does not. */
    static List<Note> in(Account account) {
        return account.lines(GraphLines.MOST_LINES, Line.HEAD).stream()
                .map(Note::of)
                .filter(note -> note.has(WORD) && !note.has(SUPPOSITION))
                .toList();
    }

    private static Note of(Account.MarkedLine line) {
        char[] unread = line.text().toCharArray();
        List<Account.Span> read =
                line.spans().stream().filter(span -> span.use() != Use.REMARK).toList();
        read.forEach(span -> Arrays.fill(unread, span.start(), span.end(), ' '));
        String words = (read.isEmpty() ? COMMENT_SIGN : LEFT_OF_ROW)
                .matcher(new String(unread))
                .replaceFirst("");
        int start = unread.length - words.stripLeading().length();
        return new Note(
                line.number(),
                words.strip(),
                new Account.Span(start, start + words.strip().length(), Use.UNUSED),
                !read.isEmpty());
    }

    /** Its clauses that deny nothing. "Move diagonally, but not through walls" has one. */
    List<String> claims() {
        return CLAUSE_END
                .splitAsStream(IMPASSABLE
                        .matcher(NUMBERING.matcher(text).replaceAll(""))
                        .replaceAll("impassable"))
                .filter(DENIAL.asPredicate().negate())
                .toList();
    }

    boolean has(Pattern words) {
        return words.matcher(text).find();
    }

    boolean claims(Pattern words) {
        return claims().stream().anyMatch(words.asPredicate());
    }
}
