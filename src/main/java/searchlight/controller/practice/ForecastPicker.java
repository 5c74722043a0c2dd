package searchlight.controller.practice;

import java.util.Optional;
import searchlight.controller.Workbench;
import searchlight.controller.step.Forecast;
import searchlight.model.trace.Trace;

/** Picks questions on a run that rewrites a table: one for each step in turn, and the playback follows. */
final class ForecastPicker implements QuestionPicker {
    /** After this many steps in a row with nothing to ask, the table has as good as settled. */
    private static final int MOST_DULL_STEPS = 20;

    private final Workbench workbench;
    private final Forecast.Subject subject;
    private int position;

    ForecastPicker(Workbench workbench, Forecast.Subject subject) {
        this.workbench = workbench;
        this.subject = subject;
    }

    @Override
    public Optional<Question> first() {
        position = workbench.playback().position();
        int selected = workbench.selection().selected().place();
        return about(selected).or(() -> from(position, 1)).or(() -> from(1, 1)).or(() -> from(0, 1));
    }

    @Override
    public Optional<Question> next(int direction) {
        return from(position + direction, direction);
    }

    @Override
    public Optional<Question> about(int place) {
        return workbench.timeline().steps().forecast(subject, position, place).map(ForecastQuestion::new);
    }

    private Optional<Question> from(int first, int direction) {
        for (int at = first; at >= 0 && Math.abs(at - first) < MOST_DULL_STEPS; at += direction) {
            Optional<Forecast> forecast = workbench.timeline().steps().forecast(subject, at, Trace.NONE);
            if (forecast.isPresent()) {
                position = at;
                workbench.playback().seek(at);
                return forecast.map(ForecastQuestion::new);
            }
        }
        return Optional.empty();
    }
}
