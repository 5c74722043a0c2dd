package searchlight.view.export.surface;

import static java.util.stream.Collectors.joining;

import java.awt.Shape;
import java.awt.geom.PathIterator;
import java.util.Arrays;
import searchlight.model.option.Numbers;

/** Spells an outline in PDF's operators. */
final class PdfPath {
    private PdfPath() {}

    static String of(Shape shape) {
        StringBuilder path = new StringBuilder();
        double[] at = new double[6];
        double x = 0;
        double y = 0;
        for (PathIterator segments = shape.getPathIterator(null); !segments.isDone(); segments.next()) {
            int kind = segments.currentSegment(at);
            path.append(
                    switch (kind) {
                        case PathIterator.SEG_MOVETO -> operator("m", at[0], at[1]);
                        case PathIterator.SEG_LINETO -> operator("l", at[0], at[1]);
                        case PathIterator.SEG_QUADTO ->
                            operator(
                                    "c",
                                    (x + 2 * at[0]) / 3,
                                    (y + 2 * at[1]) / 3,
                                    (at[2] + 2 * at[0]) / 3,
                                    (at[3] + 2 * at[1]) / 3,
                                    at[2],
                                    at[3]);
                        case PathIterator.SEG_CUBICTO -> operator("c", at);
                        default -> operator("h");
                    });
            int last = kind == PathIterator.SEG_QUADTO ? 2 : kind == PathIterator.SEG_CUBICTO ? 4 : 0;
            x = at[last];
            y = at[last + 1];
        }
        return path.toString();
    }

    static String operator(String name, double... operands) {
        return Arrays.stream(operands)
                .mapToObj(value -> Numbers.plain(Math.rint(value * 100) / 100) + " ")
                .collect(joining("", "", name + "\n"));
    }
}
