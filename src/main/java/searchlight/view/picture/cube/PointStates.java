package searchlight.view.picture.cube;

import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Frame;
import searchlight.model.problem.Cost;
import searchlight.model.scene.Layer;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.picture.Heatmap;
import searchlight.view.picture.SearchMarks;

/** What a frame says about each point: its heat, and how far the search has got with it. */
record PointStates(Frame frame, @Nullable Heatmap heatmap, SearchMarks search) {
    PointStates(Frame frame, @Nullable Heatmap heatmap) {
        this(frame, heatmap, new SearchMarks(frame));
    }

    /** The role of a point's part in the search, or null if it has none or its layer is off. */
    @Nullable
    Role role(int place) {
        if (!showsSearch()) {
            return null;
        }
        Role frontier = search.frontier(place);
        return frontier != null ? frontier : search.explored(place);
    }

    static boolean isFrontier(@Nullable Role role) {
        return role == Role.FRONTIER || role == Role.FRONTIER_BACK;
    }

    /** Whether the search steps back, behind the path that it found. */
    boolean isBehindPath() {
        return frame.plan() != null && frame.shows(Layer.PATH);
    }

    /**
     * Whether to mark the search. Over a heatmap its marks are rings round the numbers, which cannot shrink to make way
     * for the path, so they are left out once the path is on show.
     */
    boolean showsSearch() {
        return heatmap == null || !isBehindPath();
    }

    /** {@link Colours#CLEAR} where there is no value. */
    int heat(int place, Palette palette) {
        long value = heatmap == null ? Heatmap.UNSET : heatmap.at(place);
        if (heatmap == null || value == Heatmap.UNSET) {
            return Colours.CLEAR;
        }
        if (value >= Cost.INFINITE) {
            return palette.colour(Role.UNREACHABLE);
        }
        int heat = palette.heat(heatmap.share(value));
        return showsSearch() ? search.overHeat(palette, heat, place) : heat;
    }

    /** Whether a search is on show over a dimmed heatmap, and has yet to reach the place. Its number would only distract. */
    boolean isUnreachedInSearch(int place) {
        return showsSearch() && search.dimsUnexplored() && role(place) == null;
    }

    /** What fills an explored point. It is deep until the path takes the eye. */
    int exploredColour(Pen pen, Role role) {
        return isBehindPath() ? pen.colour(role) : SearchMarks.deepened(pen, role);
    }
}
