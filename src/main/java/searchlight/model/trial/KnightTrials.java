package searchlight.model.trial;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import searchlight.model.cube.Cube;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.cube.Point;
import searchlight.model.output.Bug;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.run.Budget;

/** Knights on cubes. A program that takes no side gets the course's cube alone. */
record KnightTrials(boolean variesSide) implements Trials {
    private static final int USUAL_SIDE = 9;
    private static final int LEAST_CONNECTED_SIDE = 3;
    private static final int LONGEST_RANDOM_SIDE = 6;

    @Override
    public List<Probe> probes() {
        Stream<Probe> usual = Stream.of(
                Probe.of(cube(USUAL_SIDE, "4,9,4", "5,9,4"), Bug.BACKWARDS),
                Probe.of(cube(USUAL_SIDE, "4,4,0", "4,4,9"), Bug.BENEATH_SURFACE),
                Probe.of(cube(USUAL_SIDE, "1,4,0", "0,4,2"), Bug.CUTS_EDGE),
                Probe.of(cube(USUAL_SIDE, "0,1,3", "7,4,0"), Bug.OVERESTIMATES),
                Probe.of(cube(USUAL_SIDE, "4,9,3", "2,0,3")),
                Probe.of(cube(USUAL_SIDE, "0,0,0", "9,9,9")),
                Probe.of(cube(USUAL_SIDE, "0,0,0", "0,1,2")),
                Probe.of(cube(USUAL_SIDE, "0,4,4", "0,4,4")));
        Stream<Probe> small = Stream.of(
                Probe.of(cube(3, "0,0,0", "3,3,3")),
                Probe.of(cube(2, "0,0,0", "0,1,1")),
                Probe.of(cube(1, "0,0,0", "1,1,1")));
        return (variesSide ? Stream.concat(usual, small) : usual).toList();
    }

    private static Puzzle cube(int side, String start, String goal) {
        return CubePuzzle.ofSide(side).withEndsTyped(start, goal);
    }

    @Override
    public Puzzle random(RandomGenerator random) {
        CubePuzzle cube = CubePuzzle.ofSide(
                variesSide ? random.nextInt(LEAST_CONNECTED_SIDE, LONGEST_RANDOM_SIDE + 1) : USUAL_SIDE);
        return cube.withEnds(List.of(random.nextInt(cube.placeCount())), List.of(random.nextInt(cube.placeCount())));
    }

    /** A smaller cube, and then ends that are one jump nearer to each other. */
    @Override
    public Stream<Puzzle> smaller(Puzzle puzzle) {
        CubePuzzle whole = (CubePuzzle) puzzle;
        List<Puzzle> smaller = new ArrayList<>();
        for (int slice = 1; variesSide && slice < whole.cube().side(); slice++) {
            smaller.add(without(whole, slice));
        }
        whole.cheapestPlan(Budget.untimed()).filter(plan -> plan.length() > 0).ifPresent(plan -> {
            smaller.add(whole.withStarts(List.of(plan.state(1))));
            smaller.add(whole.withGoals(List.of(plan.state(plan.length() - 1))));
        });
        return smaller.stream().distinct();
    }

    /** Less one inner slice along each axis. */
    private static Puzzle without(CubePuzzle puzzle, int slice) {
        Cube cube = new Cube(puzzle.cube().side() - 1);
        IntUnaryOperator shifted = coordinate -> coordinate > slice ? coordinate - 1 : coordinate;
        UnaryOperator<List<Integer>> moved = ends -> ends.stream()
                .map(puzzle.cube()::point)
                .map(point -> cube.place(new Point(
                        shifted.applyAsInt(point.x()), shifted.applyAsInt(point.y()), shifted.applyAsInt(point.z()))))
                .toList();
        return new CubePuzzle(cube, moved.apply(puzzle.starts()), moved.apply(puzzle.goals()));
    }
}
