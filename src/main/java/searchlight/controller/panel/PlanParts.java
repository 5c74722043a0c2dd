package searchlight.controller.panel;

import java.util.ArrayList;
import java.util.List;
import searchlight.controller.panel.PanelPart.Look;
import searchlight.controller.panel.PanelPart.Paragraph;
import searchlight.controller.panel.PanelPart.Row;
import searchlight.controller.panel.PanelPart.Table;
import searchlight.controller.playback.Frame;
import searchlight.controller.tokens.ComparedPlan;
import searchlight.controller.tokens.FrameJourneys;
import searchlight.controller.tokens.PlanVerdict;
import searchlight.model.option.Words;
import searchlight.model.problem.Plan;
import searchlight.model.run.Budget;
import searchlight.model.scene.Scene;
import searchlight.model.sensorless.Journey;
import searchlight.model.sensorless.MoveList;
import searchlight.model.sensorless.SensorlessPuzzle;

/** What the Plan panel says of a sensorless maze. */
public final class PlanParts {
    private static final int CHIPS_TO_A_ROW = 3;

    private PlanParts() {}

    static Panel.Content content(Scene scene, Budget budget) {
        List<ComparedPlan> plans = scene.puzzle() instanceof SensorlessPuzzle puzzle && !puzzle.isCloud()
                ? ComparedPlan.of(puzzle, budget)
                : List.of();
        FrameJourneys journeys = new FrameJourneys();
        return (frame, mostRows) -> {
            PlanVerdict verdict = PlanVerdict.of(frame, plans, false);
            Journey journey = journeys.of(frame);
            double position = journeys.position(frame);
            List<PanelPart> parts = new ArrayList<>(verdict(verdict));
            if (verdict.isTold() && plans.size() > 1) {
                parts.add(table(plans));
            }
            if (journey.moves().size() > 0) {
                parts.add(Paragraph.of(Look.HEADING, movesTitle(frame)));
                parts.add(moves(journey.moves(), position, mostRows * CHIPS_TO_A_ROW));
            }
            if (verdict.isTold()) {
                parts.addAll(cloud(frame, journey, position));
            }
            return parts;
        };
    }

    public static List<PanelPart> verdict(PlanVerdict verdict) {
        return List.of(
                Paragraph.of(Look.HEADLINE, verdict.headline()).named("plan-length"),
                Paragraph.of(Look.PLAIN, verdict.sentence()).named("plan-verdict"));
    }

    public static String movesTitle(Frame frame) {
        return frame.plan() != null ? "The plan" : "Moves to this state";
    }

    /** Chips such as "left ×3". A list of more than {@code most} is shown a page at a time. */
    public static PanelPart.Chips moves(MoveList moves, double position, int most) {
        List<MoveList.Stretch> stretches = moves.stretches();
        int current =
                (int) stretches.stream().filter(each -> each.first() < position).count() - 1;
        int page = Math.max(1, most);
        int first = Math.max(0, current) / page * page;
        int end = Math.min(first + page, stretches.size());
        List<String> labels = new ArrayList<>(stretches.subList(first, end).stream()
                .map(MoveList.Stretch::text)
                .toList());
        if (end < stretches.size()) {
            labels.add("and " + Words.number(moves.size() - stretches.get(end).first()) + " more");
        }
        return new PanelPart.Chips(labels, current - first);
    }

    /** How far the plan has narrowed down where the tokens are. Empty unless they began as a cloud. */
    public static List<PanelPart> cloud(Frame frame, Journey journey, double position) {
        Plan plan = frame.solution().plan();
        if (plan == null || !journey.puzzle().isCloud()) {
            return List.of();
        }
        String reading =
                "Could be on " + Words.number(journey.crowd((int) position).size()) + " of "
                        + Words.count(journey.puzzle().starts().size(), "cell");
        return List.of(Paragraph.of(Look.HEADING, reading).named("cloud-size"), PanelPart.Drawing.CLOUD_SIZE);
    }

    private static Table table(List<ComparedPlan> plans) {
        return Table.of(
                new Row(Look.QUIET, List.of("plan", "moves")),
                plans.stream()
                        .map(plan -> new Row(Look.PLAIN, List.of(plan.title(), plan.sum())))
                        .toList());
    }
}
