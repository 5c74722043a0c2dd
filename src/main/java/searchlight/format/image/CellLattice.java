package searchlight.format.image;

import java.util.BitSet;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Which pixels of a picture stand for its cells, found from where its walls begin and end.
 *
 * @param xs a pixel in the middle of each column of cells, as {@code ys} has for each row
 * @param isGuess whether so few edges agree that it could be chance
 */
record CellLattice(List<Integer> xs, List<Integer> ys, String words, boolean isGuess) {
    private static final int FEWEST_CELLS = 3;
    private static final int CONVINCING_EDGES = 6;

    /** Below this, a cell is too small for its edges to be a pixel out. */
    private static final int SMALLEST_ROUGH_CELL = 6;

    /** The positions at which wall meets floor along one axis, counted from {@code from}. */
    private record Axis(int from, int length, List<Integer> edges) {
        Axis cropped(IntSummaryStatistics drawn) {
            int size = drawn.getMax() + 1 - drawn.getMin();
            return new Axis(
                    drawn.getMin(),
                    size,
                    edges.stream()
                            .map(edge -> edge - drawn.getMin())
                            .filter(edge -> edge > 0 && edge < size)
                            .toList());
        }

        boolean fits(double pitch, double slack) {
            return Stream.concat(edges.stream(), Stream.of(length))
                    .allMatch(edge -> Math.abs(edge - Math.rint(edge / pitch) * pitch) <= slack);
        }

        List<Integer> middles(double pitch) {
            return IntStream.range(0, (int) Math.round(length / pitch))
                    .map(cell -> from + Math.min(length - 1, (int) ((cell + 0.5) * pitch)))
                    .boxed()
                    .toList();
        }

        boolean alternates(int wall, int period) {
            return length % period == wall
                    && edges.stream().allMatch(edge -> edge % period == 0 || edge % period == wall);
        }

        List<Integer> middles(int wall, int period) {
            return IntStream.rangeClosed(0, length / period * 2)
                    .map(band -> from + band / 2 * period + (band % 2 == 0 ? wall / 2 : (wall + period) / 2))
                    .boxed()
                    .toList();
        }
    }

    /** The pixel that stands for a cell, in a picture of this width. */
    int pixel(int cell, int width) {
        return ys.get(cell / xs.size()) * width + xs.get(cell % xs.size());
    }

    /** The shade of each cell, given that of each pixel. */
    byte[] sample(byte[] shades, int width) {
        byte[] cells = new byte[xs.size() * ys.size()];
        for (int cell = 0; cell < cells.length; cell++) {
            cells[cell] = shades[pixel(cell, width)];
        }
        return cells;
    }

    /** About how many pixels lie from the middle of one cell to that of the next. */
    int pitch() {
        return Math.min(xs.size(), ys.size()) < 2 ? 1 : Math.min(xs.get(1) - xs.get(0), ys.get(1) - ys.get(0));
    }

    /** A wall of one pixel fits the slack between rough cells, and would be lost there. */
    private boolean meetsWall(byte[] shades, int width) {
        byte[] cells = sample(shades, width);
        return IntStream.range(0, cells.length)
                .mapToObj(cell -> Shade.of(cells[cell]))
                .anyMatch(shade -> shade != Shade.LIGHT && !shade.isSpot());
    }

    static CellLattice of(byte[] shades, int width, int height) {
        // A JPEG gives a coloured spot a ragged dark fringe, so the second try heeds only where ink meets light.
        return find(shades, width, height, Shade::isEdgeWith)
                .or(() -> find(
                        shades,
                        width,
                        height,
                        (one, other) -> one.isEdgeWith(other) && !one.isSpot() && !other.isSpot()))
                .orElseGet(() -> new CellLattice(pixels(width), pixels(height), "a pixel a cell", false));
    }

    private static List<Integer> pixels(int count) {
        return IntStream.range(0, count).boxed().toList();
    }

    private static Optional<CellLattice> find(byte[] shades, int width, int height, BiPredicate<Shade, Shade> isEdge) {
        BitSet across = new BitSet();
        BitSet down = new BitSet();
        IntSummaryStatistics drawnXs = new IntSummaryStatistics();
        IntSummaryStatistics drawnYs = new IntSummaryStatistics();
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int pixel = y * width + x;
                Shade shade = Shade.of(shades[pixel]);
                if (x > 0 && isEdge.test(shade, Shade.of(shades[pixel - 1]))) {
                    across.set(x);
                }
                if (y > 0 && isEdge.test(shade, Shade.of(shades[pixel - width]))) {
                    down.set(y);
                }
                if (shade != Shade.LIGHT) {
                    drawnXs.accept(x);
                    drawnYs.accept(y);
                }
            }
        }
        Axis xs = new Axis(0, width, across.stream().boxed().toList());
        Axis ys = new Axis(0, height, down.stream().boxed().toList());
        boolean detailed = xs.edges().size() + ys.edges().size() >= 2 * CONVINCING_EDGES;
        Optional<CellLattice> found = across.isEmpty() || down.isEmpty() ? Optional.empty() : squares(xs, ys);
        if (detailed) {
            Axis innerXs = xs.cropped(drawnXs);
            Axis innerYs = ys.cropped(drawnYs);
            Optional<CellLattice> thin = thinWalls(innerXs, innerYs);
            found = thin.isPresent()
                    ? thin
                    : found.or(() -> squares(innerXs, innerYs))
                            .or(() -> roughSquares(xs, ys)
                                    .or(() -> roughSquares(innerXs, innerYs))
                                    .filter(rough -> rough.meetsWall(shades, width)));
        }
        return found;
    }

    private static Optional<CellLattice> squares(Axis xs, Axis ys) {
        return IntStream.iterate(
                        Math.min(xs.length(), ys.length()) / FEWEST_CELLS, pitch -> pitch > 1, pitch -> pitch - 1)
                .filter(pitch -> xs.fits(pitch, 0) && ys.fits(pitch, 0))
                .mapToObj(pitch -> new CellLattice(
                        xs.middles(pitch),
                        ys.middles(pitch),
                        pitch + " pixels a cell",
                        xs.edges().size() + ys.edges().size() < CONVINCING_EDGES))
                .findFirst();
    }

    /** As after scaling by a factor that is not whole. */
    private static Optional<CellLattice> roughSquares(Axis xs, Axis ys) {
        return IntStream.rangeClosed(FEWEST_CELLS, xs.length() / SMALLEST_ROUGH_CELL)
                .mapToDouble(cells -> (double) xs.length() / cells)
                .filter(pitch -> xs.fits(pitch, 1) && ys.fits(pitch, 1))
                .mapToObj(pitch -> new CellLattice(
                        xs.middles(pitch), ys.middles(pitch), "about " + Math.round(pitch) + " pixels a cell", false))
                .findFirst();
    }

    /** Walls of one width and wider corridors, by turns. */
    private static Optional<CellLattice> thinWalls(Axis xs, Axis ys) {
        if (xs.edges().size() < 2) {
            return Optional.empty();
        }
        int wall = xs.edges().get(0);
        return IntStream.iterate(xs.length() / 2, period -> period > 2 * wall, period -> period - 1)
                .filter(period -> xs.alternates(wall, period) && ys.alternates(wall, period))
                .mapToObj(period -> new CellLattice(
                        xs.middles(wall, period),
                        ys.middles(wall, period),
                        "thin walls as cells, every " + period + " pixels",
                        false))
                .findFirst();
    }
}
