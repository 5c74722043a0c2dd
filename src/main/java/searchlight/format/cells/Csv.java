package searchlight.format.cells;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.util.Collection;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** Splits text at tabs, semicolons, commas or bars, with quotes as spreadsheets write them. */
public final class Csv {
    private static final List<Character> SEPARATORS = List.of('\t', ';', ',', '|');
    private static final Pattern DECLARED = Pattern.compile("(?i)\"?sep=([^\"\r\n])\"?\\R");
    private static final int SAMPLED_CHARACTERS = 50_000;

    private Csv() {}

    /** The rows that hold something. */
    public static List<CellRow> rows(String text) {
        List<CellRow> rows = parse(text, separator(text), DECLARED.matcher(text).lookingAt() ? 1 : 0);
        // The library lets a quote that is never closed swallow the rest of the text.
        CellRow last = rows.isEmpty() ? new CellRow(0, List.of("")) : rows.get(rows.size() - 1);
        if (last.cell(last.cells().size() - 1).strip().contains("\n")
                && !text.strip().endsWith("\"")) {
            throw new InputException("Line " + last.number() + ": A quote opens here and is never closed.");
        }
        return rows.stream().filter(row -> !row.isBlank()).toList();
    }

    /** The one that splits most rows, and among equals the one that splits them most evenly. */
    public static char separator(String text) {
        Matcher declared = DECLARED.matcher(text);
        if (declared.lookingAt()) {
            return declared.group(1).charAt(0);
        }
        String sample = text.substring(0, Math.min(text.length(), SAMPLED_CHARACTERS));
        char best = ',';
        long bestScore = 0;
        for (char separator : SEPARATORS) {
            long score = sample.indexOf(separator) < 0 ? 0 : score(sample, separator);
            if (score > bestScore) {
                best = separator;
                bestScore = score;
            }
        }
        return best;
    }

    private static long score(String sample, char separator) {
        List<CellRow> rows;
        try {
            rows = parse(sample, separator, 0);
        } catch (InputException notThisSeparator) {
            return 0;
        }
        Collection<Long> byWidth = rows.stream()
                .map(row -> row.cells().size())
                .filter(width -> width > 1)
                .collect(groupingBy(width -> width, counting()))
                .values();
        return byWidth.stream().mapToLong(count -> count).sum() * SAMPLED_CHARACTERS
                + byWidth.stream().mapToLong(count -> count).max().orElse(0);
    }

    private static List<CellRow> parse(String text, char separator, int skipped) {
        // The library allows spaces before a quote, or text after one, but not both.
        boolean spaced = separator > ' ' && text.contains(separator + " \"");
        try {
            List<CellRow> rows = CsvReader.builder()
                    .fieldSeparator(separator)
                    .allowExtraFields(true)
                    .allowMissingFields(true)
                    .trimWhitespacesAroundQuotes(spaced)
                    .allowExtraCharsAfterClosingQuote(!spaced)
                    .ofCsvRecord(text)
                    .stream()
                    .skip(skipped)
                    .limit(SourceText.MOST_LINES + 1)
                    .map(row -> new CellRow((int) row.getStartingLineNumber(), row.getFields()))
                    .toList();
            if (rows.size() > SourceText.MOST_LINES) {
                throw new InputException(
                        "It has more than " + Words.count(SourceText.MOST_LINES, "row") + ", the limit for a file.");
            }
            return rows;
        } catch (CsvParseException flaw) {
            throw new InputException(
                    "It cannot be split into cells: a quote is out of place, or a row is far too long.", flaw);
        }
    }
}
