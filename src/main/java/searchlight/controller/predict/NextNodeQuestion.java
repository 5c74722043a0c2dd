package searchlight.controller.predict;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import searchlight.controller.inspect.FrontierTable;
import searchlight.controller.playback.Frame;
import searchlight.controller.selection.Focus;
import searchlight.controller.step.Moment;
import searchlight.controller.step.PhaseWording;
import searchlight.model.option.Words;
import searchlight.model.scene.Display;
import searchlight.model.scene.Heat;
import searchlight.model.scene.Layer;
import searchlight.model.search.Phase;
import searchlight.model.trace.Trace;

/** Asks which node leaves the frontier next. Any that shares the lowest priority is right. */
final class NextNodeQuestion implements Question {
    private static final char NO_BREAK_SPACE = 0xA0;
    private static final int MOST_LISTED_CHARACTERS = 190;

    private final Phase phase;
    private final PhaseWording terms;
    private final int position;
    private final int next;
    private final int[] waiting;
    private final int[] tied;
    private final String noun;
    private final Set<Integer> sharingAState;

    /** The moment must have a next step. */
    NextNodeQuestion(Moment moment, int position, String noun) {
        this.position = position;
        this.noun = noun;
        phase = moment.phase();
        terms = new PhaseWording(phase);
        next = moment.cursor().next();
        waiting = FrontierTable.byState(moment);
        tied = moment.frontier().tiedWith(next);
        sharingAState = Arrays.stream(waiting)
                .filter(node -> moment.cursor().waitingCount(phase.trace().state(node)) > 1)
                .boxed()
                .collect(toSet());
    }

    @Override
    public Object key() {
        return position;
    }

    @Override
    public String instruction() {
        return phase.strategy().dropsNodes()
                ? "Which leaves the frontier next?"
                : "Which is " + phase.words().expanded() + " next?";
    }

    @Override
    public String facts(Frame frame) {
        String count =
                "Click its " + noun + ", or use Up, Down and Enter. " + Words.number(waiting.length) + " are waiting";
        if (waiting.length < MOST_LISTED_CHARACTERS) {
            String listed = Arrays.stream(waiting)
                    .mapToObj(node -> label(node).replace(' ', NO_BREAK_SPACE))
                    .collect(joining(";  "));
            if (listed.length() <= MOST_LISTED_CHARACTERS) {
                return count + (terms.isByAge() ? "" : ", with " + terms.formula()) + ":  " + listed + ".";
            }
        }
        return Arrays.stream(waiting)
                .filter(node -> frame.lights(frame.hovered(), node))
                .mapToObj(node -> count + ". Of them, " + label(node) + ".")
                .findFirst()
                .orElse(count + ". Point at one to see its numbers.");
    }

    @Override
    public int[] answers() {
        return waiting;
    }

    @Override
    public String label(int node) {
        return name(node) + " "
                + (terms.isByAge()
                        ? "joined in step " + Words.number(phase.trace().generatedAt(node))
                        : "has " + terms.operands(node));
    }

    @Override
    public Focus focus(int node) {
        return Focus.onNode(node);
    }

    @Override
    public IntPredicate pointedAt(int place) {
        return node ->
                Arrays.stream(phase.problem().places(phase.trace().state(node))).anyMatch(own -> own == place);
    }

    @Override
    public Verdict judge(int node) {
        // A state can wait on both sides of a two-sided search, and a click on it means the better of the two.
        int meant = IntStream.concat(IntStream.of(next), Arrays.stream(tied))
                .filter(best -> phase.trace().state(best) == phase.trace().state(node))
                .findFirst()
                .orElse(Trace.NONE);
        if (meant == next) {
            return new Verdict(true, solution());
        }
        return meant != Trace.NONE
                ? new Verdict(true, terms.whyBehind(meant, next))
                : new Verdict(false, terms.whyBehind(node, next) + " So " + name(next) + " is next.");
    }

    @Override
    public String solution() {
        String name = name(next);
        String fate = phase.trace().isDropped(next) ? " It will be dropped, not expanded." : "";
        if (terms.isByAge()) {
            return name + " is next: it is " + terms.order() + " on the frontier, from step "
                    + Words.number(phase.trace().generatedAt(next))
                    + (phase.strategy().takesFirstSuccessor() ? ", where the first successor goes first." : ".") + fate;
        }
        String ties = tied.length == 0
                ? ""
                : " It ties with " + (tied.length == 1 ? name(tied[0]) : Words.count(tied.length, "other"))
                        + ", and wins by the tie rule (" + terms.tieRule() + ").";
        return name + " is next: " + terms.working(next) + ", the lowest" + terms.group()
                + (phase.trace().isTwoSided() ? " on its side." : ".") + ties + fate;
    }

    private String name(int node) {
        return sharingAState.contains(node) ? terms.nameWithParent(node) : phase.nodeName(node);
    }

    /** A heatmap of g or h stays, since those are what the class works from. */
    @Override
    public Frame adjust(Frame frame, boolean answered) {
        Display display = frame.scene().display();
        Display bare = display.with(Layer.ARROWS, false)
                .with(Layer.FRONTIER, true)
                .with(
                        Layer.HEATMAP,
                        display.shows(Layer.HEATMAP) && (display.heat() == Heat.G || display.heat() == Heat.H));
        return new Frame(
                frame.solution().withScene(frame.scene().withDisplay(bare)),
                frame.moment(),
                frame.moves(),
                frame.hovered(),
                answered ? Focus.onNode(next) : Focus.NONE);
    }
}
