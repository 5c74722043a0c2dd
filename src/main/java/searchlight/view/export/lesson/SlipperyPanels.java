package searchlight.view.export.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import searchlight.controller.playback.Frame;
import searchlight.controller.slippery.Backup;
import searchlight.controller.slippery.SliderRule;
import searchlight.controller.slippery.SweepStep;
import searchlight.model.slippery.SlipperyPuzzle;
import searchlight.view.draw.Box;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Viewport;
import searchlight.view.export.TextBlock.Look;
import searchlight.view.export.TextBlock.Row;
import searchlight.view.picture.slippery.ConvergencePlot;

/** A slippery grid's two panels, for export. */
enum SlipperyPanels implements ExportedPanel {
    BACKUP {
        @Override
        public List<Row> text(Frame frame, int mostRows) {
            Optional<Backup> backup = frame.step() instanceof SweepStep step
                    ? step.backup(frame.places(frame.selected()))
                    : Optional.empty();
            List<Row> rows = new ArrayList<>();
            backup.ifPresent(shown -> {
                rows.add(Row.of(Look.HEADING, shown.heading()));
                rows.add(Row.of(Look.QUIET, shown.rule()));
                for (Backup.Move move : shown.moves()) {
                    rows.add(Row.of(
                            move.isTaken() ? Look.LIT : Look.HEADING,
                            (move.name() + " " + move.mark()).strip(),
                            List.of(move.worth())));
                    move.outcomes()
                            .forEach(
                                    outcome -> rows.add(Row.of(Look.PLAIN, outcome.sum(), List.of(outcome.landing()))));
                }
            });
            return rows;
        }
    },
    WHAT_IF {
        @Override
        public List<Row> text(Frame frame, int mostRows) {
            return frame.puzzle() instanceof SlipperyPuzzle puzzle
                    ? Stream.of(SliderRule.values())
                            .map(dial -> dial.option(puzzle))
                            .map(rule -> Row.of(Look.PLAIN, rule.label(), List.of(rule.value())))
                            .toList()
                    : List.of();
        }

        @Override
        public Optional<BiConsumer<Pen, Viewport>> drawing(Frame frame) {
            return frame.step() instanceof SweepStep step
                    ? Optional.of((pen, room) -> {
                        Box area = room.area();
                        double height = Math.min(area.height(), area.width() * PLOT_SHAPE);
                        ConvergencePlot.draw(
                                pen, area.inset(PLOT_TEXT_SIZE, 0, area.height() - height, 0), PLOT_TEXT_SIZE, step);
                    })
                    : Optional.empty();
        }
    };

    private static final double PLOT_TEXT_SIZE = 14;
    private static final double PLOT_SHAPE = 0.6;
}
