package searchlight.controller.lesson;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import searchlight.controller.Workbench;
import searchlight.controller.compare.Comparison;
import searchlight.controller.compare.RunResult;
import searchlight.controller.compare.SideBySide;
import searchlight.controller.document.Document;
import searchlight.controller.playback.Playback;
import searchlight.controller.solve.Answer;
import searchlight.controller.support.Memo;
import searchlight.model.scene.Scene;

/**
 * A clicker's two buttons. Forward plays to the next stop, and after the last turns to the next scene. Back undoes one
 * press. A press that comes before the scene is solved waits for it.
 */
public final class Clicker {
    private static final int BETWEEN_STOPS = -1;

    /** @param stop its index among the scene's stops, or {@link #BETWEEN_STOPS} */
    private record Place(int scene, int position, int stop) {}

    /** @param stop the index of the stop that it went to, in that scene */
    private record Press(Place from, int scene, int stop) {}

    private final Workbench workbench;
    private final Document document;
    private final Playback playback;
    private final Deque<Press> presses = new ArrayDeque<>();
    private final Deque<Runnable> waiting = new ArrayDeque<>();
    private final Memo<List<PlacedStop>> stops = new Memo<>();
    private int lastStop;
    private boolean turning;

    public Clicker(Workbench workbench) {
        this.workbench = workbench;
        document = workbench.document();
        playback = workbench.playback();
        document.replaced().listen(() -> {
            lastStop = 0;
            if (!turning) {
                presses.clear();
                waiting.clear();
            }
        });
    }

    public void forward() {
        press(1, this::goForward);
    }

    public void back() {
        press(-1, this::goBack);
    }

    /** Carries out the presses that were waiting for an answer. Call before each refresh. */
    public void catchUp() {
        while (!waiting.isEmpty() && !workbench.isSearching()) {
            waiting.remove().run();
        }
    }

    /** The run on show, or those of the comparison. */
    public SideBySide runs() {
        return workbench.driver().orElse(null) instanceof Comparison comparison
                ? comparison.sideBySide()
                : new SideBySide(List.of(new RunResult(workbench.solution(), workbench.timeline(), null)));
    }

    /** Those of the scene on show. */
    public List<PlacedStop> stops() {
        Scene scene = document.scene();
        SideBySide runs = runs();
        List<Answer> answers =
                runs.runs().stream().map(run -> run.solution().answer()).toList();
        return stops.get(List.of(scene.step(), scene.script(), answers), () -> Stops.of(scene, runs));
    }

    /** The index of the stop on show or being played to, unless the playback is somewhere else. */
    public Optional<Integer> currentStop() {
        List<PlacedStop> all = stops();
        int position = playback.destination();
        return lastStop < all.size() && all.get(lastStop).position() == position
                ? Optional.of(lastStop)
                : lastOf(index -> all.get(index).position() == position);
    }

    /** The index of the stop that the next press plays to. There is none if it turns the scene. */
    public Optional<Integer> nextStop() {
        List<PlacedStop> all = stops();
        if (playback.isPreviewing()) {
            return Stops.firstAfter(all, 0);
        }
        Optional<Integer> current = currentStop();
        return current.isPresent()
                ? Optional.of(current.get() + 1).filter(index -> index < all.size())
                : Stops.firstAfter(all, playback.destination());
    }

    /** Goes straight to one of {@link #stops}. */
    public void goTo(int stop) {
        lastStop = stop;
        playback.seek(stops().get(stop).position());
    }

    private void press(int direction, Runnable move) {
        if (workbench.mode().isPresent()) {
            // No animation here, since it would give away the answer to the mode's question.
            playback.step(direction);
        } else if (!workbench.isSlow() || waiting.size() < 2 && direction < 0 || waiting.isEmpty()) {
            // Impatient presses during a slow search would otherwise all be made when it ends.
            waiting.add(move);
            catchUp();
        }
    }

    private void goForward() {
        Place from = here();
        Optional<Integer> next = nextStop();
        if (next.isPresent()) {
            if (playback.isPreviewing()) {
                playback.seek(0);
            }
            lastStop = next.get();
            playback.playTo(stops().get(lastStop).position());
            presses.push(new Press(from, from.scene(), lastStop));
        } else if (from.scene() + 1 < document.lesson().scenes().size()) {
            turnTo(from.scene() + 1);
            presses.push(new Press(from, from.scene() + 1, 0));
        }
    }

    private void goBack() {
        Place now = here();
        Press last = presses.poll();
        if (last != null && last.scene() == now.scene() && last.stop() == now.stop()) {
            Place from = last.from();
            inScene(from.scene(), () -> {
                lastStop = Math.max(0, from.stop());
                playback.seek(from.position());
            });
            return;
        }
        if (last != null) {
            presses.push(last);
        }
        Optional<Integer> earlier = now.stop() == BETWEEN_STOPS
                ? Stops.lastBefore(stops(), now.position())
                : Optional.of(now.stop() - 1).filter(index -> index >= 0);
        if (earlier.isPresent()) {
            goTo(earlier.get());
        } else if (now.scene() > 0) {
            inScene(now.scene() - 1, () -> goTo(stops().size() - 1));
        }
    }

    /** Turns to a scene if need be, and does something there once it is solved. */
    private void inScene(int scene, Runnable action) {
        if (scene != document.sceneIndex()) {
            turnTo(scene);
        }
        waiting.addFirst(action);
    }

    private void turnTo(int scene) {
        turning = true;
        document.showScene(scene);
        turning = false;
    }

    private Place here() {
        return new Place(
                document.sceneIndex(), playback.destination(), currentStop().orElse(BETWEEN_STOPS));
    }

    private Optional<Integer> lastOf(IntPredicate wanted) {
        return IntStream.range(0, stops().size()).filter(wanted).boxed().reduce((earlier, later) -> later);
    }
}
