package searchlight.model.scene;

/**
 * A point on a scene's timeline where a press of the clicker comes to rest.
 *
 * @param step a step of the search, {@link Scene#END}, {@link #PLAN_END}, or a move of the plan from {@link #afterMove}
 * @param caption said to the class in place of the step's own sentence; may be empty
 * @param question whether the web page asks the student for the next step here, before it goes on
 */
public record Stop(int step, String caption, boolean question) {
    /** The end of the whole timeline, with the plan walked. */
    public static final int PLAN_END = -2;

    public Stop(int step, String caption) {
        this(step, caption, false);
    }

    /** Moves are counted from 1. */
    public static Stop afterMove(int move, String caption) {
        return new Stop(PLAN_END - move, caption);
    }

    /**
     * The stop at a position on the timeline. The end of the search, the end of the plan and the plan's moves are
     * stored as such and not as positions, so the stop stays with them when the search gets longer or shorter.
     */
    public static Stop at(int position, int searchEnd, int end, String caption) {
        if (position == 0 || position < searchEnd) {
            return new Stop(position, caption);
        }
        if (position == searchEnd) {
            return new Stop(Scene.END, caption);
        }
        return position == end ? new Stop(PLAN_END, caption) : afterMove(position - searchEnd, caption);
    }

    public Stop asQuestion(boolean asked) {
        return new Stop(step, caption, asked);
    }

    /** The number of its move, or 0 if it does not name one. */
    public int move() {
        return step < PLAN_END ? PLAN_END - step : 0;
    }

    public int position(int searchEnd, int end) {
        return switch (step) {
            case Scene.END -> searchEnd;
            case PLAN_END -> end;
            default -> move() > 0 ? searchEnd + Math.min(move(), end - searchEnd) : Math.min(step, end);
        };
    }
}
