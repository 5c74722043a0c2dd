package searchlight.controller.program;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import searchlight.controller.marking.WrongStep;
import searchlight.format.output.ReadOutput;
import searchlight.model.answer.WrittenAnswer;
import searchlight.model.grid.MoveOrder;
import searchlight.model.grid.OnGrid;
import searchlight.model.marking.Mark;
import searchlight.model.marking.Marker;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.output.Bug;
import searchlight.model.output.Judgement;
import searchlight.model.output.Printed;
import searchlight.model.output.Routes;
import searchlight.model.output.Shows;
import searchlight.model.problem.Plan;
import searchlight.model.problem.Problem;
import searchlight.model.problem.Successors;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Scene;
import searchlight.model.search.NodeChooser;

/**
 * Judges a program's output as an answer to one scene.
 *
 * @param freeTies whether an order may break ties and order successors as it likes
 */
public record OutputJudge(Scene scene, boolean freeTies) {
    /** The keys of the settings that fix how ties fall. */
    public static final Set<String> RULES_OF_ORDER =
            Set.of(Setting.COURSE.id(), Setting.TIES.id(), Setting.DEPTH_FIRST.id(), MoveOrder.KEY);

    /** With the freedom that a scene leaves unless it names a course or departs from the usual rules of order. */
    public static OutputJudge of(Scene scene) {

        boolean hasRule = scene.optionsUnlike(Scene.of(scene.puzzle())).stream()
                .anyMatch(option -> RULES_OF_ORDER.contains(option.key()));
        return new OutputJudge(scene, !hasRule);
    }

    /**
     * Judges the reading that is right or, failing that, the likeliest.
     *
     * @throws InputException if the output is wrong as a path and right as an order, with nothing to say which it is
     */
    public Judgement judge(ReadOutput output) {
        List<Judgement> judged = new ArrayList<>();
        for (Printed reading : output.readings()) {
            Judgement judgement = judge(reading);
            if (judgement.correct()) {
                judged.forEach(earlier -> refuseDoubt(earlier, judgement));
                return judgement;
            }
            judged.add(judgement);
        }
        return judged.stream().max(Comparator.comparingInt(this::plausibility)).orElseThrow();
    }

    private static void refuseDoubt(Judgement wrong, Judgement right) {
        if (right.printed().shows() == Shows.ORDER && isWalkedToGoal(wrong)) {
            throw new InputException("It is wrong as a path, and right as an order of expansion. Say which it shows.");
        }
    }

    private static boolean isWalkedToGoal(Judgement judgement) {
        Plan walked = judgement.walked();
        return walked != null
                && judgement.printed() instanceof Printed.Steps steps
                && walked.length() + 1 >= steps.names().size()
                && walked.problem().isGoal(walked.state(walked.length()));
    }

    /** A route that can be walked is a route. Otherwise a named mistake decides, and then how a list hangs together. */
    private int plausibility(Judgement wrong) {
        if (isWalkedToGoal(wrong)) {
            return 3;
        }
        if (!wrong.mistakes().isEmpty()) {
            return 2;
        }
        return wrong.printed() instanceof Printed.Steps steps && steps.shows() == Shows.ORDER && branches(steps)
                ? 1
                : 0;
    }

    /** Whether each state follows from an earlier one, and some not from the one just before. */
    private boolean branches(Printed.Steps steps) {
        Problem problem = scene.problem();
        IntFunction<String> spelling = state -> WrittenAnswer.spelling(scene.puzzle(), problem.stateName(state));
        Map<String, Integer> met = new HashMap<>(Map.of(spelling.apply(problem.start()), problem.start()));
        Set<Integer> fromLast = Set.of(problem.start());
        boolean jumps = false;
        for (String name : steps.names()) {
            Integer state = met.get(name);
            if (state == null) {
                return jumps;
            }
            jumps |= !fromLast.contains(state);
            Successors moves = problem.successors(state);
            fromLast = IntStream.range(0, moves.size()).mapToObj(moves::state).collect(Collectors.toSet());
            fromLast.forEach(next -> met.put(spelling.apply(next), next));
        }
        return jumps;
    }

    private Judgement judge(Printed printed) {
        if (!(printed instanceof Printed.Steps steps) || steps.shows() != Shows.ORDER) {
            return Judgement.of(scene, printed);
        }
        Mark mark = mark(steps);
        List<Judgement.Diagnosis> mistakes = new ArrayList<>();
        if (!mark.correct()
                && scene.puzzle() instanceof OnGrid
                && mark(Routes.transposed(steps)).correct()) {
            mistakes.add(Bug.SWAPPED_AXES.diagnosis(Shows.ORDER));
        }
        mark.mistakes().forEach(search -> mistakes.add(Judgement.Diagnosis.of(search)));
        String finding = mark.correct()
                ? "Right: " + Words.uncapitalised(scene.settings().algorithm().label()) + " may take these "
                        + Words.count(steps.names().size(), "state") + " in this order."
                : WrongStep.at(mark.rightSteps(), mark.key(), mark.answer(), "The program");
        return new Judgement(scene, printed, mark.correct(), finding, mistakes, List.of(), null, null);
    }

    /** The order beside the right search, which follows its choices for as long as they are allowed. */
    public Mark mark(Printed.Steps order) {
        return Marker.mark(
                scene.asSearch(),
                new WrittenAnswer(scene.puzzle(), order.names()),
                freeTies ? NodeChooser.Freedom.SIBLINGS : NodeChooser.Freedom.NONE);
    }
}
