package searchlight.controller.practice;

import java.util.List;
import java.util.Locale;
import java.util.random.RandomGenerator;
import searchlight.controller.playback.Timeline;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.Forecast;
import searchlight.model.run.Phase;
import searchlight.model.run.RunTrait;

/** What can be practised. */
public enum QuestionTopic {
    SEARCH("the search"),
    HARDER_SEARCH("the search, with f hidden"),
    VALUE("values"),
    ARROW("arrows");

    private final String words;

    QuestionTopic(String words) {
        this.words = words;
    }

    /** Its name in a web page's address. */
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    /** Completes "Practise ...". */
    public String words() {
        return words;
    }

    public boolean appliesTo(Solution solution) {
        List<Phase> phases = solution.phases();
        return switch (this) {
            case SEARCH ->
                phases.stream()
                        .anyMatch(phase ->
                                phase.has(RunTrait.FRONTIER) && phase.trace().stepCount() > 0);
            case HARDER_SEARCH ->
                SEARCH.appliesTo(solution)
                        && phases.stream()
                                .allMatch(phase -> phase.strategy().priority().usesCost());
            case VALUE, ARROW ->
                hasTable(solution)
                        || (solution.values() != null && solution.values().largest() > 0);
        };
    }

    /** The topic must apply to the solution, whose timeline this is. */
    QuestionPicker picker(Solution solution, Timeline timeline, RandomGenerator random) {
        if (this == SEARCH || this == HARDER_SEARCH) {
            return new NextNodePicker(solution, timeline, this == HARDER_SEARCH);
        }
        return hasTable(solution)
                ? new ForecastPicker(timeline.steps(), this == VALUE ? Forecast.Subject.VALUE : Forecast.Subject.ARROW)
                : new PlacePicker(solution, this == ARROW, random);
    }

    /** Whether the run rewrites a table, so that a value or an arrow is asked of its next step. */
    private static boolean hasTable(Solution solution) {
        return solution.run() != null && solution.scene().has(RunTrait.SUCCESSIVE_TABLES);
    }
}
