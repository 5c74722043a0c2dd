package searchlight.controller.practice;

import static java.util.Objects.requireNonNull;

import java.util.Optional;
import searchlight.controller.Workbench;
import searchlight.controller.marking.AnswerStep;
import searchlight.controller.step.Moment;
import searchlight.model.run.Run;

/** Asks for each state that the search takes, in order. */
final class TurnPicker implements QuestionPicker {
    private final Workbench workbench;
    private final Run run;
    private final boolean hidesPriorities;
    private int index;

    TurnPicker(Workbench workbench, boolean hidesPriorities) {
        this.workbench = workbench;
        this.hidesPriorities = hidesPriorities;
        run = requireNonNull(workbench.solution().run());
    }

    /** From the step on show, or from the start if the search on show is over. */
    @Override
    public Optional<Question> first() {
        return onShow().or(() -> at(0));
    }

    @Override
    public Optional<Question> next(int direction) {
        return index + direction < 0 ? Optional.empty() : at(index + direction);
    }

    @Override
    public Optional<Question> about(int place) {
        return Optional.empty();
    }

    /** The question that follows the step on show. */
    Optional<Question> onShow() {
        Moment moment = requireNonNull(workbench
                .timeline()
                .frame(workbench.solution(), workbench.playback().position())
                .moment());
        int earlier = run.phases().stream()
                .limit(moment.phaseIndex())
                .mapToInt(phase -> phase.takenNodes().length)
                .sum();
        return at(earlier + moment.step() - moment.trace().droppedAfter(moment.step()));
    }

    private Optional<Question> at(int wanted) {
        index = wanted;
        AnswerStep turn = AnswerStep.of(run, wanted);
        if (turn.isOver() || turn.hasGeneratedGoal()) {
            return Optional.empty();
        }
        int position = turn.positionOn(workbench.timeline());
        workbench.playback().seek(position);
        Moment moment = requireNonNull(
                workbench.timeline().frame(workbench.solution(), position).moment());
        return Optional.of(new NextNodeQuestion(turn, moment, hidesPriorities));
    }
}
