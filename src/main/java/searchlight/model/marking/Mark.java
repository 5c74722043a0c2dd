package searchlight.model.marking;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.List;
import searchlight.model.answer.WrittenAnswer;
import searchlight.model.run.Run;
import searchlight.model.scene.Scene;

/**
 * What an answer is worth.
 *
 * @param key the right run. With any tie allowed, it follows the student's choices
 * @param rightSteps how many of the key's states come before the first wrong one
 * @param mistakes one search for each mistake that gives the whole answer, the likeliest first
 */
public record Mark(
        Scene scene, WrittenAnswer answer, Run key, boolean correct, int rightSteps, List<MistakenSearch> mistakes) {
    private static final int DECIMALS = 6;

    public int steps() {
        return key.taken().length;
    }

    /** The share of the key's steps that are right. Going on past the end counts as one more step, and a wrong one. */
    public BigDecimal score() {
        return share().setScale(DECIMALS, RoundingMode.HALF_UP).stripTrailingZeros();
    }

    /** The score before it is rounded, for weighing with others. */
    public BigDecimal share() {
        int outOf = correct ? steps() : Math.max(steps(), rightSteps + 1);
        return BigDecimal.valueOf(rightSteps).divide(BigDecimal.valueOf(outOf), MathContext.DECIMAL64);
    }

    public List<String> mistakeIds() {
        return mistakes.stream().map(search -> search.mistake().id()).toList();
    }
}
