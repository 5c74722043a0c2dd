package searchlight.view.export.lesson;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import searchlight.controller.compare.RunResult;
import searchlight.controller.compare.RunTotals;
import searchlight.controller.compare.SideBySide;
import searchlight.controller.inspect.FrontierTable;
import searchlight.controller.inspect.SelectionDetails;
import searchlight.controller.inspect.StateHistory;
import searchlight.controller.lesson.SolvedScene;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.controller.step.RunStep;
import searchlight.model.check.HeuristicOnPuzzle;
import searchlight.model.check.HeuristicSurvey;
import searchlight.model.check.HeuristicVerdict;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.problem.LimitException;
import searchlight.model.problem.Plan;
import searchlight.model.run.Budget;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.MoveList;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Viewport;
import searchlight.view.export.TextBlock.Look;
import searchlight.view.export.TextBlock.Row;
import searchlight.view.picture.FramedPicture;
import searchlight.view.picture.catalog.Pictures;

/** The list of side panels that can be exported, by the name that a scene keeps. */
final class ExportedPanels {
    private static final ExportedPanel CLOSED = (frame, mostRows) -> List.of();

    private ExportedPanels() {}

    /** The scene's panel, followed by what there is to say of its selection. */
    static Optional<ExportedPanel> of(SolvedScene solved, LessonExport export) {
        String name = solved.isComparison() ? "" : solved.scene().staging().panel();
        ExportedPanel panel = switch (name) {
            case "" -> CLOSED;
            case "frontier" -> (frame, mostRows) -> withSelection(frame, mostRows, rows -> frontier(frame, rows));
            case "code" -> (frame, mostRows) -> withSelection(frame, mostRows, rows -> code(frame));
            case "tree" -> tree(solved.scene());
            case "plan" -> (frame, mostRows) -> plan(frame);
            case "lab" -> lab(solved.scene(), export);
            case "backup" -> SlipperyPanels.BACKUP;
            case "what-if" -> SlipperyPanels.WHAT_IF;
            default -> {
                export.notice("has the panel " + Words.quote(name) + ", which cannot be exported.");
                yield CLOSED;
            }
        };
        return Optional.of(panel).filter(found -> found != CLOSED);
    }

    /** A comparison's panel: a column for each run, filled in once that run has ended. Until one has, there are no rows. */
    static List<Row> totals(SideBySide runs, double position) {
        List<RunTotals> all = runs.runs().stream()
                .map(RunResult::totals)
                .filter(Objects::nonNull)
                .toList();
        List<List<String>> columns = runs.runs().stream()
                .map(run -> run.totals() != null && position >= run.timeline().searchEnd()
                        ? run.totals().cells(all)
                        : List.<String>of())
                .toList();
        if (columns.stream().allMatch(List::isEmpty)) {
            return List.of();
        }
        List<Row> rows = new ArrayList<>(List.of(Row.of(
                Look.HEADING,
                "Run",
                IntStream.rangeClosed(1, columns.size())
                        .mapToObj(Integer::toString)
                        .toList())));
        IntStream.range(0, RunTotals.HEADINGS.size())
                .forEach(row -> rows.add(Row.of(
                        Look.PLAIN,
                        RunTotals.HEADINGS.get(row),
                        columns.stream()
                                .map(cells -> cells.isEmpty() ? "…" : cells.get(row))
                                .toList())));
        return rows;
    }

    private static List<Row> withSelection(Frame frame, int mostRows, IntFunction<List<Row>> panel) {
        Moment moment = frame.moment();
        if (moment == null || frame.places(frame.selected()).length == 0) {
            return panel.apply(mostRows);
        }
        SelectionDetails details =
                SelectionDetails.of(frame, moment, new StateHistory(moment.phase(), frame.selected()));
        List<Row> rows = new ArrayList<>(panel.apply(mostRows / 2));
        rows.add(Row.of(Look.HEADING, details.name() + "  " + details.numbers()));
        rows.add(Row.of(Look.PLAIN, details.standing()));
        return rows;
    }

    private static List<Row> frontier(Frame frame, int mostRows) {
        Moment moment = frame.moment();
        if (moment == null) {
            return List.of();
        }
        FrontierTable table = new FrontierTable(moment, false);
        List<Row> rows =
                new ArrayList<>(List.of(Row.of(Look.HEADING, "Frontier"), Row.of(Look.QUIET, table.heading())));
        if (table.size() > 0) {
            rows.add(Row.of(Look.QUIET, "node", table.titles()));
        }
        int listed = Math.min(table.size(), Math.max(1, mostRows));
        IntStream.range(0, listed)
                .mapToObj(table::row)
                .forEach(row -> rows.add(Row.of(row.next() ? Look.LIT : Look.PLAIN, row.name(), row.numbers())));
        if (listed < table.size()) {
            rows.add(Row.of(Look.QUIET, "and " + Words.number(table.size() - listed) + " more"));
        }
        return rows;
    }

    private static List<Row> code(Frame frame) {
        RunStep step = frame.step();
        return step == null
                ? List.of()
                : step.code().stream()
                        .map(line -> new Row(line.lit() ? Look.LIT : Look.PLAIN, line.depth(), List.of(line.text())))
                        .toList();
    }

    private static List<Row> plan(Frame frame) {
        Plan plan = frame.plan();
        if (plan == null) {
            return List.of(Row.of(Look.HEADING, frame.isSearchOver() ? "No plan" : "How many moves?"));
        }
        int current = (int) Math.ceil(frame.moves()) - 1;
        List<Row> rows = new ArrayList<>(List.of(Row.of(Look.HEADING, Words.count(plan.length(), "move"))));
        MoveList moves = MoveList.of(plan);
        rows.add(Row.of(Look.PLAIN, moves.text()));
        if (current >= 0) {
            rows.add(Row.of(Look.LIT, "So far: " + moves.first(current + 1).text()));
        }
        return rows;
    }

    private static ExportedPanel tree(Scene scene) {
        FramedPicture picture = Pictures.framedAtSide(scene);
        return new ExportedPanel() {
            @Override
            public List<Row> text(Frame frame, int mostRows) {
                return withSelection(frame, mostRows, rows -> List.of());
            }

            @Override
            public Optional<BiConsumer<Pen, Viewport>> drawing(Frame frame) {
                return Optional.of((pen, room) -> picture.draw(pen, room, frame, List.of()));
            }
        };
    }

    private static ExportedPanel lab(Scene scene, LessonExport export) {
        List<Row> rows =
                verdict(scene, export.progress().budget(scene.settings().seconds()));
        return (frame, mostRows) -> rows;
    }

    private static List<Row> verdict(Scene scene, Budget budget) {
        try {
            HeuristicVerdict verdict = HeuristicSurvey.of(
                            HeuristicOnPuzzle.of(scene.puzzle(), scene.settings()), budget)
                    .verdict(budget);
            return List.of(
                    Row.of(Look.QUIET, "Heuristic in use: " + verdict.heuristic()),
                    Row.of(Look.HEADING, verdict.isAdmissible() ? "Admissible" : "Not admissible"),
                    Row.of(Look.PLAIN, verdict.onEstimates()),
                    Row.of(Look.HEADING, verdict.isConsistent() ? "Consistent" : "Not consistent"),
                    Row.of(Look.PLAIN, verdict.onMoves()));
        } catch (InputException | LimitException refusal) {
            return List.of(Row.of(Look.PLAIN, String.valueOf(refusal.getMessage())));
        }
    }
}
