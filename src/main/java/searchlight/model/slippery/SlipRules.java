package searchlight.model.slippery;

import java.util.List;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Choice;
import searchlight.model.option.Named;
import searchlight.model.option.Numbers;
import searchlight.model.option.Option;

/**
 * How moves slip, and what they are worth.
 *
 * @param success the chance that a move goes as meant; otherwise it goes to either side, equally
 * @param reward for every move; null where it is minus the move's cost
 * @param paysOnEntering whether an exit's payoff is the worth of the move into it, and not the exit's own value
 * @param crash what a move into a wall ends the run with; null where it only stays put
 */
public record SlipRules(
        double success,
        double discount,
        @Nullable Double reward,
        boolean paysOnEntering,
        @Nullable Double crash) {
    /** These give the ordinary value table, negated. */
    public static final SlipRules DEFAULT = new SlipRules(1, 1, null, false, null);

    static final SlipRules FROZEN_LAKE = new SlipRules(1.0 / 3, 0.99, 0.0, true, null);

    public static final String SUCCESS = "success";
    public static final String DISCOUNT = "discount";
    public static final String REWARD = "reward";
    public static final String EXIT_PAYS = "exit-pays";
    public static final String CRASH = "crash";

    private static final String MINUS_COST = "-cost";
    private static final String NO_CRASH = "none";
    private static final Choice LEAVING = new Choice("leaving", "On leaving");
    private static final Choice ENTERING = new Choice("entering", "On entering");

    /** The chance of going to one given side. */
    public double slip() {
        return (1 - success) / 2;
    }

    /** Whether a run that never ends is worth 0. */
    public boolean isWaitingFree() {
        return discount == 1 && reward != null && reward == 0;
    }

    /** The rules in a line, as in "success 0.8, discount 1, reward −0.04". */
    public String summary() {
        return "success " + Rewards.chance(success) + ", discount " + Rewards.chance(discount) + ", reward "
                + (reward == null ? "−cost" : Rewards.given(reward))
                + (crash == null ? "" : ", crash " + Rewards.given(crash));
    }

    public Option successOption() {
        return Option.typed(SUCCESS, "Chance of success", Rewards.exactShare(success), Option.Prominence.MAIN);
    }

    public List<Option> options() {
        Option.Prominence main = Option.Prominence.MAIN;
        return List.of(
                successOption(),
                Option.typed(DISCOUNT, "Discount", Rewards.exactShare(discount), main),
                Option.typed(REWARD, "Reward for a move", reward == null ? MINUS_COST : Numbers.plain(reward), main),
                Option.choice(
                        EXIT_PAYS,
                        "An exit pays",
                        paysOnEntering ? ENTERING : LEAVING,
                        List.of(LEAVING, ENTERING),
                        main),
                Option.typed(CRASH, "A crash pays", crash == null ? NO_CRASH : Numbers.plain(crash), main));
    }

    SlipRules with(String key, String text) {
        return new SlipRules(
                key.equals(SUCCESS) ? Rewards.parseShare("The chance of success", text) : success,
                key.equals(DISCOUNT) ? Rewards.parseShare("The discount", text) : discount,
                key.equals(REWARD) ? unless(MINUS_COST, "The reward", text) : reward,
                key.equals(EXIT_PAYS)
                        ? Named.parse("time to pay", List.of(LEAVING, ENTERING), text)
                                .equals(ENTERING)
                        : paysOnEntering,
                key.equals(CRASH) ? unless(NO_CRASH, "What a crash pays", text) : crash);
    }

    private static @Nullable Double unless(String unset, String what, String text) {
        return text.isBlank() || text.strip().equalsIgnoreCase(unset) ? null : Rewards.parse(what, text);
    }
}
