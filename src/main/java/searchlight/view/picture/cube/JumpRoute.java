package searchlight.view.picture.cube;

import java.util.ArrayList;
import java.util.List;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.cube.Cube;
import searchlight.model.cube.Point;
import searchlight.model.scene.Layer;
import searchlight.model.search.Plan;
import searchlight.model.search.ValueTable;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Role;
import searchlight.view.picture.Heatmaps;

/** A line of jumps to draw, in the colour of its role. */
final class JumpRoute {
    private final Cube cube;
    private final int[] places;
    private final Role role;

    JumpRoute(Cube cube, int[] places, Role role) {
        this.cube = cube;
        this.places = places;
        this.role = role;
    }

    /** The lines that a frame shows, the lowest first. */
    static List<JumpRoute> of(PointStates states, Cube cube) {
        List<JumpRoute> routes = new ArrayList<>();
        Frame frame = states.frame();
        Moment moment = frame.moment();
        Plan plan = frame.plan();
        Plan cheapest = frame.solution().cheapest();
        ValueTable values = frame.solution().values();
        if (plan != null && cheapest != null && frame.shows(Layer.CHEAPEST)) {
            routes.add(new JumpRoute(cube, cheapest.states(), Role.CHEAPEST));
        }
        if (plan != null && frame.shows(Layer.PATH)) {
            routes.add(new JumpRoute(cube, plan.states(), Role.PATH));
        } else if (moment != null && states.current() != Trace.NONE && frame.shows(Layer.PATH)) {
            routes.add(new JumpRoute(cube, moment.trace().routeStates(states.current()), Role.CURRENT));
        }
        int[] hovered = frame.places(frame.hovered());
        if (values != null && hovered.length == 1 && Heatmaps.showsPolicy(frame)) {
            values.planFrom(hovered[0])
                    .ifPresent(policy -> routes.add(new JumpRoute(cube, policy.states(), Role.SELECTION)));
        }
        return routes;
    }

    /** Where a jump's L turns: after the two squares, before the one. */
    static Point elbow(Point from, Point to) {
        Point jump = to.minus(from);
        return from.plus(new Point(jump.x() / 2, jump.y() / 2, jump.z() / 2).times(2));
    }

    Role role() {
        return role;
    }

    int jumps() {
        return places.length - 1;
    }

    /** Where the knight stands after this many jumps. */
    Point point(int jumps) {
        return cube.point(places[jumps]);
    }
}
