package searchlight.format.exercise;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.Month;
import java.time.format.TextStyle;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * When a row was handed in, in seconds. "1/10/26" may have its day or its month first, so both readings are kept. Where only
 * one is a date, the other is empty.
 */
public record SubmissionTime(Optional<Long> dayFirst, Optional<Long> monthFirst) {
    private static final SubmissionTime UNKNOWN = new SubmissionTime(Optional.empty(), Optional.empty());

    private static final int LONGEST_TEXT = 80;
    private static final long DAY = Duration.ofDays(1).toSeconds();
    private static final LocalDate SPREADSHEET_EPOCH = LocalDate.of(1899, 12, 30);
    private static final Pattern CLOCK =
            Pattern.compile("(\\d{1,2}):(\\d\\d)(?::(\\d\\d)(?:\\.\\d+)?)?\\h*(?:([ap])\\.?\\h?m\\.?)?"
                    + "\\h*(?:(?:gmt|utc)?([+-])(\\d{1,2}):?(\\d\\d)?(?![-/.\\d]))?");
    /** As in "2.10.2026 13.05", which is how Danes and Finns write the time. */
    private static final Pattern DOTTED_CLOCK = Pattern.compile("(?<=\\d,? )\\d{1,2}(\\.\\d\\d){1,2}$");
    /** Such a letter may belong to a word for "afternoon". */
    private static final Pattern LETTER_OF_ANOTHER_SCRIPT = Pattern.compile("[\\p{L}&&\\P{IsLatin}]");

    private static final String COUNT_OF_DAYS = "[3-7]\\d{4}";
    private static final Map<String, Month> MONTHS = monthNames("en", "de", "fr", "es", "it", "pt", "nl");
    private static final Pattern WORD = Pattern.compile("\\p{L}+");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,4}");

    /** Reads the times of Google's and Microsoft's forms, Canvas and Moodle, and a workbook's count of days. */
    static SubmissionTime read(String written) {
        if (written.length() > LONGEST_TEXT) {
            return UNKNOWN;
        }
        String text = DOTTED_CLOCK
                .matcher(written.toLowerCase(Locale.ROOT))
                .replaceFirst(dotted -> dotted.group().replace('.', ':'));
        if (text.matches(COUNT_OF_DAYS + "([.,]\\d+)?")) {
            return certain(SPREADSHEET_EPOCH.toEpochDay() * DAY
                    + Math.round(Double.parseDouble(text.replace(',', '.')) * DAY));
        }
        Matcher clock = CLOCK.matcher(text);
        boolean hasClock = clock.find();
        if (hasClock
                && number(clock, 1) <= 12
                && LETTER_OF_ANOTHER_SCRIPT.matcher(text).find()) {
            return UNKNOWN;
        }
        long seconds = hasClock ? seconds(clock) : 0;
        String date = clock.replaceFirst(" ");
        List<Integer> numbers = NUMBER.matcher(date)
                .results()
                .map(MatchResult::group)
                .map(Integer::valueOf)
                .toList();
        // The last is taken, since "mar." before a French or Spanish date is Tuesday.
        Optional<Month> month = WORD.matcher(date)
                .results()
                .flatMap(word -> Stream.ofNullable(MONTHS.get(word.group())))
                .reduce((earlier, later) -> later);
        if (month.isPresent() && numbers.size() == 2) {
            int year = numbers.get(0) > 31 ? 0 : 1;
            Optional<Long> time = at(numbers.get(year), month.get().getValue(), numbers.get(1 - year), seconds);
            return new SubmissionTime(time, time);
        }
        if (numbers.size() != 3) {
            return hasClock && numbers.isEmpty() ? certain(seconds) : UNKNOWN;
        }
        if (numbers.get(0) > 31) {
            Optional<Long> time = at(numbers.get(0), numbers.get(1), numbers.get(2), seconds);
            return new SubmissionTime(time, time);
        }
        return new SubmissionTime(
                at(numbers.get(2), numbers.get(1), numbers.get(0), seconds),
                date.matches(".*\\d\\.\\d.*")
                        ? Optional.empty()
                        : at(numbers.get(2), numbers.get(0), numbers.get(1), seconds));
    }

    /** Whether it is a date with a time of day under any heading, even one that cannot be read. */
    static boolean isPlainlyOne(String cell) {
        return cell.length() <= LONGEST_TEXT
                && (cell.matches(".*20\\d\\d.*\\d:\\d\\d.*|" + COUNT_OF_DAYS + "[.,]\\d*[1-9]\\d*")
                        || (cell.matches(".*\\d.*[ T]\\d+[:.]\\d\\d.*")
                                && read(cell).isKnown()));
    }

    /** A whole column is written in one way, so one date such as "25/9/26" settles how all are read. */
    static List<SubmissionTime> readAll(List<String> cells) {
        List<SubmissionTime> times = cells.stream().map(SubmissionTime::read).toList();
        boolean dayFirst = times.stream().allMatch(time -> !time.isKnown() || time.dayFirst.isPresent());
        boolean monthFirst = times.stream().allMatch(time -> !time.isKnown() || time.monthFirst.isPresent());
        return times.stream()
                .map(time -> dayFirst == monthFirst
                        ? new SubmissionTime(time.dayFirst.or(time::monthFirst), time.monthFirst.or(time::dayFirst))
                        : dayFirst
                                ? new SubmissionTime(time.dayFirst, time.dayFirst)
                                : new SubmissionTime(time.monthFirst, time.monthFirst))
                .toList();
    }

    public boolean isKnown() {
        return dayFirst.isPresent() || monthFirst.isPresent();
    }

    private static Map<String, Month> monthNames(String... languages) {
        Map<String, Month> names = new HashMap<>();
        for (String language : languages) {
            for (Month month : Month.values()) {
                for (TextStyle style : List.of(TextStyle.FULL, TextStyle.SHORT)) {
                    String name = month.getDisplayName(style, Locale.forLanguageTag(language));
                    names.putIfAbsent(name.toLowerCase(Locale.ROOT).replace(".", ""), month);
                }
            }
        }
        return names;
    }

    private static SubmissionTime certain(long seconds) {
        return new SubmissionTime(Optional.of(seconds), Optional.of(seconds));
    }

    private static long seconds(Matcher clock) {
        int hour = number(clock, 1);
        if (clock.group(4) != null) {
            hour = hour % 12 + (clock.group(4).equals("p") ? 12 : 0);
        }
        Duration zone = Duration.ofHours(number(clock, 6)).plusMinutes(number(clock, 7));
        return Duration.ofHours(hour)
                .plusMinutes(number(clock, 2))
                .plusSeconds(number(clock, 3))
                .minus("-".equals(clock.group(5)) ? zone.negated() : zone)
                .toSeconds();
    }

    private static int number(Matcher clock, int group) {
        return clock.group(group) == null ? 0 : Integer.parseInt(clock.group(group));
    }

    private static Optional<Long> at(int year, int month, int day, long seconds) {
        try {
            return Optional.of(
                    LocalDate.of(year < 100 ? 2000 + year : year, month, day).toEpochDay() * DAY + seconds);
        } catch (DateTimeException noSuchDay) {
            return Optional.empty();
        }
    }
}
