package searchlight.controller.practice;

import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Forecast;

/** Asks what the next step of a table makes of one place. The answer shows that step. */
record ForecastQuestion(Forecast forecast, int askedAt) implements Question {
    @Override
    public Object key() {
        return List.of(forecast.question(), askedAt);
    }

    @Override
    public OptionalInt position() {
        return OptionalInt.of(askedAt);
    }

    @Override
    public String instruction() {
        return forecast.question();
    }

    @Override
    public String facts() {
        return forecast.facts();
    }

    @Override
    public int[] answers() {
        return IntStream.range(0, forecast.guesses().size()).toArray();
    }

    @Override
    public String label(int answer) {
        return forecast.guesses().get(answer).label();
    }

    @Override
    public Verdict judge(int answer) {
        String flaw = forecast.guesses().get(answer).flaw();
        return new Verdict(flaw.isEmpty(), (flaw + " " + solution()).strip());
    }

    @Override
    public String solution() {
        return forecast.working();
    }

    @Override
    public Frame adjust(Frame frame, boolean answered) {
        return new Frame(
                frame.solution(),
                answered ? forecast.after() : forecast.before(),
                Frame.SEARCHING,
                frame.hovered(),
                Focus.onPlace(forecast.place()));
    }
}
