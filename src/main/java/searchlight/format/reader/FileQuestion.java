package searchlight.format.reader;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import searchlight.model.option.InputException;

/**
 * Something that a file leaves open, and that must be settled before its problem is answered.
 *
 * @param text whole sentences, which begin with the place if there is one, as in "Line 4: ..."
 */
public record FileQuestion(String text, List<Choice> choices) {
    /**
     * One way to settle it.
     *
     * @param label an order with no full stop, for a button, such as "Leave out line 4"
     */
    public record Choice(String label, UnaryOperator<ReadOptions> change) {
        public static final Choice NO_COSTS = usingColumn("Let each edge cost 1", Use.COST, Columns.ABSENT);
        public static final Choice FOUR_MOVES = new Choice("Use 4 moves", options -> options.withMoves("4"));
        public static final Choice EIGHT_MOVES =
                new Choice("Use 8 moves, with √2 for a diagonal", options -> options.withMoves("8"));

        public static Choice readingEdges(EdgeWays ways) {
            return new Choice("Read the edges as " + ways.id(), options -> options.withEdges(ways));
        }

        public static Choice skipping(LineSet lines) {
            return new Choice(
                    "Leave out " + (lines.size() == 1 ? "line " : "lines ") + lines,
                    options -> options.withSkipped(options.skipped().and(lines)));
        }

        public static Choice readingAs(MapKind kind) {
            return new Choice("Read it as a " + kind.noun(), options -> options.withKind(kind));
        }

        public static Choice asWall(String symbol) {
            return new Choice(
                    "Read " + Symbol.label(symbol) + " as the wall", given -> given.withWalls(List.of(symbol)));
        }

        /** {@code column} is as for {@link ReadOptions#withColumn}. */
        public static Choice usingColumn(String label, Use role, String column) {
            return new Choice(label, options -> options.withColumn(role, column));
        }

        public static Choice givingMeaning(String symbol, SymbolMeaning meaning) {
            return new Choice("Read it as " + meaning.label(), options -> options.withMeaning(symbol, meaning));
        }

        public Choice labelled(String other) {
            return new Choice(other, change);
        }

        /** Both choices as one, such as "Read it as a graph and take column 3 as the cost". */
        public Choice and(Choice next) {
            return new Choice(
                    label + " and " + next.lowerCaseLabel(), options -> next.change.apply(change.apply(options)));
        }

        private String lowerCaseLabel() {
            return Character.toLowerCase(label.charAt(0)) + label.substring(1);
        }

        /** The options that make this choice on the command line, quoted for the shell. */
        public String arguments() {
            return change.apply(ReadOptions.DEFAULT).arguments();
        }
    }

    /** The refusal of a file that has a question. Its message names the options that settle it. */
    public static final class Unanswered extends InputException {
        private static final long serialVersionUID = 1L;

        private final transient FileQuestion question;

        private Unanswered(FileQuestion question) {
            super(question.withArguments());
            this.question = question;
        }
    }

    public FileQuestion {
        choices = List.copyOf(choices);
    }

    public FileQuestion(String text, Choice... choices) {
        this(text, List.of(choices));
    }

    /** The question behind a refusal, if it has one. */
    public static Optional<FileQuestion> in(InputException refusal) {
        return Stream.<Throwable>iterate(refusal, cause -> cause != null, Throwable::getCause)
                .filter(Unanswered.class::isInstance)
                .map(cause -> ((Unanswered) cause).question)
                .findFirst();
    }

    /** For a reader to throw, where it has no reading to show until the question is answered. */
    public InputException refusal() {
        return new Unanswered(this);
    }

    private String withArguments() {
        String ways = choices.stream()
                .map(choice -> choice.lowerCaseLabel() + ", add " + choice.arguments())
                .collect(joining("; to "));
        return choices.isEmpty() ? text : text + " To " + ways + ".";
    }
}
