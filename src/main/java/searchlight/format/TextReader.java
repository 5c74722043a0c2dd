package searchlight.format;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.code.SourceCodeReader;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.Fit;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.MapReader;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Reading;
import searchlight.format.reader.RefusedReading;
import searchlight.format.reader.UnusedData;
import searchlight.format.text.Line;
import searchlight.format.text.Source;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** Reads a text that no format has claimed: each shape offers its readings, one is chosen, and the rest of the text is checked. */
final class TextReader implements MapReader {
    private static final Pattern BLAMED_LINE = Pattern.compile("Line (\\d+)");
    private static final int LONGEST_TRIED_AGAIN = 100_000;

    @Override
    public Optional<OpenedFile> read(Source source, ReadOptions options) {
        return Optional.of(read(source.text(), options));
    }

    static OpenedFile read(SourceText whole, ReadOptions options) {
        TextPage page = new TextPage(whole, options);
        UnreadFormats.refuse(page.text);
        try {
            return choose(whole, page, readings(page));
        } catch (InputException refusal) {
            throw offerToSkip(refusal, whole, options);
        }
    }

    /** If the text can be read without the line that a refusal blames, or without the block of words round that line, offers to skip it. */
    private static InputException offerToSkip(InputException refusal, SourceText whole, ReadOptions options) {
        Matcher place = BLAMED_LINE.matcher(refusal.getMessage());
        if (whole.content().length() > LONGEST_TRIED_AGAIN
                || FileQuestion.in(refusal).isPresent()
                || !place.lookingAt()) {
            return refusal;
        }
        int line = Integer.parseInt(place.group(1));
        SourceText kept = options.kept(whole);
        return Stream.of(LineSet.of(line), blockOfWords(kept, line))
                .filter(lines -> lines.size() * 2L < kept.filledLines().count())
                .map(FileQuestion.Choice::skipping)
                .filter(skipping -> isSettled(whole, skipping.change().apply(options)))
                .findFirst()
                .<InputException>map(skipping -> new RefusedReading(
                        new FileQuestion(refusal.getMessage(), skipping).refusal(), RefusedReading.accountOf(refusal)))
                .orElse(refusal);
    }

    /** The line, with those above and below it that begin with a letter, as a list of names beside rows of numbers does. */
    private static LineSet blockOfWords(SourceText text, int line) {
        Set<Integer> worded = text.filledLines()
                .filter(each -> Character.isLetter(each.stripped().at(0)))
                .map(Line::number)
                .collect(toSet());
        int first = line;
        int last = line;
        while (worded.contains(first - 1)) {
            first--;
        }
        while (worded.contains(last + 1)) {
            last++;
        }
        return LineSet.range(first, last);
    }

    private static boolean isSettled(SourceText whole, ReadOptions options) {
        try {
            TextPage page = new TextPage(whole, options);
            OpenedFile opened = choose(whole, page, readings(page));
            return opened.account().questions().isEmpty();
        } catch (InputException stillRefused) {
            return false;
        }
    }

    /** For a text that is known to be a program, such as a notebook's cells. */
    static OpenedFile readCode(SourceText whole, ReadOptions options) {
        TextPage page = new TextPage(whole, options);
        List<Reading> readings = readings(page, true);
        if (readings.isEmpty()) {
            page.code().refuseIfProgram();
            throw SourceCodeReader.nothingFound();
        }
        return choose(whole, page, readings);
    }

    private static OpenedFile choose(SourceText whole, TextPage page, List<Reading> readings) {
        ReadOptions options = page.options;
        MapKind asked = options.kind();
        if (asked != null && readings.stream().noneMatch(reading -> reading.kind() == asked)) {
            throw new InputException("It cannot be read as a " + asked.noun() + ". " + examples(asked));
        }
        try {
            OpenedFile opened = new Chooser(options)
                    .choose(readings.stream()
                            .map(reading -> reading.then(read -> UnusedData.check(page.text, read)))
                            .toList());
            return opened.withAccount(opened.account().withText(whole, options.skipped()));
        } catch (InputException refusal) {
            List<MapKind> kinds =
                    readings.stream().map(Reading::kind).distinct().sorted().toList();
            throw new RefusedReading(
                    refusal,
                    RefusedReading.accountOf(refusal)
                            .withText(whole, options.skipped())
                            .withKinds(kinds));
        }
    }

    /** A text is read as code or as rows, never as both. Rows of edges may have brackets too, as "A: [B, C]" has. */
    private static List<Reading> readings(TextPage page) {
        boolean looksLikeCode = SourceCodeReader.isCode(page.text);
        if (looksLikeCode
                || (SourceCodeReader.mayHoldLiteral(page.text)
                        && !page.rows.fit().isAtLeast(Fit.LIKELY))) {
            List<Reading> inCode = readings(page, true);
            if (!inCode.isEmpty()) {
                return inCode;
            }
            page.code().refuseIfProgram();
        }
        return readings(page, false);
    }

    private static List<Reading> readings(TextPage page, boolean asCode) {
        return Stream.of(Shape.values())
                .filter(shape -> shape.isCode() == asCode)
                .flatMap(shape -> shape.readings(page).stream())
                .toList();
    }

    private static String examples(MapKind kind) {
        return Stream.of(Shape.values())
                .filter(shape -> shape.kind == kind)
                .map(shape ->
                        shape.title + " is written as in " + Words.quote(shape.example.replace("\n", " / ")) + ".")
                .collect(joining(" "));
    }
}
