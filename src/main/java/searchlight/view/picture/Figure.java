package searchlight.view.picture;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.view.draw.Box;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Viewport;

/** A picture with its legend: what the window shows and what is exported. */
public final class Figure {
    private static final double LEGEND_SHARE = 0.2;
    private static final double CROSS_RADIUS = 9;

    private Figure() {}

    /** What the marks mean: the picture's own, and those drawn over every picture. */
    public static List<LegendKey> keys(Picture picture, Frame frame) {
        return Stream.concat(picture.legend(frame).stream(), HeuristicFaultMarks.legend(frame).stream())
                .toList();
    }

    /** Fills the viewport with the picture and a legend of these keys. Returns the picture's part, for picking. */
    public static Viewport draw(Pen pen, Viewport whole, Picture picture, Frame frame, List<LegendKey> keys) {
        return draw(pen, whole, picture, frame, keys, UnaryOperator.identity());
    }

    /** {@code aim} sets the camera, once it is known how much room the legend leaves. */
    public static Viewport draw(
            Pen pen, Viewport whole, Picture picture, Frame frame, List<LegendKey> keys, UnaryOperator<Viewport> aim) {
        return drawIn(pen, whole, room(pen, whole, keys, picture.aspect(frame)), picture, frame, keys, aim);
    }

    /** With the picture in a {@link #room} that may have been worked out for other keys. The legend takes what is left. */
    public static Viewport drawIn(
            Pen pen,
            Viewport whole,
            Box area,
            Picture picture,
            Frame frame,
            List<LegendKey> keys,
            UnaryOperator<Viewport> aim) {
        pen.surface().rectangle(whole.area(), 0, Style.fill(pen.colour(Role.BACKGROUND)));
        Viewport room = whole.within(area);
        if (area.width() < whole.area().width()) {
            new LegendColumn(pen, whole, keys).draw(room);
        } else {
            LegendRows.fitting(pen, whole, keys, LEGEND_SHARE * whole.area().height())
                    .squeezedTo(whole.area().height() - area.height())
                    .draw(room);
        }
        if (room.area().width() < 1 || room.area().height() < 1) {
            return room;
        }
        Viewport viewport = aim.apply(room);
        pen.surface().clipped(viewport.area(), () -> paint(pen, viewport, picture, frame));
        return viewport;
    }

    /** The picture and the marks over it, with no background or legend. */
    public static void paint(Pen pen, Viewport viewport, Picture picture, Frame frame) {
        picture.draw(pen, viewport, frame);
        HeuristicFaultMarks.draw(pen, viewport, picture, frame);
        frame.prompt().wrongAnswers().forEach(answer -> crossOut(pen, viewport, picture, frame, answer));
    }

    /** The cross goes on the corner of each of the answer's places. A state with no places has it on its node. */
    private static void crossOut(Pen pen, Viewport viewport, Picture picture, Frame frame, Focus answer) {
        double radius = CROSS_RADIUS * viewport.textScale();
        int[] places = frame.places(answer);
        if (places.length == 0 && answer.isNode()) {
            picture.locateNode(viewport, frame, answer.node()).ifPresent(spot -> pen.cross(spot, radius));
        }
        for (int place : places) {
            picture.outlines(viewport, frame)
                    .apply(place)
                    .ifPresent(box -> pen.cross(
                            new Spot(
                                    Math.max(box.centreX(), box.right() - radius),
                                    Math.min(box.centreY(), box.y() + radius)),
                            radius));
        }
    }

    /** Draws the keys in centred rows at the bottom of the viewport, and returns the height that they take. */
    public static double legend(Pen pen, Viewport whole, List<LegendKey> keys) {
        LegendRows rows = LegendRows.fitting(pen, whole, keys, Double.POSITIVE_INFINITY);
        rows.draw(whole);
        return rows.height();
    }

    /** The legend goes beside the picture or beneath it, whichever leaves the picture larger. Returns what is left. */
    public static Box room(Pen pen, Viewport whole, List<LegendKey> keys, double aspect) {
        Box box = whole.area();
        LegendRows rows = LegendRows.fitting(pen, whole, keys, LEGEND_SHARE * box.height());
        LegendColumn column = new LegendColumn(pen, whole, keys);
        Box above = box.inset(0, 0, rows.height(), 0);
        Box beside = box.inset(0, column.width(), 0, 0);
        return beside.width() / aspect > above.height() && !keys.isEmpty() && column.fits() ? beside : above;
    }
}
