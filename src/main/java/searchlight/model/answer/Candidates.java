package searchlight.model.answer;

import static java.util.Objects.requireNonNull;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.model.grid.MoveOrder;
import searchlight.model.option.Choice;
import searchlight.model.option.Named;
import searchlight.model.option.Option;
import searchlight.model.puzzle.Course;
import searchlight.model.puzzle.Setting;
import searchlight.model.puzzle.SuccessorOrder;
import searchlight.model.scene.Scene;

/**
 * Walks through every way to search a scene: about a thousand for each order of successors, of which a graph has 2 and a
 * grid 24. The heuristic belongs to the problem, and stays.
 */
final class Candidates {
    private static final int MOST_DEPTH = 60;
    private static final int MOST_WIDTH = 12;
    private static final List<String> WEIGHTS = List.of("1.5", "2", "3");

    private static final List<Setting> RULES =
            List.of(Setting.PRUNING, Setting.DEPTH_FIRST, Setting.TIES, Setting.REOPEN, Setting.GOAL_TEST);

    private static final List<Setting> BY_COURSE =
            List.of(Setting.COURSE, Setting.ALGORITHM, Setting.WEIGHT, Setting.DEPTH, Setting.WIDTH);

    /**
     * The settings to vary, outermost first. Those whose later values can often be skipped come last, where skipping
     * saves the most runs.
     */
    private static final List<Setting> BY_RULES = List.of(
            Setting.ALGORITHM,
            Setting.WEIGHT,
            Setting.PRUNING,
            Setting.DEPTH_FIRST,
            Setting.TIES,
            Setting.REOPEN,
            Setting.DEPTH,
            Setting.WIDTH,
            Setting.GOAL_TEST);

    private record SettingValue(Setting setting, String value) {}

    private final Set<String> held;
    private final int steps;
    private final Function<Candidate, Set<Setting>> visitor;
    private final Map<SettingValue, List<OptionChoice>> picksBySetting = new HashMap<>();

    /**
     * @param held the keys of the options that must keep their values
     * @param steps the length of the order sought, past which depths and widths act alike
     * @param visitor tries a candidate, and names the settings whose later values are still worth trying
     */
    Candidates(Set<String> held, int steps, Function<Candidate, Set<Setting>> visitor) {
        this.held = held;
        this.steps = steps;
        this.visitor = visitor;
    }

    void visit(Scene scene) {
        Candidate bare = new Candidate(scene, List.of());
        SuccessorOrder.of(scene.puzzle())
                .map(order -> picks(
                                order,
                                order.choices().isEmpty() ? typed(order, MoveOrder.straightOrders()) : order.choices(),
                                false)
                        .stream()
                        .map(bare::with))
                .orElse(Stream.of(bare))
                .forEach(ordered -> vary(ordered, BY_RULES));
        boolean holdsARule = held.contains(SuccessorOrder.KEY)
                || held.contains(Setting.COURSE.id())
                || RULES.stream().map(Setting::id).anyMatch(held::contains);
        if (!holdsARule) {
            vary(bare, BY_COURSE);
        }
    }

    private Set<Setting> vary(Candidate candidate, List<Setting> settings) {
        if (settings.isEmpty()) {
            return visitor.apply(candidate);
        }
        Setting setting = settings.get(0);
        List<Setting> rest = settings.subList(1, settings.size());
        Scene scene = candidate.scene();
        if (setting != Setting.COURSE && !scene.settings().uses(setting)) {
            return vary(candidate, rest);
        }
        Option option = scene.settings().option(setting, scene.puzzle());
        Set<Setting> worthVarying = EnumSet.noneOf(Setting.class);
        for (OptionChoice pick : requireNonNull(picksBySetting.computeIfAbsent(
                new SettingValue(setting, option.value()),
                unseen -> picks(option, values(setting, option), !RULES.contains(setting))))) {
            Set<Setting> below = vary(candidate.with(pick), rest);
            worthVarying.addAll(below);
            if (!below.contains(setting) && !below.isEmpty()) {
                break;
            }
        }
        return worthVarying;
    }

    private List<Named> values(Setting setting, Option option) {
        return switch (setting) {
            case COURSE ->
                option.choices().stream()
                        .filter(course -> course != Course.NONE)
                        .toList();
            case ALGORITHM ->
                option.choices().stream()
                        .filter(Candidate.PLAINEST_FIRST::contains)
                        .toList();
            case WEIGHT -> typed(option, WEIGHTS.stream());
            case DEPTH -> typed(option, range(0, Math.min(steps, MOST_DEPTH)));
            case WIDTH -> typed(option, range(1, Math.min(steps, MOST_WIDTH)));
            default -> option.choices();
        };
    }

    private static Stream<String> range(int least, int most) {
        return IntStream.rangeClosed(least, most).mapToObj(Integer::toString);
    }

    private static List<Named> typed(Option option, Stream<String> usual) {
        return Stream.concat(usual, Stream.of(option.value()))
                .distinct()
                .<Named>map(text -> new Choice(text, text))
                .toList();
    }

    /**
     * The values to try for an option. With {@code alwaysStated}, as for an algorithm and its numbers, a match names
     * the value even where the scene already has it.
     */
    private List<OptionChoice> picks(Option option, List<Named> values, boolean alwaysStated) {
        boolean isHeld = held.contains(option.key());
        return values.stream()
                .filter(value -> !isHeld || value.id().equals(option.value()))
                .map(value -> new OptionChoice(
                        option.key(),
                        option.label(),
                        value,
                        isHeld ? 1 : values.size(),
                        alwaysStated || !value.id().equals(option.value())))
                .toList();
    }
}
