package searchlight.controller.practice;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.stream.Stream;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Prompt;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.model.option.Words;
import searchlight.model.trace.Trace;

/** A question that gives the reply to every answer beforehand, so that it can be asked where there is no engine. */
public final class PreparedQuestion {
    /**
     * @param mistake for a wrong answer, the words that complete "It looks as if you"
     */
    public record Reply(boolean right, String text, String mistake) {}

    /** @param focus what stands for it in a picture, if anything does */
    public record Answer(String label, String detail, Focus focus, Reply reply) {}

    private final Question question;
    private final Solution solution;
    private final Timeline timeline;

    private PreparedQuestion(Question question, Solution solution, Timeline timeline) {
        this.question = question;
        this.solution = solution;
        this.timeline = timeline;
    }

    /** The topic's questions from a position on, each made when it is reached. The same scene gives the same ones. */
    public static Stream<PreparedQuestion> from(int position, QuestionTopic topic, Solution solution) {
        Timeline timeline = new Timeline(solution);
        QuestionPicker picker = topic.picker(solution, timeline, new SplittableRandom(0));
        return Stream.iterate(picker.first(position, Trace.NONE), Optional::isPresent, asked -> picker.next(1))
                .map(asked -> new PreparedQuestion(asked.orElseThrow(), solution, timeline));
    }

    /** The question on the step that follows a position, if there is one. */
    public static Optional<PreparedQuestion> after(int position, Solution solution) {
        return Stream.of(QuestionTopic.SEARCH, QuestionTopic.VALUE)
                .filter(topic -> topic.appliesTo(solution))
                .flatMap(topic -> from(position, topic, solution).limit(1))
                .filter(first -> first.isAskedFrom(position))
                .findFirst();
    }

    /** Past the last step a picker begins again, and its question is then about an earlier one. */
    private boolean isAskedFrom(int position) {
        // A search's question stands before any dropped nodes, which may be a little before the position.
        return question.position().orElse(-1) >= position || question.step().orElse(0) > 1;
    }

    public String instruction() {
        return question.instruction();
    }

    public String facts() {
        return question.facts();
    }

    public String hint() {
        return question.hint();
    }

    public String solution() {
        return question.solution();
    }

    /** The step of the search that it belongs to. Such a question is tried until it is right. */
    public OptionalInt step() {
        return question.step();
    }

    public int answerCount() {
        return question.answers().length;
    }

    /** In an order that gives nothing away. */
    public List<Answer> answers() {
        return Arrays.stream(question.answers())
                .mapToObj(answer -> new Answer(
                        question.label(answer), question.detail(answer), question.focus(answer), reply(answer)))
                .toList();
    }

    /** By place, the reply to pointing at one that is no answer but that the search has met, such as a closed cell. */
    public Map<Integer, Reply> repliesElsewhere() {
        Map<Integer, Reply> replies = new TreeMap<>();
        question.answersByPlace().forEach((place, answer) -> {
            if (Arrays.stream(question.answers()).noneMatch(question.pointedAt(place))) {
                replies.put(place, reply(answer));
            }
        });
        return replies;
    }

    /** What to show while it is open, or once it is answered. A frame is good only until the next is made. */
    public Frame frame(boolean answered) {
        return question.adjust(timeline.frame(solution, question.position().orElse(0)), answered)
                .withPrompt(new Prompt("", !answered));
    }

    private Reply reply(int answer) {
        Question.Verdict verdict = question.judge(answer);
        String mistake = verdict.mistake()
                .map(known -> Words.uncapitalised(known.label()))
                .orElse(ScoreCard.NO_KNOWN_MISTAKE);
        return new Reply(verdict.right(), question.response(verdict), verdict.right() ? "" : mistake);
    }
}
