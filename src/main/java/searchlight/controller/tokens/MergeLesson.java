package searchlight.controller.tokens;

import java.util.List;
import java.util.Optional;
import searchlight.controller.playback.Frame;
import searchlight.model.option.Words;
import searchlight.model.problem.Plan;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.Journey;
import searchlight.model.sensorless.MoveList;
import searchlight.model.sensorless.SensorlessPuzzle;
import searchlight.model.sensorless.TokenAlgorithm;

/** What a maze teaches when merging the tokens first, and then walking to the goal, is longer than the shortest plan. */
public record MergeLesson(Journey merged, Journey shortest) {
    /** Empty unless the frame shows a shortest plan, and merging first takes more moves. */
    static Optional<MergeLesson> of(Frame frame, List<ComparedPlan> comparedPlans) {
        Plan plan = frame.plan();
        if (plan == null || comparedPlans.size() < 2 || !(frame.puzzle() instanceof SensorlessPuzzle puzzle)) {
            return Optional.empty();
        }
        MoveList merging = comparedPlans.get(1).moves();
        boolean teaches = plan.length() == comparedPlans.get(0).moves().size() && merging.size() > plan.length();
        return teaches
                ? Optional.of(new MergeLesson(new Journey(puzzle, merging), new Journey(puzzle, MoveList.of(plan))))
                : Optional.empty();
    }

    public String invitation() {
        return "Merging first takes " + Words.count(merged.moves().size(), "move") + ". See why";
    }

    public String explanation() {
        return "Merging first asks only how soon the tokens can meet: " + meeting(merged)
                + " The shortest plan also weighs where they meet: " + meeting(shortest);
    }

    /** The scene with merge-then-walk beside its own search. */
    public Scene compared(Scene scene) {
        return scene.comparing(List.of(scene.with(Setting.ALGORITHM, TokenAlgorithm.MERGE_THEN_WALK), scene));
    }

    /** As in "19 moves to (9,1), and 8 more to the goal, make 27." With several goals the tokens need not meet at all. */
    private static String meeting(Journey journey) {
        int all = journey.moves().size();
        if (journey.meeting().isEmpty()) {
            return "here they never do, and " + Words.count(all, "move") + " take them to different goals.";
        }
        int made = journey.meeting().getAsInt();
        String place = journey.puzzle().placeName(journey.cell(0, made));
        return made == all
                ? "they meet on the goal itself, after " + Words.count(all, "move") + "."
                : Words.count(made, "move") + " to " + place + " and " + Words.number(all - made)
                        + " more to the goal make " + Words.number(all) + ".";
    }
}
