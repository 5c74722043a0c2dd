package searchlight.model.cube;

import java.util.List;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.scene.Scene;

/** Cube scenes for tests. */
public final class Knights {
    private Knights() {}

    /** {@code options} are keys and values by turns. */
    public static Scene scene(int side, String start, String goal, String... options) {
        CubePuzzle empty = CubePuzzle.ofSide(side);
        Scene scene = Scene.of(empty.withEnds(List.of(empty.parsePlace(start)), List.of(empty.parsePlace(goal))));
        for (int index = 0; index < options.length; index += 2) {
            scene = scene.with(options[index], options[index + 1]);
        }
        return scene;
    }

    public static Scene topToBottom(String... options) {
        return scene(9, "4,9,3", "2,0,3", options);
    }

    static Run run(Scene scene) {
        return scene.puzzle().solve(scene.settings(), budget(), better -> {});
    }

    static Budget budget() {
        return Budget.ofSeconds(600);
    }
}
