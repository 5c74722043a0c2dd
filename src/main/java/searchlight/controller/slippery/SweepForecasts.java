package searchlight.controller.slippery;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import searchlight.controller.step.Forecast;
import searchlight.model.grid.Direction;
import searchlight.model.option.Words;
import searchlight.model.slippery.Rewards;
import searchlight.model.slippery.SlipWorld;
import searchlight.model.slippery.SweepTable;
import searchlight.model.trace.Trace;

/** Questions on what a step makes of a cell. The wrong values on offer are those that the usual mistakes give. */
record SweepForecasts(SweepStep before, SweepStep after) {
    private static final int GUESSES = 4;

    /** A smaller change does not show in three decimals. */
    private static final double LEAST_CHANGE = 0.002;

    Optional<Forecast> value(int place) {
        IntToDoubleFunction change =
                cell -> Math.abs(after.table().value(cell) - before.table().value(cell));
        Optional<Integer> asked = place != Trace.NONE
                ? askable(place)
                : cells().filter(cell -> change.applyAsDouble(cell) >= LEAST_CHANGE)
                        .boxed()
                        .max(Comparator.comparingDouble(change::applyAsDouble));
        return asked.map(cell ->
                forecast(cell, "What is the next value of " + name(cell) + "?", valueRule(), valueGuesses(cell)));
    }

    Optional<Forecast> arrow(int place) {
        SweepTable table = after.table();
        Optional<Integer> asked = place != Trace.NONE
                ? askable(place)
                : cells().filter(cell -> table.arrow(cell) != SweepTable.NO_MOVE
                                && table.arrow(cell) != before.table().arrow(cell))
                        .boxed()
                        .min(Comparator.comparingLong(cell -> world().moves()
                                .filter(move -> table.isBest(cell, move))
                                .count()));
        return asked.map(cell -> forecast(
                cell,
                "Which way will the arrow of " + name(cell) + " point next?",
                "It follows the move that is worth most by the values on show.",
                world().moves()
                        .mapToObj(move -> {
                            String word =
                                    Words.capitalised(Direction.ofAction(move).word());
                            boolean right = table.isBest(cell, move) || move == table.arrow(cell);
                            return new Forecast.Guess(
                                    word,
                                    right ? "" : word + " is worth only " + Rewards.text(table.q(cell, move)) + ".");
                        })
                        .toList()));
    }

    private Forecast forecast(int cell, String question, String rule, List<Forecast.Guess> guesses) {
        String facts = rule + " The rules: " + world().rules().summary() + ".";
        return new Forecast(cell, question, facts, guesses, new Backup(after, cell).sentence(), before, after);
    }

    private String valueRule() {
        return switch (after.sweeps().method()) {
            case VALUE_ITERATION -> "It is the worth of the cell's best move, by the values on show.";
            case POLICY_ITERATION -> "It is the worth of the cell's arrow, by the values on show.";
            case RANDOM_POLICY -> "It is the mean worth of the cell's four moves, by the values on show.";
        };
    }

    private List<Forecast.Guess> valueGuesses(int cell) {
        SweepTable table = after.table();
        double value = table.value(cell);
        int taken = new Backup(after, cell).takenMove();
        // Guesses that are close could not be told apart by someone working from rounded values.
        double gap = Math.max(LEAST_CHANGE, Math.abs(value - table.oldValue(cell)) / 3);
        SortedMap<Double, String> flaws = new TreeMap<>();
        ObjDoubleConsumer<String> offer = (flaw, guess) -> {
            if (flaws.size() < GUESSES
                    && flaws.keySet().stream().allMatch(other -> Math.abs(other - guess) > 0.51 * gap)) {
                flaws.put(guess, flaw);
            }
        };
        offer.accept("", value);
        offer.accept(
                "That is what going " + Direction.ofAction(taken).word() + " is worth if it never slips.",
                table.worth(cell, taken));
        offer.accept("That is its old value.", table.oldValue(cell));
        world().moves()
                .forEach(move -> offer.accept(
                        "That is the worth of going " + Direction.ofAction(move).word() + ".", table.q(cell, move)));
        // Wrong guesses begin above or below at random, so that the right one has no fixed place.
        int side = new SplittableRandom(cell + before.step()).nextBoolean() ? 1 : -1;
        IntStream.rangeClosed(1, GUESSES)
                .flatMap(gaps -> IntStream.of(side * gaps, -side * gaps))
                .forEach(off -> offer.accept("That is too " + (off > 0 ? "high." : "low."), value + off * gap));
        return flaws.entrySet().stream()
                .map(guess -> new Forecast.Guess(Rewards.text(guess.getKey()), guess.getValue()))
                .toList();
    }

    private Optional<Integer> askable(int cell) {
        return Optional.of(cell).filter(this::isAskable);
    }

    private IntStream cells() {
        return world().grid().openCells().filter(this::isAskable);
    }

    private boolean isAskable(int cell) {
        return world().hasMoves(cell) && Double.isFinite(after.table().value(cell));
    }

    private String name(int cell) {
        return world().grid().cellName(cell);
    }

    private SlipWorld world() {
        return after.world();
    }
}
