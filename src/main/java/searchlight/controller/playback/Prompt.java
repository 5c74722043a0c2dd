package searchlight.controller.playback;

import java.util.List;
import searchlight.controller.edit.Focus;

/**
 * What a mode says in place of the step's sentence.
 *
 * @param hidesOrder whether views must keep back which node leaves the frontier next
 * @param hidesPriorities whether they must also keep back the number by which each waiting node is ranked
 * @param wrongAnswers what a student has tried in vain, which pictures cross out
 */
public record Prompt(String sentence, boolean hidesOrder, boolean hidesPriorities, List<Focus> wrongAnswers) {
    public static final Prompt NONE = new Prompt("", false);

    public Prompt(String sentence, boolean hidesOrder) {
        this(sentence, hidesOrder, false, List.of());
    }
}
