package searchlight.controller.predict;

import java.util.BitSet;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.Workbench;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.Forecast;
import searchlight.controller.step.Moment;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.search.ValueTable;
import searchlight.model.trace.Trace;

/** Picks the questions of a topic: the search's steps in order, or places at random. */
final class QuestionPicker {
    private static final int DRAWS = 50;

    private final Workbench workbench;
    private final QuestionTopic topic;
    private final RandomGenerator random;
    private final @Nullable ForecastPicker forecasts;
    private final BitSet asked = new BitSet();

    QuestionPicker(Workbench workbench, QuestionTopic topic, RandomGenerator random) {
        this.workbench = workbench;
        this.topic = topic;
        this.random = random;
        Forecast.Subject subject = topic == QuestionTopic.VALUE ? Forecast.Subject.VALUE : Forecast.Subject.ARROW;
        forecasts = QuestionTopic.hasTable(workbench.solution()) ? new ForecastPicker(workbench, subject) : null;
    }

    /** About the step on show or the selected place, if those will do. */
    Optional<Question> first() {
        if (forecasts != null) {
            return forecasts.first();
        }
        if (topic == QuestionTopic.NEXT) {
            return stepFrom(workbench.playback().position(), 1).or(() -> stepFrom(0, 1));
        }
        return about(workbench.selection().selected().place()).or(() -> next(1));
    }

    /** The question after (1) or before (-1) the one in hand. Places come in no order, so have none before. */
    Optional<Question> next(int direction) {
        if (forecasts != null) {
            return forecasts.next(direction);
        }
        if (topic == QuestionTopic.NEXT) {
            return stepFrom(workbench.playback().position() + direction, direction);
        }
        int places = workbench.solution().scene().puzzle().places().placeCount();
        if (direction < 0) {
            return Optional.empty();
        }
        IntStream candidates = IntStream.concat(random.ints(DRAWS, 0, places), IntStream.range(0, places));
        return candidates
                .filter(place -> !asked.get(place) && suits(place) && offersAChoice(place))
                .boxed()
                .findFirst()
                .flatMap(this::about);
    }

    /** The question on a place, where this topic has one. */
    Optional<Question> about(int place) {
        if (forecasts != null) {
            return forecasts.about(place);
        }
        ValueTable values = workbench.solution().values();
        if (topic == QuestionTopic.NEXT
                || values == null
                || !suits(place)
                || !(workbench.solution().scene().puzzle() instanceof RoutePuzzle puzzle)) {
            return Optional.empty();
        }
        asked.set(place);
        return Optional.of(
                topic == QuestionTopic.VALUE
                        ? new ValueQuestion(puzzle.problem(), values, place)
                        : new ArrowQuestion(puzzle.problem(), values, place));
    }

    /** Moves the playback to the nearest step with a choice to make: a frontier of one is no question. */
    Optional<Question> stepFrom(int from, int direction) {
        Solution solution = workbench.solution();
        Timeline timeline = workbench.timeline();
        for (int position = from; position >= 0 && position < timeline.searchEnd(); position += direction) {
            Moment moment = timeline.frame(solution, position).moment();
            if (moment != null && !moment.isLastStep() && moment.frontier().size() > 1) {
                Question question = new NextNodeQuestion(
                        moment, position, solution.scene().puzzle().places().placeNoun());
                workbench.playback().seek(position);
                return Optional.of(question);
            }
        }
        return Optional.empty();
    }

    /** An arrow with only one way to point is no question. */
    private boolean offersAChoice(int place) {
        return topic != QuestionTopic.ARROW
                || (workbench.solution().scene().puzzle() instanceof RoutePuzzle puzzle
                        && puzzle.problem().successors(place).size() > 1);
    }

    private boolean suits(int place) {
        ValueTable values = workbench.solution().values();
        return place != Trace.NONE && values != null && values.reachesGoal(place) && values.value(place) > 0;
    }
}
