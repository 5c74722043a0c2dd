package searchlight.model.puzzle;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** The checks on starts and goals that every puzzle makes. */
public final class EndChecks {
    private EndChecks() {}

    /** The places without repeats. {@code role} is "start", "goal" or "token". */
    public static List<Integer> checked(
            String role, List<Integer> places, int most, IntPredicate isOpen, IntFunction<String> name) {
        List<Integer> distinct = List.copyOf(new LinkedHashSet<>(places));
        if (distinct.size() > most) {
            throw new InputException("This problem takes at most " + Words.count(most, role) + ", not "
                    + Words.number(distinct.size()) + ".");
        }
        for (int place : distinct) {
            if (!isOpen.test(place)) {
                throw new InputException(
                        "The " + role + " " + name.apply(place) + " is on a wall. Choose an open cell.");
            }
        }
        return distinct;
    }

    public static int[] toArray(List<Integer> places) {
        return places.stream().mapToInt(Integer::intValue).toArray();
    }
}
