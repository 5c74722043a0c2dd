package searchlight.controller.practice;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import searchlight.controller.marking.AnswerStep;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.PhaseWording;
import searchlight.model.marking.Mistake;
import searchlight.model.option.InputException;
import searchlight.model.option.Numbers;
import searchlight.model.problem.Cost;
import searchlight.model.run.Phase;
import searchlight.model.trace.Trace;

/** Asks for the hidden number by which the node just chosen was ranked. The answer is typed. */
record PriorityQuestion(NextNodeQuestion choice, AnswerStep asked) implements Question {
    /** A diagonal's cost has no end of decimals, so one that is right to the first will do. */
    private static final long TOLERANCE = Cost.ONE / 20;

    @Override
    public Object key() {
        return List.of(choice.key());
    }

    @Override
    public OptionalInt step() {
        return choice.step();
    }

    @Override
    public OptionalInt position() {
        return choice.position();
    }

    @Override
    public String instruction() {
        return "What is " + terms().symbol() + " for " + asked.phase().nodeName(asked.due()) + "?";
    }

    @Override
    public String facts() {
        return "Type its " + terms().symbol() + ", and press Enter.";
    }

    @Override
    public int[] answers() {
        return new int[0];
    }

    @Override
    public String label(int answer) {
        throw new IndexOutOfBoundsException(answer);
    }

    @Override
    public Verdict judge(int answer) {
        throw new IndexOutOfBoundsException(answer);
    }

    /** @throws InputException if the text is no number */
    Verdict judge(String typed) {
        long given = Math.round(
                Numbers.decimal(terms().symbol(), typed, 0, Integer.MAX_VALUE).doubleValue() * Cost.ONE);
        Phase phase = asked.phase();
        int node = asked.due();
        long right = phase.priority(node);
        if (Math.abs(given - right) <= (right % (Cost.ONE / 100) == 0 ? 0 : TOLERANCE)) {
            return new Verdict(true, solution());
        }
        Optional<Mistake> mistake = Mistake.behind(phase, node, given);
        return new Verdict(false, Cost.text(given) + " is too " + (given > right ? "high." : "low."), mistake);
    }

    @Override
    public String hint() {
        Phase phase = asked.phase();
        Trace trace = phase.trace();
        int parent = trace.parent(asked.due());
        String g = parent == Trace.NONE
                ? "No move has been made, so g = 0."
                : "It came from " + phase.nodeName(parent) + ", with " + terms().cost(parent)
                        + ", by a move that costs " + Cost.text(trace.g(asked.due()) - trace.g(parent)) + ".";
        return terms().isSum() ? "f = " + terms().formula() + ". " + g : g;
    }

    @Override
    public String solution() {
        return asked.phase().nodeName(asked.due()) + " has " + terms().working(asked.due()) + ".";
    }

    @Override
    public Frame adjust(Frame frame, boolean answered) {
        return choice.adjust(frame, true);
    }

    private PhaseWording terms() {
        return new PhaseWording(asked.phase());
    }
}
