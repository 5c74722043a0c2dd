package searchlight.view.window.compare;

import searchlight.view.draw.Box;
import searchlight.view.picture.catalog.RunGrid;

/**
 * Where the window puts a comparison's results: beside the runs or beneath them.
 *
 * @param runsRoom what that leaves for the runs, in pixels at normal text size
 */
record CompareLayout(RunGrid grid, boolean resultsBeside, Box runsRoom) {
    // The sizes of the parts, in pixels at normal text size.
    private static final double BAR = 34;
    private static final double LINE = 20;
    private static final double LEGEND = 28;
    private static final double HEADINGS_WIDTH = 128;
    private static final double FIGURES_WIDTH = 58;
    private static final double LEAST_RESULTS_HEIGHT = 84;
    private static final double ONE_LINE_BAR_WIDTH = 490;

    /** The layout that draws the pictures largest. */
    static CompareLayout largest(double width, double height, RunGrid grid) {
        Box room = new Box(0, 0, width, height - LEGEND);
        double resultsHeight = Math.max(LEAST_RESULTS_HEIGHT, (grid.runs() + 1.5) * LINE);
        CompareLayout beneath = new CompareLayout(grid, false, room.inset(0, 0, resultsHeight, 0));
        CompareLayout beside = new CompareLayout(grid, true, room.inset(0, resultsWidth(grid.runs()), 0, 0));
        return beside.pictureWidth() > beneath.pictureWidth() ? beside : beneath;
    }

    /** The width of the results when they stand beside the runs. */
    static double resultsWidth(int runs) {
        return HEADINGS_WIDTH + runs * FIGURES_WIDTH;
    }

    /** Whether a run's progress fits beside its algorithm, and needs no line of its own. */
    boolean hasOneLineBars() {
        return grid.cell(runsRoom, 0).width() >= ONE_LINE_BAR_WIDTH;
    }

    private double pictureWidth() {
        return grid.pictureWidth(runsRoom, BAR + (hasOneLineBars() ? 0 : LINE));
    }
}
