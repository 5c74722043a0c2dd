package searchlight.controller.program;

import java.util.Collection;
import java.util.List;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Named;
import searchlight.model.output.Judgement;
import searchlight.model.scene.Scene;

/**
 * What a program did on a problem that it got wrong.
 *
 * @param output the text that was judged, or what it had printed when it broke down
 * @param judgement null unless it gave an answer that could be read
 * @param trouble otherwise, what went wrong, in the program's own words where it had any
 */
public record Failure(
        Scene scene, Kind kind, String output, @Nullable Judgement judgement, String trouble) {
    public enum Kind {
        WRONG("is wrong"),
        UNREADABLE("gives no answer that can be read"),
        CRASHED("crashes"),
        ENDLESS("does not finish"),
        FLOODED("prints without end");

        private final String predicate;

        Kind(String predicate) {
            this.predicate = predicate;
        }

        /** What follows the program's name in a sentence. */
        String predicate() {
            return predicate;
        }
    }

    /** Those that give the whole output, the likeliest first. */
    public List<Named> mistakes() {
        return judgement == null
                ? List.of()
                : judgement.mistakes().stream()
                        .map(Judgement.Diagnosis::mistake)
                        .toList();
    }

    /** With just those of its mistakes that are among these. */
    Failure keeping(Collection<Named> kept) {
        return judgement == null
                ? this
                : new Failure(
                        scene,
                        kind,
                        output,
                        judgement.withMistakes(judgement.mistakes().stream()
                                .filter(named -> kept.contains(named.mistake()))
                                .toList()),
                        trouble);
    }
}
