package searchlight.controller.coursework;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import searchlight.format.exercise.Submission;
import searchlight.model.exercise.AnswerKey;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Algorithm;

/**
 * What a teacher says of one row, as in "variant=2", "astar=0.5" or "accept".
 *
 * @param key one of the constants, or the id of a part whose score is typed
 */
public record Decision(String key, String value) {
    static final String VARIANT = "variant";
    static final String STUDENT = "student";
    static final String MOVE = "move";
    static final int FARTHEST_MOVE = 6;

    /** This submission counts, though it is not the latest. */
    public static final Decision COUNT = new Decision("count", "");
    /** The row is marked as it stands. */
    public static final Decision ACCEPT = new Decision("accept", "");

    /** The row is a student of its own, under the name that it has. */
    static final Decision ACCEPT_NAME = new Decision("accept-name", "");

    public static final Decision LEAVE_OUT = new Decision("leave-out", "");
    /** Forgets all that was decided about the row. */
    public static final Decision UNDO = new Decision("undo", "");

    public static Decision variant(String number) {
        return new Decision(VARIANT, number.strip());
    }

    /** By name, id or address. */
    public static Decision student(String who) {
        return new Decision(STUDENT, who.strip());
    }

    public static Decision score(Algorithm part, String score) {
        return new Decision(part.id(), score.strip().replace(',', '.'));
    }

    /** Every answer of the row is to stand so many columns of answers to the right. */
    static Decision move(int columns) {
        return new Decision(MOVE, Integer.toString(columns));
    }

    static int columnsToMove(String value) {
        return Numbers.whole("The number of columns", value, -FARTHEST_MOVE, FARTHEST_MOVE);
    }

    public static Decision parse(String text) {
        String[] halves = text.split("=", 2);
        return new Decision(halves[0].strip().toLowerCase(Locale.ROOT), halves.length > 1 ? halves[1].strip() : "");
    }

    /** @throws InputException if it makes no sense for this set */
    void check(AnswerKey set) {
        List<String> parts = Named.ids(set.parts());
        List<Decision> plain = List.of(COUNT, ACCEPT, ACCEPT_NAME, LEAVE_OUT, UNDO);
        if (key.equals(VARIANT) && !set.variants().contains(Submission.variantNumber(value))) {
            throw new InputException("The set has no variant " + Words.quote(value) + ".");
        } else if (key.equals(STUDENT) && value.isEmpty()) {
            throw new InputException("Give the student's name, id or address.");
        } else if (key.equals(MOVE)) {
            columnsToMove(value);
        } else if (parts.contains(key)) {
            Numbers.decimal("A score", value, 0, 1);
        } else if (!key.equals(VARIANT) && !key.equals(STUDENT) && !plain.contains(this)) {
            throw new InputException(Words.quote(toString()) + " is not a decision. Choose "
                    + Words.list(
                            Stream.concat(
                                            Stream.of(
                                                    "variant=N",
                                                    "student=NAME",
                                                    "move=COLUMNS",
                                                    parts.get(0) + "=SCORE"),
                                            plain.stream().map(Decision::key))
                                    .toList(),
                            "or")
                    + ".");
        }
    }

    /** What was decided, in a word or two. */
    public String noun() {
        return switch (key) {
            case VARIANT -> "the variant";
            case STUDENT, "accept-name" -> "the name";
            case MOVE -> "the columns";
            case "count" -> "this row counts";
            case "accept" -> "as it stands";
            case "leave-out" -> "left out";
            default -> "a score";
        };
    }

    /** The words for a button that makes it. */
    public String offer() {
        return switch (key) {
            case VARIANT -> "Mark as variant " + value;
            case STUDENT -> "This is " + value;
            case MOVE ->
                "Move the answers " + Words.count(Math.abs(columnsToMove(value)), "column")
                        + (value.startsWith("-") ? " left" : " right");
            case "count" -> "Count this row";
            case "accept-name" -> "Keep as a student of their own";
            case "accept" -> "Mark it as it stands";
            default -> "Count it as wrong: the part scores " + Numbers.hundredths(new BigDecimal(value));
        };
    }

    /** As {@link #parse} reads it. */
    @Override
    public String toString() {
        return value.isEmpty() ? key : key + "=" + value;
    }
}
