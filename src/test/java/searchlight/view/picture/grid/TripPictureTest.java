package searchlight.view.picture.grid;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.Solution;
import searchlight.controller.step.Moment;
import searchlight.model.grid.Grid;
import searchlight.model.grid.Maps;
import searchlight.model.grid.TourEstimates;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Viewport;

class TripPictureTest {
    private static TripFrame at(Scene scene, int step) {
        return TripFrame.of(Frame.opening(Solution.of(scene.withStep(step))));
    }

    @Test
    void theDashedLinesAddUpToTheEstimateOfTheStateOnShow() {
        for (String heuristic : List.of("farthest", "spanning-tree")) {
            Scene scene = Maps.scene("G..3G/.#S#./G...G").with("goals", "every").with("heuristic", heuristic);
            for (int step = 1; step < 9; step++) {
                TripFrame trip = at(scene, step);
                Moment moment = trip.frame().moment();
                assertThat(trip.legs().stream()
                                .mapToLong(TourEstimates.Leg::cost)
                                .sum())
                        .isEqualTo(moment.phase().h(moment.cursor().current()));
            }
        }
    }

    @Test
    void aCellCountsEachOfItsStatesThatWasExpanded() {
        TripVisits visits =
                new TripVisits(at(Maps.scene("G.S.G").with("goals", "every").with("algorithm", "bfs"), Scene.END)
                        .frame()
                        .moment());
        assertThat(visits.expansions(2))
                .as("with both goals left, and with either")
                .isEqualTo(3);
    }

    @Test
    void aCorridorWalkedTwiceShowsTwoLines() {
        Grid corridor = Grid.filled(1, 3, Grid.OPEN);
        GridLayout layout = new GridLayout(corridor, new Viewport(new Box(0, 0, 400, 200), Camera.FIT, 1, 1));
        LaneRoute thereAndBack = new LaneRoute(layout, new int[] {0, 1, 2, 1, 0});
        assertThat(thereAndBack.at(0.5).distanceTo(thereAndBack.at(3.5))).isGreaterThan(layout.size() / 4);
        assertThat(new LaneRoute(layout, new int[] {0, 1, 2}).at(1)).isEqualTo(layout.centre(1));
    }
}
