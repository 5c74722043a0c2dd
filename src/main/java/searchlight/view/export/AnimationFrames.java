package searchlight.view.export;

import java.util.ArrayList;
import java.util.List;

/** Which moments of a run an animation shows, and for how long: the search, a pause, then the plan. */
final class AnimationFrames {
    static final int MOST_SEARCH_SHOTS = 100;
    static final int MOST_PLAN_SHOTS = 120;

    private static final int MOST_SHOTS_TO_A_MOVE = 5;
    // In hundredths of a second, as GIF counts them.
    private static final int SEARCH_TIME = 900;
    private static final int LONGEST_STEP = 60;
    private static final int MOVE_TIME = 35;
    private static final int LONGEST_PLAN = 900;
    private static final int PAUSE = 100;
    private static final int LAST_PAUSE = 250;

    record Shot(double position, int hundredths) {}

    private AnimationFrames() {}

    /** The search takes {@code steps}, and the plan ends at {@code end}. */
    static List<Shot> of(int steps, int end) {
        List<Shot> shots = new ArrayList<>();

        int searchShots = Math.min(steps, MOST_SEARCH_SHOTS - 1);
        for (int shot = 0; shot < searchShots; shot++) {
            int time = shot == 0 ? PAUSE : Math.min(LONGEST_STEP, SEARCH_TIME / searchShots);
            shots.add(new Shot(Math.floor((double) steps * shot / searchShots), time));
        }
        int moves = end - steps;
        if (moves > 0) {
            shots.add(new Shot(steps, PAUSE));
            int planShots = moves > MOST_PLAN_SHOTS
                    ? MOST_PLAN_SHOTS
                    : moves * Math.min(MOST_SHOTS_TO_A_MOVE, MOST_PLAN_SHOTS / moves);
            int time = (int) Math.min(LONGEST_PLAN, (long) moves * MOVE_TIME) / planShots;
            for (int shot = 1; shot < planShots; shot++) {
                shots.add(new Shot(steps + (double) moves * shot / planShots, time));
            }
        }
        shots.add(new Shot(end, LAST_PAUSE));
        return shots;
    }
}
