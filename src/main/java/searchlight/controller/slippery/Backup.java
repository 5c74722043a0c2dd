package searchlight.controller.slippery;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.OptionalInt;
import searchlight.model.grid.Direction;
import searchlight.model.option.Words;
import searchlight.model.slippery.Rewards;
import searchlight.model.slippery.SlipMethod;
import searchlight.model.slippery.SlipWorld;
import searchlight.model.slippery.SweepTable;

/** How a step made one cell's value or chose its arrow, written out in numbers. */
public record Backup(SweepStep step, int cell) {
    /**
     * One way that a move can go.
     *
     * @param sum as in "0.8 × (−0.04 + 0.918)"
     * @param landing as in "(0,2)", "bump" or "crash"
     */
    public record Outcome(String sum, String landing) {}

    /** A move with its Q-value. {@code mark} is "best", "tied" or "arrow", and empty for most. */
    public record Move(String name, String worth, String mark, boolean isTaken, List<Outcome> outcomes) {}

    /** As in "(1,2) is worth 0.66". */
    public String heading() {
        return world().grid().isOpen(cell)
                ? name() + " is worth " + Rewards.text(table().value(cell))
                : name() + " is a wall";
    }

    /** How to read the moves, or why there are none. */
    public String rule() {
        if (!world().grid().isOpen(cell)) {
            return world().rules().crash() == null
                    ? "A move into it lands where it began."
                    : "A move into it is a crash, which ends the run.";
        }
        if (step.step() == 0) {
            return "Every value begins at 0. Step forward to see its first backup.";
        }
        if (world().isExit(cell)) {
            return "An exit ends the run. It pays " + Rewards.signed(world().payoff(cell))
                    + (world().rules().paysOnEntering()
                            ? " to the move that enters it, so its own value is 0."
                            : " on leaving, so that is its value.");
        }
        if (Double.isInfinite(table().value(cell))) {
            return "Its value grows without end. Step back to see how.";
        }
        if (step.sweeps().isImprovement(step.step())) {
            return "That was with its old arrow. The value stays for now, and the arrow takes the best move.";
        }
        String taken = isRandom()
                ? "The mean of the four moves."
                : step.sweeps().isEvaluation(step.step()) ? "The worth of its arrow." : "The best move wins.";
        return taken + " Each adds up chance × (reward + " + (world().rules().discount() == 1 ? "" : "discount × ")
                + "old value).";
    }

    /** In move order; none where the cell has no backup. */
    public List<Move> moves() {
        if (!hasMoves()) {
            return List.of();
        }
        return world().moves()
                .mapToObj(move -> new Move(
                        Words.capitalised(word(move)),
                        q(move),
                        mark(move),
                        !isRandom() && move == table().arrow(cell),
                        world().ways(move)
                                .mapToObj(way -> new Outcome(term(move, way), landing(way)))
                                .toList()))
                .toList();
    }

    /** The backup in a line or two. The cell must have moves, and the step must be past 0. */
    public String sentence() {
        if (step.sweeps().isImprovement(step.step())) {
            int old = table().earlierArrow(cell);
            int arrow = table().arrow(cell);
            return old == arrow
                    ? "At " + name() + " no move beats " + word(arrow) + ", worth " + q(arrow) + ", so its arrow stays."
                    : "At " + name() + ", " + word(arrow) + " is worth " + q(arrow) + " and " + word(old) + " only "
                            + q(old) + ".";
        }
        String result = " = " + Rewards.text(table().value(cell)) + ".";
        if (isRandom()) {
            return name() + " takes the mean of its moves: ("
                    + world().moves().mapToObj(this::q).collect(joining(" + ")).replace("+ −", "− ") + ") / 4" + result;
        }
        int move = takenMove();
        String which = step.sweeps().isEvaluation(step.step())
                ? " follows its arrow " + word(move)
                : table().arrow(cell) == SweepTable.NO_MOVE
                        ? " has four moves that tie, such as " + word(move)
                        : " does best to go " + word(move);
        return name() + which + ": "
                + world().ways(move).mapToObj(way -> term(move, way)).collect(joining(" + ")) + result;
    }

    /** The move whose outcomes make the cell's value, where one move's do. */
    public OptionalInt decidingMove() {
        return hasMoves() && !isRandom() && table().arrow(cell) != SweepTable.NO_MOVE
                ? OptionalInt.of(table().arrow(cell))
                : OptionalInt.empty();
    }

    private boolean hasMoves() {
        return world().hasMoves(cell) && step.step() > 0 && Double.isFinite(table().value(cell));
    }

    /** The cell's arrow, or the first move where all four tie. */
    public int takenMove() {
        int arrow = table().arrow(cell);
        return arrow == SweepTable.NO_MOVE ? world().moves().findFirst().orElseThrow() : arrow;
    }

    private String mark(int move) {
        boolean best = table().isBest(cell, move);
        if (step.sweeps().isEvaluation(step.step())) {
            return move == table().arrow(cell) ? "arrow" : "";
        }
        if (move == table().arrow(cell)) {
            return "best";
        }
        return best ? "tied" : "";
    }

    private String term(int move, int way) {
        int landing = world().landing(cell, way);
        double discount = world().rules().discount();
        String chance = Rewards.chance(world().chance(move, way)) + " × ";
        if (world().paysAlone(landing)) {
            return chance + bracketed(Rewards.given(world().payoff(landing)));
        }
        double next =
                landing == SlipWorld.CRASHED ? requireNonNull(world().rules().crash()) : table().oldValue(landing);
        String later =
                discount == 1 ? Rewards.text(next) : Rewards.chance(discount) + " × " + bracketed(Rewards.text(next));
        return chance + "(" + (Rewards.given(world().reward(cell, way)) + " + " + later).replace("+ −", "− ") + ")";
    }

    private String landing(int way) {
        int landing = world().landing(cell, way);
        return landing == SlipWorld.CRASHED
                ? "crash"
                : landing == cell ? "bump" : world().grid().cellName(landing);
    }

    private String q(int move) {
        return Rewards.text(table().q(cell, move));
    }

    private static String bracketed(String number) {
        return number.startsWith("−") ? "(" + number + ")" : number;
    }

    private static String word(int move) {
        return Direction.ofAction(move).word();
    }

    private boolean isRandom() {
        return step.sweeps().method() == SlipMethod.RANDOM_POLICY;
    }

    private String name() {
        return world().grid().cellName(cell);
    }

    private SlipWorld world() {
        return step.world();
    }

    private SweepTable table() {
        return step.table();
    }
}
