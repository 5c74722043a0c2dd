package searchlight.view.export.lesson;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.edit.Focus;
import searchlight.controller.lesson.SolvedScene;
import searchlight.controller.playback.Frame;
import searchlight.controller.practice.PreparedQuestion;
import searchlight.controller.practice.QuestionTopic;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.Moment;
import searchlight.model.option.Words;
import searchlight.model.problem.StateDiagram;
import searchlight.model.run.RunTrait;

/** Records questions for the page, each with its pictures and the reply to every answer. A comparison asks of its first run. */
final class QuestionRecording {
    private static final int MOST_STEPS = 100;
    private static final int MOST_PLACES = 10;
    private static final int MOST_ANSWERS = 200;

    /** For each topic, as {@link ScenePack#work} counts it. Only the pictures of a very large map come near it. */
    private static final long MOST_WORK = 2_000_000;

    /**
     * @param targets what stands for it in the picture, as {@link TapTargets} numbers them
     * @param diagram the state as a small table, where a name says little
     */
    record Answer(
            String label,
            String detail,
            List<Integer> targets,
            @Nullable StateDiagram diagram,
            PreparedQuestion.Reply reply) {}

    /**
     * @param step the step of the search that it asks for, from 1. If it is 0, the question has only one try
     * @param elsewhere by place, the reply to a tap on one that is no answer
     */
    record Question(
            int step,
            String instruction,
            String facts,
            String hint,
            String solution,
            List<Answer> answers,
            Map<Integer, PreparedQuestion.Reply> elsewhere,
            SceneMarkup.View open,
            SceneMarkup.View answered) {}

    /** @param ending what is said after the last question, while {@code end} is on show */
    record Topic(String id, String label, List<Question> questions, String ending, SceneMarkup.View end) {}

    private final SolvedScene solved;
    private final Solution solution;
    private final SceneMarkup markup;
    private final ScenePack pack;
    private final SceneExport export;

    QuestionRecording(SolvedScene solved, SceneMarkup markup, ScenePack pack, SceneExport export) {
        this.pack = pack;
        this.solved = solved;
        this.markup = markup;
        this.export = export;
        solution = solved.runs().first().solution();
    }

    /** Those that the page can ask of the scene, its own task first. */
    static List<QuestionTopic> topics(SolvedScene solved) {
        Solution solution = solved.runs().first().solution();
        Stream<QuestionTopic> inOrder = solution.scene().has(RunTrait.GOAL_TEST)
                ? Stream.of(QuestionTopic.SEARCH, QuestionTopic.VALUE, QuestionTopic.ARROW)
                : Stream.of(QuestionTopic.VALUE, QuestionTopic.ARROW, QuestionTopic.SEARCH);
        return inOrder.filter(topic -> topic.appliesTo(solution)
                        && PreparedQuestion.from(0, topic, solution).findFirst().isPresent())
                .toList();
    }

    Topic topic(QuestionTopic topic) {
        boolean isSearch = topic == QuestionTopic.SEARCH;
        List<Question> questions = new ArrayList<>();
        long mostWork = pack.work() + MOST_WORK;
        SceneMarkup.View end = null;
        Iterator<PreparedQuestion> all =
                PreparedQuestion.from(0, topic, solution).iterator();
        while (all.hasNext() && end == null) {
            export.advance(0);
            PreparedQuestion next = all.next();
            boolean isFull = questions.size() == (isSearch ? MOST_STEPS : MOST_PLACES)
                    || next.answerCount() > MOST_ANSWERS
                    || pack.work() > mostWork;
            if (isFull && !questions.isEmpty()) {
                end = questions.get(questions.size() - 1).answered();
            } else {
                questions.add(record(next));
            }
        }
        String ending = "That was the last question.";
        if (isSearch && end != null) {
            String kept = "its first " + Words.count(questions.size(), "step") + ".";
            export.notice("is long, so the page asks for " + kept);
            ending = "This search is long, so the page asks only for " + kept;
        } else if (isSearch) {
            ending = "The search is over.";
            end = markup.asking(solved.frames(solved.runs().searchEnd()).get(0), List.of());
        }
        return new Topic(
                topic.id(),
                Words.capitalised(topic.words()),
                questions,
                ending,
                end == null ? questions.get(questions.size() - 1).answered() : end);
    }

    /** The question on the step after a position, unless there is none or it has too many answers to list. */
    Optional<Question> after(int position) {
        return PreparedQuestion.after(position, solution)
                .filter(question -> question.answerCount() <= MOST_ANSWERS)
                .map(this::record);
    }

    private Question record(PreparedQuestion question) {
        List<PreparedQuestion.Answer> prepared = question.answers();
        List<Integer> nodes = prepared.stream()
                .map(PreparedQuestion.Answer::focus)
                .filter(Focus::isNode)
                .map(Focus::node)
                .toList();
        Frame open = question.frame(false);
        List<Answer> answers = prepared.stream()
                .map(answer -> new Answer(
                        answer.label(),
                        answer.detail(),
                        TapTargets.of(answer.focus(), open),
                        diagram(answer.focus(), open),
                        answer.reply()))
                .toList();
        SceneMarkup.View whileOpen = markup.asking(open, nodes);
        return new Question(
                question.step().orElse(0),
                question.instruction(),
                question.facts(),
                question.hint(),
                question.solution(),
                answers,
                question.repliesElsewhere(),
                whileOpen,
                markup.asking(question.frame(true), nodes));
    }

    private static @Nullable StateDiagram diagram(Focus focus, Frame frame) {
        Moment moment = frame.moment();
        return moment == null || !focus.isNode()
                ? null
                : moment.phase()
                        .problem()
                        .diagram(moment.trace().state(focus.node()))
                        .orElse(null);
    }
}
