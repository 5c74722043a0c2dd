package searchlight.controller.tokens;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import searchlight.model.option.Words;
import searchlight.model.run.Budget;
import searchlight.model.sensorless.Merge;
import searchlight.model.sensorless.MoveList;
import searchlight.model.sensorless.SensorlessPuzzle;
import searchlight.model.sensorless.ShortestLists;

/**
 * One plan in the comparison of the shortest with merge-then-walk.
 *
 * @param merging how many of its moves come before the walk; all of them for the shortest plan
 * @param remark how many move lists are like it
 */
public record ComparedPlan(String title, MoveList moves, int merging, String remark) {
    private static final int MOST_DIGITS = 9;
    private static final String SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

    /** The shortest plan, then the merge that is taken, then the best other one. What the budget does not reach is left out. */
    public static List<ComparedPlan> of(SensorlessPuzzle puzzle, Budget budget) {
        ShortestLists shortest = ShortestLists.of(puzzle, budget).orElse(null);
        if (shortest == null) {
            return List.of();
        }
        List<ComparedPlan> comparedPlans = new ArrayList<>();
        String lists = shortest.count().equals(BigInteger.ONE)
                ? "the only list this short"
                : number(shortest.count()) + " lists are this short";
        comparedPlans.add(new ComparedPlan("Shortest plan", shortest.first(), shortest.length(), lists));
        boolean walks = !puzzle.goals().isEmpty() && puzzle.starts().size() > 1 && !puzzle.isCloud();
        List<Merge> merges = walks ? Merge.all(puzzle, budget) : List.of();
        BigInteger total = merges.stream().map(Merge::count).reduce(BigInteger.ZERO, BigInteger::add);
        merges.stream().findFirst().ifPresent(taken -> comparedPlans.add(of("Merge, then walk", taken, total, puzzle)));
        merges.stream()
                .skip(1)
                .min(Comparator.comparingInt(merge -> merge.walking().size()))
                .ifPresent(other -> comparedPlans.add(of("Another merge", other, total, puzzle)));
        return comparedPlans;
    }

    private static ComparedPlan of(String title, Merge merge, BigInteger total, SensorlessPuzzle puzzle) {
        String cell = puzzle.placeName(merge.cell());
        String remark = merge.count().equals(total)
                ? "every shortest merge ends at " + cell
                : number(merge.count()) + " of " + number(total) + " shortest merges end at " + cell;
        return new ComparedPlan(title, merge.moves(), merge.merging().size(), remark);
    }

    /** In full, or rounded as in 2.4×10³⁴. */
    static String number(BigInteger count) {
        if (count.toString().length() <= MOST_DIGITS) {
            return Words.number(count.longValueExact());
        }
        String digits =
                new BigDecimal(count).round(new MathContext(2)).toBigInteger().toString();
        StringBuilder text = new StringBuilder(digits.charAt(0) + "." + digits.charAt(1) + "×10");
        Integer.toString(digits.length() - 1).chars().forEach(digit -> text.append(SUPERSCRIPTS.charAt(digit - '0')));
        return text.toString();
    }

    /** "23", or "19 + 8 = 27". */
    public String sum() {
        int walking = moves.size() - merging;
        return (walking == 0 ? "" : Words.number(merging) + " + " + Words.number(walking) + " = ")
                + Words.number(moves.size());
    }
}
