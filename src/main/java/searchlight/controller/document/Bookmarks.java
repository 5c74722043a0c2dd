package searchlight.controller.document;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Choice;
import searchlight.model.scene.Scene;

/** Where the user last was in each kind of problem, so that a look at another kind does not lose their place. */
final class Bookmarks {
    /**
     * @param example its name, if the scene was only being looked at and is not one of the lesson's
     * @param restorers these bring back the step, the selection and any mode
     */
    record Bookmark(Scene scene, int sceneIndex, @Nullable String example, List<Runnable> restorers) {}

    private final List<Supplier<Runnable>> keepers = new ArrayList<>();
    private final Map<Choice, Bookmark> byKind = new HashMap<>();

    void addKeeper(Supplier<Runnable> keeper) {
        keepers.add(keeper);
    }

    void mark(Version leaving, @Nullable String example) {
        List<Runnable> restorers = keepers.stream().map(Supplier::get).toList();
        byKind.put(
                leaving.scene().puzzle().family(),
                new Bookmark(leaving.scene(), leaving.sceneIndex(), example, restorers));
    }

    Optional<Bookmark> of(Choice kind) {
        return Optional.ofNullable(byKind.get(kind));
    }

    /** Goes back to the marked place, if the search that has come on show is the one that was left. */
    void restoreIn(Scene shown) {
        Bookmark bookmark = byKind.remove(shown.puzzle().family());
        if (bookmark != null && bookmark.scene.asksTheSameAs(shown)) {
            bookmark.restorers.forEach(Runnable::run);
        }
    }

    void clear() {
        byKind.clear();
    }
}
