package searchlight.controller.practice;

import com.carrotsearch.hppc.IntArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.random.RandomGenerator;
import searchlight.controller.Mode;
import searchlight.controller.Workbench;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.model.option.InputException;
import searchlight.model.trace.Trace;

/** Takes over the pointer and the keys for a {@link Quiz}, and works out which answer they mean. */
public final class QuizMode implements Mode {
    private static final int MOST_POINTED_AT = 3;

    private final Workbench workbench;
    private final Quiz quiz;
    private final Runnable selectionListener = this::selectionChanged;
    private final Runnable playbackListener;
    private PlaceClicks clicks;

    /** The answer that the keys have reached, or that was given. */
    private int considered = Trace.NONE;

    private QuizMode(Workbench workbench, QuestionTopic topic, RandomGenerator random) {
        this.workbench = workbench;
        quiz = new Quiz(workbench, topic, random, this::startAfresh);
        playbackListener = quiz::playbackChanged;
        clicks = new PlaceClicks(quiz.question());
    }

    /** Enters the mode, or throws an {@link InputException} if there is nothing to ask. */
    public static QuizMode start(Workbench workbench, QuestionTopic topic, RandomGenerator random) {
        workbench.leaveMode();
        QuizMode mode = new QuizMode(workbench, topic, random);
        workbench.selection().clear();
        workbench.enter(mode);
        workbench.changed().fire();
        return mode;
    }

    public Quiz quiz() {
        return quiz;
    }

    /** The answers to offer as buttons. A frontier has its table instead, and needs them only after an unclear click. */
    public List<String> choices() {
        return Arrays.stream(offered()).mapToObj(quiz.question()::label).toList();
    }

    private int[] offered() {
        if (quiz.isOver()) {
            return new int[0];
        }
        return quiz.followsSearch() ? clicks.atOnePlace() : quiz.question().answers();
    }

    /** The index among the {@link #choices} that the keys have reached or that was given, or -1. */
    public int considered() {
        return IntArrayList.from(offered()).indexOf(considered);
    }

    /** Whether one of the {@link #choices} is known to be right, which none is while the question is open. */
    public boolean isShownRight(int choice) {
        return !quiz.isOpen() && quiz.question().judge(offered()[choice]).right();
    }

    /** Answers with one of the {@link #choices}. */
    public void choose(int choice) {
        answer(offered()[choice]);
    }

    @Override
    public String instruction() {
        if (quiz.isOver()) {
            return quiz.followsSearch() ? "The search is over." : "That was the last question.";
        }
        Question question = quiz.question();
        if (!quiz.followsSearch() || !quiz.isOpen()) {
            return question.instruction();
        }
        // The node that the keys have reached is named, since the picture marks it only with a thin outline.
        return considered == Trace.NONE
                ? question.instruction() + pointedAt()
                : "Press Enter to take " + question.label(considered) + ".";
    }

    /** Names the nodes under the pointer, since a picture may have no room for their names or numbers. */
    private String pointedAt() {
        Focus hovered = workbench.selection().hovered();
        return Arrays.stream(hovered.isPlace() ? clicks.candidates() : new int[0])
                .filter(quiz.question().pointedAt(hovered.place()))
                .limit(MOST_POINTED_AT)
                .mapToObj(quiz.question()::label)
                .reduce((one, other) -> one + "; " + other)
                .map(nodes -> " Here: " + nodes + ".")
                .orElse("");
    }

    @Override
    public Frame adjust(Frame frame) {
        return quiz.adjust(frame);
    }

    @Override
    public boolean clicked(int place) {
        if (quiz.isOver()) {
            return false;
        }
        OptionalInt meant = quiz.isOpen() ? clicks.click(place, workbench.frame()) : OptionalInt.empty();
        if (meant.isPresent()) {
            answer(meant.getAsInt());
        } else if (quiz.isOpen() && !clicks.request().isEmpty()) {
            quiz.reply(clicks.request());
        } else if (!quiz.followsSearch()) {
            quiz.askAbout(place);
        } else if (!quiz.isOpen()) {
            quiz.goOn();
        } else if (!quiz.wantsTyping()) {
            quiz.reply(workbench.frame().puzzle().places().placeName(place)
                    + " is not on the frontier, so it cannot be next. Choose again.");
        }
        return true;
    }

    @Override
    public boolean pressed(String key) {
        if (Set.of("LEFT", "PAGE_UP", "BACK_SPACE").contains(key)) {
            quiz.undo();
            return true;
        }
        if (quiz.isOver()) {
            return false;
        }
        switch (key) {
            case "UP" -> consider(-1);
            case "DOWN" -> consider(1);
            case "RIGHT", "SPACE", "PAGE_DOWN" -> quiz.goOn();
            case "H" -> {
                quiz.hint();
                return quiz.followsSearch();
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

    private void answer(int answer) {
        if (quiz.isOpen()) {
            considered = quiz.followsSearch() ? Trace.NONE : answer;
            quiz.answer(answer);
        }
    }

    private boolean enter() {
        Focus cursor = workbench.selection().hovered();
        if (!quiz.isOpen()) {
            quiz.goOn();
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
        if (quiz.isOpen() && !answers.isEmpty()) {
            int at = answers.indexOf(considered);
            int answer = answers.get(Math.floorMod(at < 0 ? Math.min(0, direction) : at + direction, answers.size()));
            quiz.steer(() -> workbench.selection().hover(quiz.question().focus(answer)));
            considered = answer;
            quiz.repeat();
        }
    }

    /** A row of the table or a node of the tree is an answer too. The pointer takes over from the keys. */
    private void selectionChanged() {
        Focus selected = workbench.selection().selected();
        if (!quiz.isSteering() && quiz.isOpen()) {
            considered = Trace.NONE;
            if (selected.isNode()) {
                quiz.question().answerFor(selected).ifPresent(this::answer);
            }
        }
    }

    private void startAfresh() {
        clicks = new PlaceClicks(quiz.question());
        considered = Trace.NONE;
    }
}
