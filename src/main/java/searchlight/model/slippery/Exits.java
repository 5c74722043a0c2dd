package searchlight.model.slippery;

import static java.util.stream.Collectors.joining;

import java.util.Collections;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import searchlight.model.grid.Grid;
import searchlight.model.option.InputException;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;

/** The cells that end a run, each with its payoff. Immutable. */
public final class Exits {
    public static final Exits NONE = new Exits(new TreeMap<>());
    public static final String KEY = "exits";

    private static final String NO_EXITS = "none";

    private final SortedMap<Integer, Double> payoffs;

    private Exits(SortedMap<Integer, Double> payoffs) {
        this.payoffs = Collections.unmodifiableSortedMap(payoffs);
    }

    static Exits of(Map<Integer, Double> payoffs) {
        return new Exits(new TreeMap<>(payoffs));
    }

    /** Reads exits such as "0,3=1; 1,3=-1". Where a cell is named twice, the later one counts. */
    static Exits parse(String text, Grid grid) {
        SortedMap<Integer, Double> payoffs = new TreeMap<>();
        for (String exit : text.strip().equalsIgnoreCase(NO_EXITS) ? new String[0] : text.split(";", -1)) {
            String[] sides = exit.split("=", -1);
            if (sides.length == 2) {
                int cell = grid.parseCell(sides[0]);
                if (!grid.isOpen(cell)) {
                    throw onWall(grid, cell);
                }
                payoffs.put(cell, Rewards.parse("An exit's payoff", sides[1]));
            } else if (!exit.isBlank()) {
                throw new InputException(
                        Words.quote(exit.strip()) + " is not an exit. Write it as ROW,COL=PAYOFF, such as 0,3=1.");
            }
        }
        return new Exits(payoffs);
    }

    static InputException onWall(Grid grid, int cell) {
        return new InputException("An exit cannot be at " + grid.cellName(cell) + ", which is a wall.");
    }

    /** By cell, in reading order. */
    public SortedMap<Integer, Double> payoffs() {
        return payoffs;
    }

    String text(Grid grid) {
        return payoffs.isEmpty()
                ? NO_EXITS
                : payoffs.entrySet().stream()
                        .map(exit -> grid.row(exit.getKey()) + "," + grid.column(exit.getKey()) + "="
                                + Numbers.plain(exit.getValue()))
                        .collect(joining("; "));
    }

    /** The exits that keep their row and column on another grid, and are not walled over. */
    Exits carried(Grid from, Grid to) {
        SortedMap<Integer, Double> kept = new TreeMap<>();
        payoffs.forEach((cell, payoff) -> {
            int row = from.row(cell);
            int column = from.column(cell);
            if (to.contains(row, column) && to.isOpen(to.cell(row, column))) {
                kept.put(to.cell(row, column), payoff);
            }
        });
        return new Exits(kept);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Exits exits && payoffs.equals(exits.payoffs);
    }

    @Override
    public int hashCode() {
        return payoffs.hashCode();
    }
}
