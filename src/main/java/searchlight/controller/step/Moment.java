package searchlight.controller.step;

import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Words;
import searchlight.model.run.Phase;
import searchlight.model.run.RunTrait;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

/**
 * One step of one phase.
 *
 * @param expanded over the whole run so far, earlier phases included
 * @param part the fine step that the cursor is held at; null once the step is complete
 */
public record Moment(
        Phase phase,
        int phaseIndex,
        Cursor cursor,
        long expanded,
        FrontierOrder frontier,
        @Nullable FineStep part) implements RunStep {
    @Override
    public String sentence() {
        String title = phase.title().isEmpty() ? "" : phase.title() + ". ";
        StepSentence words = new StepSentence(phase, cursor, frontier);
        if (step() == 0) {
            return title + words.opening();
        }
        if (!phase.has(RunTrait.FRONTIER)) {
            return title + words.write();
        }
        return title + (part == null ? words.whole() : words.fine(part));
    }

    @Override
    public String position() {
        return (phase.title().isEmpty() ? "Step " : phase.title() + ": step ") + Words.number(step()) + " of "
                + Words.number(trace().stepCount());
    }

    @Override
    public String progress() {
        return phase.has(RunTrait.OWN_EFFORT)
                ? position() + "  ·  expanded " + Words.number(expanded) + "  ·  frontier "
                        + Words.number(cursor.frontierSize())
                : position();
    }

    @Override
    public List<CodeLine> code() {
        Pseudocode code = new Pseudocode(phase);
        Set<Pseudocode.Act> lit = code.lit(cursor, part);
        return code.lines().stream()
                .map(line -> new CodeLine(line.depth(), line.text(), lit.contains(line.act())))
                .toList();
    }

    @Override
    public boolean hasFineSteps() {
        return phase.has(RunTrait.FINE_STEPS);
    }

    public Trace trace() {
        return phase.trace();
    }

    public int step() {
        return cursor.step();
    }

    /** Whether this is the very beginning of a search, where the puzzle has yet to be posed. */
    public boolean beginsSearch() {
        return phaseIndex == 0 && step() == 0 && !phase.has(RunTrait.VALUE_TABLE);
    }

    /** What follows the puzzle's question. A search that holds only the start needs no explaining. */
    public String preface() {
        boolean plain = phase.words().opening().isEmpty() && !trace().isTwoSided();
        return plain ? "" : " " + new StepSentence(phase, cursor, frontier).opening();
    }

    public boolean isLastStep() {
        return step() == trace().stepCount() && part == null;
    }

    /** The places of the state that this step took: none at step 0. */
    public int[] currentPlaces() {
        return step() == 0 ? new int[0] : places(cursor.current());
    }

    public int[] places(int node) {
        return phase.problem().places(trace().state(node));
    }

    /** Whether this step has come to a move yet. Only a fine step has any still to try. */
    public boolean hasTried(int action) {
        if (!(part instanceof FineStep.Try tried)) {
            return part == null;
        }
        return IntStream.range(0, tried.number())
                .map(phase.successors(cursor.current())::action)
                .anyMatch(made -> made == action);
    }

    /** The nodes that this step has added so far. */
    public IntStream added() {
        return IntStream.range(step() == 0 ? 0 : trace().nodesAfter(step() - 1), cursor.generated());
    }
}
