package searchlight.controller.slippery;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import searchlight.controller.edit.Dial;
import searchlight.model.option.Option;
import searchlight.model.slippery.Rewards;
import searchlight.model.slippery.SlipRules;
import searchlight.model.slippery.SlipperyPuzzle;

/** A rule of a slippery grid that a slider sets. */
public enum SliderRule implements Dial<SlipperyPuzzle> {
    SUCCESS(SlipRules.SUCCESS),
    DISCOUNT(SlipRules.DISCOUNT),
    /** Finest near 0, where the policy changes most often. */
    REWARD(SlipRules.REWARD);

    /** Where on its slider the reward is 0. */
    private static final double ZERO_REWARD = 0.75;

    /** The lowest reward, as a multiple of the largest payoff. */
    private static final double REWARD_REACH = 3;

    private static final int REWARD_DIGITS = 3;
    private static final int MOST_REWARD_DECIMALS = 4;

    private final String key;

    SliderRule(String key) {
        this.key = key;
    }

    public String key() {
        return key;
    }

    @Override
    public Option option(SlipperyPuzzle puzzle) {
        return puzzle.rules().options().stream()
                .filter(option -> option.key().equals(key))
                .findFirst()
                .orElseThrow();
    }

    @Override
    public double position(SlipperyPuzzle puzzle) {
        SlipRules rules = puzzle.rules();
        return switch (this) {
            case SUCCESS -> rules.success();
            case DISCOUNT -> rules.discount();
            case REWARD ->
                Math.max(
                        0,
                        Math.min(
                                1,
                                ZERO_REWARD
                                        * (1 + Math.cbrt(requireNonNullElse(rules.reward(), -1.0) / reach(puzzle)))));
        };
    }

    @Override
    public SlipperyPuzzle turned(SlipperyPuzzle puzzle, double position) {
        if (this != REWARD) {
            return puzzle.with(key, Rewards.fixed(position, 2));
        }
        BigDecimal reward =
                new BigDecimal(Math.pow(position / ZERO_REWARD - 1, 3) * reach(puzzle), new MathContext(REWARD_DIGITS));
        return puzzle.with(
                key, reward.setScale(MOST_REWARD_DECIMALS, RoundingMode.HALF_UP).toPlainString());
    }

    @Override
    public SlipperyPuzzle typed(SlipperyPuzzle puzzle, String text) {
        return puzzle.with(key, text);
    }

    private static double reach(SlipperyPuzzle puzzle) {
        double largest = puzzle.exits().payoffs().values().stream()
                .mapToDouble(Math::abs)
                .reduce(1, Math::max);
        return Math.min(Rewards.LARGEST, REWARD_REACH * largest);
    }
}
