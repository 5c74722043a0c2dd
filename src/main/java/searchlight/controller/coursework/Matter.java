package searchlight.controller.coursework;

import java.util.Optional;

/**
 * Something about a row that the teacher must decide.
 *
 * @param text what was noticed, in sentences
 * @param remedy the decision that would most likely settle it
 */
public record Matter(Kind kind, String text, Optional<Decision> remedy) {
    /** What was noticed. */
    public enum Kind {
        NO_VARIANT("No such variant", "Or type the variant above.", true),
        OTHER_VARIANT("Another variant's answers", "Or type the variant above.", true),
        MISPLACED("The wrong columns", "Or type the scores below.", true),
        UNREADABLE("An answer cannot be read", "Type the part's score below.", false),
        WHICH_IS_LATEST("Which submission counts?", "Or choose another below.", true),
        AFTER_A_CHOICE("Handed in again", "Or choose another below.", false),
        WHO("Who is this?", "Or correct the name above.", false);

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

        /** How else it can be settled in the window. */
        public String hint() {
            return hint;
        }

        /** Whether the whole row stays unscored until it is decided. */
        boolean holdsScores() {
            return holdsScores;
        }

        /** The decision that all is as it should be, where that can settle it. */
        public Optional<Decision> acceptance() {
            return switch (this) {
                case OTHER_VARIANT, MISPLACED -> Optional.of(Decision.ACCEPT);
                case WHO -> Optional.of(Decision.ACCEPT_NAME);
                default -> Optional.empty();
            };
        }
    }

    Matter(Kind kind, String text) {
        this(kind, text, Optional.empty());
    }
}
