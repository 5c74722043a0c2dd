package searchlight.controller.practice;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.Optional;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import searchlight.controller.solve.Solution;
import searchlight.model.problem.RouteProblem;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.search.ValueTable;
import searchlight.model.trace.Trace;

/** Picks places of the value table at random, each once. They come in no order, so none is before another. */
final class PlacePicker implements QuestionPicker {
    private static final int DRAWS = 50;

    private final RouteProblem problem;
    private final ValueTable values;
    private final boolean asksArrows;
    private final RandomGenerator random;
    private final BitSet asked = new BitSet();

    PlacePicker(Solution solution, boolean asksArrows, RandomGenerator random) {
        this.asksArrows = asksArrows;
        this.random = random;
        problem = ((RoutePuzzle) solution.scene().puzzle()).problem();
        values = requireNonNull(solution.values());
    }

    @Override
    public Optional<Question> first(int position, int place) {
        return about(place).or(() -> next(1));
    }

    @Override
    public Optional<Question> next(int direction) {
        if (direction < 1) {
            return Optional.empty();
        }
        int places = problem.stateCount();
        return IntStream.concat(random.ints(DRAWS, 0, places), IntStream.range(0, places))
                .filter(place -> !asked.get(place) && suits(place) && offersAChoice(place))
                .boxed()
                .findFirst()
                .flatMap(this::about);
    }

    @Override
    public Optional<Question> about(int place) {
        if (!suits(place)) {
            return Optional.empty();
        }
        asked.set(place);
        return Optional.of(
                asksArrows ? new ArrowQuestion(problem, values, place) : new ValueQuestion(problem, values, place));
    }

    /** An arrow with only one way to point is no question. */
    private boolean offersAChoice(int place) {
        return !asksArrows || problem.successors(place).size() > 1;
    }

    private boolean suits(int place) {
        return place != Trace.NONE && values.reachesGoal(place) && values.value(place) > 0;
    }
}
