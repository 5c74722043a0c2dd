package searchlight.model.answer;

import searchlight.model.option.Named;

/**
 * The value that a {@link Candidate} gives one of a scene's options.
 *
 * @param tried how many values of this option were tried
 * @param stated whether it has to be set, or the scene has it already
 */
public record OptionChoice(String key, String label, Named value, int tried, boolean stated) {
    /** As in "Ties: Oldest". */
    public String text() {
        return label + ": " + value.label();
    }
}
