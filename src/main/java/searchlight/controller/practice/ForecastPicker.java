package searchlight.controller.practice;

import java.util.Optional;
import searchlight.controller.step.Forecast;
import searchlight.controller.step.StepSource;
import searchlight.model.trace.Trace;

/** Picks questions on a run that rewrites a table: one for each step in turn. */
final class ForecastPicker implements QuestionPicker {
    /** After this many steps in a row with nothing to ask, the table has as good as settled. */
    private static final int MOST_DULL_STEPS = 20;

    private final StepSource steps;
    private final Forecast.Subject subject;
    private int position;

    ForecastPicker(StepSource steps, Forecast.Subject subject) {
        this.steps = steps;
        this.subject = subject;
    }

    @Override
    public Optional<Question> first(int wanted, int place) {
        position = wanted;
        return about(place).or(() -> from(position, 1)).or(() -> from(1, 1)).or(() -> from(0, 1));
    }

    @Override
    public Optional<Question> next(int direction) {
        return from(position + direction, direction);
    }

    @Override
    public Optional<Question> about(int place) {
        return steps.forecast(subject, position, place).map(this::asked);
    }

    private Question asked(Forecast forecast) {
        return new ForecastQuestion(forecast, position);
    }

    private Optional<Question> from(int first, int direction) {
        for (int at = first; at >= 0 && Math.abs(at - first) < MOST_DULL_STEPS; at += direction) {
            Optional<Forecast> forecast = steps.forecast(subject, at, Trace.NONE);
            if (forecast.isPresent()) {
                position = at;
                return forecast.map(this::asked);
            }
        }
        return Optional.empty();
    }
}
