package searchlight.model.scene;

/**
 * A point on a scene's timeline where a press of the clicker comes to rest.
 *
 * @param step a position, {@link Scene#END} or {@link #PLAN_END}
 * @param caption said to the class in place of the step's own sentence; may be empty
 */
public record Stop(int step, String caption) {
    /** The end of the whole timeline, with the plan walked. */
    public static final int PLAN_END = -2;

    /** The two ends are kept by name, so that a stop there stays there when the search grows or shrinks. */
    public static Stop at(int position, int searchEnd, int end, String caption) {
        if (position > 0 && position == searchEnd) {
            return new Stop(Scene.END, caption);
        }
        return new Stop(position > 0 && position == end ? PLAN_END : position, caption);
    }

    public int position(int searchEnd, int end) {
        return switch (step) {
            case Scene.END -> searchEnd;
            case PLAN_END -> end;
            default -> Math.min(step, end);
        };
    }
}
