package searchlight.controller.practice;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import searchlight.model.marking.Mistake;
import searchlight.model.option.Words;

/** How a student has done so far. Only a first answer to a question is scored, but every mistake is kept. */
final class ScoreCard {
    /** Completes "It looks as if you", for a wrong answer that no {@link Mistake} explains. */
    static final String NO_KNOWN_MISTAKE = "made a slip";

    private static final int MOST_STEPS_LISTED = 4;

    private final Set<Object> settled = new HashSet<>();
    private final Set<Object> hinted = new HashSet<>();
    private final Map<Mistake, Set<Integer>> mistakes = new EnumMap<>(Mistake.class);
    private final Set<Integer> otherSlips = new TreeSet<>();
    private int right;
    private int scored;
    private int revealed;

    void answered(Question question, Question.Verdict verdict) {
        if (settled.add(question.key())) {
            scored++;
            right += verdict.right() ? 1 : 0;
        }
        if (!verdict.right()) {
            Set<Integer> steps = verdict.mistake()
                    .map(mistake -> mistakes.computeIfAbsent(mistake, key -> new TreeSet<>()))
                    .orElse(otherSlips);
            question.step().ifPresent(steps::add);
        }
    }

    void hinted(Question question) {
        hinted.add(question.key());
    }

    void revealed(Question question) {
        revealed += settled.add(question.key()) ? 1 : 0;
    }

    String score() {
        return "Score " + right + " of " + scored;
    }

    String summary() {
        List<String> slips = new ArrayList<>();
        mistakes.forEach(
                (mistake, steps) -> slips.add(Words.uncapitalised(mistake.label()) + " (" + listed(steps) + ")"));
        if (!otherSlips.isEmpty()) {
            slips.add(NO_KNOWN_MISTAKE + " (" + listed(otherSlips) + ")");
        }
        return right + " of " + scored + " right at the first try"
                + (hinted.isEmpty() ? "" : ", with " + Words.count(hinted.size(), "hint"))
                + (revealed == 0 ? "." : ", and " + revealed + " revealed.")
                + (slips.isEmpty() ? "" : " It looks as if you " + Words.list(slips, "and") + ".");
    }

    private static String listed(Set<Integer> steps) {
        return steps.size() > MOST_STEPS_LISTED
                ? Words.count(steps.size(), "step")
                : (steps.size() == 1 ? "step " : "steps ")
                        + steps.stream().map(String::valueOf).collect(joining(", "));
    }
}
