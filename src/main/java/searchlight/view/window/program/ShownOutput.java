package searchlight.view.window.program;

import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.application.Platform;
import org.jspecify.annotations.Nullable;
import searchlight.controller.marking.Review;
import searchlight.controller.program.OutputJudge;
import searchlight.controller.program.OutputReview;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.controller.support.Lazy;
import searchlight.format.output.ReadOutput;
import searchlight.format.text.SourceText;
import searchlight.model.output.Judgement;
import searchlight.model.output.Shows;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Task;
import searchlight.view.picture.OutputMarks;
import searchlight.view.window.marking.ReviewView;
import searchlight.view.window.shell.PicturePane;
import searchlight.view.window.shell.Shell;

/** Puts a program's answer beside the right one: one that was pasted, or one that the scene on show holds as text. */
final class ShownOutput {
    record Judged(Judgement judgement, Optional<Review> review) {}

    private final Shell shell;
    private final Lazy<BackgroundRunner> runner;
    private @Nullable ReviewView view;
    private int sceneSeen = -1;

    ShownOutput(Shell shell) {
        this.shell = shell;
        runner = new Lazy<>(() -> new BackgroundRunner("judging", shell.workers("judge", 1), Platform::runLater, 1));
    }

    /** {@code kinds} says what the text may be. Nothing is run: it is only read. */
    void judge(String text, Set<Shows> kinds, Consumer<Judgement> done, Consumer<String> refused) {
        Scene scene = shell.document().scene().with(Scene.TASK, Task.SEARCH.id());
        runner.get()
                .start(
                        job -> {
                            Judgement judgement = OutputJudge.of(scene)
                                    .judge(ReadOutput.read(new SourceText(text), scene.puzzle(), kinds));
                            return new Judged(judgement, OutputReview.of(shell.workbench(), judgement));
                        },
                        judged -> {
                            leave();
                            if (shell.document().scene().puzzle().asksTheSameAs(scene.puzzle())) {
                                judged.review().ifPresent(this::show);
                                done.accept(judged.judgement());
                            }
                        },
                        reason -> {
                            leave();
                            refused.accept(reason);
                        });
    }

    private void show(Review review) {
        review.begin();
        view = new ReviewView(shell, review);
        for (int side = 0; side < Review.SIDES && review instanceof OutputReview; side++) {
            PicturePane pane = view.pane(side);
            int own = side;
            pane.setOverlay(pen -> new OutputMarks(pen, pane.viewport(), pane.picture(), pane.frame())
                    .draw(((OutputReview) review).marks(own)));
        }
    }

    void leave() {
        runner.whenMadeOr(false, BackgroundRunner::drop);
        if (view != null) {
            view.leave();
            view = null;
        }
    }

    void refresh() {
        if (view != null && !view.isOn()) {
            view.leave();
            view = null;
        }
        if (sceneSeen != shell.workbench().scenesShown()) {
            sceneSeen = shell.workbench().scenesShown();
            leave();
            Scene scene = shell.document().scene();
            if (!scene.script().output().isEmpty()) {
                judge(
                        scene.script().output(),
                        Shows.of(scene.puzzle()),
                        judgement -> {},
                        reason -> shell.banner().error("The scene's output cannot be shown. " + reason));
            }
        }
        if (view != null) {
            view.refresh();
        }
    }
}
