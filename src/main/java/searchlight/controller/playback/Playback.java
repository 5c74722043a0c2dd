package searchlight.controller.playback;

import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import searchlight.controller.support.Signal;

/**
 * A position on a timeline, and how it moves. It is told the time and never reads a clock. At speed 1 a short search
 * goes slowly enough to follow, and a long one takes about {@value #SEARCH_SECONDS} seconds.
 */
public final class Playback {
    public static final double SLOWEST = 1.0 / 16;
    public static final double FASTEST = 16;

    private static final int SEARCH_SECONDS = 12;
    private static final double LEAST_STEPS_A_SECOND = 2.5;
    private static final double FINE_STEPS_A_SECOND = 1.25;
    private static final double REST_BEFORE_PLAN_SECONDS = 0.8;
    private static final double GLIDE_SECONDS = 0.25;
    private static final double LEAST_STEPS_A_SECOND_TO_A_STOP = 4;
    private static final double SEARCH_SECONDS_TO_A_STOP = 2.5;
    private static final double PLAN_SECONDS_TO_A_STOP = 7;

    /** A part of the timeline that is being played, with a rest at its end. */
    private record Stretch(int from, int to) {}

    private final Signal changed = new Signal();
    private IntUnaryOperator partsAt = any -> 0;
    private int searchEnd;
    private int end;
    private int position;
    private int partsLeft;
    private boolean fine;
    /** Where the picture is: behind or ahead of the position while a move glides. */
    private double shown;

    private @Nullable Stretch stretch;
    private double rest;
    private double speed = 1;
    private boolean playing;
    private boolean glides = true;
    private boolean replaysSearch;
    private boolean previewing;

    public Signal changed() {
        return changed;
    }

    /** Starts afresh on another timeline. */
    public void load(int newSearchEnd, int newEnd, int at) {
        searchEnd = newSearchEnd;
        end = newEnd;
        seek(at);
        replaysSearch = position == searchEnd;
    }

    /** Marks the answer on show as a preview, such as the path that follows a dragged goal: the next step begins the search. */
    public void preview() {
        previewing = position == searchEnd && searchEnd > 0;
        changed.fire();
    }

    public boolean isPreviewing() {
        return previewing;
    }

    public int position() {
        return position;
    }

    /** How many fine steps short of the position the picture is. */
    public int partsLeft() {
        return partsLeft;
    }

    /** Says how many fine steps lead up to each position. */
    public void setParts(IntUnaryOperator partsByPosition) {
        partsAt = partsByPosition;
    }

    public boolean isFine() {
        return fine;
    }

    /** With fine steps, stepping and playing stop at each part of a step before the step as a whole. */
    public void setFine(boolean on) {
        fine = on;
        seek(position);
    }

    public double shownPosition() {
        return glides && shown > searchEnd ? shown : position;
    }

    public int searchEnd() {
        return searchEnd;
    }

    public int end() {
        return end;
    }

    public boolean isPlaying() {
        return playing;
    }

    /** Whether {@link #advance} has anything to do. */
    public boolean isMoving() {
        return playing || shown != position;
    }

    public double speed() {
        return speed;
    }

    public void setSpeed(double factor) {
        speed = Math.max(SLOWEST, Math.min(FASTEST, factor));
        changed.fire();
    }

    /** With gliding off, tokens jump from move to move. */
    public void setGlides(boolean on) {
        glides = on;
    }

    /** From the end, and from an answer that has just appeared, this plays the search from its beginning. */
    public void play() {
        if ((position == end && partsLeft == 0) || replaysSearch) {
            seek(0);
        }
        shown = position;
        playing = end > 0;
        changed.fire();
    }

    /** Plays up to a position in a few seconds at most, and rests there. A stretch still being played is finished first. */
    public void playTo(int target) {
        seek(glides && target > destination() ? destination() : target);
        if (position < Math.min(end, target)) {
            stretch = new Stretch(position, Math.min(end, target));
            playing = true;
            changed.fire();
        }
    }

    /** Where {@link #playTo} will come to rest, or else the position. */
    public int destination() {
        return stretch == null ? position : stretch.to();
    }

    public void pause() {
        stretch = null;
        playing = false;
        rest = 0;
        if (shown <= searchEnd) {
            shown = position;
        }
        changed.fire();
    }

    public void playOrPause() {
        if (playing) {
            pause();
        } else {
            play();
        }
    }

    public void seek(int target) {
        position = Math.max(0, Math.min(end, target));
        partsLeft = 0;
        shown = position;
        replaysSearch = false;
        previewing = false;
        pause();
    }

    /** One step forward (1) or back (-1). A move of the plan glides there. */
    public void step(int direction) {
        if (previewing && direction > 0) {
            seek(0);
        }
        if (fine && stepFinely(direction)) {
            pause();
            return;
        }
        int from = position;
        seek(from + direction);
        if (glides && Math.min(from, position) >= searchEnd) {
            shown = from;
        }
    }

    /** Says whether there was a fine step to make. A step back to an earlier position is a plain one. */
    private boolean stepFinely(int direction) {
        if (direction > 0 && partsLeft == 0 && position < searchEnd) {
            shown = ++position;
            partsLeft = partsAt.applyAsInt(position);
        } else if (direction > 0 ? partsLeft > 0 : partsLeft < partsAt.applyAsInt(position)) {
            partsLeft -= direction;
        } else {
            return false;
        }
        replaysSearch = false;
        previewing = false;
        return true;
    }

    /** Back to the start of the plan, and from there to the start of the search. */
    public void jumpBack() {
        seek(position > searchEnd ? searchEnd : 0);
    }

    /** On to the end of the search, and from there to the end of the plan. */
    public void jumpOn() {
        seek(position < searchEnd || partsLeft > 0 ? searchEnd : end);
    }

    /** Lets this much time pass. */
    public void advance(double seconds) {
        if (!isMoving()) {
            return;
        }
        if (stretch != null) {
            advanceAlong(stretch, seconds * speed);
        } else if (!playing) {
            double stride = seconds / GLIDE_SECONDS;
            shown = shown < position ? Math.min(position, shown + stride) : Math.max(position, shown - stride);
        } else if (rest > 0) {
            rest -= seconds * speed;
        } else if (fine && stepFinely(1)) {
            rest = 1 / FINE_STEPS_A_SECOND;
        } else if (shown < searchEnd) {
            shown = Math.min(searchEnd, shown + seconds * rate(searchEnd));
            position = (int) shown;
            rest = position == searchEnd ? REST_BEFORE_PLAN_SECONDS : 0;
        } else {
            shown = Math.min(end, shown + seconds * rate(end - searchEnd));
            position = (int) Math.ceil(shown);
        }
        playing &= shown < end || partsLeft > 0;
        changed.fire();
    }

    private void advanceAlong(Stretch along, double seconds) {
        boolean searching = shown < searchEnd;
        int from = searching ? along.from() : Math.max(along.from(), searchEnd);
        int to = searching ? Math.min(along.to(), searchEnd) : along.to();
        double rate = (to - from) / (searching ? SEARCH_SECONDS_TO_A_STOP : PLAN_SECONDS_TO_A_STOP);
        shown = Math.min(to, shown + seconds * Math.max(LEAST_STEPS_A_SECOND_TO_A_STOP, rate));
        position = (int) Math.ceil(shown);
        if (shown == along.to()) {
            pause();
        }
    }

    private double rate(int steps) {
        return speed * Math.max(LEAST_STEPS_A_SECOND, (double) steps / SEARCH_SECONDS);
    }
}
