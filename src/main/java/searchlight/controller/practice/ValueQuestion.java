package searchlight.controller.practice;

import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import searchlight.controller.playback.Frame;
import searchlight.model.problem.Cost;
import searchlight.model.problem.RouteProblem;
import searchlight.model.search.ValueTable;

/** Asks for a place's true cost to the goal, among a few near misses. */
final class ValueQuestion extends PlaceQuestion {
    private static final int CHOICES = 4;

    private final long[] choices;

    ValueQuestion(RouteProblem problem, ValueTable values, int place) {
        super(problem, values, place);
        long value = values.value(place);
        long stride = moves.cost(bestMove());
        // Seeded by the place, so that asking again shows the same list.
        long below = Math.min(new SplittableRandom(place).nextInt(CHOICES), (value - 1) / stride);
        choices = LongStream.range(0, CHOICES)
                .map(index -> value + (index - below) * stride)
                .toArray();
    }

    @Override
    boolean showsValues() {
        return false;
    }

    @Override
    public String instruction() {
        return "What is the value of " + name() + "?";
    }

    @Override
    public String facts() {
        return "The value of " + name() + " is the cost of the cheapest path from there to the goal.";
    }

    @Override
    public String guidance(Frame frame) {
        return "Click an answer, or use Up, Down and Enter.";
    }

    @Override
    public int[] answers() {
        return IntStream.range(0, CHOICES).toArray();
    }

    @Override
    public String label(int answer) {
        return Cost.text(choices[answer]);
    }

    @Override
    public Verdict judge(int answer) {
        long error = choices[answer] - values.value(place);
        return error == 0
                ? new Verdict(true, solution())
                : new Verdict(
                        false,
                        label(answer) + " is too " + (error > 0 ? "high" : "low") + " by " + Cost.text(Math.abs(error))
                                + ". " + solution());
    }

    @Override
    public String solution() {
        return name() + " has the value " + Cost.text(values.value(place)) + ". At best, " + working(bestMove()) + ".";
    }
}
