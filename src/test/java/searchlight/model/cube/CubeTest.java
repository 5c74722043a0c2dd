package searchlight.model.cube;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import searchlight.model.option.InputException;
import searchlight.model.problem.RefusedMove;
import searchlight.model.problem.RouteProblem;
import searchlight.model.problem.Successors;
import searchlight.model.puzzle.Puzzle;

class CubeTest {
    private static final Cube NINE = new Cube(9);

    @ParameterizedTest
    @CsvSource({"1, 8, 0", "3, 56, 144", "9, 488, 1728", "20, 2402, 9120"})
    void hasThePointsAndJumpsOfItsSide(int side, int points, int jumps) {
        RouteProblem problem = CubePuzzle.ofSide(side).problem();
        assertThat(problem.stateCount()).isEqualTo(points);
        assertThat(IntStream.range(0, points)
                        .map(place -> problem.successors(place).size())
                        .sum())
                .isEqualTo(2 * jumps);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 9})
    void numbersPointsAndGeneratesJumpsInXyzOrder(int side) {
        Cube cube = new Cube(side);
        ReferenceKnight reference = new ReferenceKnight(side);
        RouteProblem problem = CubePuzzle.ofSide(side).problem();
        assertThat(IntStream.range(0, cube.pointCount()).mapToObj(cube::point))
                .containsExactlyElementsOf(reference.points());
        for (Point from : reference.points()) {
            Successors jumps = problem.successors(cube.place(from));
            List<Point> landings = IntStream.range(0, jumps.size())
                    .mapToObj(index -> cube.point(jumps.state(index)))
                    .toList();
            assertThat(landings).isEqualTo(reference.jumpsFrom(from)).allMatch(to -> {
                Face face = Face.ofJump(from, to);
                return face.holds(from, cube) && face.holds(to, cube);
            });
        }
    }

    @Test
    void numbersEveryPointOfTheLargestCubeOnce() {
        Cube cube = new Cube(Cube.LONGEST_SIDE);
        assertThat(IntStream.range(0, cube.pointCount())
                        .filter(place -> cube.isOnSurface(cube.point(place)) && cube.place(cube.point(place)) == place)
                        .count())
                .isEqualTo(240_002);
    }

    @Test
    void aPredecessorsJumpLeadsToThePoint() {
        Successors jumps = new Successors();
        Point corner = new Point(9, 0, 9);
        CubePuzzle.ofSide(9).problem().predecessors(NINE.place(corner), jumps);
        assertThat(IntStream.range(0, jumps.size())
                        .mapToObj(index -> NINE.point(jumps.state(index)).plus(Cube.JUMPS.get(jumps.action(index)))))
                .hasSize(6)
                .containsOnly(corner);
    }

    @Test
    void givesEachRefusalItsReason() {
        Point nearEdge = new Point(1, 9, 4);
        assertThat(NINE.judge(nearEdge, new Point(-1, 0, 2))).isEqualTo(Cube.Verdict.LEGAL);
        assertThat(NINE.judge(nearEdge, new Point(-2, 0, 1))).isEqualTo(Cube.Verdict.OUTSIDE);
        assertThat(NINE.judge(nearEdge, new Point(1, -2, 0))).isEqualTo(Cube.Verdict.BENEATH);
        assertThat(NINE.judge(nearEdge, new Point(-1, -2, 0))).isEqualTo(Cube.Verdict.CHANGES_FACE);
        assertThat(CubePuzzle.ofSide(9).problem().refusals(NINE.place(nearEdge)))
                .hasSize(18)
                .extracting(RefusedMove::reason)
                .containsOnlyOnce("would change face without standing on the edge");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "4,4,4 | (4,4,4) is beneath the surface of the cube. At least one coordinate must be 0 or 9.",
                "0,10,3 | (0,10,3) is outside the cube. Each coordinate goes from 0 to 9.",
                "4,9 | X,Y,Z",
                "top | X,Y,Z"
            })
    void refusesAPointOffTheSurface(String text, String message) {
        assertThatThrownBy(() -> NINE.parsePlace(text))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    @ParameterizedTest
    @ValueSource(strings = {"0", "201", "-3", "nine"})
    void refusesASideOutOfRange(String side) {
        assertThatThrownBy(() -> Knights.topToBottom("side", side))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("200");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"18 | (8,18,6) | (4,0,6)", "1 | (0,1,0) | (0,0,0)", "200 | (89,200,67) | (44,0,67)"})
    void aNewSideKeepsTheEndsInProportion(String side, String start, String goal) {
        Puzzle puzzle = Knights.topToBottom("side", side).puzzle();
        assertThat(puzzle.places().placeName(puzzle.places().starts().get(0))).isEqualTo(start);
        assertThat(puzzle.places().placeName(puzzle.places().goals().get(0))).isEqualTo(goal);
    }
}
