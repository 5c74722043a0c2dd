package searchlight.controller.practice;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import searchlight.controller.marking.AnswerStep;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.Moment;
import searchlight.model.run.Run;

/** Asks for each state that the search takes, in order. */
final class NextNodePicker implements QuestionPicker {
    private final Solution solution;
    private final Timeline timeline;
    private final Run run;
    private final boolean hidesPriorities;
    private int index;

    NextNodePicker(Solution solution, Timeline timeline, boolean hidesPriorities) {
        this.solution = solution;
        this.timeline = timeline;
        this.hidesPriorities = hidesPriorities;
        run = requireNonNull(solution.run());
    }

    /** From the position, or from the start if the search is over there. */
    @Override
    public Optional<Question> first(int position, int place) {
        return after(position).or(() -> at(0));
    }

    @Override
    public Optional<Question> next(int direction) {
        return index + direction < 0 ? Optional.empty() : at(index + direction);
    }

    @Override
    public Optional<Question> about(int place) {
        return Optional.empty();
    }

    /** The question that follows the step at a position. */
    Optional<Question> after(int position) {
        Moment moment = momentAt(position);
        int earlier = run.phases().stream()
                .limit(moment.phaseIndex())
                .mapToInt(phase -> phase.takenNodes().length)
                .sum();
        return at(earlier + moment.step() - moment.trace().droppedAfter(moment.step()));
    }

    private Optional<Question> at(int wanted) {
        index = wanted;
        AnswerStep asked = AnswerStep.of(run, wanted);
        if (asked.isOver() || asked.hasGeneratedGoal()) {
            return Optional.empty();
        }
        int position = asked.positionOn(timeline);
        return Optional.of(new NextNodeQuestion(asked, position, momentAt(position), hidesPriorities));
    }

    private Moment momentAt(int position) {
        return requireNonNull(timeline.frame(solution, position).moment());
    }
}
