package searchlight.view.picture;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.Solution;
import searchlight.format.MapFiles;
import searchlight.format.reader.ReadOptions;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Role;

class SearchMarksTest {
    /** Depth-first reaches D by way of A, while the cheaper node for D that S made is still waiting. */
    private static final String GRAPH = "start: S\ngoal: G\nS -> A 2\nS -> D 1\nA -> D 4\nD -> E 1\nE -> G 1\n";

    @Test
    void aCheaperNodeIsSeenToWaitUntilThePathIsShown() {
        Scene scene = MapFiles.read(GRAPH.getBytes(UTF_8), "graph", ReadOptions.DEFAULT)
                .lesson()
                .scenes()
                .get(0)
                .with("course", "cs188")
                .with("algorithm", "dfs");
        int d = ((MapPuzzle) scene.puzzle()).parsePlace("D");
        assertThat(marks(scene.withStep(4)).frontier(d)).isEqualTo(Role.FRONTIER);
        assertThat(marks(scene.withStep(Scene.END)).frontier(d)).isNull();
        assertThat(marks(scene.withStep(Scene.END)).explored(d)).isEqualTo(Role.EXPLORED);
    }

    private static SearchMarks marks(Scene scene) {
        return new SearchMarks(Frame.opening(Solution.of(scene)));
    }
}
