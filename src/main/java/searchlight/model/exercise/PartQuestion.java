package searchlight.model.exercise;

import java.util.List;
import java.util.stream.Stream;
import searchlight.model.option.Named;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Algorithm;

/** One blank on a page, such as the path of A*. It has a column of its own in a class's answers. */
public record PartQuestion(Algorithm part, Asked asked) implements Named {
    /** In the order of the page. */
    public static List<PartQuestion> of(List<Algorithm> parts) {
        return parts.stream()
                .flatMap(part -> Stream.of(Asked.values()).map(asked -> new PartQuestion(part, asked)))
                .toList();
    }

    /** "astar", "astar-path" or "astar-cost". */
    @Override
    public String id() {
        return asked == Asked.ORDER ? part.id() : part.id() + "-" + asked.noun();
    }

    /** The label as it stands inside a sentence. */
    public String noun() {
        return Words.uncapitalised(label());
    }

    @Override
    public String label() {
        return part.label() + " " + asked.noun();
    }
}
