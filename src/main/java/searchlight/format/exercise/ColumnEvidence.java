package searchlight.format.exercise;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import searchlight.model.answer.WrittenCost;
import searchlight.model.exercise.AnswerKey;
import searchlight.model.exercise.Asked;
import searchlight.model.exercise.PartQuestion;
import searchlight.model.puzzle.Algorithm;

/** A column that may hold answers, with the rows in which it holds each question's right one. */
final class ColumnEvidence {
    /** So many right answers in a column are no accident, however large the class. */
    private static final int CONVINCING_ROWS = 3;

    /** Numbers agree by chance far more often than lists of states do, so a share of them must be right as well. */
    private static final double CONVINCING_SHARE_OF_COSTS = 0.6;

    /** What most of its cells are. */
    enum Content {
        STATES,
        NUMBERS,
        OTHER
    }

    private final AnswerKey key;
    private final List<Integer> variants;
    private final SheetColumn column;
    private final Content content;
    private final int filled;
    private final @Nullable Algorithm part;
    private final List<Asked> mentioned;
    private final Map<PartQuestion, BitSet> rightRows = new HashMap<>();

    /** {@code variants} has each row's. */
    ColumnEvidence(AnswerKey key, List<Integer> variants, SheetColumn column, boolean trustsHeading) {
        this.key = key;
        this.variants = variants;
        this.column = column;
        filled = column.filled().size();
        content = column.isMostly(key::looksLikeStates)
                ? Content.STATES
                : column.isMostly(cell -> WrittenCost.read(cell).isPresent()) ? Content.NUMBERS : Content.OTHER;
        part = trustsHeading ? column.says().part(key.parts()).orElse(null) : null;
        mentioned = trustsHeading ? column.says().asked() : List.of();
    }

    SheetColumn column() {
        return column;
    }

    Content content() {
        return content;
    }

    /** How many cells have something in them. */
    int filled() {
        return filled;
    }

    /** Which of order, path and cost the heading mentions. */
    List<Asked> mentioned() {
        return mentioned;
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

    /** How many rows hold the question's right answer. */
    int right(PartQuestion question) {
        return rows(question).cardinality();
    }

    /** Whether so many of its answers are right that this is no accident. */
    boolean supports(PartQuestion question) {
        int right = right(question);
        if (question.asked() != Asked.COST) {
            return right > 0 && right >= Math.min(CONVINCING_ROWS, (filled + 1) / 2);
        }
        boolean hinted = part != null || mentioned.contains(Asked.COST);
        return right >= (hinted ? 1 : CONVINCING_ROWS) && right >= CONVINCING_SHARE_OF_COSTS * filled;
    }

    /**
     * Whether the column answers the first question far more often than the second. Rows where both have the same
     * answer, as the order and the path of a depth-first search often do, are not counted.
     */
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
                        key.isRight(variants.get(row), question, column.cells().get(row)));
            }
            return rows;
        }));
    }
}
