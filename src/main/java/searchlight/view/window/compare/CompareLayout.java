package searchlight.view.window.compare;

import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * How a comparison shares its room: the runs in so many columns, and the results beside or beneath them.
 *
 * @param runWidth the width that each run gets, in pixels at normal text size
 */
record CompareLayout(int columns, boolean resultsBeside, double runWidth, double runHeight) {
    // The sizes of the parts, in pixels at normal text size.
    private static final double BAR = 34;
    private static final double LINE = 20;
    private static final double LEGEND = 28;
    private static final double HEADINGS_WIDTH = 128;
    private static final double FIGURES_WIDTH = 58;
    private static final double LEAST_RESULTS_HEIGHT = 84;
    private static final double ONE_LINE_BAR_WIDTH = 490;

    /** For a picture that stretches to fill any room. */
    private static final double USUAL_ASPECT = 1.5;

    /** The layout that draws pictures of this shape largest. {@code aspect} is their width over their height. */
    static CompareLayout largest(double width, double height, int runs, double aspect) {
        return IntStream.of(runs, Math.min(runs, 2), runs == 2 ? 1 : runs)
                .boxed()
                .flatMap(columns -> Stream.of(false, true).map(beside -> of(width, height, runs, columns, beside)))
                .max(Comparator.comparingDouble(
                        layout -> layout.pictureWidth(Double.isFinite(aspect) ? aspect : USUAL_ASPECT)))
                .orElseThrow();
    }

    private static CompareLayout of(double width, double height, int runs, int columns, boolean beside) {
        double across = beside ? width - resultsWidth(runs) : width;
        double down = height - LEGEND - (beside ? 0 : Math.max(LEAST_RESULTS_HEIGHT, (runs + 1.5) * LINE));
        return new CompareLayout(columns, beside, across / columns, down / Math.ceil((double) runs / columns));
    }

    /** The width of the results when they stand beside the runs. */
    static double resultsWidth(int runs) {
        return HEADINGS_WIDTH + runs * FIGURES_WIDTH;
    }

    /** Whether a run's progress fits beside its algorithm, and needs no line of its own. */
    boolean hasOneLineBars() {
        return runWidth >= ONE_LINE_BAR_WIDTH;
    }

    private double pictureWidth(double aspect) {
        return Math.min(runWidth, (runHeight - BAR - (hasOneLineBars() ? 0 : LINE)) * aspect);
    }
}
