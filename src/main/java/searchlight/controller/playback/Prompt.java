package searchlight.controller.playback;

/**
 * What a mode says in place of the step's sentence.
 *
 * @param hidesOrder whether views must keep back which node leaves the frontier next
 * @param hidesPriorities whether they must also keep back the number by which each waiting node is ranked
 */
public record Prompt(String sentence, boolean hidesOrder, boolean hidesPriorities) {
    public static final Prompt NONE = new Prompt("", false);

    public Prompt(String sentence, boolean hidesOrder) {
        this(sentence, hidesOrder, false);
    }
}
