package searchlight.model.slippery;

import static java.util.Objects.requireNonNullElse;

import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import searchlight.model.grid.Direction;
import searchlight.model.grid.Grid;
import searchlight.model.problem.Cost;
import searchlight.model.trace.Trace;

/** The rules of a slippery grid, written as plainly as they can be, with nothing prepared. */
record ReferenceSweeps(SlipperyPuzzle puzzle) {
    double[] sweep(double[] old, ToDoubleFunction<Integer> backup) {
        double[] next = new double[old.length];
        puzzle.grid()
                .openCells()
                .forEach(cell -> next[cell] = payoff(cell).isEmpty()
                        ? backup.applyAsDouble(cell)
                        : puzzle.rules().paysOnEntering() ? 0 : payoff(cell).get());
        return next;
    }

    double[] best(double[] old) {
        return sweep(old, cell -> qs(old, cell).max().orElseThrow());
    }

    double[] mean(double[] old) {
        return sweep(old, cell -> qs(old, cell).average().orElseThrow());
    }

    double[] following(double[] old, SweepTable policy) {
        return sweep(old, cell -> q(old, cell, Direction.ofAction(policy.policy()[cell])));
    }

    double q(double[] old, int cell, Direction move) {
        double success = puzzle.rules().success();
        double sum = 0;
        for (Direction way : Direction.STRAIGHT) {
            if (way != move.opposite()) {
                sum += (way == move ? success : (1 - success) / 2) * worth(old, cell, way);
            }
        }
        return sum;
    }

    private DoubleStream qs(double[] old, int cell) {
        return Direction.STRAIGHT.stream().mapToDouble(move -> q(old, cell, move));
    }

    private double worth(double[] old, int cell, Direction way) {
        SlipRules rules = puzzle.rules();
        Grid grid = puzzle.grid();
        int next = grid.neighbour(cell, way);
        boolean blocked = next == Trace.NONE || !grid.canEnter(cell, next);
        int landing = blocked ? cell : next;
        double reward = requireNonNullElse(
                rules.reward(), -Cost.toDouble(puzzle.plain().rules().cost(way)) * grid.terrain(landing));
        Double crash = rules.crash();
        if (blocked && crash != null) {
            return reward + rules.discount() * crash;
        }
        return rules.paysOnEntering() && payoff(landing).isPresent()
                ? payoff(landing).get()
                : reward + rules.discount() * old[landing];
    }

    private Optional<Double> payoff(int cell) {
        return Optional.ofNullable(puzzle.exits().payoffs().get(cell))
                .or(() -> puzzle.goals().contains(cell) ? Optional.of(0.0) : Optional.empty());
    }
}
