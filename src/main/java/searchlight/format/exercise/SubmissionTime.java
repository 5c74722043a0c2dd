package searchlight.format.exercise;

import java.time.DateTimeException;
import java.time.Duration;
import java.time.LocalDate;
import java.time.Month;
import java.util.List;
import java.util.Locale;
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
    static final SubmissionTime UNKNOWN = new SubmissionTime(Optional.empty(), Optional.empty());

    private static final int LONGEST_TEXT = 80;
    private static final long DAY = Duration.ofDays(1).toSeconds();
    private static final LocalDate SPREADSHEET_EPOCH = LocalDate.of(1899, 12, 30);
    private static final Pattern CLOCK =
            Pattern.compile("(\\d{1,2}):(\\d\\d)(?::(\\d\\d)(?:\\.\\d+)?)?\\h*(?:([ap])\\.?m\\.?)?"
                    + "\\h*(?:(?:gmt|utc)?([+-])(\\d{1,2}):?(\\d\\d)?(?![-/.\\d]))?");
    private static final Pattern NUMBER = Pattern.compile("\\d{1,4}");

    /** Reads the times of Google's and Microsoft's forms, Canvas and Moodle, and a workbook's count of days. */
    static SubmissionTime read(String written) {
        String text = written.toLowerCase(Locale.ROOT);
        if (text.matches("[3-7]\\d{4}(\\.\\d+)?")) {
            return certain(SPREADSHEET_EPOCH.toEpochDay() * DAY + Math.round(Double.parseDouble(text) * DAY));
        }
        Matcher clock = CLOCK.matcher(text);
        if (text.length() > LONGEST_TEXT) {
            return UNKNOWN;
        }
        boolean hasClock = clock.find();
        long seconds = hasClock ? seconds(clock) : 0;
        String date = clock.replaceFirst(" ");
        List<Integer> numbers = NUMBER.matcher(date)
                .results()
                .map(MatchResult::group)
                .map(Integer::valueOf)
                .toList();
        Optional<Month> month = Stream.of(Month.values())
                .filter(each -> date.contains(each.name().substring(0, 3).toLowerCase(Locale.ROOT)))
                .findFirst();
        if (month.isPresent() && numbers.size() == 2) {
            Optional<Long> time = at(numbers.get(1), month.get().getValue(), numbers.get(0), seconds);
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
