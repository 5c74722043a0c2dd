package searchlight.controller.coursework;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import searchlight.controller.marking.Feedback;
import searchlight.model.answer.WrittenAnswer;
import searchlight.model.answer.WrittenCost;
import searchlight.model.exercise.Asked;
import searchlight.model.exercise.ExercisePart;
import searchlight.model.exercise.PartQuestion;
import searchlight.model.marking.Mark;
import searchlight.model.marking.Marker;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.LimitException;
import searchlight.model.problem.Plan;
import searchlight.model.problem.Problem;
import searchlight.model.problem.Successors;

/** Marks the order, the path and the cost of one part, and says where a wrong one follows from the one before it. */
final class PartMarker {
    private static final int DECIMALS = 6;

    private final ExercisePart key;
    private final boolean anyTie;
    private final List<String> faults = new ArrayList<>();
    private final List<String> sentences = new ArrayList<>();
    /** The plans that are right. With any tie allowed, the student's choices may lead to another than the key's. */
    private List<Plan> rightPlans;

    private @Nullable Mark order;
    private List<String> path = List.of();

    private PartMarker(ExercisePart key, boolean anyTie) {
        this.key = key;
        this.anyTie = anyTie;
        rightPlans = List.of(key.plan());
    }

    /** {@code answers} must be in the order of {@link Asked}, and not empty. */
    static PartMark mark(ExercisePart key, Map<Asked, String> answers, boolean anyTie) {
        if (answers.values().stream().allMatch(String::isEmpty)) {
            return new PartMark(
                    key.algorithm(), answers, BigDecimal.ZERO, null, List.of("no answer"), "No answer was given.");
        }
        return new PartMarker(key, anyTie).mark(answers);
    }

    /** The part's score if whatever cannot be read counts as wrong. */
    static BigDecimal scoreOfTheReadable(ExercisePart key, Map<Asked, String> answers, boolean anyTie) {
        Map<Asked, String> readable = new EnumMap<>(answers);
        readable.replaceAll((asked, text) ->
                mark(key, Map.of(asked, text), anyTie).score() == null ? "" : text);
        return requireNonNull(mark(key, readable, anyTie).score());
    }

    private PartMark mark(Map<Asked, String> answers) {
        BigDecimal points = BigDecimal.ZERO;
        int weights = 0;
        for (Map.Entry<Asked, String> answer : answers.entrySet()) {
            Asked asked = answer.getKey();
            try {
                points = points.add(score(asked, answer.getValue()).multiply(BigDecimal.valueOf(asked.weight())));
                weights += asked.weight();
            } catch (InputException | LimitException refusal) {
                return new PartMark(
                        key.algorithm(),
                        answers,
                        null,
                        order,
                        List.of("the " + asked.noun() + " cannot be read"),
                        "The " + new PartQuestion(key.algorithm(), asked).noun() + " " + Words.quote(answer.getValue())
                                + " cannot be marked. " + refusal.getMessage());
            }
        }
        return new PartMark(
                key.algorithm(),
                answers,
                points.divide(BigDecimal.valueOf(weights), DECIMALS, RoundingMode.HALF_UP)
                        .stripTrailingZeros(),
                order,
                faults,
                faults.isEmpty() ? "Right." : String.join(" ", sentences));
    }

    private BigDecimal score(Asked asked, String text) {
        if (text.isEmpty()) {
            return wrong("no " + asked.noun(), "No " + asked.noun() + " was given.");
        }
        return switch (asked) {
            case ORDER -> scoreOrder(text);
            case PATH -> scorePath(text);
            case COST -> scoreCost(text);
        };
    }

    private BigDecimal scoreOrder(String text) {
        Mark mark = Marker.mark(key.scene(), text, anyTie);
        order = mark;
        Plan followed = mark.key().plan();
        if (followed != null) {
            rightPlans = mark.correct() ? List.of(followed) : List.of(key.plan(), followed);
        }
        if (mark.correct()) {
            sentences.add("The order is right.");
        } else {
            faults.add(
                    mark.mistakes().isEmpty()
                            ? "wrong at step " + (mark.rightSteps() + 1)
                            : mark.mistakes().get(0).mistake().label());
            sentences.add(new Feedback(mark).explanation());
        }
        return mark.share();
    }

    private BigDecimal scorePath(String text) {
        path = WrittenAnswer.read(text, key.scene().puzzle()).names();
        if (rightPlans.stream().anyMatch(plan -> plan.stateNames().equals(path))) {
            return BigDecimal.ONE;
        }
        String right = "The path is " + String.join(" ", rightPlans.get(0).stateNames()) + ".";
        if (planOfOwnOrder().filter(plan -> plan.stateNames().equals(path)).isPresent()) {
            return wrong("hence the path", right + " Yours follows from your own order.");
        }
        return wrong("wrong path", right + flawOfPath());
    }

    private BigDecimal scoreCost(String text) {
        WrittenCost cost = WrittenCost.read(text).orElseThrow(() -> new InputException("It is not a number."));
        if (rightPlans.stream().anyMatch(plan -> cost.is(plan.cost()))) {
            return BigDecimal.ONE;
        }
        String right = "The cost is " + Cost.text(rightPlans.get(0).cost()) + ", not "
                + cost.number().toPlainString() + ".";
        if (planOfOwnOrder().filter(plan -> cost.is(plan.cost())).isPresent()) {
            return wrong("hence the cost", right + " Yours follows from your own order.");
        }
        int[] walked = walk();
        if (walked.length > 1
                && walked.length == path.size()
                && cost.is(Plan.through(problem(), walked).cost())) {
            return wrong("hence the cost", right + " Yours follows from your own path.");
        }
        return wrong("wrong cost", right);
    }

    private BigDecimal wrong(String fault, String sentence) {
        faults.add(fault);
        sentences.add(sentence);
        return BigDecimal.ZERO;
    }

    /** What the student's wrong order leads to. An order may leave out the goal, so it is tried with the goal too. */
    private Optional<Plan> planOfOwnOrder() {
        Mark mark = order;
        if (mark == null || mark.correct()) {
            return Optional.empty();
        }
        String withGoal = String.join("; ", mark.answer().names()) + "; "
                + key.path().get(key.path().size() - 1);
        return Optional.ofNullable(Marker.studentsRun(mark).plan())
                .or(() -> Optional.ofNullable(Marker.studentsRun(Marker.mark(key.scene(), withGoal, anyTie))
                        .plan()));
    }

    /** Why the written path is no path from the start to the goal, or nothing if it is one. */
    private String flawOfPath() {
        int[] walked = walk();
        if (walked.length == 0) {
            return " Yours does not begin at the start.";
        }
        if (walked.length < path.size()) {
            return " No move leads from " + path.get(walked.length - 1) + " to " + path.get(walked.length) + ".";
        }
        return problem().isGoal(walked[walked.length - 1]) ? "" : " Yours does not end at the goal.";
    }

    /** The states of the written path, for as long as it keeps to real moves from the start. */
    private int[] walk() {
        Problem problem = problem();
        List<Integer> states = new ArrayList<>();
        int[] next = {problem.start()};
        for (String name : path) {
            int[] named = Arrays.stream(next)
                    .filter(state -> problem.stateName(state).equals(name))
                    .toArray();
            if (named.length == 0) {
                break;
            }
            states.add(named[0]);
            Successors moves = problem.successors(named[0]);
            next = IntStream.range(0, moves.size()).map(moves::state).toArray();
        }
        return states.stream().mapToInt(Integer::intValue).toArray();
    }

    private Problem problem() {
        return key.plan().problem();
    }
}
