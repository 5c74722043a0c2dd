package searchlight.controller.coursework;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import searchlight.model.option.Words;

/**
 * Something about a row that the teacher must decide.
 *
 * @param text what was noticed, in sentences
 * @param remedies decisions that would settle it, the likeliest first
 */
public record Matter(Kind kind, String text, List<Decision> remedies) {
    /** What was noticed. */
    public enum Kind {
        NO_VARIANT("No such variant", "type the variant above.", true),
        OTHER_VARIANT("Another variant's answers", "type the variant above.", true),
        MISPLACED("The wrong columns", "type the scores below.", true),
        UNREADABLE("An answer cannot be read", "type the part's score below.", false),
        WHICH_IS_LATEST("Which submission counts?", "choose another below.", true),
        AFTER_A_CHOICE("Handed in again", "choose another below.", false),
        WHO("Who is this?", "correct the name above.", false);

        private final String label;
        private final String hint;
        private final boolean holdsScores;

        Kind(String label, String hint, boolean holdsScores) {
            this.label = label;
            this.hint = hint;
            this.holdsScores = holdsScores;
        }

        public String label() {
            return label;
        }

        /** Whether the whole row stays unscored until it is decided. */
        boolean holdsScores() {
            return holdsScores;
        }

        /** The decision that all is as it should be, where that can settle it. */
        Optional<Decision> acceptance() {
            return switch (this) {
                case OTHER_VARIANT, MISPLACED -> Optional.of(Decision.ACCEPT);
                case WHO -> Optional.of(Decision.ACCEPT_NAME);
                default -> Optional.empty();
            };
        }
    }

    Matter(Kind kind, String text) {
        this(kind, text, List.of());
    }

    /** How it can be settled in the window without the offers. */
    public String hint() {
        return offers().isEmpty() ? Words.capitalised(kind.hint) : "Or " + kind.hint;
    }

    /** What the teacher can choose with one click. The variant that a row names is among its remedies already. */
    public List<Decision> offers() {
        return Stream.concat(remedies.stream(), kind.acceptance().filter(accept -> kind != Kind.OTHER_VARIANT).stream())
                .toList();
    }
}
