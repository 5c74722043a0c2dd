package searchlight.controller.panel;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import searchlight.controller.panel.PanelPart.Look;
import searchlight.controller.panel.PanelPart.Paragraph;
import searchlight.controller.panel.PanelPart.Row;
import searchlight.controller.panel.PanelPart.Table;
import searchlight.controller.playback.Frame;
import searchlight.controller.slippery.Backup;
import searchlight.controller.slippery.SliderRule;
import searchlight.controller.slippery.SweepStep;
import searchlight.model.slippery.SlipperyPuzzle;

/** What the panels say of a slippery grid. */
final class SweepParts {
    private SweepParts() {}

    /** The rules that the window has sliders for, and how the values converge under them. */
    static List<PanelPart> rules(Frame frame) {
        if (!(frame.puzzle() instanceof SlipperyPuzzle puzzle)) {
            return List.of();
        }
        List<Row> rules = Stream.of(SliderRule.values())
                .map(slider -> slider.option(puzzle))
                .map(rule -> new Row(Look.PLAIN, List.of(rule.label(), rule.value())))
                .toList();
        return List.of(Table.of(new Row(Look.QUIET, List.of("rule", "value")), rules), PanelPart.Drawing.CONVERGENCE);
    }

    /** How the cell being swept, or else the selected one, gets its value: a table of outcomes for each move. */
    static List<PanelPart> backup(Frame frame) {
        if (frame.prompt().hidesOrder()) {
            return List.of(Paragraph.of(Look.QUIET, "The backup comes with the answer."));
        }
        Optional<Backup> found =
                frame.step() instanceof SweepStep step ? step.backup(frame.places(frame.selected())) : Optional.empty();
        if (found.isEmpty()) {
            return List.of(Paragraph.of(Look.QUIET, "A selected cell shows how its value is worked out."));
        }
        Backup backup = found.get();
        List<PanelPart> parts = new ArrayList<>(List.of(
                Paragraph.of(Look.HEADLINE, backup.heading()).named("backup-heading"),
                Paragraph.of(Look.QUIET, backup.rule()).named("backup-rule")));
        backup.moves().forEach(move -> parts.add(outcomes(move)));
        return parts;
    }

    private static Table outcomes(Backup.Move move) {
        String name = move.mark().isEmpty() ? move.name() : move.name() + " (" + move.mark() + ")";
        return Table.of(
                new Row(move.isTaken() ? Look.LIT : Look.HEADING, List.of(name, move.worth())),
                move.outcomes().stream()
                        .map(outcome -> new Row(Look.PLAIN, List.of(outcome.sum(), outcome.landing())))
                        .toList());
    }
}
