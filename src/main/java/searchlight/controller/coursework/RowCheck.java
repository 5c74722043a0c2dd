package searchlight.controller.coursework;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.exercise.Submission;
import searchlight.model.exercise.AnswerKey;
import searchlight.model.exercise.Asked;
import searchlight.model.exercise.PartQuestion;
import searchlight.model.exercise.Roster;
import searchlight.model.option.Words;

/** Notices a row that would get low marks through a slip of the pen: the wrong variant, or the wrong columns. */
final class RowCheck {
    private final AnswerKey key;
    private final DecidedRow row;
    private final Submission submission;
    private final int variant;
    private final List<PartQuestion> orders;

    /** {@code variant} is the one that the row would be marked by. */
    RowCheck(AnswerKey key, DecidedRow row, int variant) {
        this.key = key;
        this.row = row;
        this.variant = variant;
        submission = row.submission();
        orders = submission.answers().keySet().stream()
                .filter(question -> question.asked() == Asked.ORDER)
                .toList();
    }

    /** {@code given} is the variant that the roster has for the student. */
    Optional<Matter> matter(int given) {
        if (!key.variants().contains(variant)) {
            Optional<Integer> likely =
                    betterVariant().or(() -> Optional.of(given).filter(key.variants()::contains));
            return Optional.of(new Matter(
                    Matter.Kind.NO_VARIANT,
                    (submission.variant().isEmpty()
                                    ? "No variant is given."
                                    : "The set has no variant " + Words.quote(submission.variant()) + ".")
                            + betterVariant()
                                    .map(other -> " " + fit(other) + ".")
                                    .orElse("")
                            + onTheRoster(given),
                    likely.map(RowCheck::choose).stream().toList()));
        }
        if (submission.overruns()) {
            return Optional.of(new Matter(
                    Matter.Kind.MISPLACED,
                    "The row has more cells than there are headings. An answer with commas may have been split.",
                    bestMove()));
        }
        return row.value(Decision.VARIANT).isPresent()
                ? misplaced()
                : otherVariant(given).or(this::misplaced);
    }

    private Optional<Matter> otherVariant(int given) {
        Optional<Integer> better = betterVariant();
        if (better.isEmpty() && (given == Roster.NO_VARIANT || given == variant)) {
            return Optional.empty();
        }
        return Optional.of(new Matter(
                Matter.Kind.OTHER_VARIANT,
                better.map(other -> fit(other) + ", and " + rightOrders(variant) + " for variant " + variant + ".")
                                .orElseGet(() -> "The row names variant " + variant + ". " + fit(variant) + ".")
                        + onTheRoster(given),
                Stream.of(better.orElse(rightOrders(variant) > 0 ? variant : given), given, variant)
                        .filter(key.variants()::contains)
                        .distinct()
                        .map(RowCheck::choose)
                        .toList()));
    }

    /**
     * Another variant that the answers fit better. One order may fit it by chance, so it must fit all of them, or two
     * more than the row's own variant does.
     */
    private Optional<Integer> betterVariant() {
        long own = rightOrders(variant);
        if (own == filledOrders()) {
            return Optional.empty();
        }
        return orders.stream()
                .flatMap(question -> key.variantsAnsweredBy(question.part(), answer(question)).stream())
                .collect(groupingBy(other -> other, TreeMap::new, counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .filter(best -> best.getValue() == filledOrders() || best.getValue() >= own + 2)
                .map(Map.Entry::getKey);
    }

    /**
     * Notices answers in the wrong columns. One right order under another algorithm may be a student who ran the wrong
     * one. It takes two, or one beside an empty cell, to suggest that they were misplaced.
     */
    private Optional<Matter> misplaced() {
        Map<PartQuestion, PartQuestion> foundUnder = new LinkedHashMap<>();
        for (PartQuestion question : orders) {
            if (!key.isRight(variant, question, answer(question))) {
                submission.answers().keySet().stream()
                        .filter(other -> key.isRight(variant, question, answer(other))
                                && !key.isRight(variant, other, answer(other)))
                        .min(Comparator.comparing(PartQuestion::asked))
                        .ifPresent(other -> foundUnder.put(question, other));
            }
        }
        if (foundUnder.size() < 2
                && foundUnder.keySet().stream()
                        .noneMatch(question -> answer(question).isEmpty())) {
            return Optional.empty();
        }
        Map.Entry<PartQuestion, PartQuestion> first =
                foundUnder.entrySet().iterator().next();
        return Optional.of(new Matter(
                Matter.Kind.MISPLACED,
                "The answers may be in the wrong columns. The right "
                        + first.getKey().noun() + " is given as the "
                        + first.getValue().noun()
                        + (foundUnder.size() > 1
                                ? ", and " + Words.count(foundUnder.size(), "order") + " are misplaced in all."
                                : "."),
                bestMove()));
    }

    /** The move of the whole row that makes most answers right. It must lose no answer. */
    private List<Decision> bestMove() {
        return IntStream.rangeClosed(-Decision.FARTHEST_MOVE, Decision.FARTHEST_MOVE)
                .boxed()
                .filter(columns -> row.value(Decision.MOVE).isEmpty()
                        && !submission.losesAnAnswerIfMoved(columns)
                        && rightAnswers(submission.moved(columns)) > 2 * rightAnswers(submission))
                .max(Comparator.comparingLong(columns -> rightAnswers(submission.moved(columns))))
                .map(Decision::move)
                .stream()
                .toList();
    }

    private long rightAnswers(Submission placed) {
        return placed.answers().entrySet().stream()
                .filter(answer -> key.isRight(variant, answer.getKey(), answer.getValue()))
                .count();
    }

    private String fit(int other) {
        long right = rightOrders(other);
        return right + " of its " + Words.count(filledOrders(), "order") + (right == 1 ? " is" : " are")
                + " right for variant " + other;
    }

    private static String onTheRoster(int given) {
        return given == Roster.NO_VARIANT ? "" : " The student was given variant " + given + ".";
    }

    private static Decision choose(int number) {
        return Decision.variant(Integer.toString(number));
    }

    private long rightOrders(int number) {
        return orders.stream()
                .filter(question -> key.isRight(number, question, answer(question)))
                .count();
    }

    private long filledOrders() {
        return orders.stream().filter(question -> !answer(question).isEmpty()).count();
    }

    private String answer(PartQuestion question) {
        return submission.answers().getOrDefault(question, "");
    }
}
