package searchlight.controller.playback;

/**
 * What a mode says in place of the step's sentence.
 *
 * @param hidesOrder whether views must keep back which node leaves the frontier next
 */
public record Prompt(String sentence, boolean hidesOrder) {
    public static final Prompt NONE = new Prompt("", false);
}
