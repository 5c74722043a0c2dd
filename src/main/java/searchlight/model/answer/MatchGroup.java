package searchlight.model.answer;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Named;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;
import searchlight.model.puzzle.Setting;

/**
 * The conventions under which one algorithm gives the key and ends with one path. The example cannot tell them apart.
 *
 * @param plan null where the search ends without one
 * @param courses those that fit as they are
 * @param leeways one for each rule that was tried
 */
public record MatchGroup(Candidate simplest, @Nullable Plan plan, Map<Named, Candidate> courses, List<Leeway> leeways) {
    /**
     * The values of one option that fit.
     *
     * @param fits for each value, the simplest candidate that has it
     * @param isFree whether it makes no difference: every value fits, with nothing else changed
     */
    public record Leeway(String key, String label, Map<Named, Candidate> fits, boolean isFree) {}

    /** {@code members} come simplest first. */
    static MatchGroup of(List<Candidate> members, @Nullable Plan plan) {
        Map<Named, Candidate> courses = simplestByValue(members, Setting.COURSE.id());
        List<Candidate> byRules =
                members.stream().filter(member -> !member.isCourse()).toList();
        List<Leeway> leeways = byRules.stream()
                .limit(1)
                .flatMap(first -> first.picks().stream()
                        .filter(pick -> pick.tried() > 1 && !pick.key().equals(Setting.ALGORITHM.id()))
                        .map(pick -> leeway(byRules, pick)))
                .toList();
        return new MatchGroup(members.get(0), plan, courses, leeways);
    }

    private static Leeway leeway(List<Candidate> members, OptionChoice pick) {
        Map<Named, Candidate> fits = simplestByValue(members, pick.key());
        long backgrounds = fits.values().stream()
                .map(member -> member.stated().stream()
                        .filter(other -> !other.key().equals(pick.key()))
                        .toList())
                .distinct()
                .count();
        return new Leeway(pick.key(), pick.label(), fits, fits.size() == pick.tried() && backgrounds == 1);
    }

    private static Map<Named, Candidate> simplestByValue(List<Candidate> members, String key) {
        Map<Named, Candidate> simplest = new LinkedHashMap<>();
        members.forEach(member -> member.pick(key).ifPresent(pick -> simplest.putIfAbsent(pick.value(), member)));
        return simplest;
    }

    public long cost() {
        return plan == null ? Cost.INFINITE : plan.cost();
    }

    /** The simplest, the courses, and a member for each value that makes a difference. */
    public Stream<Candidate> listed() {
        return Stream.of(
                        Stream.of(simplest),
                        courses.values().stream(),
                        leeways.stream()
                                .filter(leeway -> !leeway.isFree())
                                .flatMap(leeway -> leeway.fits().values().stream()))
                .flatMap(candidates -> candidates);
    }
}
