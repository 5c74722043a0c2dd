package searchlight.view.picture.cube;

import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.scene.Layer;
import searchlight.model.search.Cost;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Role;
import searchlight.view.picture.Heatmap;

/** What a frame says about each point: its heat, and how far the search has got with it. */
record PointStates(Frame frame, @Nullable Heatmap heatmap) {
    /** The role of a point's part in the search, or null if it has none or its layer is off. */
    @Nullable
    Role role(int place) {
        Moment moment = frame.moment();
        int node = moment == null ? Trace.NONE : moment.cursor().nodeOf(place);
        if (moment == null || node == Trace.NONE) {
            return null;
        }
        boolean backward = moment.trace().isBackward(node);
        if (moment.cursor().isTaken(node)) {
            return !showsExplored() ? null : backward ? Role.EXPLORED_BACK : Role.EXPLORED;
        }
        return !frame.shows(Layer.FRONTIER) ? null : backward ? Role.FRONTIER_BACK : Role.FRONTIER;
    }

    static boolean isFrontier(@Nullable Role role) {
        return role == Role.FRONTIER || role == Role.FRONTIER_BACK;
    }

    boolean showsExplored() {
        return frame.moment() != null && frame.shows(Layer.EXPLORED);
    }

    /** {@link Colours#CLEAR} where there is no value. */
    int heat(int place, Palette palette) {
        long value = heatmap == null ? Heatmap.UNSET : heatmap.at(place);
        if (heatmap == null || value == Heatmap.UNSET) {
            return Colours.CLEAR;
        }
        return value >= Cost.INFINITE ? palette.colour(Role.UNREACHABLE) : palette.heat(heatmap.share(value));
    }

    /** The node being expanded, or {@link Trace#NONE} before the first step and once the search is over. */
    int current() {
        Moment moment = frame.moment();
        return moment == null || frame.isSearchOver()
                ? Trace.NONE
                : moment.cursor().current();
    }
}
