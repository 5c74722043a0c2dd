package searchlight.format.sheet;

import static java.util.stream.Collectors.toCollection;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.model.option.Words;

/** The one question about a map's symbols. It names all that are in doubt, and says how others are read, so that one answer settles the map. */
record SymbolQuestion(SymbolLegend legend, List<String> asked) {
    private static final int MOST_CELLS_OF_AN_END = 4;
    private static final int MOST_OTHERS_LISTED = 6;
    private static final int MOST_ANSWERS = 4;

    /** These need no mention. */
    private static final String PLAIN = "[SG. ]";

    private static final List<SymbolMeaning> ENDS = List.of(SymbolMeaning.START, SymbolMeaning.GOAL);
    private static final List<SymbolMeaning> GROUND = List.of(SymbolMeaning.WALL, SymbolMeaning.OPEN);

    /** {@code why} follows the first symbol in a sentence. */
    FileQuestion with(String why) {
        List<String> more = asked.stream()
                .skip(1)
                .map(symbol -> Words.quote(Symbol.label(symbol)))
                .toList();
        List<String> others = legend.sheet().symbols().stream()
                .filter(symbol -> !asked.contains(symbol) && legend.hasMeaning(symbol))
                .filter(symbol ->
                        !symbol.matches(PLAIN) && !legend.meaning(symbol).id().equals(symbol))
                .map(symbol -> as(symbol, legend.meaning(symbol)))
                .toList();
        return new FileQuestion(
                legend.sheet().cited(asked.get(0)) + " " + why
                        + (more.isEmpty()
                                ? ""
                                : " Say also what is meant by " + Words.list(more, "and")
                                        + ": a wall, open ground, an end or a cost.")
                        + (others.isEmpty() || others.size() > MOST_OTHERS_LISTED
                                ? ""
                                : " It reads " + Words.list(others, "and") + "."),
                answers().distinct().map(this::choice).toList());
    }

    /** Each has a meaning for every symbol. Where there are too many to list, the likeliest is there to be corrected. */
    private Stream<List<SymbolMeaning>> answers() {
        String first = asked.get(0);
        if (asked.size() == 1) {
            Stream<SymbolMeaning> ends = ENDS.stream()
                    .filter(end -> count(first) == 1 || (count(first) <= MOST_CELLS_OF_AN_END && isMissing(end)));
            return Stream.of(Stream.of(legend.meaning(first)), GROUND.stream(), ends)
                    .flatMap(each -> each)
                    .map(List::of);
        }
        List<List<SymbolMeaning>> all = asked.size() > MOST_ANSWERS
                ? List.of()
                : combinations(List.of()).filter(this::makesMaze).toList();
        if (all.isEmpty() || all.size() > MOST_ANSWERS) {
            return Stream.of(likeliest());
        }
        return Stream.concat(Stream.of(likeliest()).filter(this::makesMaze), all.stream());
    }

    /** Every way to go on from the meanings given so far, with no end given twice. */
    private Stream<List<SymbolMeaning>> combinations(List<SymbolMeaning> given) {
        if (given.size() == asked.size()) {
            return Stream.of(given);
        }
        return candidates(asked.get(given.size())).stream()
                .filter(meaning -> !meaning.isMarker() || !given.contains(meaning))
                .flatMap(meaning -> combinations(
                        Stream.concat(given.stream(), Stream.of(meaning)).toList()));
    }

    /** Whether the map then has both walls and open ground. */
    private boolean makesMaze(List<SymbolMeaning> answer) {
        return GROUND.stream().allMatch(ground -> answer.contains(ground) || !isMissing(ground));
    }

    private List<SymbolMeaning> candidates(String symbol) {
        List<SymbolMeaning> missing = ENDS.stream().filter(this::isMissing).toList();
        if (!legend.sheet().isRare(symbol) || missing.isEmpty()) {
            return GROUND;
        }
        boolean hasSpare = asked.stream().filter(legend.sheet()::isRare).count() > missing.size();
        return Stream.concat(missing.stream(), Stream.of(SymbolMeaning.OPEN).filter(open -> hasSpare))
                .toList();
    }

    /** A rare symbol takes the first end that is still missing. */
    private List<SymbolMeaning> likeliest() {
        List<SymbolMeaning> missing = ENDS.stream().filter(this::isMissing).collect(toCollection(ArrayList::new));
        asked.forEach(symbol -> missing.remove(legend.meaning(symbol)));
        return asked.stream()
                .map(symbol ->
                        legend.sheet().isRare(symbol) && !legend.meaning(symbol).isMarker() && !missing.isEmpty()
                                ? missing.remove(0)
                                : legend.meaning(symbol))
                .toList();
    }

    /** Whether no symbol has this meaning, but for those that are asked about. */
    private boolean isMissing(SymbolMeaning meaning) {
        return asked.containsAll(legend.symbolsThatAre(meaning));
    }

    private int count(String symbol) {
        return legend.sheet().count(symbol);
    }

    private Choice choice(List<SymbolMeaning> meanings) {
        List<String> parts = IntStream.range(0, asked.size())
                .mapToObj(at -> as(asked.get(at), meanings.get(at)))
                .toList();
        return new Choice(
                "Read " + (asked.size() == 1 ? "it as " + meanings.get(0).label() : Words.list(parts, "and")),
                given -> {
                    ReadOptions options = given;
                    for (int at = 0; at < asked.size(); at++) {
                        options = options.withMeaning(asked.get(at), meanings.get(at));
                    }
                    return options;
                });
    }

    private static String as(String symbol, SymbolMeaning meaning) {
        return Symbol.label(symbol) + " as " + meaning.label();
    }
}
