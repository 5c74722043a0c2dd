package searchlight.format;

import java.util.List;
import java.util.Locale;
import searchlight.model.grid.Grid;
import searchlight.model.option.InputException;

/**
 * What one symbol of a map file stands for.
 *
 * @param cost of entering the cell; 1 for every role but {@link Role#COST}
 */
public record Meaning(Role role, int cost) {
    public enum Role {
        WALL,
        OPEN,
        START,
        TOKEN,
        GOAL,
        WATER,
        COST
    }

    public static final Meaning WALL = new Meaning(Role.WALL, 1);
    public static final Meaning OPEN = new Meaning(Role.OPEN, 1);
    public static final Meaning START = new Meaning(Role.START, 1);
    public static final Meaning TOKEN = new Meaning(Role.TOKEN, 1);
    public static final Meaning GOAL = new Meaning(Role.GOAL, 1);
    public static final Meaning WATER = new Meaning(Role.WATER, 1);

    /** Every meaning but the costs, in the order that a menu should list them. */
    public static final List<Meaning> PLAIN = List.of(WALL, OPEN, START, TOKEN, GOAL, WATER);

    public Meaning {
        if (cost < 1 || cost > Grid.DEAREST) {
            throw new InputException(
                    "A cell's cost is a whole number from 1 to " + Grid.DEAREST + ", not " + cost + ".");
        }
    }

    /** A cost of 1 is {@link #OPEN}. */
    public static Meaning ofCost(int cost) {
        return cost == 1 ? OPEN : new Meaning(Role.COST, cost);
    }

    /** Such as "wall" or "cost 5". */
    public String label() {
        return role == Role.COST ? "cost " + cost : role.name().toLowerCase(Locale.ROOT);
    }

    boolean isMarker() {
        return role == Role.START || role == Role.TOKEN || role == Role.GOAL;
    }

    byte content() {
        return switch (role) {
            case WALL -> Grid.WALL;
            case WATER -> Grid.WATER;
            default -> (byte) cost;
        };
    }
}
