package searchlight.format.reader;

import java.util.List;
import java.util.Locale;
import searchlight.model.grid.Grid;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/**
 * What one symbol of a map file stands for.
 *
 * @param cost of entering the cell; 1 for every role but {@link Role#COST}
 */
public record SymbolMeaning(Role role, int cost) {
    public enum Role {
        WALL,
        OPEN,
        START,
        TOKEN,
        GOAL,
        WATER,
        COST
    }

    public static final SymbolMeaning WALL = new SymbolMeaning(Role.WALL, 1);
    public static final SymbolMeaning OPEN = new SymbolMeaning(Role.OPEN, 1);
    public static final SymbolMeaning START = new SymbolMeaning(Role.START, 1);
    public static final SymbolMeaning TOKEN = new SymbolMeaning(Role.TOKEN, 1);
    public static final SymbolMeaning GOAL = new SymbolMeaning(Role.GOAL, 1);
    public static final SymbolMeaning WATER = new SymbolMeaning(Role.WATER, 1);

    /** Every meaning but the costs, in the order that a menu should list them. */
    public static final List<SymbolMeaning> PLAIN = List.of(WALL, OPEN, START, TOKEN, GOAL, WATER);

    public SymbolMeaning {
        if (cost < 1 || cost > Grid.DEAREST) {
            throw new InputException(
                    "A cell's cost is a whole number from 1 to " + Grid.DEAREST + ", not " + cost + ".");
        }
    }

    /** A cost of 1 is {@link #OPEN}. */
    public static SymbolMeaning ofCost(int cost) {
        return cost == 1 ? OPEN : new SymbolMeaning(Role.COST, cost);
    }

    /** Reads a meaning as {@code --symbol} takes it: a role such as "wall", or a cost. */
    public static SymbolMeaning parse(String text) {
        return text.matches("\\d{1,4}")
                ? ofCost(Integer.parseInt(text))
                : PLAIN.stream()
                        .filter(meaning -> meaning.id().equalsIgnoreCase(text))
                        .findFirst()
                        .orElseThrow(() -> new InputException(
                                "A symbol means wall, open, start, token, goal, water or a cost, not "
                                        + Words.quote(text) + "."));
    }

    /** The text that {@link #parse} reads. */
    public String id() {
        return role == Role.COST ? Integer.toString(cost) : label();
    }

    /** Such as "wall" or "cost 5". */
    public String label() {
        return role == Role.COST ? "cost " + cost : role.name().toLowerCase(Locale.ROOT);
    }

    public boolean isMarker() {
        return role == Role.START || role == Role.TOKEN || role == Role.GOAL;
    }

    public byte content() {
        return switch (role) {
            case WALL -> Grid.WALL;
            case WATER -> Grid.WATER;
            default -> (byte) cost;
        };
    }
}
