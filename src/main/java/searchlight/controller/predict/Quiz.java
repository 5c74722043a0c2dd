package searchlight.controller.predict;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import searchlight.controller.Mode;
import searchlight.controller.Workbench;
import searchlight.controller.playback.Frame;
import searchlight.controller.playback.Playback;
import searchlight.controller.playback.Prompt;
import searchlight.controller.selection.Focus;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.search.Run;
import searchlight.model.trace.Trace;

/**
 * Asks the class one question after another, and keeps the score. Each is open until it is answered or given up, then
 * shows its reason until the class goes on. Only a first answer counts.
 */
public final class Quiz implements Mode {
    private final Workbench workbench;
    private final QuestionTopic topic;
    private final QuestionPicker syllabus;
    private final Set<Object> settled = new HashSet<>();
    private final Set<Integer> clicks = new HashSet<>();
    private final Runnable selectionListener = this::selectionChanged;
    private final Runnable playbackListener = this::playbackChanged;
    private final @Nullable Run run;
    private @Nullable Question question;
    private int position;

    /** The answers that the clicks so far could mean, where one click on a place does not tell them apart. */
    private int[] narrowed = new int[0];

    private int considered = Trace.NONE;
    private String remark = "";
    private boolean answered;
    private boolean steering;
    private int right;
    private int scored;

    private Quiz(Workbench workbench, QuestionTopic topic, RandomGenerator random) {
        this.workbench = workbench;
        this.topic = topic;
        run = workbench.solution().run();
        syllabus = new QuestionPicker(workbench, topic, random);
    }

    /** Enters the mode, or throws an {@link InputException} if there is nothing to ask. */
    public static Quiz start(Workbench workbench, QuestionTopic topic, RandomGenerator random) {
        workbench.leaveMode();
        Quiz quiz = new Quiz(workbench, topic, random);
        quiz.ask(quiz.syllabus
                .first()
                .orElseThrow(
                        () -> new InputException("There is nothing to predict: this problem never offers a choice.")));
        workbench.selection().changed().listen(quiz.selectionListener);
        workbench.playback().changed().listen(quiz.playbackListener);
        workbench.enter(quiz);
        return quiz;
    }

    public QuestionTopic topic() {
        return topic;
    }

    public String score() {
        return "Score " + right + " of " + scored;
    }

    public boolean isOpen() {
        return question != null && !answered;
    }

    public boolean isOver() {
        return question == null;
    }

    /** The answers to offer as buttons. A frontier has its table instead. */
    public List<String> choices() {
        Question asked = question;
        return asked == null || topic == QuestionTopic.NEXT
                ? List.of()
                : Arrays.stream(asked.answers()).mapToObj(asked::label).toList();
    }

    /** The index among the {@link #choices} that the keys have reached or that was given, or -1. */
    public int considered() {
        return considered;
    }

    /** Whether one of the {@link #choices} is known to be right, which none is while the question is open. */
    public boolean isShownRight(int choice) {
        return question != null && answered && question.judge(choice).right();
    }

    @Override
    public String instruction() {
        if (question == null) {
            return "That was the last question.";
        }
        // With no buttons to light, a thin outline alone would show what the keys have reached.
        boolean named = topic == QuestionTopic.NEXT && !answered && considered != Trace.NONE;
        return question.instruction() + (named ? " Chosen: " + question.label(considered) + "." : "");
    }

    @Override
    public Frame adjust(Frame frame) {
        Question asked = question;
        if (asked == null) {
            return frame;
        }
        String sentence = remark.isEmpty() ? asked.facts(frame) : remark;
        return asked.adjust(frame, answered).withPrompt(new Prompt(sentence, !answered));
    }

    @Override
    public boolean clicked(int place) {
        Question asked = question;
        if (asked == null) {
            return false;
        }
        int[] meant = Arrays.stream(narrowed).filter(asked.pointedAt(place)).toArray();
        if (meant.length == 0) {
            clicks.clear();
            meant = Arrays.stream(asked.answers())
                    .filter(asked.pointedAt(place))
                    .toArray();
        }
        if (answered || meant.length == 0) {
            clickedElsewhere(place);
        } else if (meant.length == 1) {
            answer(meant[0]);
        } else {
            narrow(asked, meant, place);
        }
        workbench.changed().fire();
        return true;
    }

    @Override
    public boolean pressed(String key) {
        if (question == null) {
            return false;
        }
        switch (key) {
            case "UP" -> consider(question, -1);
            case "DOWN" -> consider(question, 1);
            case "RIGHT", "SPACE", "PAGE_DOWN" -> goOn();
            case "LEFT", "PAGE_UP" -> steer(() -> syllabus.next(-1).ifPresent(this::ask));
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
    public void ended() {
        workbench.selection().changed().forget(selectionListener);
        workbench.playback().changed().forget(playbackListener);
        workbench.selection().hover(Focus.NONE);
    }

    /** Answers with a node of the frontier, or an index among the {@link #choices}. */
    public void answer(int answer) {
        if (question == null || answered) {
            return;
        }
        Question.Verdict verdict = question.judge(answer);
        if (settled.add(question.key())) {
            scored++;
            right += verdict.right() ? 1 : 0;
        }
        considered = answer;
        close((verdict.right() ? "Right. " : "Not quite. ") + verdict.explanation());
    }

    /** Shows the answer to an open question, which then goes unscored; after that, asks the next. */
    public void goOn() {
        if (question != null && !answered) {
            settled.add(question.key());
            considered = Trace.NONE;
            close(question.solution());
        } else {
            steer(() -> syllabus.next(1).ifPresentOrElse(this::ask, this::finish));
        }
    }

    private boolean enter() {
        Focus cursor = workbench.selection().hovered();
        if (answered) {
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

    private void consider(Question asked, int direction) {
        if (!answered) {
            IntArrayList answers = IntArrayList.from(narrowed.length > 0 ? narrowed : asked.answers());
            int at = answers.indexOf(considered);
            int answer = answers.get(Math.floorMod(at < 0 ? Math.min(0, direction) : at + direction, answers.size()));
            steer(() -> workbench.selection().hover(asked.focus(answer)));
            considered = answer;
            remark = "";
        }
    }

    /** Where the places clicked are a whole state and also part of larger ones, a second click means that state. */
    private void narrow(Question asked, int[] meant, int place) {
        boolean again = !clicks.add(place);
        Frame frame = workbench.frame();
        int[] whole = Arrays.stream(meant)
                .filter(answer -> frame.places(asked.focus(answer)).length == clicks.size())
                .toArray();
        if (whole.length == meant.length || (again && whole.length > 0)) {
            answer(whole[0]);
            return;
        }
        narrowed = meant;
        considered = Trace.NONE;
        remark = Words.number(meant.length) + " waiting states include "
                + frame.puzzle().places().placeName(place)
                + ". Click another " + frame.puzzle().places().placeNoun() + " of the one that you mean"
                + (whole.length > 0 ? ", or this one again if it has no more." : ".");
    }

    private void clickedElsewhere(int place) {
        if (topic != QuestionTopic.NEXT) {
            syllabus.about(place).ifPresent(this::ask);
        } else if (answered) {
            goOn();
        } else {
            remark = workbench.solution().scene().puzzle().places().placeName(place)
                    + " is not on the frontier, so it cannot be next. Choose again.";
        }
    }

    private void ask(Question next) {
        question = next;
        position = workbench.playback().position();
        narrowed = new int[0];
        clicks.clear();
        considered = Trace.NONE;
        remark = "";
        answered = false;
        workbench.selection().clear();
        workbench.changed().fire();
    }

    private void close(String explanation) {
        remark = explanation;
        answered = true;
        workbench.changed().fire();
    }

    private void finish() {
        question = null;
        workbench.playback().seek(workbench.timeline().searchEnd());
        position = workbench.playback().position();
    }

    /** A row of the table or a node of the tree is an answer too. The pointer takes over from the keys. */
    private void selectionChanged() {
        int node = workbench.selection().selected().node();
        if (steering || question == null || answered) {
            return;
        }
        considered = Trace.NONE;
        if (topic == QuestionTopic.NEXT && Arrays.stream(question.answers()).anyMatch(waiting -> waiting == node)) {
            answer(node);
        }
    }

    /** The question follows the slider. It ends with the run, which a search that is still going may replace. */
    private void playbackChanged() {
        Playback playback = workbench.playback();
        if (steering) {
            return;
        }
        if (!Objects.equals(run, workbench.solution().run())) {
            workbench.leaveMode();
        } else if (playback.isPlaying()) {
            playback.pause();
        } else if (topic == QuestionTopic.NEXT && (playback.position() != position || playback.partsLeft() > 0)) {
            int direction = playback.position() < position || playback.partsLeft() > 0 ? -1 : 1;
            steer(() -> syllabus.stepFrom(playback.position(), direction)
                    .or(() -> syllabus.stepFrom(playback.position(), 1))
                    .ifPresentOrElse(this::ask, this::finish));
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
