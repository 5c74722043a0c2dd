package searchlight.view.picture;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.problem.Plan;
import searchlight.model.run.RunTrait;
import searchlight.model.scene.Layer;
import searchlight.model.search.ValueTable;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Style;

/** A line through places that a frame shows, in the colour of its role. */
@SuppressWarnings("ArrayRecordComponent") // Never compared, and a path may be a million places long.
public record ShownRoute(int[] places, Role role) {
    /** The lowest first. Each runs the way that its moves are made. */
    public static List<ShownRoute> of(Frame frame) {
        List<ShownRoute> routes = new ArrayList<>();
        Moment moment = frame.moment();
        Plan plan = frame.plan();
        Plan cheapest = frame.solution().cheapest();
        ValueTable values = frame.solution().values();
        if (plan != null && frame.shows(Layer.PATH)) {
            routes.add(new ShownRoute(plan.states(), Role.PATH));
        } else if (moment != null && showsRouteSoFar(frame, moment)) {
            int node = moment.cursor().current();
            int[] states = moment.trace().routeStates(node);
            boolean backward = moment.trace().isBackward(node) || moment.phase().has(RunTrait.VALUE_TABLE);
            routes.add(new ShownRoute(backward ? reversed(states) : states, Role.CURRENT));
        }
        if (plan != null && cheapest != null && frame.shows(Layer.CHEAPEST)) {
            routes.add(new ShownRoute(cheapest.states(), Role.CHEAPEST));
        }
        int[] hovered = frame.places(frame.hovered());
        if (values != null && frame.hovered().isPlace() && hovered.length == 1 && Heatmaps.showsPolicy(frame)) {
            values.planFrom(hovered[0])
                    .ifPresent(policy -> routes.add(new ShownRoute(policy.states(), Role.SELECTION)));
        }
        return routes;
    }

    /** {@code cheapestLabel} names the cheapest path, where the search has missed it. */
    public static List<LegendKey> legend(Frame frame, Function<Plan, String> cheapestLabel) {
        List<LegendKey> keys = new ArrayList<>();
        Moment moment = frame.moment();
        Plan plan = frame.plan();
        Plan cheapest = frame.solution().cheapest();
        if (moment != null && frame.shows(Layer.PATH)) {
            String soFar = moment.phase().has(RunTrait.FRONTIER) ? "Route so far" : "Calls in progress";
            boolean begun = showsRouteSoFar(frame, moment)
                    && moment.trace().parent(moment.cursor().current()) != Trace.NONE;
            keys.add(LegendKey.line(soFar, Role.CURRENT, false).when(begun));
            keys.add(LegendKey.line("Path", Role.PATH, false).when(plan != null && plan.length() > 0));
        }
        if (cheapest != null && frame.shows(Layer.CHEAPEST)) {
            keys.add(LegendKey.line(cheapestLabel.apply(cheapest), Role.CHEAPEST, true)
                    .when(plan != null));
        }
        return keys;
    }

    /** The path is the boldest, at {@code width}, and the cheapest path is dashed. */
    public Style style(Pen pen, double width) {
        Style style = Style.line(pen.colour(role), role == Role.PATH ? width : width * 0.65);
        return role == Role.CHEAPEST ? style.withDashes() : style;
    }

    public int moves() {
        return places.length - 1;
    }

    private static boolean showsRouteSoFar(Frame frame, Moment moment) {
        return moment.step() > 0 && !frame.isSearchOver() && frame.shows(Layer.PATH);
    }

    private static int[] reversed(int[] places) {
        return IntStream.range(0, places.length)
                .map(index -> places[places.length - 1 - index])
                .toArray();
    }
}
