package searchlight.controller.program;

import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import searchlight.format.output.ProblemJson;
import searchlight.format.output.ReadOutput;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;
import searchlight.model.option.Numbers;
import searchlight.model.output.Judgement;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Scene;

/** Gives a program one problem at a time, and judges what it does. No problem is run twice. */
final class Examiner {
    private static final int MOST_ERROR_LINES = 12;
    private static final int LONGEST_ERROR_LINE = 300;

    private final Program program;
    private final TestRequest request;
    private final Map<Puzzle, Optional<Failure>> results = new HashMap<>();

    Examiner(Program program, TestRequest request) {
        this.program = program;
        this.request = request;
    }

    int tried() {
        return results.size();
    }

    Optional<Failure> failureOn(Puzzle puzzle) {
        return results.computeIfAbsent(puzzle, untried -> {
            try {
                return judge(Scene.of(puzzle), program.run(ProblemJson.of(puzzle)));
            } catch (IOException failure) {
                throw Tester.cannotRun(failure);
            }
        });
    }

    private Optional<Failure> judge(Scene scene, Program.Reply reply) {
        return switch (reply.ending()) {
            case ANSWERED -> judgeAnswer(scene, reply);
            case CRASHED -> broken(scene, Failure.Kind.CRASHED, reply.printed(), shortened(reply.error()));
            case ENDLESS ->
                broken(
                        scene,
                        Failure.Kind.ENDLESS,
                        "",
                        "It was stopped at the time limit of " + Numbers.plain(request.secondsForARun())
                                + " s. Look for an endless loop.");
            case FLOODED ->
                broken(
                        scene,
                        Failure.Kind.FLOODED,
                        "",
                        "It was stopped after 1 MB of output. Look for an endless loop.");
        };
    }

    /** What is returned is judged, or else what is printed. Returning nothing, and printing no answer, says that there is none. */
    private Optional<Failure> judgeAnswer(Scene scene, Program.Reply reply) {
        List<Optional<Failure>> verdicts = new ArrayList<>();
        reply.returned().forEach(part -> verdicts.add(judgeText(scene, part)));
        if (verdicts.stream().allMatch(Examiner::isUnreadable)
                && (verdicts.isEmpty() || !reply.printed().isBlank())) {
            verdicts.add(judgeText(scene, reply.printed()));
        }
        boolean isSilent = reply.returned().isEmpty() && reply.printed().isEmpty() && request.pythonFile() != null;
        if (isAtGoal(scene) && !isSilent && verdicts.stream().allMatch(Examiner::isUnreadable)) {
            // No moves are needed, and none were given.
            return Optional.empty();
        }
        boolean returnedNone = reply.returned().isEmpty()
                && request.pythonFile() != null
                && !request.task().wantsTable();
        if (returnedNone && (isUnreadable(verdicts.get(0)) || hasNoRoute(verdicts.get(0)))) {
            verdicts.add(judgeText(scene, "None"));
        }
        return verdicts.contains(Optional.<Failure>empty())
                ? Optional.empty()
                : verdicts.stream()
                        .filter(verdict -> !isUnreadable(verdict))
                        .findFirst()
                        .orElse(verdicts.get(0));
    }

    private static boolean isAtGoal(Scene scene) {
        return scene.puzzle().places().starts().equals(scene.puzzle().places().goals());
    }

    /** A search that finds nothing and returns None may still have printed the states that it looked at. */
    private static boolean hasNoRoute(Optional<Failure> verdict) {
        return verdict.map(Failure::judgement)
                .filter(judged -> judged.best() == null)
                .isPresent();
    }

    private static boolean isUnreadable(Optional<Failure> verdict) {
        return verdict.filter(failure -> failure.kind() == Failure.Kind.UNREADABLE)
                .isPresent();
    }

    private Optional<Failure> judgeText(Scene scene, String text) {
        try {
            Judgement judgement = OutputJudge.of(scene)
                    .judge(ReadOutput.read(
                            new SourceText(text), scene.puzzle(), request.task().shows()));
            return judgement.correct()
                    ? Optional.empty()
                    : Optional.of(new Failure(scene, Failure.Kind.WRONG, text, judgement, ""));
        } catch (InputException unreadable) {
            return broken(
                    scene,
                    Failure.Kind.UNREADABLE,
                    text,
                    text.isBlank() ? "It returned nothing and printed nothing." : unreadable.getMessage());
        }
    }

    private static Optional<Failure> broken(Scene scene, Failure.Kind kind, String output, String trouble) {
        return Optional.of(new Failure(scene, kind, output, null, trouble));
    }

    /** Java names an error first and Python last, so both ends of a long one are kept. */
    private static String shortened(String error) {
        List<String> lines = new ArrayList<>(error.lines()
                .map(line -> line.substring(0, Math.min(line.length(), LONGEST_ERROR_LINE))
                        .replaceAll("\\p{Cntrl}", " "))
                .toList());
        if (lines.size() > MOST_ERROR_LINES) {
            lines.subList(MOST_ERROR_LINES / 2, lines.size() - MOST_ERROR_LINES / 2)
                    .clear();
            lines.add(MOST_ERROR_LINES / 2, "...");
        }
        return String.join("\n", lines);
    }
}
