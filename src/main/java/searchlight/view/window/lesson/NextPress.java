package searchlight.view.window.lesson;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import searchlight.controller.compare.RunResult;
import searchlight.controller.compare.SideBySide;
import searchlight.controller.document.Document;
import searchlight.controller.lesson.Clicker;
import searchlight.controller.lesson.PlacedStop;
import searchlight.controller.narration.Narrator;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.controller.solve.Solution;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Stop;
import searchlight.view.window.shell.Shell;

/** Looks one press of the clicker ahead, on timelines of its own, so that the class's picture is not disturbed. */
final class NextPress {
    /** @param runs none where there is nothing to show, or nothing yet */
    record Outlook(String heading, String words, SideBySide runs, int position) {}

    private static final SideBySide NO_RUNS = new SideBySide(List.of());

    private final Shell shell;
    private final Clicker clicker;
    private final BackgroundRunner runner;
    private SideBySide thisScene = NO_RUNS;
    private SideBySide nextScene = NO_RUNS;
    private @Nullable Scene asked;

    NextPress(Shell shell, Clicker clicker, Executor worker) {
        this.shell = shell;
        this.clicker = clicker;
        runner = new BackgroundRunner(worker, Platform::runLater, 2);
    }

    Outlook outlook() {
        Document document = shell.document();
        if (shell.workbench().isSearching()) {
            return new Outlook("waits for the search", "", NO_RUNS, 0);
        }
        Optional<Integer> stop = clicker.nextStop();
        if (stop.isPresent()) {
            return toStop(clicker.stops().get(stop.get()));
        }
        int next = document.sceneIndex() + 1;
        return next < document.lesson().scenes().size()
                ? toScene(next + 1, document.lesson().scenes().get(next))
                : new Outlook("nothing", "This is the end of the lesson.", NO_RUNS, 0);
    }

    private Outlook toStop(PlacedStop stop) {
        SideBySide onShow = clicker.runs();
        if (!solutions(onShow).equals(solutions(thisScene))) {
            thisScene = new SideBySide(
                    solutions(onShow).stream().map(RunResult::untotalled).toList());
        }
        String words = stop.caption();
        if (words.isEmpty()) {
            words = onShow.runs().size() > 1
                    ? onShow.sentence(stop.position())
                    : Narrator.sentence(thisScene.frame(thisScene.runs().get(0), stop.position()));
        }
        return new Outlook(stop.reason(), words, thisScene, stop.position());
    }

    private Outlook toScene(int number, Scene scene) {
        if (!scene.equals(asked)) {
            asked = scene;
            nextScene = NO_RUNS;
            runner.start(
                    job -> ScenePreview.solve(scene),
                    runs -> {
                        nextScene = runs;
                        shell.refreshSoon();
                    },
                    shell.banner()::error);
        }
        int opening = new Stop(scene.step(), "").position(nextScene.searchEnd(), nextScene.end());
        return new Outlook("Scene " + number, scene.title(), nextScene, opening);
    }

    private static List<Solution> solutions(SideBySide runs) {
        return runs.runs().stream().map(RunResult::solution).toList();
    }
}
