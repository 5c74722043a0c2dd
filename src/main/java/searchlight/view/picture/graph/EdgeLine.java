package searchlight.view.picture.graph;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import searchlight.view.draw.Box;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;

/** An edge as it is drawn, from the rim of one vertex to the rim of the other: straight, bowed or a loop. */
record EdgeLine(List<Spot> points) {
    /** The part of a curve that lies between the box that it starts in and the one that it ends in. */
    static EdgeLine between(Box from, Box to, List<Spot> curve) {
        int first = 0;
        int last = curve.size() - 1;
        while (first + 1 < last && from.contains(curve.get(first + 1))) {
            first++;
        }
        while (last - 1 > first && to.contains(curve.get(last - 1))) {
            last--;
        }
        List<Spot> points = new ArrayList<>(curve.subList(first, last + 1));
        points.set(0, from.exit(curve.get(first), curve.get(first + 1)));
        points.set(points.size() - 1, to.exit(curve.get(last), curve.get(last - 1)));
        return new EdgeLine(points);
    }

    EdgeLine reversed() {
        List<Spot> backwards = new ArrayList<>(points);
        Collections.reverse(backwards);
        return new EdgeLine(backwards);
    }

    double length() {
        double length = 0;
        for (int index = 1; index < points.size(); index++) {
            length += points.get(index - 1).distanceTo(points.get(index));
        }
        return length;
    }

    /** The spot this far along. */
    Spot at(double distance) {
        List<Spot> head = upTo(distance);
        return head.get(head.size() - 1);
    }

    /** The first part of the line, of this length. */
    List<Spot> upTo(double distance) {
        List<Spot> head = new ArrayList<>(List.of(points.get(0)));
        double left = Math.max(0, distance);
        for (int index = 1; index < points.size() && left >= 0; index++) {
            double stretch = points.get(index - 1).distanceTo(points.get(index));
            head.add(points.get(index - 1).towards(points.get(index), left >= stretch ? 1 : left / stretch));
            left -= stretch;
        }
        return head;
    }

    boolean meets(Box box) {
        for (int index = 1; index < points.size(); index++) {
            if (box.meets(points.get(index - 1), points.get(index))) {
                return true;
            }
        }
        return false;
    }

    double distanceTo(Spot spot) {
        return IntStream.range(1, points.size())
                .mapToDouble(index -> spot.distanceTo(points.get(index - 1), points.get(index)))
                .min()
                .orElseThrow();
    }

    /** With a head at its far end, if {@code headSize} is not 0. */
    void draw(Pen pen, Style style, double headSize) {
        if (headSize == 0) {
            pen.surface().polyline(points, style);
            return;
        }
        Spot tip = points.get(points.size() - 1);
        Spot neck = at(length() - headSize);
        pen.surface().polyline(upTo(length() - headSize * 0.7), style);
        pen.arrowHead(
                neck.towards(tip, 0.5), tip.x() - neck.x(), tip.y() - neck.y(), headSize, Style.fill(style.stroke()));
    }
}
