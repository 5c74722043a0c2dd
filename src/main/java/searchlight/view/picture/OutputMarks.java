package searchlight.view.picture;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import searchlight.controller.playback.Frame;
import searchlight.controller.program.OutputReview;
import searchlight.model.grid.Direction;
import searchlight.model.output.Printed;
import searchlight.model.output.PrintedTable;
import searchlight.model.trace.Trace;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Viewport;

/** Draws a program's table, or the part of its route that cannot be walked, over any picture of the map. */
public record OutputMarks(Pen pen, Viewport viewport, Picture picture, Frame frame) {
    private static final double SMALLEST_TEXT = 7;
    private static final double LARGEST_TEXT = 44;
    private static final int MOST_CELLS = 20_000;

    public void draw(OutputReview.Marks marks) {
        pen.surface().clipped(viewport.area(), () -> {
            PrintedTable<String> table = marks.table();
            if (table == null) {
                drawStray(marks.stray());
                return;
            }
            IntFunction<Optional<Box>> outlines = picture.outlines(viewport, frame);
            marks.wrong().forEach(cell -> outlines.apply(cell).ifPresent(box -> drawFault(box, marks, cell)));
            picture.placesInView(viewport, frame, MOST_CELLS)
                    .forEach(
                            cell -> outlines.apply(cell).ifPresent(box -> drawEntry(box, table.at(cell), cell, marks)));
            marks.goals().forEach(goal -> outlines.apply(goal).ifPresent(this::drawGoal));
        });
    }

    /** A frame as well as a tint, so that colour is not all that marks it. */
    private void drawFault(Box box, OutputReview.Marks marks, int cell) {
        int colour = pen.colour(marks.isRight() ? Role.START : Role.WARNING);
        double width = Math.max(1, Math.min(4, box.width() / 20)) * (cell == marks.current() ? 2 : 1);
        pen.surface()
                .rectangle(
                        box.inset(width),
                        width,
                        Style.fill(Colours.withAlpha(colour, 0.2)).outlined(colour, width));
    }

    private void drawEntry(Box box, String entry, int cell, OutputReview.Marks marks) {
        double size = Math.min(LARGEST_TEXT * viewport.textScale(), box.height() * 0.42);
        boolean isOpen = frame.puzzle().places().isOpen(cell);
        int ink = Colours.inkOn(pen.colour(isOpen ? Role.OPEN : Role.WALL));
        Optional<Direction> move = entry.length() == 1 ? Printed.Policy.move(entry.charAt(0)) : Optional.empty();
        if (move.isPresent()) {
            double reach = Math.min(size, box.height() * 0.28);
            double dx = move.get().columnStep() * reach;
            double dy = move.get().rowStep() * reach;
            pen.arrow(
                    box.centre().plus(-dx, -dy),
                    box.centre().plus(dx, dy),
                    reach * 0.7,
                    Style.line(ink, Math.max(1, reach / 6)));
        } else if (size >= SMALLEST_TEXT) {
            boolean isWrong = marks.wrong().contains(cell);
            Lettering lettering = Lettering.centred(size, isOpen || isWrong ? ink : Colours.withAlpha(ink, 0.6));
            pen.textWithin(entry, box.centre(), isWrong ? lettering.inBold() : lettering, box.width() * 0.8);
        }
    }

    private void drawGoal(Box box) {
        double radius = Math.min(16 * viewport.textScale(), box.width() * 0.15);
        pen.goal(new Spot(box.x() + radius * 1.3, box.y() + radius * 1.3), radius);
    }

    /**
     * Draws the part of a route from its first forbidden move on. {@code places} begins where that move begins. The
     * cross goes on the move, or beside its place if the move leaves the map.
     */
    private void drawStray(List<Integer> places) {
        List<Optional<Spot>> spots = places.stream()
                .map(place -> place == Trace.NONE ? Optional.<Spot>empty() : picture.locate(viewport, frame, place))
                .toList();
        if (spots.size() < 2) {
            return;
        }
        double room = picture.outlines(viewport, frame)
                .apply(places.get(0))
                .map(Box::width)
                .orElse(0.0);
        double radius = Math.max(7, Math.min(16, room / 5)) * viewport.textScale();
        Style line = Style.line(pen.colour(Role.WARNING), radius / 3).withDashes();
        for (int at = 1; at < spots.size(); at++) {
            Optional<Spot> to = spots.get(at);
            spots.get(at - 1)
                    .ifPresent(from -> to.ifPresent(
                            end -> pen.casedLine(List.of(from.towards(end, 0.2), from.towards(end, 0.8)), line)));
        }
        spots.get(0)
                .ifPresent(from -> pen.cross(
                        spots.get(1).map(to -> from.towards(to, 0.5)).orElse(from.plus(room * 0.35, -room * 0.35)),
                        radius));
    }
}
