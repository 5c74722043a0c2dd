package searchlight.controller.practice;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.Arrays;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import searchlight.controller.edit.Focus;
import searchlight.controller.inspect.FrontierTable;
import searchlight.controller.marking.AnswerStep;
import searchlight.controller.marking.WrongStep;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.controller.step.PhaseWording;
import searchlight.model.marking.Mistake;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.run.Phase;
import searchlight.model.scene.Display;
import searchlight.model.scene.Heat;
import searchlight.model.scene.Layer;
import searchlight.model.trace.Trace;

/** Asks which node is taken next. Its answers are nodes, and any node of the right state is right. */
final class NextNodeQuestion implements Question {
    private static final char NO_BREAK_SPACE = 0xA0;
    private static final int MOST_LISTED_CHARACTERS = 150;

    private final AnswerStep asked;
    private final int position;
    private final Phase phase;
    private final PhaseWording terms;
    private final boolean hidesPriorities;
    private final int[] waiting;
    private final int[] tied;
    private final Set<Integer> sharingAState;

    /** {@code moment} is the search at {@code position}, which may be before {@code asked} if nodes are dropped first. */
    NextNodeQuestion(AnswerStep asked, int position, Moment moment, boolean hidesPriorities) {
        this.position = position;
        this.asked = asked;
        this.hidesPriorities = hidesPriorities;
        phase = asked.phase();
        terms = new PhaseWording(phase);
        waiting = FrontierTable.byState(moment);
        tied = Arrays.stream(moment.frontier().tiedWith(asked.due()))
                .filter(node -> state(node) != state(asked.due())
                        && terms.expandedNodeThatDrops(asked.cursor(), node) == Trace.NONE)
                .toArray();
        sharingAState = Arrays.stream(waiting)
                .filter(node -> moment.cursor().waitingCount(state(node)) > 1)
                .boxed()
                .collect(toSet());
    }

    @Override
    public Object key() {
        return asked.index();
    }

    @Override
    public OptionalInt step() {
        return OptionalInt.of(asked.index() + 1);
    }

    @Override
    public String instruction() {
        return (phase.title().isEmpty() ? "" : phase.title() + ". ") + "Step " + Words.number(asked.index() + 1L)
                + ": choose the node to take.";
    }

    @Override
    public OptionalInt position() {
        return OptionalInt.of(position);
    }

    @Override
    public String facts() {
        return "";
    }

    @Override
    public String guidance(Frame frame) {
        int[] open = Arrays.stream(waiting)
                .limit(MOST_LISTED_CHARACTERS)
                .filter(node -> terms.expandedNodeThatDrops(asked.cursor(), node) == Trace.NONE)
                .toArray();
        String listed = Arrays.stream(open)
                .mapToObj(node -> label(node).replace(' ', NO_BREAK_SPACE))
                .collect(joining(";  "));
        if (listed.length() <= MOST_LISTED_CHARACTERS && waiting.length < MOST_LISTED_CHARACTERS) {
            return "Waiting:  " + listed + ".";
        }
        String count = Words.number(waiting.length) + " are waiting. ";
        return Arrays.stream(waiting)
                .filter(node -> frame.lights(frame.hovered(), node))
                .mapToObj(node -> count + "One is " + label(node) + ".")
                .findFirst()
                .orElse(count + "Point at one to see its numbers.");
    }

    @Override
    public int[] answers() {
        return waiting;
    }

    @Override
    public String label(int node) {
        String name = sharingAState.contains(node) ? terms.nameWithParent(node) : phase.nodeName(node);
        if (terms.isByAge() || phase.strategy().priority().isStack()) {
            return name
                    + (asked.index() == 0 ? "" : ", " + joined(node))
                    + (terms.isByAge() ? "" : ", " + terms.value(node));
        }
        return hidesPriorities ? name : name + ", " + terms.value(node);
    }

    /** A tie may turn on h, or on when a node joined. */
    @Override
    public String detail(int node) {
        if (terms.isByAge() || phase.strategy().priority().isStack() || asked.index() == 0) {
            return "";
        }
        return (terms.isSum() ? terms.operands(node) + ", " : "") + joined(node);
    }

    private String joined(int node) {
        return "from step " + Words.number(asked.numberOf(phase.trace().generatedAt(node)));
    }

    @Override
    public Focus focus(int node) {
        return Focus.onNode(node);
    }

    @Override
    public IntPredicate pointedAt(int place) {
        return node -> Arrays.stream(phase.problem().places(state(node))).anyMatch(own -> own == place);
    }

    @Override
    public OptionalInt answerFor(Focus focus) {
        int node = focus.isPlace() ? answersByPlace().getOrDefault(focus.place(), Trace.NONE) : focus.node();
        return node != Trace.NONE && node < asked.cursor().generated() ? OptionalInt.of(node) : OptionalInt.empty();
    }

    @Override
    public Map<Integer, Integer> answersByPlace() {
        Map<Integer, Integer> firstNodes = new TreeMap<>();
        for (int node = 0; node < asked.cursor().generated(); node++) {
            int[] places = phase.problem().places(state(node));
            if (places.length == 1) {
                firstNodes.putIfAbsent(places[0], node);
            }
        }
        return firstNodes;
    }

    @Override
    public boolean areAlike(int node, int other) {
        return state(node) == state(other);
    }

    @Override
    public Verdict judge(int node) {
        int due = asked.due();
        if (state(node) == state(due)) {
            return new Verdict(true, hidesPriorities ? phase.nodeName(due) + " is next." : "You took " + taken() + ".");
        }
        int own = asked.waitingNodeOf(state(node));
        String why = hidesPriorities && own != Trace.NONE && terms.amount(own) > terms.amount(due)
                ? "You took " + phase.nodeName(own) + ", " + terms.working(own)
                        + ". Another node was waiting with less."
                : new WrongStep(asked, false).took(phase.nodeName(node), state(node));
        return new Verdict(false, why, Mistake.behind(asked.choiceOf(state(node))));
    }

    @Override
    public Optional<Question> followUp() {
        return hidesPriorities ? Optional.of(new PriorityQuestion(this, asked)) : Optional.empty();
    }

    @Override
    public String hint() {
        int due = asked.due();
        if (terms.isByAge()) {
            boolean stack = phase.strategy().priority().isStack();
            return "The frontier is a " + (stack ? "stack" : "queue") + ": look for the "
                    + (stack ? "latest" : "earliest")
                    + " step. Of the nodes from one step, take the "
                    + (stack && !phase.strategy().takesFirstSuccessor() ? "last" : "first")
                    + " in the order of successors.";
        }
        return "Take " + terms.order() + (terms.isSum() ? " = " + terms.formula() : "")
                + (hidesPriorities ? "." : ", which is " + Cost.text(terms.amount(due)) + ".")
                + (tied.length == 0 ? "" : " There is a tie, and the rule is \"" + terms.tieRule() + "\".");
    }

    @Override
    public String solution() {
        int due = asked.due();
        if (terms.isByAge()) {
            return phase.nodeName(due) + " is next: it is " + terms.order() + " on the frontier"
                    + (phase.strategy().takesFirstSuccessor() ? ", and the first successor goes first." : ".");
        }
        String ties = tied.length == 0
                ? ""
                : " It ties with " + (tied.length == 1 ? phase.nodeName(tied[0]) : Words.count(tied.length, "other"))
                        + ", and wins by the tie rule (" + terms.tieRule() + ").";
        return phase.nodeName(due) + " is next: " + terms.working(due) + ", the lowest" + terms.group()
                + (phase.trace().isTwoSided() ? " on its side." : ".") + ties;
    }

    /** A heatmap of g or h stays, since those are what the class works from, unless g is to be worked out. */
    @Override
    public Frame adjust(Frame frame, boolean answered) {
        Display display = frame.scene().display();
        boolean fair = display.heat() == Heat.H || (display.heat() == Heat.G && !hidesPriorities);
        Display bare = display.withoutPolicy()
                .with(Layer.CHEAPEST, false)
                .with(Layer.FRONTIER, true)
                .with(Layer.HEATMAP, display.shows(Layer.HEATMAP) && fair);
        return new Frame(
                frame.solution().withScene(frame.scene().withDisplay(bare)),
                frame.moment(),
                frame.moves(),
                frame.hovered(),
                answered ? Focus.onNode(asked.due()) : Focus.NONE);
    }

    private String taken() {
        return phase.nodeName(asked.due()) + (terms.isByAge() ? "" : ", " + terms.working(asked.due()));
    }

    private int state(int node) {
        return phase.trace().state(node);
    }
}
