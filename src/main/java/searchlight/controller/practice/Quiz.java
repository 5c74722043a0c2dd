package searchlight.controller.practice;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.Workbench;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Playback;
import searchlight.controller.playback.Prompt;
import searchlight.model.option.InputException;
import searchlight.model.run.Run;

/**
 * Asks one question after another, and keeps the score. A step of a search is tried until it is right, and then the
 * search goes on. Any other question, and one that is revealed, shows its reason until the class goes on.
 * {@link QuizMode} turns clicks and keys into answers.
 */
public final class Quiz {

    private enum Stage {
        /** The remark, if any, is about the step before. */
        FRESH,
        /** The remark is about a try or a hint. */
        TRIED,
        ANSWERED,
        OVER
    }

    private final Workbench workbench;
    private final QuestionTopic topic;
    private final QuestionPicker picker;
    private final ScoreCard card = new ScoreCard();
    private final List<Focus> wrongAnswers = new ArrayList<>();
    private final Runnable startingAfresh;
    private final @Nullable Run run;
    private Question question;
    private Stage stage = Stage.FRESH;
    private int position;
    private String remark = "";
    private boolean steering;

    /** {@code startingAfresh} is run when a question is asked or revealed, so that a half-made answer can be dropped. */
    Quiz(Workbench workbench, QuestionTopic topic, RandomGenerator random, Runnable startingAfresh) {
        if (!topic.appliesTo(workbench.solution())) {
            throw nothingToAsk();
        }
        this.startingAfresh = startingAfresh;
        this.workbench = workbench;
        this.topic = topic;
        run = workbench.solution().run();
        picker = topic.picker(workbench.solution(), workbench.timeline(), random);
        question = picker.first(
                        workbench.playback().position(),
                        workbench.selection().selected().place())
                .orElseThrow(Quiz::nothingToAsk);
        question.position().ifPresent(workbench.playback()::seek);
        position = workbench.playback().position();
    }

    private static InputException nothingToAsk() {
        return new InputException("There is nothing of that kind to practise on this problem.");
    }

    public QuestionTopic topic() {
        return topic;
    }

    Question question() {
        return question;
    }

    public String score() {
        return card.score();
    }

    public boolean isOpen() {
        return stage == Stage.FRESH || stage == Stage.TRIED;
    }

    public boolean isOver() {
        return stage == Stage.OVER;
    }

    /** Whether the questions are the steps of a search, which have hints and can be undone. */
    public boolean followsSearch() {
        return question.step().isPresent();
    }

    public boolean wantsTyping() {
        return isOpen() && question instanceof PriorityQuestion;
    }

    Frame adjust(Frame frame) {
        if (isOver()) {
            return frame.withPrompt(new Prompt(card.summary(), false));
        }
        String sentence = stage == Stage.FRESH
                ? Stream.of(remark, question.facts(), question.guidance(frame))
                        .filter(part -> !part.isEmpty())
                        .collect(Collectors.joining(" "))
                : remark;
        return question.adjust(frame, !isOpen())
                .withPrompt(new Prompt(
                        sentence,
                        isOpen(),
                        isOpen() && topic == QuestionTopic.HARDER_SEARCH,
                        List.copyOf(wrongAnswers)));
    }

    void answer(int answer) {
        if (isOpen()) {
            Question.Verdict verdict = question.judge(answer);
            if (!verdict.right()) {
                wrongAnswers.add(question.focus(answer));
            }
            settle(verdict);
        }
    }

    /** Answers a question that {@link #wantsTyping}. Text that is no number is not counted as a try. */
    public void answer(String typed) {
        if (isOpen() && question instanceof PriorityQuestion asked) {
            try {
                settle(asked.judge(typed));
            } catch (InputException noNumber) {
                reply(String.valueOf(noNumber.getMessage()));
            }
        }
    }

    /** Replies to something that is not counted as a try. */
    void reply(String sentence) {
        say(Stage.TRIED, sentence);
    }

    /** Puts the open question's own sentence back in place of any reply. */
    void repeat() {
        say(Stage.FRESH, "");
    }

    /** Asks about this place, if the topic has a question there. */
    void askAbout(int place) {
        picker.about(place).ifPresent(next -> ask(next, ""));
    }

    public void hint() {
        if (isOpen() && !question.hint().isEmpty()) {
            card.hinted(question);
            reply("Hint: " + question.hint());
        }
    }

    /** Takes back the last step, or what has been done of this one. Its first answer stays on the score. */
    public void undo() {
        boolean begun = followsSearch() && (stage == Stage.ANSWERED || wantsTyping());
        steer(() -> picker.next(begun ? 0 : -1).ifPresent(earlier -> ask(earlier, "")));
    }

    /** Shows the answer to an open question, which then goes unscored; after that, asks the next. */
    public void goOn() {
        if (isOpen()) {
            card.revealed(question);
            startingAfresh.run();
            say(Stage.ANSWERED, question.solution());
        } else if (!isOver()) {
            askOrFinish(() -> picker.next(1), "");
        }
    }

    private void settle(Question.Verdict verdict) {
        card.answered(question, verdict);
        String said = question.response(verdict);
        if (!followsSearch()) {
            say(Stage.ANSWERED, said);
        } else if (verdict.right()) {
            askOrFinish(() -> question.followUp().or(() -> picker.next(1)), said);
        } else {
            // A node that stayed selected would count as an answer again whenever the pointer moved.
            steer(workbench.selection()::clear);
            say(Stage.TRIED, said);
        }
    }

    private void askOrFinish(Supplier<Optional<Question>> next, String opening) {
        steer(() -> next.get().ifPresentOrElse(asked -> ask(asked, opening), () -> {
            workbench.playback().seek(workbench.timeline().searchEnd());
            position = workbench.playback().position();
            workbench.selection().clear();
            say(Stage.OVER, "");
        }));
    }

    private void ask(Question next, String opening) {
        steer(() -> next.position().ifPresent(workbench.playback()::seek));
        question = next;
        wrongAnswers.clear();
        position = workbench.playback().position();
        startingAfresh.run();
        steer(workbench.selection()::clear);
        say(Stage.FRESH, opening);
    }

    private void say(Stage reached, String sentence) {
        stage = reached;
        remark = sentence;
        workbench.changed().fire();
    }

    /**
     * Asks about the step that the slider has moved to. The quiz ends if the run is replaced, as when an anytime search
     * finds a better plan.
     */
    void playbackChanged() {
        Playback playback = workbench.playback();
        if (steering) {
            return;
        }
        if (!Objects.equals(run, workbench.solution().run())) {
            workbench.leaveMode();
        } else if (playback.isPlaying()) {
            playback.pause();
        } else if (picker instanceof NextNodePicker nodes
                && !(isOver() && playback.position() >= position)
                && (playback.position() != position || playback.partsLeft() > 0)) {
            askOrFinish(() -> nodes.after(playback.position()), "");
        }
    }

    /** Moves the playback or the selection without hearing of it. */
    void steer(Runnable action) {
        boolean was = steering;
        steering = true;
        action.run();
        steering = was;
    }

    boolean isSteering() {
        return steering;
    }
}
