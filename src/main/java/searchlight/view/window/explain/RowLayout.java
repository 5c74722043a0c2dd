package searchlight.view.window.explain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import searchlight.controller.inspect.FrontierTable;
import searchlight.model.problem.StateDiagram;
import searchlight.view.picture.StateDiagrams;

/**
 * Where the parts of a frontier row go. Where they do not fit one line the parent gets a second, and then the numbers a third.
 *
 * @param numberEnds the right edge of each column of numbers, after the left edge of the first
 * @param diagramHeight 0 where states are named and not drawn
 */
record RowLayout(
        double size, double width, double nameWidth, List<Double> numberEnds, int lines, double diagramHeight) {
    private static final double TEXT_SIZE = 13;
    private static final double SCROLL_BAR = 12;

    /** {@code scale} is the text's. */
    static RowLayout fitting(List<String> titles, List<FrontierTable.Row> sample, double columnWidth, double scale) {
        double size = Math.round(TEXT_SIZE * scale);
        double width = columnWidth - SCROLL_BAR;
        double gap = size * 0.7;

        double[] numbers = IntStream.range(0, titles.size())
                .mapToDouble(column -> gap
                        + widest(
                                Stream.concat(
                                        Stream.of(titles.get(column), "00"),
                                        sample.stream().map(row -> row.numbers().get(column))),
                                size))
                .toArray();
        double room = width - left(size) - Arrays.stream(numbers).sum();
        Optional<StateDiagram> shape =
                sample.stream().flatMap(row -> row.diagrams().stream()).findFirst();
        double name = shape.map(diagram -> diagram.columns()
                        * Math.floor(Math.min(size * StateDiagrams.SQUARE_EMS, (room / 2 - gap) / diagram.columns())))
                .orElseGet(() -> widest(
                        Stream.concat(Stream.of("parent"), sample.stream().map(FrontierTable.Row::name)), size));
        int lines = 2 * name + 2 * gap <= room ? 1 : name <= room ? 2 : 3;
        double spare = Math.max(0, lines == 1 ? room - 2 * name - 2 * gap : room - name);
        double stretch = Math.min(size * 1.2, spare / (numbers.length + 1));
        double edge =
                lines == 1 ? left(size) + name : width - Arrays.stream(numbers).sum() - stretch * numbers.length;
        List<Double> ends = new ArrayList<>(List.of(edge));
        for (double number : numbers) {
            edge += number + stretch;
            ends.add(edge);
        }
        return new RowLayout(
                size,
                width,
                (lines == 3 ? width : ends.get(0)) - left(size),
                ends,
                lines,
                shape.map(diagram -> name * diagram.rows() / diagram.columns()).orElse(0.0));
    }

    /** For the titles, which are one line of text however high the rows are. */
    RowLayout withoutDiagrams() {
        return new RowLayout(size, width, nameWidth, numberEnds, lines, 0);
    }

    double nameLeft() {
        return left(size);
    }

    double parentLeft() {
        return lines == 1 ? numberEnds.get(numberEnds.size() - 1) + size * 1.4 : nameLeft();
    }

    /** The middle of a line, counted from 0. */
    double middle(int line) {
        return diagramHeight > 0 ? (diagramHeight + size * 0.7) / 2 : size * (0.9 + 1.3 * line);
    }

    double height() {
        return Math.rint(middle(lines - 1) + middle(0));
    }

    private static double left(double size) {
        return size * 2;
    }

    private static double widest(Stream<String> texts, double size) {
        Text probe = new Text();
        probe.setFont(Font.font(size));
        return texts.distinct()
                .mapToDouble(text -> {
                    probe.setText(text);
                    return probe.getLayoutBounds().getWidth();
                })
                .max()
                .orElse(0);
    }
}
