package searchlight.format.exercise;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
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
import searchlight.model.answer.WrittenCost;
import searchlight.model.exercise.AnswerKey;
import searchlight.model.exercise.Asked;
import searchlight.model.exercise.PartQuestion;
import searchlight.model.option.Named;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Algorithm;

/**
 * Finds the column of each question. A heading that names a question is believed unless the keys contradict it. Any other
 * column belongs to the question whose right answers it clearly holds. What remains is a doubt, with a guess to offer.
 */
final class QuestionColumns {
    /** So many right answers in a column are no accident, however large the class. */
    private static final int CONVINCING_ROWS = 3;

    /** Numbers agree by chance far more often than lists of states do, so a share of them must be right as well. */
    private static final double CONVINCING_SHARE_OF_COSTS = 0.6;

    private static final double SUSPICIOUS_SHARE_OF_COSTS = 0.3;
    /** So many columns do not fall into the order of the page by chance. */
    private static final int CONVINCING_RUN_OF_COLUMNS = 8;

    private enum Content {
        STATES,
        NUMBERS,
        OTHER
    }

    /** A column that may hold answers, with the rows in which it holds each question's right one. */
    private final class Candidate {
        private final SheetColumn column;
        private final Content content;
        private final int filled;
        private final @Nullable Algorithm part;
        private final List<Asked> mentioned;
        private final Map<PartQuestion, BitSet> rightRows = new HashMap<>();

        Candidate(SheetColumn column, boolean trustsHeading) {
            this.column = column;
            filled = column.filled().size();
            content = column.isMostly(key::looksLikeStates)
                    ? Content.STATES
                    : column.isMostly(cell -> WrittenCost.read(cell).isPresent()) ? Content.NUMBERS : Content.OTHER;
            part = trustsHeading ? column.says().part(key.parts()).orElse(null) : null;
            mentioned = trustsHeading ? column.says().asked() : List.of();
        }

        /** The question that the heading names, if the cells are of the right sort for it. */
        Optional<PartQuestion> named() {
            List<Asked> fitting = (mentioned.isEmpty() ? List.of(Asked.ORDER) : mentioned)
                    .stream().filter(this::couldHold).toList();
            return part != null && key.parts().contains(part) && fitting.size() == 1
                    ? Optional.of(new PartQuestion(part, fitting.get(0)))
                    : Optional.empty();
        }

        /** Whether the cells are of the question's sort, and the heading does not rule it out. */
        boolean allows(PartQuestion question) {
            return content == (question.asked() == Asked.COST ? Content.NUMBERS : Content.STATES)
                    && (part == null || part.equals(question.part()))
                    && (mentioned.stream().noneMatch(this::couldHold) || mentioned.contains(question.asked()));
        }

        private boolean couldHold(Asked asked) {
            return content != (asked == Asked.COST ? Content.STATES : Content.NUMBERS);
        }

        int right(PartQuestion question) {
            return rows(question).cardinality();
        }

        boolean supports(PartQuestion question) {
            int right = right(question);
            if (question.asked() != Asked.COST) {
                return right > 0 && right >= Math.min(CONVINCING_ROWS, (filled + 1) / 2);
            }
            boolean hinted = part != null || mentioned.contains(Asked.COST);
            return right >= (hinted ? 1 : CONVINCING_ROWS) && right >= CONVINCING_SHARE_OF_COSTS * filled;
        }

        /** Rows in which the two questions have the same answer, as the order and path of a depth-first search often do, say nothing. */
        boolean clearlyPrefers(PartQuestion first, PartQuestion second) {
            return rightOnlyFor(first, second) > 2 * rightOnlyFor(second, first);
        }

        int rightOnlyFor(PartQuestion wanted, PartQuestion unwanted) {
            BitSet only = (BitSet) rows(wanted).clone();
            only.andNot(rows(unwanted));
            return only.cardinality();
        }

        private BitSet rows(PartQuestion question) {
            return requireNonNull(rightRows.computeIfAbsent(question, unknown -> {
                BitSet rows = new BitSet();
                for (int row = 0; content != Content.OTHER && row < variants.size(); row++) {
                    rows.set(
                            row,
                            key.isRight(
                                    variants.get(row), question, column.cells().get(row)));
                }
                return rows;
            }));
        }
    }

    private final AnswerKey key;
    private final List<Integer> variants;
    private final List<PartQuestion> questions;
    private final Map<PartQuestion, SheetColumn> given;
    private final List<Candidate> free = new ArrayList<>();
    private final Map<PartQuestion, Candidate> taken = new LinkedHashMap<>();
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
        columns.stream().filter(column -> !column.says().isAnAside()).forEach(column -> free.add(new Candidate(column, true)));
        takeByHeadings();
        List<PartQuestion> headed = List.copyOf(taken.keySet());
        takeByKeys();
        takeInThePagesOrder();
        taken.keySet().stream().filter(question -> !headed.contains(question)).forEach(this::checkFoundByKeys);
        for (PartQuestion question : headed.stream().filter(this::isContradicted).toList()) {
            free.add(new Candidate(requireNonNull(taken.remove(question)).column, false));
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
        taken.forEach((question, candidate) -> columns.put(question, candidate.column));
        return columns;
    }

    /** Sentences. If there are any, the columns are only a guess. */
    List<String> doubts() {
        return doubts;
    }

    private void takeByHeadings() {
        for (PartQuestion question : open()) {
            List<Candidate> claims = free.stream()
                    .filter(candidate -> candidate.named().equals(Optional.of(question)))
                    .toList();
            claims = preferring(claims, candidate -> candidate.content != Content.OTHER);
            if (claims.size() > 1) {
                // Between "A* order" and a plain "A*" that also holds the order, the keys cannot choose.
                claims = preferring(claims, candidate -> !candidate.mentioned.isEmpty());
            }
            if (claims.size() == 1 && isBelievable(claims.get(0))) {
                take(question, claims.get(0));
            }
        }
    }

    /** A column of prose under "What did you think of A*?" holds no answers. One under "astar" holds bad ones. */
    private static boolean isBelievable(Candidate claim) {
        return claim.content != Content.OTHER
                || !claim.mentioned.isEmpty()
                || claim.column.says().is("(\\S+ ?){1,4}");
    }

    /** Each column that is settled leaves fewer questions for the others to be. */
    private void takeByKeys() {
        if (takeOneByKeys()) {
            takeByKeys();
        }
    }

    private boolean takeOneByKeys() {
        for (Candidate candidate : free) {
            List<PartQuestion> best = likeliest(candidate);
            // With one column for a part whose order is also its path, the column is the order.
            boolean orderOrItsPath = best.size() == 2
                    && best.get(0).asked() == Asked.ORDER
                    && best.get(1).equals(new PartQuestion(best.get(0).part(), Asked.PATH))
                    && candidate.rightOnlyFor(best.get(1), best.get(0)) == 0
                    && free.stream()
                                    .filter(other -> other.content == Content.STATES)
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

    private boolean isRival(Candidate other, Candidate candidate, PartQuestion question) {
        return !other.equals(candidate) && likeliest(other).contains(question);
    }

    /** The open questions for which the column has right answers, less those to which it clearly prefers another. */
    private List<PartQuestion> likeliest(Candidate candidate) {
        List<PartQuestion> possible = open().stream()
                .filter(question -> candidate.allows(question) && candidate.right(question) > 0)
                .toList();
        return possible.stream()
                .filter(question -> possible.stream().noneMatch(other -> candidate.clearlyPrefers(other, question)))
                .toList();
    }

    /** The keys cannot tell A*'s cost from uniform-cost's. A form that follows the page from top to bottom can. */
    private void takeInThePagesOrder() {
        List<Candidate> run = new ArrayList<>(taken.values());
        free.stream().filter(this::mayHoldAnswers).forEach(run::add);
        run.sort(Comparator.comparingInt(candidate -> candidate.column.index()));
        List<PartQuestion> page = questions.stream()
                .filter(question -> !given.containsKey(question))
                .filter(question -> switch (question.asked()) {
                    case ORDER -> true;
                    case PATH ->
                        run.stream()
                                        .filter(candidate -> candidate.content == Content.STATES)
                                        .count()
                                > key.parts().size();
                    case COST -> run.stream().anyMatch(candidate -> candidate.content == Content.NUMBERS);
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
     * A class may well give greedy's order for A*, but then greedy's own column has it too. If that column does not, or if a
     * column with no role has the answers that this one lacks, the heading is in doubt.
     */
    private boolean isContradicted(PartQuestion question) {
        Candidate headed = requireNonNull(taken.get(question));
        for (PartQuestion other : questions) {
            Candidate holder = taken.get(other);
            if (!given.containsKey(other)
                    && headed.rightOnlyFor(other, question) > 1
                    && headed.clearlyPrefers(other, question)
                    && 2 * headed.right(other) > headed.filled
                    && (holder == null
                            || 2 * holder.right(other) < headed.right(other)
                            || holder.clearlyPrefers(question, other))) {
                doubts.add(Words.capitalised(headed.column.title()) + " is headed as the " + question.label() + ", but "
                        + headed.right(other) + " of its cells are the " + other.label() + ".");
                return true;
            }
        }
        Optional<Candidate> better = free.stream()
                .filter(rival -> rival.supports(question) && rival.right(question) > headed.right(question))
                .findFirst();
        better.ifPresent(rival -> doubts.add(Words.capitalised(headed.column.title()) + " is headed as the "
                        + question.label() + ", but " + rival.column.title() + " has more of its right answers."));
        return better.isPresent();
    }

    /**
     * A column of paths with no order beside it may be the orders of a class that wrote down the path. And a form asks for
     * the path of every part or of none, so one alone may be a copy of the depth-first order.
     */
    private void checkFoundByKeys(PartQuestion question) {
        Candidate found = requireNonNull(taken.get(question));
        PartQuestion order = new PartQuestion(question.part(), Asked.ORDER);
        String seems = Words.capitalised(found.column.title()) + " seems to be the " + question.label();
        if (open().contains(order)) {
            doubts.add(seems + ", but no column was found for the " + order.label() + ".");
        } else if (question.asked() != Asked.ORDER
                && !found.mentioned.contains(question.asked())
                && open().stream().anyMatch(other -> other.asked() == question.asked())) {
            doubts.add(seems + ", but not every part has a column for its "
                    + question.asked().noun() + ".");
        }
    }

    /** Where a question that the form seems to ask has no column, one that was passed over for its heading may be it. */
    private void checkForGaps(List<SheetColumn> columns) {
        for (PartQuestion question : open()) {
            if (question.asked() == Asked.ORDER || columns().keySet().stream().anyMatch(other -> other.asked() == question.asked())) {
                columns.stream()
                        .filter(column -> !columns().containsValue(column))
                        .map(column -> new Candidate(column, false))
                        .filter(candidate -> candidate.right(question) > 0 && candidate.allows(question))
                        .max(Comparator.comparingInt(candidate -> candidate.right(question)))
                        .ifPresent(candidate -> {
                            doubts.add("No heading names the " + question.label() + ", but " + candidate.column.title() + " has some of its answers.");
                            take(question, candidate);
                        });
            }
        }
    }

    /** Whether leaving out a column that has no role could change someone's score. */
    private boolean mayHoldAnswers(Candidate candidate) {
        List<PartQuestion> allowed = open().stream().filter(candidate::allows).toList();
        return switch (candidate.content) {
            // Once the teacher has named the orders, only a column with right answers in it is worth a question.
            case STATES ->
                allowed.stream()
                        .anyMatch(question -> given.isEmpty() || openOrders() > 0 || candidate.right(question) > 0);
            case NUMBERS ->
                !allowed.isEmpty()
                        && (candidate.mentioned.contains(Asked.COST)
                                || columns().keySet().stream().anyMatch(question -> question.asked() == Asked.COST)
                                || allowed.stream()
                                        .anyMatch(question -> candidate.right(question)
                                                >= SUSPICIOUS_SHARE_OF_COSTS * candidate.filled));
            case OTHER -> false;
        };
    }

    private void guess(Candidate candidate) {
        List<PartQuestion> best = likeliest(candidate);
        List<PartQuestion> possible =
                best.isEmpty() ? open().stream().filter(candidate::allows).toList() : best;
        doubts.add(Words.capitalised(candidate.column.title())
                + (best.isEmpty()
                        ? " may hold answers, but none of them is a key."
                        : " may be the "
                                + Words.list(
                                        best.stream().map(PartQuestion::label).toList(), "or the") + "."));
        possible.stream()
                .max(Comparator.comparingInt(candidate::right))
                .ifPresent(question -> take(question, candidate));
    }

    private void take(PartQuestion question, Candidate candidate) {
        taken.put(question, candidate);
        free.remove(candidate);
    }

    private List<PartQuestion> open() {
        return questions.stream()
                .filter(question -> !taken.containsKey(question) && !given.containsKey(question))
                .toList();
    }

    /** Those that pass, if any do. */
    private static List<Candidate> preferring(List<Candidate> candidates, Predicate<Candidate> test) {
        List<Candidate> passing = candidates.stream().filter(test).toList();
        return passing.isEmpty() ? candidates : passing;
    }
}
