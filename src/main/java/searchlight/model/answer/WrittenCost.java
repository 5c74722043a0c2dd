package searchlight.model.answer;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.text.Normalizer;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.model.problem.Cost;

/** The cost that someone says a path has. */
public record WrittenCost(BigDecimal number) {
    private static final int LONGEST_TEXT = 200;
    private static final String NUMBER = "\\d{1,9}(?:[.,]\\d{1,20})?";
    private static final Pattern WRITTEN = Pattern.compile("(?i)(?:.*[=:≈~]|(?:path |total )?cost(?: is| of)?)? ?'?(-?"
            + NUMBER + "(?: ?\\+ ?" + NUMBER + ")*)(?: ?(?:units?|steps?|moves?))?\\.?");

    /** Reads "12", "12.0", "8,5", "cost 12", "5 + 7" or "g = 5 + 7 = 12". */
    public static Optional<WrittenCost> read(String text) {
        Matcher written = WRITTEN.matcher(Normalizer.normalize(text, Normalizer.Form.NFKC)
                .replace("\\,", ",")
                .strip());
        if (text.length() > LONGEST_TEXT || !written.matches()) {
            return Optional.empty();
        }
        return Stream.of(written.group(1).split("\\+", -1))
                .map(term -> new BigDecimal(term.strip().replace(',', '.')))
                .reduce(BigDecimal::add)
                .map(WrittenCost::new);
    }

    /** A cost with decimals may be rounded, to one decimal or more: 5.8 and 5.83 are both 5.828. */
    public boolean is(long cost) {
        BigDecimal exact = new BigDecimal(Cost.exactText(cost));
        int decimals = Math.max(1, Math.min(number.scale(), 5));
        return exact.setScale(decimals, RoundingMode.HALF_UP).compareTo(number.setScale(decimals, RoundingMode.HALF_UP))
                == 0;
    }
}
