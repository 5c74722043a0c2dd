package searchlight.format.exercise;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import searchlight.model.exercise.AnswerKey;
import searchlight.model.exercise.Asked;
import searchlight.model.exercise.PartQuestion;
import searchlight.model.option.Named;
import searchlight.model.option.Words;

/**
 * Finds the column of each question. A heading that names a question is believed unless the keys contradict it. Any other
 * column belongs to the question whose right answers it clearly holds. What remains is a doubt, with a guess to offer.
 */
final class QuestionColumns {
    /** A column of numbers that has this share of right costs is worth a question. */
    private static final double SUSPICIOUS_SHARE_OF_COSTS = 0.3;
    /** So many columns do not fall into the order of the page by chance. */
    private static final int CONVINCING_RUN_OF_COLUMNS = 8;

    private final AnswerKey key;
    private final List<Integer> variants;
    private final List<PartQuestion> questions;
    private final Map<PartQuestion, SheetColumn> given;
    private final List<ColumnEvidence> free = new ArrayList<>();
    private final Map<PartQuestion, ColumnEvidence> taken = new LinkedHashMap<>();
    private final List<String> doubts = new ArrayList<>();

    /**
     * @param columns those that have no role yet
     * @param variants each row's
     * @param given what the teacher has said, which is not questioned
     * @param absent the roles that the teacher says no column has
     */
    QuestionColumns(
            AnswerKey key,
            List<SheetColumn> columns,
            List<Integer> variants,
            Map<PartQuestion, SheetColumn> given,
            Set<Named> absent) {
        this.key = key;
        this.variants = variants;
        this.given = given;
        questions = PartQuestion.of(key.parts()).stream()
                .filter(question -> !absent.contains(question))
                .toList();
        columns.stream()
                .filter(column -> !column.says().isAnAside())
                .forEach(column -> free.add(new ColumnEvidence(key, variants, column, true)));
        takeByHeadings();
        List<PartQuestion> headed = List.copyOf(taken.keySet());
        takeByKeys();
        takeInThePagesOrder();
        taken.keySet().stream()
                .filter(question -> !headed.contains(question))
                .forEach(question -> checkFoundByKeys(question, columns));
        for (PartQuestion question :
                headed.stream().filter(this::isContradicted).toList()) {
            free.add(new ColumnEvidence(
                    key, variants, requireNonNull(taken.remove(question)).column(), false));
        }
        if (!doubts.isEmpty()) {
            // The guess that is offered follows the keys.
            takeByKeys();
        }
        free.stream().filter(this::mayHoldAnswers).toList().forEach(this::guess);
        checkForGaps(columns);
    }

    Map<PartQuestion, SheetColumn> columns() {
        Map<PartQuestion, SheetColumn> columns = new HashMap<>(given);
        taken.forEach((question, candidate) -> columns.put(question, candidate.column()));
        return columns;
    }

    /** Sentences. If there are any, the columns are only a guess. */
    List<String> doubts() {
        return doubts;
    }

    private void takeByHeadings() {
        for (PartQuestion question : open()) {
            List<ColumnEvidence> claims = free.stream()
                    .filter(candidate -> candidate.named().equals(Optional.of(question)))
                    .toList();
            claims = preferring(claims, candidate -> candidate.content() != ColumnEvidence.Content.OTHER);
            if (claims.size() > 1) {
                // Between "A* order" and a plain "A*" that also holds the order, the keys cannot choose.
                claims = preferring(claims, candidate -> !candidate.mentioned().isEmpty());
            }
            if (claims.size() == 1 && isBelievable(claims.get(0))) {
                take(question, claims.get(0));
            }
        }
    }

    /** A column of prose under "What did you think of A*?" holds no answers. One under "astar" holds bad ones. */
    private static boolean isBelievable(ColumnEvidence claim) {
        return claim.content() != ColumnEvidence.Content.OTHER
                || !claim.mentioned().isEmpty()
                || claim.column().says().is("(\\S+ ?){1,4}");
    }

    /** Each column that is settled leaves fewer questions for the others to be. */
    private void takeByKeys() {
        if (takeOneByKeys()) {
            takeByKeys();
        }
    }

    private boolean takeOneByKeys() {
        for (ColumnEvidence candidate : free) {
            List<PartQuestion> best = likeliest(candidate);
            // With one column for a part whose order is also its path, the column is the order.
            boolean orderOrItsPath = best.size() == 2
                    && best.get(0).asked() == Asked.ORDER
                    && best.get(1).equals(new PartQuestion(best.get(0).part(), Asked.PATH))
                    && candidate.rightOnlyFor(best.get(1), best.get(0)) == 0
                    && free.stream()
                                    .filter(other -> other.content() == ColumnEvidence.Content.STATES)
                                    .count()
                            <= openOrders();
            if ((best.size() == 1 || orderOrItsPath)
                    && candidate.supports(best.get(0))
                    && free.stream().noneMatch(other -> isRival(other, candidate, best.get(0)))) {
                take(best.get(0), candidate);
                return true;
            }
        }
        return false;
    }

    private long openOrders() {
        return open().stream()
                .filter(question -> question.asked() == Asked.ORDER)
                .count();
    }

    private boolean isRival(ColumnEvidence other, ColumnEvidence candidate, PartQuestion question) {
        return !other.equals(candidate) && likeliest(other).contains(question);
    }

    /** The open questions for which the column has right answers, less those to which it clearly prefers another. */
    private List<PartQuestion> likeliest(ColumnEvidence candidate) {
        List<PartQuestion> possible = open().stream()
                .filter(question -> candidate.allows(question) && candidate.right(question) > 0)
                .toList();
        return possible.stream()
                .filter(question -> possible.stream().noneMatch(other -> candidate.clearlyPrefers(other, question)))
                .toList();
    }

    /** The keys cannot tell A*'s cost from uniform-cost's. A form that follows the page from top to bottom can. */
    private void takeInThePagesOrder() {
        List<ColumnEvidence> run = new ArrayList<>(taken.values());
        free.stream().filter(this::mayHoldAnswers).forEach(run::add);
        run.sort(Comparator.comparingInt(candidate -> candidate.column().index()));
        List<PartQuestion> page = questions.stream()
                .filter(question -> !given.containsKey(question))
                .filter(question -> switch (question.asked()) {
                    case ORDER -> true;
                    case PATH ->
                        run.stream()
                                        .filter(candidate -> candidate.content() == ColumnEvidence.Content.STATES)
                                        .count()
                                > key.parts().size();
                    case COST ->
                        run.stream().anyMatch(candidate -> candidate.content() == ColumnEvidence.Content.NUMBERS);
                })
                .toList();
        if (run.size() >= CONVINCING_RUN_OF_COLUMNS
                && run.size() == page.size()
                && IntStream.range(0, run.size())
                        .allMatch(index -> run.get(index).equals(taken.get(page.get(index)))
                                || (free.contains(run.get(index))
                                        && likeliest(run.get(index)).contains(page.get(index))))) {
            IntStream.range(0, run.size()).forEach(index -> take(page.get(index), run.get(index)));
        }
    }

    /**
     * Whether the answers under a question's heading really belong to another question. A class may give greedy's order
     * for A* by mistake, but then greedy's own column has that order too. If it does not, or if a column with no role
     * has the answers that this one lacks, the heading is in doubt.
     */
    private boolean isContradicted(PartQuestion question) {
        ColumnEvidence headed = requireNonNull(taken.get(question));
        for (PartQuestion other : questions) {
            ColumnEvidence holder = taken.get(other);
            if (!given.containsKey(other)
                    && headed.rightOnlyFor(other, question) > 1
                    && headed.clearlyPrefers(other, question)
                    && 2 * headed.right(other) > headed.filled()
                    && (holder == null
                            || 2 * holder.right(other) < headed.right(other)
                            || holder.clearlyPrefers(question, other))) {
                doubts.add(Words.capitalised(headed.column().title()) + " is headed as the " + question.noun()
                        + ", but " + headed.right(other) + " of its cells are the " + other.noun() + ".");
                return true;
            }
            if (holder != null && gainsByExchange(headed, question, holder, other)) {
                doubts.add(Words.capitalised(headed.column().title())
                        + " would have more right answers if it were exchanged with "
                        + holder.column().title() + ".");
                return true;
            }
        }
        Optional<ColumnEvidence> better = free.stream()
                .filter(rival -> rival.supports(question) && rival.right(question) > headed.right(question))
                .findFirst();
        better.ifPresent(rival -> doubts.add(Words.capitalised(headed.column().title()) + " is headed as the "
                + question.noun() + ", but " + rival.column().title() + " has more of its right answers."));
        return better.isPresent();
    }

    /**
     * A column of paths with no order beside it may be the orders of a class that wrote down the path. And a form asks for
     * the path of every part or of none, so one alone may be a copy of the depth-first order.
     */
    private void checkFoundByKeys(PartQuestion question, List<SheetColumn> columns) {
        ColumnEvidence found = requireNonNull(taken.get(question));
        PartQuestion order = new PartQuestion(question.part(), Asked.ORDER);
        String seems = Words.capitalised(found.column().title()) + " seems to be the " + question.noun();
        if (open().contains(order)) {
            doubts.add(seems + ", but no column was found for the " + order.noun() + ".");
        } else if (question.asked() != Asked.ORDER
                && !found.mentioned().contains(question.asked())
                && open().stream().anyMatch(other -> other.asked() == question.asked())) {
            doubts.add(seems + ", but not every part has a column for its "
                    + question.asked().noun() + ".");
        } else if (question.asked() == Asked.PATH && couldBeExchanged(found, taken.get(order), question, order)) {
            doubts.add(seems + ", but it may be the order.");
        } else {
            columns.stream()
                    .filter(column ->
                            column.says().isAnAside() && !column.says().isTheKey())
                    .filter(column ->
                            new ColumnEvidence(key, variants, column, false).right(question) > found.right(question))
                    .findFirst()
                    .ifPresent(column ->
                            doubts.add(seems + ", but " + column.title() + " has more of its right answers."));
        }
    }

    /** Whether neither the headings nor the keys tell which of two different columns is the path and which the order. */
    private static boolean couldBeExchanged(
            ColumnEvidence pathColumn, @Nullable ColumnEvidence orderColumn, PartQuestion path, PartQuestion order) {
        return orderColumn != null
                && pathColumn.mentioned().isEmpty()
                && orderColumn.mentioned().isEmpty()
                && !pathColumn.column().cells().equals(orderColumn.column().cells())
                && !pathColumn.clearlyPrefers(path, order)
                && !orderColumn.clearlyPrefers(order, path);
    }

    /** Where a question that the form seems to ask has no column, one that was passed over for its heading may be it. */
    private void checkForGaps(List<SheetColumn> columns) {
        for (PartQuestion question : open()) {
            if (question.asked() == Asked.ORDER || isCollected(question.asked())) {
                columns.stream()
                        .filter(column -> !columns().containsValue(column))
                        .map(column -> new ColumnEvidence(key, variants, column, false))
                        .filter(candidate -> candidate.right(question) > 0 && candidate.allows(question))
                        .max(Comparator.comparingInt(candidate -> candidate.right(question)))
                        .ifPresent(candidate -> {
                            doubts.add("No heading names the " + question.noun() + ", but "
                                    + candidate.column().title() + " has some of its answers.");
                            take(question, candidate);
                        });
            }
        }
    }

    /** Whether both columns have right answers to the other's question, one as many as to its own and one more. */
    private static boolean gainsByExchange(
            ColumnEvidence one, PartQuestion ones, ColumnEvidence other, PartQuestion others) {
        int firstGain = one.right(others) - one.right(ones);
        int secondGain = other.right(ones) - other.right(others);
        return one.filled() > 1
                && Math.min(one.right(others), other.right(ones)) > 0
                && Math.min(firstGain, secondGain) >= 0
                && firstGain + secondGain > 0;
    }

    /** Whether leaving out a column that has no role could change someone's score. */
    private boolean mayHoldAnswers(ColumnEvidence candidate) {
        List<PartQuestion> allowed = open().stream().filter(candidate::allows).toList();
        return switch (candidate.content()) {
            case STATES ->
                allowed.stream().anyMatch(question -> question.asked() == Asked.ORDER || candidate.right(question) > 0)
                        || (!allowed.isEmpty()
                                && (candidate.mentioned().contains(Asked.PATH) || isCollected(Asked.PATH)));
            case NUMBERS ->
                !allowed.isEmpty()
                        && (candidate.mentioned().contains(Asked.COST)
                                || isCollected(Asked.COST)
                                || allowed.stream()
                                        .anyMatch(question -> candidate.right(question)
                                                >= SUSPICIOUS_SHARE_OF_COSTS * candidate.filled()));
            case OTHER -> false;
        };
    }

    /** Whether some part has a column for it. */
    private boolean isCollected(Asked asked) {
        return columns().keySet().stream().anyMatch(question -> question.asked() == asked);
    }

    private void guess(ColumnEvidence candidate) {
        List<PartQuestion> best = likeliest(candidate);
        List<PartQuestion> possible =
                best.isEmpty() ? open().stream().filter(candidate::allows).toList() : best;
        doubts.add(Words.capitalised(candidate.column().title())
                + (best.isEmpty()
                        ? " may hold answers, but none of them is a key."
                        : " may be the "
                                + Words.list(
                                        best.stream().map(PartQuestion::noun).toList(), "or the") + "."));
        possible.stream()
                .min(Comparator.comparingInt(candidate::right).reversed().thenComparing(PartQuestion::asked))
                .ifPresent(question -> take(question, candidate));
    }

    private void take(PartQuestion question, ColumnEvidence candidate) {
        taken.put(question, candidate);
        free.remove(candidate);
    }

    private List<PartQuestion> open() {
        return questions.stream()
                .filter(question -> !taken.containsKey(question) && !given.containsKey(question))
                .toList();
    }

    /** Those that pass, if any do. */
    private static List<ColumnEvidence> preferring(List<ColumnEvidence> candidates, Predicate<ColumnEvidence> test) {
        List<ColumnEvidence> passing = candidates.stream().filter(test).toList();
        return passing.isEmpty() ? candidates : passing;
    }
}
