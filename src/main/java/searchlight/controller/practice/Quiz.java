package searchlight.controller.practice;

import com.carrotsearch.hppc.IntArrayList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.Mode;
import searchlight.controller.Workbench;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Playback;
import searchlight.controller.playback.Prompt;
import searchlight.model.option.InputException;
import searchlight.model.run.Run;
import searchlight.model.trace.Trace;

/**
 * Asks one question after another, and keeps the score. A step of a search is tried until it is right, and then the
 * search goes on. Any other question, and one that is revealed, shows its reason until the class goes on.
 */
public final class Quiz implements Mode {
    private static final int MOST_POINTED_AT = 3;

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
    private final Runnable selectionListener = this::selectionChanged;
    private final Runnable playbackListener = this::playbackChanged;
    private final @Nullable Run run;
    private Question question;
    private PlaceClicks clicks;
    private Stage stage = Stage.FRESH;
    private int position;
    private int considered = Trace.NONE;
    private String remark = "";
    private boolean steering;

    private Quiz(Workbench workbench, QuestionTopic topic, RandomGenerator random) {
        this.workbench = workbench;
        this.topic = topic;
        run = workbench.solution().run();
        picker = topic.picker(workbench.solution(), workbench.timeline(), random);
        question = picker.first(
                        workbench.playback().position(),
                        workbench.selection().selected().place())
                .orElseThrow(Quiz::nothingToAsk);
        question.position().ifPresent(workbench.playback()::seek);
        clicks = new PlaceClicks(question);
        position = workbench.playback().position();
    }

    /** Enters the mode, or throws an {@link InputException} if there is nothing to ask. */
    public static Quiz start(Workbench workbench, QuestionTopic topic, RandomGenerator random) {
        workbench.leaveMode();
        if (!topic.appliesTo(workbench.solution())) {
            throw nothingToAsk();
        }
        Quiz quiz = new Quiz(workbench, topic, random);
        workbench.selection().clear();

        workbench.enter(quiz);
        workbench.changed().fire();
        return quiz;
    }

    private static InputException nothingToAsk() {
        return new InputException("There is nothing of that kind to practise on this problem.");
    }

    public QuestionTopic topic() {
        return topic;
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

    /** The answers to offer as buttons. A frontier has its table instead, and needs them only after an unclear click. */
    public List<String> choices() {
        return Arrays.stream(offered()).mapToObj(question::label).toList();
    }

    private int[] offered() {
        if (isOver()) {
            return new int[0];
        }
        return followsSearch() ? clicks.atOnePlace() : question.answers();
    }

    /** The index among the {@link #choices} that the keys have reached or that was given, or -1. */
    public int considered() {
        return IntArrayList.from(offered()).indexOf(considered);
    }

    /** Whether one of the {@link #choices} is known to be right, which none is while the question is open. */
    public boolean isShownRight(int choice) {
        return stage == Stage.ANSWERED && question.judge(offered()[choice]).right();
    }

    @Override
    public String instruction() {
        if (isOver()) {
            return followsSearch() ? "The search is over." : "That was the last question.";
        }
        // The node that the keys have reached is named, since the picture marks it only with a thin outline.
        boolean named = followsSearch() && isOpen() && considered != Trace.NONE;
        return named ? "Press Enter to take " + question.label(considered) + "." : question.instruction() + pointedAt();
    }

    /** Names the nodes under the pointer, since a picture may have no room for their names or numbers. */
    private String pointedAt() {
        Focus hovered = workbench.selection().hovered();
        return Arrays.stream(followsSearch() && isOpen() && hovered.isPlace() ? clicks.candidates() : new int[0])
                .filter(question.pointedAt(hovered.place()))
                .limit(MOST_POINTED_AT)
                .mapToObj(question::label)
                .reduce((one, other) -> one + "; " + other)
                .map(nodes -> " Here: " + nodes + ".")
                .orElse("");
    }

    @Override
    public Frame adjust(Frame frame) {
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

    @Override
    public boolean clicked(int place) {
        if (isOver()) {
            return false;
        }
        OptionalInt meant = isOpen() ? clicks.click(place, workbench.frame()) : OptionalInt.empty();
        if (meant.isPresent()) {
            answer(meant.getAsInt());
        } else if (isOpen() && !clicks.request().isEmpty()) {
            say(Stage.TRIED, clicks.request());
        } else if (!followsSearch()) {
            picker.about(place).ifPresent(next -> ask(next, ""));
        } else if (!isOpen()) {
            goOn();
        } else if (!wantsTyping()) {
            say(
                    Stage.TRIED,
                    workbench.frame().puzzle().places().placeName(place)
                            + " is not on the frontier, so it cannot be next. Choose again.");
        }
        return true;
    }

    @Override
    public boolean pressed(String key) {
        if (Set.of("LEFT", "PAGE_UP", "BACK_SPACE").contains(key)) {
            undo();
            return true;
        }
        if (isOver()) {
            return false;
        }
        switch (key) {
            case "UP" -> consider(-1);
            case "DOWN" -> consider(1);
            case "RIGHT", "SPACE", "PAGE_DOWN" -> goOn();
            case "H" -> {
                hint();
                return followsSearch();
            }
            case "ENTER" -> {
                return enter();
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    @Override
    public void began() {
        workbench.selection().changed().listen(selectionListener);
        workbench.playback().changed().listen(playbackListener);
    }

    @Override
    public void ended() {
        workbench.selection().changed().forget(selectionListener);
        workbench.playback().changed().forget(playbackListener);
        workbench.selection().hover(Focus.NONE);
    }

    /** Answers with one of the {@link #choices}. */
    public void choose(int choice) {
        answer(offered()[choice]);
    }

    private void answer(int answer) {
        if (isOpen()) {
            Question.Verdict verdict = question.judge(answer);
            if (!verdict.right()) {
                wrongAnswers.add(question.focus(answer));
            }
            settle(verdict);
            considered = followsSearch() ? Trace.NONE : answer;
        }
    }

    /** Answers a question that {@link #wantsTyping}. Text that is no number is not counted as a try. */
    public void answer(String typed) {
        if (isOpen() && question instanceof PriorityQuestion asked) {
            try {
                settle(asked.judge(typed));
            } catch (InputException noNumber) {
                say(Stage.TRIED, String.valueOf(noNumber.getMessage()));
            }
        }
    }

    public void hint() {
        if (isOpen() && !question.hint().isEmpty()) {
            card.hinted(question);
            say(Stage.TRIED, "Hint: " + question.hint());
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
            considered = Trace.NONE;
            clicks = new PlaceClicks(question);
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

    private boolean enter() {
        Focus cursor = workbench.selection().hovered();
        if (!isOpen()) {
            goOn();
        } else if (considered != Trace.NONE) {
            answer(considered);
        } else if (cursor.isPlace()) {
            clicked(cursor.place());
        } else {
            return false;
        }
        return true;
    }

    private void consider(int direction) {
        IntArrayList answers = IntArrayList.from(clicks.candidates());
        if (isOpen() && !answers.isEmpty()) {
            int at = answers.indexOf(considered);
            int answer = answers.get(Math.floorMod(at < 0 ? Math.min(0, direction) : at + direction, answers.size()));
            steer(() -> workbench.selection().hover(question.focus(answer)));
            considered = answer;
            say(Stage.FRESH, "");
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
        clicks = new PlaceClicks(next);
        position = workbench.playback().position();
        considered = Trace.NONE;
        steer(workbench.selection()::clear);
        say(Stage.FRESH, opening);
    }

    private void say(Stage reached, String sentence) {
        stage = reached;
        remark = sentence;
        workbench.changed().fire();
    }

    /** A row of the table or a node of the tree is an answer too. The pointer takes over from the keys. */
    private void selectionChanged() {
        Focus selected = workbench.selection().selected();
        if (!steering && isOpen()) {
            considered = Trace.NONE;
            if (selected.isNode()) {
                question.answerFor(selected).ifPresent(this::answer);
            }
        }
    }

    /**
     * Asks about the step that the slider has moved to. The quiz ends if the run is replaced, as when an anytime search
     * finds a better plan.
     */
    private void playbackChanged() {
        Playback playback = workbench.playback();
        if (steering) {
            return;
        }
        if (!Objects.equals(run, workbench.solution().run())) {
            workbench.leaveMode();
        } else if (playback.isPlaying()) {
            playback.pause();
        } else if (picker instanceof TurnPicker turns
                && !(isOver() && playback.position() >= position)
                && (playback.position() != position || playback.partsLeft() > 0)) {
            askOrFinish(() -> turns.after(playback.position()), "");
        }
    }

    /** Moves the playback or the selection without hearing of it. */
    private void steer(Runnable action) {
        boolean was = steering;
        steering = true;
        action.run();
        steering = was;
    }
}
