package searchlight.view.export.exercise;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import searchlight.controller.solve.Solution;
import searchlight.model.exercise.ExerciseKind;
import searchlight.model.exercise.ExercisePart;
import searchlight.model.exercise.Variant;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.place.Places;
import searchlight.view.draw.Box;
import searchlight.view.draw.Palette;
import searchlight.view.export.PageFlow;
import searchlight.view.export.Worksheet;
import searchlight.view.export.WorksheetConventions;

/** One variant's questions, on one page: the problem, the rules, and lines for each part's answer. */
final class QuestionPage {
    static final double SHORT_PICTURE = 230;

    private static final double SHORTEST_PICTURE = 120;

    private static final double TALLEST_PICTURE = 330;

    private static final double PICTURE_WIDTH = 670;

    /** Pictures are drawn large and then shrunk, since type that suits a projector crowds them on a page. */
    private static final Map<ExerciseKind, Double> ENLARGEMENTS =
            Map.of(ExerciseKind.GRAPH, 1.9, ExerciseKind.GRID, 1.15, ExerciseKind.CUBE, 1.45);

    private static final double GAP = 8;

    /** About what one line holds, in handwriting. */
    private static final int CHARACTERS_A_LINE = 80;

    private final Variant variant;
    private final Solution problem;
    private final String title;
    private final int answerLines;

    /** Each rule, with the letters of the parts that it holds for. */
    private final Map<String, List<String>> rules = new LinkedHashMap<>();

    /** The room for an answer goes by {@code mostSteps}, so that it gives nothing away. */
    QuestionPage(Variant variant, Solution problem, String title, int mostSteps) {
        this.problem = problem;
        this.variant = variant;
        this.title = title;
        int characters = mostSteps * (variant.parts().get(0).path().get(0).length() + 1);
        answerLines = (characters + CHARACTERS_A_LINE - 1) / CHARACTERS_A_LINE;
        for (int index = 0; index < variant.parts().size(); index++) {
            ExercisePart part = variant.parts().get(index);
            for (String rule : WorksheetConventions.rules(part.scene(), part.strategy())) {
                rules.computeIfAbsent(rule, key -> new ArrayList<>()).add(Variant.letter(index));
            }
        }
    }

    /** The picture gets what the text leaves. Only the order is marked, so on a full page the path is not asked for. */
    void addTo(PageFlow pages) {
        for (boolean asksPath : List.of(true, false)) {
            double room = pages.roomAfter(trial -> add(trial, asksPath, 0)) - 1;
            if (room >= (asksPath ? SHORT_PICTURE : SHORTEST_PICTURE)) {
                add(pages, asksPath, Math.min(room, TALLEST_PICTURE));
                return;
            }
        }
        throw new InputException("These parts and their rules do not fit on one page. Ask for fewer parts.");
    }

    static void addPicture(PageFlow pages, Solution problem, double height) {
        double scale =
                requireNonNull(ENLARGEMENTS.get(ExerciseKind.of(problem.scene()).orElseThrow()));
        Worksheet.addPicture(
                pages, "", problem, Palette.PRINT, new Box(0, 0, PICTURE_WIDTH * scale, height * scale), height);
    }

    private void add(PageFlow pages, boolean asksPath, double pictureHeight) {
        Places places = variant.parts().get(0).scene().puzzle().places();
        pages.title(title);
        pages.blanks("Name:");
        pages.skip(GAP);
        pages.paragraph(
                "Search from " + places.placeName(places.starts().get(0)) + " to "
                        + places.placeName(places.goals().get(0))
                        + ". For each part, list the states in the order that they are taken from the frontier, from the start to the goal.");
        if (pictureHeight > 0) {
            addPicture(pages, problem, pictureHeight);
        }
        pages.skip(GAP);
        addSharedRules(pages);
        for (int index = 0; index < variant.parts().size(); index++) {
            pages.skip(GAP);
            pages.paragraph(variant.heading(index) + ".", String.join(" ", rulesOf(List.of(Variant.letter(index)))));
            for (int line = 0; line < answerLines; line++) {
                pages.blanks(line == 0 ? "Order:" : "");
            }
            if (asksPath) {
                pages.blanks("Path:", "Cost:");
            }
        }
    }

    private void addSharedRules(PageFlow pages) {
        rules.values().stream()
                .distinct()
                .filter(letters -> letters.size() > 1)
                .sorted(Comparator.comparingInt(letters -> -letters.size()))
                .forEach(letters -> pages.paragraph(
                        letters.size() == variant.parts().size()
                                ? "In every part."
                                : "In " + Words.list(letters, "and") + ".",
                        String.join(" ", rulesOf(letters))));
    }

    private List<String> rulesOf(List<String> letters) {
        return rules.keySet().stream()
                .filter(rule -> letters.equals(rules.get(rule)))
                .toList();
    }
}
