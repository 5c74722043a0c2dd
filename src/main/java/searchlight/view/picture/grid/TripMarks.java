package searchlight.view.picture.grid;

import static java.util.Objects.requireNonNull;

import com.carrotsearch.hppc.IntIntHashMap;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import searchlight.controller.playback.Frame;
import searchlight.model.grid.Direction;
import searchlight.model.grid.TourEstimates;
import searchlight.model.grid.TripPuzzle;
import searchlight.model.grid.TurnCosts;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Plan;
import searchlight.model.problem.Successors;
import searchlight.model.scene.Layer;
import searchlight.model.search.ValueTable;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Palette;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Role;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;

/** What a trip's picture has that a plain grid's has not: headings, counts, the goals left, and the parts of h. */
record TripMarks(Pen pen, GridLayout layout, TripFrame trip) {
    static final double SMALLEST_COUNTED_CELL = 20;
    private static final double SMALLEST_POINTED_CELL = 14;

    /** How many states of each cell have been expanded. It stands in the corner, clear of the route through the middle. */
    void drawCounts(TripVisits visits, IntUnaryOperator colours) {
        ArrowedCells corners = new ArrowedCells(layout);
        layout.forEachOpenCell(cell -> {
            if (visits.expansions(cell) > 0 && !hasMarker(cell)) {
                Lettering lettering =
                        Lettering.centred(Math.max(11, layout.size() * 0.3), Colours.inkOn(colours.applyAsInt(cell)));
                pen.textWithin(
                        Integer.toString(visits.expansions(cell)),
                        corners.numberSpot(cell),
                        lettering,
                        Math.max(15, layout.size() * ArrowedCells.NUMBER_WIDTH));
            }
        });
    }

    /** A pointer at each side of a cell for the state that faces that way: solid once expanded, and hollow while it waits. */
    void drawHeadings(TripVisits visits) {
        if (layout.size() < SMALLEST_POINTED_CELL) {
            return;
        }
        layout.forEachOpenCell(cell -> {
            for (Direction heading : Direction.STRAIGHT) {
                boolean waits = visits.isWaiting(cell, heading) && trip.frame().shows(Layer.FRONTIER);
                if (waits || (visits.isExpanded(cell, heading) && trip.frame().shows(Layer.EXPLORED))) {
                    pointer(
                            new CellQuarter(layout, cell, heading).out(0.3),
                            heading,
                            layout.size() * 0.2,
                            headingStyle(pen, waits, Math.max(1.5, layout.size() / 35)));
                }
            }
        });
    }

    static Style headingStyle(Pen pen, boolean waits, double width) {
        return waits
                ? Style.fill(pen.colour(Role.BACKGROUND)).outlined(pen.colour(Role.FRONTIER), width)
                : Style.fill(pen.colour(Role.EXPLORED_EDGE));
    }

    /** Each heading's value in the triangle that it faces, with the way to go from there. */
    void drawValuesByHeading(ValueTable values, Palette palette) {
        if (layout.size() < SMALLEST_POINTED_CELL) {
            return;
        }
        Frame frame = trip.frame();
        boolean numbered = writesInQuarters();
        int[] route = trip.route();
        int routeColour = pen.colour(frame.plan() == null ? Role.CURRENT : Role.PATH);
        layout.forEachOpenCell(cell -> {
            for (Direction heading : Direction.STRAIGHT) {
                int state = trip.valued(values, cell, heading);
                CellQuarter quarter = new CellQuarter(layout, cell, heading);
                int fill = !frame.shows(Layer.HEATMAP)
                        ? palette.colour(Role.OPEN)
                        : values.reachesGoal(state)
                                ? palette.heat((double) values.value(state) / Math.max(1, values.largest()))
                                : palette.colour(Role.UNREACHABLE);
                quarter.fill(pen, fill);
                Successors best = values.bestMoves(state);
                boolean turns = frame.shows(Layer.ARROWS) && best.size() > 0;
                if (numbered && values.reachesGoal(state) && values.value(state) > 0) {
                    String sign = turns ? " " + signOf(heading, Direction.ofAction(best.action(0))) : "";
                    String text = Cost.text(values.value(state), 1) + sign;
                    if (passes(route, cell, heading)) {
                        pen.tag(text, quarter.out(0.3), layout.size() * 0.15, routeColour);
                    } else {
                        quarter.write(pen, text, Colours.inkOn(fill), 0.16, false);
                    }
                } else if (turns) {
                    pointer(
                            quarter.out(0.3),
                            Direction.ofAction(best.action(0)),
                            layout.size() * 0.18,
                            Style.fill(Colours.inkOn(fill)));
                }
            }
            pen.surface()
                    .rectangle(layout.box(cell), 0, Style.line(pen.colour(Role.WALL), Math.max(1, layout.size() / 50)));
        });
    }

    /** Whether each heading's value is written out. A line along the route would then cover the numbers. */
    boolean writesInQuarters() {
        return trip.hasHeadings()
                && trip.values() != null
                && trip.frame().shows(Layer.NUMBERS)
                && layout.size() >= CellQuarter.SMALLEST_NUMBERED_CELL;
    }

    /** Whether the route on show has a state on this cell with this heading. Each faces the way that it has just moved. */
    private boolean passes(int[] route, int cell, Direction heading) {
        return IntStream.range(0, route.length)
                .anyMatch(move -> route[move] == cell
                        && (move == 0
                                ? heading
                                        == requireNonNull(trip.puzzle().rules().turnCosts())
                                                .facing()
                                : layout.grid().neighbour(route[move - 1], heading) == cell));
    }

    /** A turn's letter, and nothing for straight on. */
    private static String signOf(Direction heading, Direction move) {
        return move == heading
                ? ""
                : String.valueOf(
                        requireNonNull(TurnCosts.Turn.between(heading, move)).sign());
    }

    /** The value and the best move of each cell, with the goals that are left. */
    void drawValues(ValueTable values, IntUnaryOperator colours) {
        Frame frame = trip.frame();
        boolean numbered =
                frame.shows(Layer.NUMBERS) && frame.shows(Layer.HEATMAP) && layout.size() >= SMALLEST_COUNTED_CELL;
        boolean pointed = frame.shows(Layer.ARROWS) && layout.size() >= SMALLEST_POINTED_CELL;
        layout.forEachOpenCell(cell -> {
            int state = trip.valued(values, cell, Direction.UP);
            int ink = Colours.inkOn(colours.applyAsInt(cell));
            Successors best = values.bestMoves(state);
            if (pointed && best.size() > 0) {
                Direction move = Direction.ofAction(best.action(0));
                pointer(
                        new CellQuarter(layout, cell, move).out(numbered ? 0.36 : 0),
                        move,
                        layout.size() * (numbered ? 0.2 : 0.4),
                        Style.fill(ink));
            }
            if (numbered && values.reachesGoal(state) && !hasMarker(cell)) {
                pen.textWithin(
                        Cost.text(values.value(state), 1),
                        layout.centre(cell),
                        Lettering.centred(Math.max(11, layout.size() * 0.32), ink),
                        layout.size() * 0.8);
            }
        });
    }

    /** Straight lines, each with the true distance that it stands for. */
    void drawLegs() {
        List<TourEstimates.Leg> legs = trip.legs();
        Style dashed = Style.line(pen.colour(Role.CHEAPEST), Math.max(3, GridRoutes.width(layout) * 0.6))
                .withDashes();
        legs.forEach(leg -> pen.casedLine(List.of(layout.centre(leg.from()), layout.centre(leg.to())), dashed));
        for (TourEstimates.Leg leg : legs) {
            Spot from = layout.centre(leg.from());
            Spot to = layout.centre(leg.to());
            double size = Math.max(12, Math.min(22, layout.size() * 0.26));
            if (from.distanceTo(to) > 2 * layout.markerRadius() + size) {
                pen.tag(Cost.text(leg.cost(), 1), from.towards(to, 0.5), size, pen.colour(Role.CHEAPEST));
            }
        }
    }

    /** Goals still to visit are solid, and the others hollow. Along a plan each has its place in the order. */
    void drawGoals() {
        TripPuzzle puzzle = trip.puzzle();
        BitSet left = trip.goalsLeft();
        IntIntHashMap turnOf = orderOfVisits();
        double radius = puzzle.hasLetteredGoals() || !puzzle.rules().everyGoal()
                ? layout.markerRadius() * 0.85
                : Math.max(2, layout.size() * 0.17);
        for (int goal = 0; goal < puzzle.goals().size(); goal++) {
            int cell = puzzle.goals().get(goal);
            Spot centre = layout.centre(cell);
            if (!puzzle.rules().everyGoal()) {
                pen.goal(centre, radius);
            } else if (layout.field().contains(centre)) {
                String label = turnOf.containsKey(cell) ? Integer.toString(turnOf.get(cell)) : puzzle.letter(goal);
                goal(
                        pen,
                        Box.around(centre.x(), centre.y(), radius * 1.85, radius * 1.85),
                        left.get(goal),
                        puzzle.hasLetteredGoals() ? label : "");
            }
        }
    }

    static void goal(Pen pen, Box box, boolean left, String label) {
        int red = pen.colour(Role.GOAL);
        Style style = left
                ? Style.fill(red).outlined(pen.colour(Role.BACKGROUND), 1)
                : Style.fill(pen.colour(Role.BACKGROUND)).outlined(red, Math.max(1, box.width() / 16));
        pen.surface().rectangle(box, box.width() * 0.19, style);
        pen.letters(label, box.centre(), box.width() / 1.85, left ? Colours.inkOn(red) : red);
    }

    /** By cell, from 1. Empty until there is a plan. */
    private IntIntHashMap orderOfVisits() {
        IntIntHashMap turnOf = new IntIntHashMap();
        Plan plan = trip.frame().plan();
        if (plan != null && trip.puzzle().hasLetteredGoals()) {
            Arrays.stream(TripFrame.cellsOf(plan))
                    .filter(trip.puzzle().goals()::contains)
                    .forEach(cell -> turnOf.putIfAbsent(cell, turnOf.size() + 1));
        }
        return turnOf;
    }

    void drawStart() {
        TurnCosts costs = trip.puzzle().rules().turnCosts();
        for (int start : trip.puzzle().starts()) {
            double radius = layout.markerRadius() * (writesInQuarters() ? 0.3 : costs == null ? 0.85 : 0.7);
            if (costs != null) {
                nose(layout.centre(start), costs.facing(), radius, Role.START);
            }
            pen.start(layout.centre(start), radius);
        }
    }

    /** The state on show, at a spot that may be between two cells. */
    void drawTraveller(Spot spot, Direction heading) {
        double radius = Math.max(6, layout.size() * (writesInQuarters() ? 0.08 : 0.22));
        if (trip.hasHeadings() && !writesInQuarters()) {
            nose(spot, heading, radius, Role.CURRENT);
        }
        pen.walker(spot, radius);
    }

    /** The point that makes a disc face one way. */
    private void nose(Spot centre, Direction heading, double radius, Role role) {
        pointer(
                centre.plus(heading.columnStep() * radius * 1.3, heading.rowStep() * radius * 1.3),
                heading,
                radius * 1.4,
                Style.fill(pen.colour(role)).outlined(pen.colour(Role.BACKGROUND), 1.5));
    }

    private void pointer(Spot centre, Direction way, double size, Style style) {
        pen.arrowHead(centre, way.columnStep(), way.rowStep(), size, style);
    }

    private boolean hasMarker(int cell) {
        return trip.puzzle().starts().contains(cell) || trip.puzzle().goals().contains(cell);
    }
}
