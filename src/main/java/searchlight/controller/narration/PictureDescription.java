package searchlight.controller.narration;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.option.Words;
import searchlight.model.problem.Places;
import searchlight.model.problem.Plan;

/** What a picture shows, in a few sentences for someone who cannot see it. It never says which node is next. */
public final class PictureDescription {
    private static final int MOST_NAMES = 12;

    private PictureDescription() {}

    public static String of(Frame frame) {
        Places places = frame.puzzle().places();
        List<String> sentences = new ArrayList<>();
        sentences.add(Words.capitalised(frame.puzzle().summary()) + ".");
        sentences.add(listed(
                "Start",
                places.starts().stream()
                        .limit(MOST_NAMES)
                        .map(places::placeName)
                        .toList()));
        sentences.add(listed(
                "Goal",
                places.goals().stream().limit(MOST_NAMES).map(places::placeName).toList()));
        Plan plan = frame.plan();
        Moment moment = frame.moment();
        if (plan != null) {
            sentences.add(plan(plan));
        } else if (moment != null) {
            sentences.add(frontier(moment));
        }
        sentences.removeIf(String::isEmpty);
        return String.join(" ", sentences);
    }

    private static String plan(Plan plan) {
        return plan.length() >= MOST_NAMES
                ? "The plan has " + Words.count(plan.length(), "move") + "."
                : listed("Path", plan.stateNames());
    }

    private static String frontier(Moment moment) {
        int size = moment.cursor().frontierSize();
        return size > MOST_NAMES
                ? Words.number(size) + " nodes are waiting."
                : listed(
                        "Waiting",
                        Arrays.stream(moment.cursor().frontier())
                                .mapToObj(moment.phase()::nodeName)
                                .sorted()
                                .toList());
    }

    private static String listed(String heading, List<String> names) {
        return names.isEmpty() ? "" : heading + ": " + String.join(", ", names) + ".";
    }
}
