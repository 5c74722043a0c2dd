package searchlight.model.cube;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import java.util.stream.Stream;
import searchlight.model.option.Choice;
import searchlight.model.option.DefaultChoice;
import searchlight.model.option.Named;
import searchlight.model.option.Numbers;
import searchlight.model.option.Option;
import searchlight.model.problem.Cost;
import searchlight.model.problem.Heuristic;
import searchlight.model.problem.RouteProblem;
import searchlight.model.puzzle.EndChecks;
import searchlight.model.puzzle.RoutePuzzle;
import searchlight.model.strategy.Ties;

/** A knight that must cross the surface of a cube. */
public record CubePuzzle(Cube cube, List<Integer> starts, List<Integer> goals) implements RoutePuzzle {
    public static final Choice KIND = new Choice("cube", "Cube");
    public static final String SIDE = "side";

    private static final Choice KNIGHT = new Choice("knight", "Knight");
    private static final Choice MANHATTAN = new Choice("manhattan", "Manhattan");

    public CubePuzzle {
        IntFunction<String> name = place -> cube.point(place).toString();
        starts = EndChecks.checked("start", starts, 1, place -> true, name);
        goals = EndChecks.checked("goal", goals, 1, place -> true, name);
    }

    /** With no start or goal yet. */
    public static CubePuzzle ofSide(int side) {
        return new CubePuzzle(new Cube(side), List.of(), List.of());
    }

    @Override
    public Choice kind() {
        return KIND;
    }

    @Override
    public String placeNoun() {
        return "point";
    }

    @Override
    public String summary() {
        return "cube of side " + cube.side();
    }

    @Override
    public String question() {
        return "How few jumps take a knight from S to G, over the faces of the cube?";
    }

    /** All cubes count as the same world, because the length of the side is a setting. */
    @Override
    public Object world() {
        return KIND;
    }

    @Override
    public int placeCount() {
        return cube.pointCount();
    }

    @Override
    public boolean isOpen(int place) {
        return true;
    }

    @Override
    public String placeName(int place) {
        return cube.point(place).toString();
    }

    @Override
    public int parsePlace(String text) {
        return cube.parsePlace(text);
    }

    @Override
    public int[] coordinates(int place) {
        Point point = cube.point(place);
        return new int[] {point.x(), point.y(), point.z()};
    }

    @Override
    public int mostGoals() {
        return 1;
    }

    @Override
    public CubePuzzle withEnds(List<Integer> newStarts, List<Integer> newGoals) {
        return new CubePuzzle(cube, newStarts, newGoals);
    }

    @Override
    public List<Option> options() {
        return List.of(Option.typed(SIDE, "Side", Integer.toString(cube.side()), Option.Prominence.MAIN));
    }

    @Override
    public String successorRule() {
        return "Successors are generated in order of x, then y, then z.";
    }

    @Override
    public List<String> conventions() {
        return List.of(
                "A point is written (x,y,z), each from 0 to " + cube.side()
                        + ", with y up. It lies on the surface, and dx, dy and dz are its distances from the goal along the axes.",
                successorRule(),
                "A jump goes 2 along one axis and 1 along another, stays on one face, and costs 1.");
    }

    @Override
    public String meaningOf(String term) {
        if (term.equals(Heuristic.DEFAULT.id()) || term.equals(KNIGHT.id())) {
            return "the larger of max(dx,dy,dz) / 2 and (dx + dy + dz) / 3, rounded up";
        }
        return term.equals(MANHATTAN.id()) ? "dx + dy + dz" : RoutePuzzle.super.meaningOf(term);
    }

    /** A new side keeps the start and goal on their faces, in proportion. */
    @Override
    public CubePuzzle with(String key, String text) {
        Cube resized = new Cube(Numbers.whole("The cube's side", text, 1, Cube.LONGEST_SIDE));
        return new CubePuzzle(resized, scaled(starts, resized), scaled(goals, resized));
    }

    private List<Integer> scaled(List<Integer> places, Cube resized) {
        IntUnaryOperator scale = coordinate -> (int) Math.round((double) coordinate * resized.side() / cube.side());
        return places.stream()
                .map(cube::point)
                .map(at -> resized.place(
                        new Point(scale.applyAsInt(at.x()), scale.applyAsInt(at.y()), scale.applyAsInt(at.z()))))
                .toList();
    }

    @Override
    public RouteProblem problem() {
        return new KnightProblem(this);
    }

    @Override
    public List<Ties> tieRules() {
        return Stream.concat(Stream.of(Ties.CUBE), Ties.GENERAL.stream()).toList();
    }

    @Override
    public List<Named> heuristics() {
        Named byDefault = new DefaultChoice(Heuristic.DEFAULT.id(), KNIGHT.label());
        return List.of(byDefault, KNIGHT, MANHATTAN, Heuristic.ZERO_CHOICE, Heuristic.EXACT_CHOICE);
    }

    @Override
    public Heuristic ownHeuristic(String id) {
        if (id.equals(MANHATTAN.id())) {
            return new Heuristic(id, place -> Cost.of(gapToGoal(place).sum()), Heuristic.Guarantee.NONE);
        }
        return new Heuristic(
                KNIGHT.id(), place -> Cost.of(leastJumps(gapToGoal(place))), Heuristic.Guarantee.CONSISTENT);
    }

    /** A jump covers at most 2 along any one axis, and 3 in all. */
    private static int leastJumps(Point gap) {
        return Math.max((gap.largest() + 1) / 2, (gap.sum() + 2) / 3);
    }

    Point gapToGoal(int place) {
        return cube.point(place).gapTo(cube.point(goals.get(0)));
    }
}
