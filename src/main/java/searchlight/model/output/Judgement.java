package searchlight.model.output;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import searchlight.model.marking.MistakenSearch;
import searchlight.model.option.Named;
import searchlight.model.option.Words;
import searchlight.model.problem.Plan;
import searchlight.model.scene.Scene;

/**
 * The verdict on one reading of a program's output.
 *
 * @param finding the first error in numbers, or what makes the output right
 * @param mistakes those that give the whole output, the likeliest first
 * @param faults a table's wrong cells, the most telling first
 * @param walked a route's moves up to the first that cannot be made
 * @param best the route to show beside it, where there is one
 */
public record Judgement(
        Scene scene,
        Printed printed,
        boolean correct,
        String finding,
        List<Diagnosis> mistakes,
        List<Fault> faults,
        @Nullable Plan walked,
        @Nullable Plan best) {

    /** A mistake, and the sentence that names it for this output. */
    public record Diagnosis(Named mistake, String sentence) {
        public static Diagnosis of(MistakenSearch search) {
            return new Diagnosis(search.mistake(), "This is " + search.what() + ".");
        }
    }

    public record Fault(int place, String sentence) {}

    /**
     * Judges anything but an order, which is {@code Marker}'s.
     *
     * @throws LimitException if the right answer cannot be found within the scene's time
     */
    public static Judgement of(Scene scene, Printed printed) {
        if (printed instanceof Printed.Values values) {
            return new ValueCheck(scene, values.table()).judgement();
        }
        if (printed instanceof Printed.Policy policy) {
            return new PolicyCheck(scene, policy.table()).judgement();
        }
        return new RouteCheck(scene, printed).judgement();
    }

    public Set<Integer> wrongPlaces() {
        return faults.stream().map(Fault::place).collect(Collectors.toSet());
    }

    public List<String> mistakeIds() {
        return mistakes.stream().map(named -> named.mistake().id()).toList();
    }

    /** The likeliest mistake as a sentence, and then the names of any others; or nothing. */
    public String diagnosis() {
        List<String> others = mistakeIds().stream().skip(1).toList();
        String also = others.isEmpty() ? "" : " The same comes of " + Words.list(others, "or") + ".";
        return mistakes.isEmpty() ? "" : mistakes.get(0).sentence() + also;
    }

    public String explanation() {
        return (finding + " " + diagnosis()).strip();
    }

    /** With the mistakes in another order, or fewer of them. */
    public Judgement withMistakes(List<Diagnosis> others) {
        return new Judgement(scene, printed, correct, finding, others, faults, walked, best);
    }
}
