package searchlight.view.export.exercise;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.Solution;
import searchlight.model.exercise.ExerciseKind;
import searchlight.model.exercise.ExercisePart;
import searchlight.model.exercise.Student;
import searchlight.model.exercise.Variant;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.problem.Places;
import searchlight.view.draw.Box;
import searchlight.view.draw.Palette;
import searchlight.view.export.PageFlow;
import searchlight.view.export.Worksheet;
import searchlight.view.export.WorksheetConventions;

/** One variant's questions, on one page: the problem, the rules, and lines for each part's answer. */
final class QuestionPage {
    static final double SHORT_PICTURE = 230;

    private static final double SHORTEST_PICTURE = 120;

    private static final double SHORTEST_PICTURE_WITH_PATHS = 160;
    private static final double SHORTEST_WORKING = 70;
    private static final String WORKING = "Working. You may use the back too.";

    /** How one line is parted between an order, a path and a cost, where the names of states are single letters. */
    private static final List<Double> SHARES = List.of(0.5, 0.36, 0.14);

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

    /** Whether the page has room to ask for paths and costs as well as orders. */
    boolean hasRoomForPaths(PageFlow pages, Student student) {
        return room(pages, student, true) >= SHORTEST_PICTURE_WITH_PATHS;
    }

    /** The picture and the room for working share what the text leaves. A student with no label writes their own name. */
    void addTo(PageFlow pages, Student student, boolean asksPath) {
        double room = room(pages, student, asksPath);
        if (room < SHORTEST_PICTURE) {
            throw new InputException("These parts and their rules do not fit on one page. Ask for fewer parts.");
        }
        double pictureHeight =
                room < SHORT_PICTURE + SHORTEST_WORKING ? Math.min(room, TALLEST_PICTURE) : SHORT_PICTURE;
        add(pages, student, asksPath, pictureHeight);
        if (room - pictureHeight >= SHORTEST_WORKING) {
            pages.skip(2 * GAP);
            pages.row(room - pictureHeight - 2 * GAP, List.of(PageFlow.frame(WORKING)));
        }
    }

    private double room(PageFlow pages, Student student, boolean asksPath) {
        return pages.roomAfter(trial -> add(trial, student, asksPath, 0)) - 1;
    }

    static void addPicture(PageFlow pages, Solution problem, double height) {
        Worksheet.addPicture(pages, "", problem, Palette.PRINT, drawingRoom(problem, height), height);
    }

    private static Box drawingRoom(Solution problem, double height) {
        double scale = requireNonNull(ENLARGEMENTS.get(kindOf(problem)));
        return new Box(0, 0, PICTURE_WIDTH * scale, height * scale);
    }

    private static ExerciseKind kindOf(Solution problem) {
        return ExerciseKind.of(problem.scene()).orElseThrow();
    }

    private void add(PageFlow pages, Student student, boolean asksPath, double pictureHeight) {
        Places places = variant.parts().get(0).scene().puzzle().places();
        pages.title(title);
        if (student.label().isEmpty()) {
            pages.blanks("Name:");
        } else {
            pages.paragraph("Name:", student.fullLabel());
        }
        pages.skip(GAP);
        pages.paragraph("Search from " + places.placeName(places.starts().get(0)) + " to "
                + places.placeName(places.goals().get(0))
                + ". For each part, list the states in the order that they are taken from the frontier, from the start to the goal."
                + (asksPath ? " Then give the path that is found, and its cost." : ""));
        if (pictureHeight > 0 && kindOf(problem) == ExerciseKind.GRID) {
            // A grid is narrow, which leaves room beside it.
            pages.row(
                    pictureHeight,
                    List.of(
                            pages.picture(
                                    "", Frame.opening(problem), Palette.PRINT, drawingRoom(problem, pictureHeight)),
                            PageFlow.frame(WORKING)));
        } else if (pictureHeight > 0) {
            addPicture(pages, problem, pictureHeight);
        }
        pages.skip(GAP);
        addSharedRules(pages);
        for (int index = 0; index < variant.parts().size(); index++) {
            pages.skip(GAP);
            pages.paragraph(variant.heading(index) + ".", String.join(" ", rulesOf(List.of(Variant.letter(index)))));
            addBlanks(pages, asksPath);
        }
    }

    private void addBlanks(PageFlow pages, boolean asksPath) {
        if (asksPath && answerLines == 1) {
            pages.blanks(List.of("Order:", "Path:", "Cost:"), SHARES);
            return;
        }
        for (int line = 0; line < answerLines; line++) {
            pages.blanks(line == 0 ? "Order:" : "");
        }
        if (asksPath) {
            pages.blanks("Path:", "Cost:");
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
