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
        NO_VARIANT("No such variant", "Or type the variant above.", true, false),
        OTHER_VARIANT("Another variant's answers", "Or type the variant above.", true, true),
        MISPLACED("The wrong columns", "Or type the scores below.", true, true),
        UNREADABLE("An answer cannot be read", "Type the part's score below.", false, false),
        WHICH_IS_LATEST("Which submission counts?", "Or choose another below.", true, false),
        AFTER_A_CHOICE("Handed in again", "Or choose another below.", false, false),
        WHO("Who is this?", "Or correct the name above.", false, true);

        private final String label;
        private final String hint;
        private final boolean holdsScores;
        private final boolean canBeAccepted;

        Kind(String label, String hint, boolean holdsScores, boolean canBeAccepted) {
            this.label = label;
            this.hint = hint;
            this.holdsScores = holdsScores;
            this.canBeAccepted = canBeAccepted;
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

        /** Whether "mark it as it stands" settles it. */
        public boolean canBeAccepted() {
            return canBeAccepted;
        }
    }

    Matter(Kind kind, String text) {
        this(kind, text, Optional.empty());
    }
}
