package searchlight.format;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.Fit;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.NamedPart;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Reading;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** The one place where readings are ranked. The user's word comes first, then the fit, and a tie is a question. */
final class Chooser {
    private static final Comparator<Reading> BEST_FIRST =
            Comparator.comparing(Reading::fit).reversed();

    private static final int MOST_COMBINED_CHOICES = 3;

    private final ReadOptions options;

    Chooser(ReadOptions options) {
        this.options = options;
    }

    /** Of a program's several values, the first that it searches, or else uses, of those that fit best is taken, unless the options name another. One that it never uses comes after one that it searches, however it fits. */
    OpenedFile choose(List<Reading> readings) {
        boolean searchesOne = readings.stream()
                .anyMatch(
                        reading -> reading.part().isSearched() && reading.fit().isAtLeast(Fit.PLAUSIBLE));
        List<NamedPart> parts =
                readings.stream().sorted(BEST_FIRST).collect(groupingBy(Reading::part)).values().stream()
                        .sorted(Comparator.comparing(
                                        (List<Reading> rivals) -> wanted(rivals).isEmpty())
                                .thenComparing(rivals ->
                                        searchesOne && rivals.get(0).part().isUnused())
                                .thenComparing(rivals -> wanted(rivals).orElse(rivals.get(0)), BEST_FIRST)
                                .thenComparing(rivals -> rivals.get(0).part().rank())
                                .thenComparing(rivals -> rivals.get(0).part().start()))
                        .map(rivals -> new NamedPart(
                                rivals.get(0).part().name(),
                                rivals.get(0).kind().noun(),
                                () -> withKinds(rivals)))
                        .toList();
        boolean wholeText = parts.size() == 1 && parts.get(0).name().isEmpty();
        return wholeText ? parts.get(0).reading().get() : NamedPart.choose(parts, options);
    }

    private OpenedFile withKinds(List<Reading> rivals) {
        OpenedFile opened =
                wanted(rivals).map(reading -> reading.result().get()).orElseGet(() -> best(rivals));
        List<MapKind> kinds =
                rivals.stream().map(Reading::kind).distinct().sorted().toList();

        return opened.withAccount(opened.account().withKinds(kinds));
    }

    /** The reading that the options name, or point to where the text leaves room for it. */
    private Optional<Reading> wanted(List<Reading> rivals) {
        boolean named = options.kind() != null || !options.columns().isEmpty();
        boolean open = rivals.get(0).fit() != Fit.SURE;
        return rivals.stream()
                .filter(reading -> options.expected().equals(Optional.of(reading.kind())))
                .filter(reading -> named
                        || reading.fit() == Fit.SURE
                        || (open && reading.fit().isAtLeast(Fit.POSSIBLE)))
                .filter(reading -> named || !isMapOfPayoffs(reading, rivals))
                .findFirst();
    }

    /** Whether this reading is a grid and the best rival a table of payoffs. A typed start fits both alike. */
    private static boolean isMapOfPayoffs(Reading reading, List<Reading> rivals) {
        return reading.kind() == MapKind.GRID && rivals.get(0).kind() == MapKind.SLIPPERY;
    }

    private OpenedFile best(List<Reading> rivals) {
        Reading first = rivals.get(0);
        List<Reading> tied = rivals.stream()
                .filter(reading -> reading.fit().isAtLeast(Fit.PLAUSIBLE))
                .toList();
        if (first.fit().isAtLeast(Fit.CLEAR) || tied.size() < 2) {
            return withOtherKinds(orOffer(first, rivals), rivals);
        }
        List<OpenedFile> read = new ArrayList<>();
        List<MapKind> kinds = new ArrayList<>();
        for (Reading reading : tied) {
            // A poorer reading that has questions of its own is no rival to a better one that reads.
            Optional<OpenedFile> result = attempt(reading)
                    .filter(opened -> read.isEmpty()
                            || reading.fit() == first.fit()
                            || opened.account().questions().isEmpty());
            if (result.filter(Chooser::hasEnds).isPresent() && reading.fit() == first.fit()) {
                return result.get();
            }
            // A graph with one mistake in it must be reported, and not silently read as a map.
            if (result.isPresent() || reading.fit() == Fit.LIKELY) {
                kinds.add(reading.kind());
            }
            result.ifPresent(read::add);
        }
        if (read.isEmpty()) {
            return first.result().get();
        }
        return kinds.size() == 1
                ? read.get(0)
                : read.get(0)
                        .withQuestion(new FileQuestion(
                                "It could be " + nouns(kinds) + ".",
                                kinds.stream().map(Choice::readingAs).toList()));
    }

    /** A question may come of reading the wrong kind, so any other kind that a whole text reads as is one of its answers. */
    private static OpenedFile withOtherKinds(OpenedFile opened, List<Reading> rivals) {
        List<FileQuestion> questions = opened.account().questions();
        if (questions.isEmpty()
                || rivals.get(0).fit() == Fit.SURE
                || !rivals.get(0).part().name().isEmpty()) {
            return opened;
        }
        Stream<Choice> others = rivals.stream()
                .filter(rival -> rival.kind() != opened.kind() && rival.fit().isAtLeast(Fit.POSSIBLE))
                .filter(rival -> attempt(rival)
                        .filter(read -> read.account().questions().isEmpty())
                        .isPresent())
                .map(rival -> Choice.readingAs(rival.kind()))
                .filter(choice -> questions.get(0).choices().stream()
                        .noneMatch(offered -> offered.label().equals(choice.label())));
        return opened.withAccount(opened.account().withAnswers(others.toList()));
    }

    /** Where a plausible reading is refused, the user is told what a possible one makes of the text. */
    private static OpenedFile orOffer(Reading best, List<Reading> rivals) {
        try {
            return best.result().get();
        } catch (InputException refusal) {
            Reading other = rivals.get(Math.min(1, rivals.size() - 1));
            boolean hasRival = best.fit() == Fit.PLAUSIBLE && other.fit() == Fit.POSSIBLE;
            throw hasRival && FileQuestion.in(refusal).isEmpty() ? withRival(refusal, other) : refusal;
        }
    }

    private static InputException withRival(InputException refusal, Reading rival) {
        String noun = rival.kind().noun();
        try {
            List<FileQuestion> next = rival.result().get().account().questions();
            Choice choice = Choice.readingAs(rival.kind());
            // Where that reading has a question of its own, each choice answers both.
            return new FileQuestion(
                            refusal.getMessage() + " It may be a " + noun + " instead.",
                            next.size() == 1 && next.get(0).choices().size() <= MOST_COMBINED_CHOICES
                                    ? next.get(0).choices().stream()
                                            .map(choice::and)
                                            .toList()
                                    : List.of(choice))
                    .refusal();
        } catch (InputException too) {
            return too.getMessage().equals(refusal.getMessage())
                            || FileQuestion.in(too).isPresent()
                    ? refusal
                    : new InputException(
                            refusal.getMessage() + " Nor is it a " + noun + ". " + too.getMessage(), refusal);
        }
    }

    private static boolean hasEnds(OpenedFile opened) {
        return opened.kind() == MapKind.GRID
                && opened.lesson().scenes().get(0).puzzle().missingEnd().isEmpty();
    }

    private static Optional<OpenedFile> attempt(Reading reading) {
        try {
            return Optional.of(reading.result().get());
        } catch (InputException notThatKind) {
            return Optional.empty();
        }
    }

    private static String nouns(List<MapKind> kinds) {
        return Words.list(kinds.stream().map(kind -> "a " + kind.noun()).toList(), "or");
    }
}
