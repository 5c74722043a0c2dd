package searchlight.controller.practice;

import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.model.option.Words;
import searchlight.model.problem.RouteProblem;
import searchlight.model.search.ValueTable;

/** Asks which way a place's arrow points. Any move that begins a cheapest path is right. */
final class ArrowQuestion extends PlaceQuestion {
    ArrowQuestion(RouteProblem problem, ValueTable values, int place) {
        super(problem, values, place);
    }

    @Override
    boolean showsValues() {
        return true;
    }

    @Override
    public String instruction() {
        return "Where does the arrow of " + name() + " lead?";
    }

    @Override
    public String facts() {
        return "The arrow of " + name() + " is the move with the least cost + value of where it leads.";
    }

    @Override
    public String guidance(Frame frame) {
        return "Click there, or use Up, Down and Enter.";
    }

    @Override
    public int[] answers() {
        return IntStream.range(0, moves.size()).toArray();
    }

    @Override
    public String label(int move) {
        return problem.stateName(moves.state(move));
    }

    @Override
    public Focus focus(int move) {
        return Focus.onPlace(moves.state(move));
    }

    @Override
    public IntPredicate pointedAt(int other) {
        return move -> moves.state(move) == other && move == moves.cheapestTo(other);
    }

    @Override
    public Verdict judge(int move) {
        if (move == bestMove()) {
            return new Verdict(true, solution());
        }
        String own = Words.capitalised(working(move));
        return isBest(move)
                ? new Verdict(
                        true,
                        own + ". That ties with " + moveName(bestMove())
                                + ", which gets the arrow by coming first in move order.")
                : new Verdict(false, own + ", but " + working(bestMove()) + ".");
    }

    @Override
    public String solution() {
        int ties = values.bestMoves(place).size() - 1;
        return Words.capitalised(working(bestMove())) + ", the least."
                + (ties == 0
                        ? ""
                        : " It ties with " + Words.count(ties, "other move") + ", and comes first in move order.");
    }
}
