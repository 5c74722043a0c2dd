package searchlight.controller.tokens;

import java.util.Optional;
import searchlight.controller.Workbench;
import searchlight.controller.playback.Frame;
import searchlight.model.option.Words;

/** Plays one plan of the comparison in place of the search's own. */
final class PlanPreview extends OtherPlanMode {
    final ComparedPlan compared;

    PlanPreview(Workbench workbench, ComparedPlan compared) {
        super(workbench);
        this.compared = compared;
    }

    @Override
    public String instruction() {
        return compared.title() + ": " + compared.sum() + " moves.";
    }

    @Override
    public Optional<String> sentence(Frame frame) {
        return frame.isWalking()
                ? Optional.empty()
                : Optional.of(instruction() + " " + Words.capitalised(compared.remark()) + ".");
    }
}
