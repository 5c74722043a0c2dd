package searchlight.controller.panel;

import java.util.List;
import java.util.stream.Stream;
import searchlight.controller.panel.PanelPart.Look;
import searchlight.controller.panel.PanelPart.Paragraph;
import searchlight.model.check.HeuristicOnPuzzle;
import searchlight.model.check.HeuristicSurvey;
import searchlight.model.check.HeuristicVerdict;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.problem.LimitException;
import searchlight.model.run.Budget;
import searchlight.model.scene.Scene;

/** What the lab says of a heuristic. */
public final class LabParts {
    private LabParts() {}

    static Panel.Content content(Scene scene, Budget budget) {
        List<PanelPart> parts = checked(scene, budget);
        return (frame, mostRows) -> parts;
    }

    private static List<PanelPart> checked(Scene scene, Budget budget) {
        try {
            HeuristicVerdict verdict = HeuristicSurvey.of(
                            HeuristicOnPuzzle.of(scene.puzzle(), scene.settings()), budget)
                    .verdict(budget);
            return Stream.concat(
                            Stream.of(Paragraph.of(Look.QUIET, "Heuristic in use: " + verdict.heuristic())),
                            findings(verdict).stream())
                    .toList();
        } catch (InputException | LimitException refusal) {
            return List.of(Paragraph.of(Look.PLAIN, String.valueOf(refusal.getMessage())));
        }
    }

    /** Whether it is admissible and whether it is consistent, each with its evidence. */
    public static List<PanelPart> findings(HeuristicVerdict verdict) {
        return List.of(
                answer("admissible", verdict.isAdmissible()),
                Paragraph.of(Look.PLAIN, verdict.onEstimates()).named("admissible-evidence"),
                answer("consistent", verdict.isConsistent()),
                Paragraph.of(Look.PLAIN, verdict.onMoves()).named("consistent-evidence"));
    }

    private static Paragraph answer(String property, boolean holds) {
        return Paragraph.of(holds ? Look.PASSED : Look.FAILED, holds ? Words.capitalised(property) : "Not " + property)
                .named(property);
    }
}
