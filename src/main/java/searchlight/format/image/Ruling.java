package searchlight.format.image;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.IntBinaryOperator;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** Finds the cells between grid lines. Such a line is alike all across the picture, where a thin wall has gaps. */
final class Ruling {
    /** How far from the floor's brightness a line must be. A JPEG's noise needs the larger ones. */
    private static final List<Integer> CONTRASTS = List.of(8, 20, 40);

    /** The floor is the commonest light level. Grey walls or lines may outnumber it, so the palest is tried first. */
    private static final List<Integer> DARKEST_FLOORS = List.of(240, 192, 128);

    /** More than a JPEG's noise. */
    private static final int MARK = 64;

    private static final double WHOLE = 0.95;
    private static final int SMALLEST_CELL = 3;

    /** The picture as it is, or with its axes swapped. */
    private record View(int width, int height, IntBinaryOperator brightness) {
        int at(int x, int y) {
            return brightness.applyAsInt(x, y);
        }

        View swapped() {
            return new View(height, width, (x, y) -> at(y, x));
        }
    }

    /** The middles of the cells along one axis, their width, and how far from a middle a pixel is well clear of the lines. */
    private record Bands(List<Integer> middles, int width, int reach) {
        IntStream inside(int middle) {
            return IntStream.rangeClosed(middle - reach, middle + reach);
        }
    }

    private final Pixels pixels;
    private final int floor;
    private final int contrast;

    private Ruling(Pixels pixels, int floor, int contrast) {
        this.pixels = pixels;
        this.floor = floor;
        this.contrast = contrast;
    }

    static Optional<CellLattice> find(Pixels pixels) {
        int[] histogram = Shade.histogram(pixels);
        return DARKEST_FLOORS.stream()
                .map(darkest -> IntStream.rangeClosed(darkest, Pixels.WHITE)
                        .boxed()
                        .max(Comparator.comparingInt(level -> histogram[level]))
                        .orElseThrow())
                .distinct()
                .flatMap(floor -> CONTRASTS.stream().map(contrast -> new Ruling(pixels, floor, contrast)))
                .flatMap(ruling -> ruling.lattice().stream())
                .findFirst();
    }

    private Optional<CellLattice> lattice() {
        View view = new View(pixels.width(), pixels.height(), (x, y) -> pixels.brightness(y * pixels.width() + x));
        int[] inColumn = new int[view.width()];
        int[] inRow = new int[view.height()];
        for (int y = 0; y < view.height(); y++) {
            for (int x = 0; x < view.width(); x++) {
                int drawn = isFloor(view.at(x, y)) ? 0 : 1;
                inColumn[x] += drawn;
                inRow[y] += drawn;
            }
        }
        BitSet upright = lines(inColumn);
        BitSet level = lines(inRow);
        return bands(view, upright, level)
                .flatMap(xs -> bands(view.swapped(), level, upright)
                        .filter(ys -> arePlain(view, xs, ys))
                        .filter(ys -> areEven(view, xs, ys) && areEven(view.swapped(), ys, xs))
                        .map(ys -> new CellLattice(xs.middles(), ys.middles(), "cells between grid lines", false)));
    }

    private boolean isFloor(int brightness) {
        return Math.abs(brightness - floor) <= contrast;
    }

    /** Where there is no floor from one side of the drawing to the other: the lines, and cells that are all wall. */
    private static BitSet lines(int[] drawn) {
        int most = IntStream.of(drawn).max().orElseThrow();
        BitSet lines = new BitSet();
        IntStream.range(0, drawn.length).filter(at -> drawn[at] >= most * WHOLE).forEach(lines::set);
        return lines;
    }

    /** The columns of cells, which go as far as the {@code crossing} lines do. */
    private Optional<Bands> bands(View view, BitSet lines, BitSet crossing) {
        int[] rows = crossing.stream().toArray();
        int[] spanned = IntStream.range(0, view.width())
                .filter(x -> 2
                                * IntStream.of(rows)
                                        .filter(y -> isFloor(view.at(x, y)))
                                        .count()
                        < rows.length)
                .toArray();
        return spanned.length == 0 ? Optional.empty() : bands(lines, spanned[0], spanned[spanned.length - 1] + 1);
    }

    private static Optional<Bands> bands(BitSet lines, int from, int to) {
        List<Double> middles = new ArrayList<>();
        List<Integer> widths = new ArrayList<>();
        int start = lines.nextClearBit(from);
        while (start < to) {
            int end = lines.nextSetBit(start) < 0 ? to : Math.min(to, lines.nextSetBit(start));
            if (end - start >= SMALLEST_CELL) {
                middles.add((start + end) / 2.0);
                widths.add(end - start);
            }
            start = lines.nextClearBit(end);
        }
        double step = IntStream.range(1, middles.size())
                .mapToDouble(at -> middles.get(at) - middles.get(at - 1))
                .min()
                .orElse(0);
        if (step == 0 || widths.stream().anyMatch(width -> width < step * 2 / 3)) {
            return Optional.empty();
        }
        double first = middles.get(0);
        double pitch = (middles.get(middles.size() - 1) - first)
                / IntStream.range(1, middles.size())
                        .mapToLong(at -> Math.round((middles.get(at) - middles.get(at - 1)) / step))
                        .sum();
        double before = (first - from) / pitch - 0.5;
        double count = (to - from) / pitch;
        if (count < 2.5
                || !isWhole(before, 0.35)
                || !isWhole(count - before, 0.35)
                || !middles.stream().allMatch(middle -> isWhole((middle - first) / pitch, 0.15))) {
            return Optional.empty();
        }
        List<Integer> all = IntStream.range(-(int) Math.round(before), (int) Math.round(count - before))
                .mapToObj(cell -> (int) (first + cell * pitch))
                .toList();
        int reach = Math.min((int) (step / 3) - 1, Math.min(all.get(0) - from, to - 1 - all.get(all.size() - 1)));
        return Optional.of(new Bands(all, Collections.min(widths), reach));
    }

    private static boolean isWhole(double number, double slack) {
        return Math.abs(number - Math.rint(number)) <= slack;
    }

    /** Whether no cell has a letter or the like in it, which its middle would not show. */
    private boolean arePlain(View view, Bands xs, Bands ys) {
        for (int y : ys.middles()) {
            for (int x : xs.middles()) {
                int pixel = y * view.width() + x;
                int own = view.at(x, y);
                boolean plain = ys.inside(y)
                        .allMatch(row -> xs.inside(x).allMatch(column -> Math.abs(view.at(column, row) - own) <= MARK));
                if (!plain && !pixels.isGreen(pixel) && !pixels.isRed(pixel)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Whether the upright lines are unbroken, and as heavy between any two floor cells. If not, walls are drawn along them. */
    private boolean areEven(View view, Bands xs, Bands ys) {
        DoubleSummaryStatistics all = new DoubleSummaryStatistics();
        for (int column = 1; column < xs.middles().size(); column++) {
            int left = xs.middles().get(column - 1);
            int right = xs.middles().get(column);
            IntUnaryOperator weight = row -> Math.abs(IntStream.range(left + xs.reach(), right - xs.reach())
                    .map(x -> floor - view.at(x, row))
                    .sum());
            DoubleSummaryStatistics line = new DoubleSummaryStatistics();
            for (int y : ys.middles()) {
                if (isFloor(view.at(left, y)) && isFloor(view.at(right, y))) {
                    double usual = ys.inside(y).map(weight).average().orElseThrow();
                    boolean hasDoor = IntStream.rangeClosed(y - ys.width() / 2, y + ys.width() / 2)
                            .filter(row -> row >= 0 && row < view.height())
                            .anyMatch(row -> weight.applyAsInt(row) < usual / 4);
                    if (hasDoor) {
                        return false;
                    }
                    line.accept(usual);
                }
            }
            if (line.getMax() > 1.5 * line.getMin() + contrast) {
                return false;
            }
            all.combine(line);
        }
        return all.getMax() <= 2.5 * all.getMin() + contrast;
    }
}
