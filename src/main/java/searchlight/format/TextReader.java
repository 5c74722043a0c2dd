package searchlight.format;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import searchlight.format.code.SourceCodeReader;
import searchlight.format.reader.Fit;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.MapReader;
import searchlight.format.reader.OddProblems;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Reading;
import searchlight.format.reader.RefusedReading;
import searchlight.format.reader.UnusedData;
import searchlight.format.text.Source;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** Reads a text that no format has claimed: each shape offers its readings, one is chosen, and the rest of the text is checked. */
final class TextReader implements MapReader {

    @Override
    public Optional<OpenedFile> read(Source source, ReadOptions options) {
        return Optional.of(read(source.text(), options));
    }

    static OpenedFile read(SourceText whole, ReadOptions options) {
        UnreadFormats.refuse(options.kept(whole));
        try {
            return readAsItIs(whole, options);
        } catch (InputException refusal) {
            throw StrayLines.offerToSkip(refusal, whole, options, given -> readAsItIs(whole, given));
        }
    }

    private static OpenedFile readAsItIs(SourceText whole, ReadOptions options) {
        TextPage page = new TextPage(whole, options);
        return choose(whole, page, readings(page));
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
                            .map(reading -> reading.then(read ->
                                    OddProblems.check(UnusedData.check(page.text, read), reading.fit(), options)))
                            .toList());
            return NotedRules.check(opened.withAccount(opened.account().withText(whole, options.skipped())), options);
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
