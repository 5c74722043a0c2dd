package searchlight.controller.step;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;
import searchlight.model.problem.RefusedMove;
import searchlight.model.run.Phase;
import searchlight.model.run.Status;
import searchlight.model.strategy.Ties;
import searchlight.model.trace.Cursor;
import searchlight.model.trace.Trace;

/** One step of a search or a wavefront in words: what was taken and why, then what became of its successors. */
public final class StepSentence {
    /** Characters that fit two lines under the picture, with room left for a phase's title. */
    public static final int LONGEST = 270;

    private static final int MOST_REFUSALS_NAMED = 4;

    /** How much is said of the successors. The fullest that fits is used. */
    private enum Detail {
        EVERYTHING,
        NO_REFUSALS,
        ADDED_ONLY,
        COUNTS
    }

    private final Phase phase;
    private final Cursor cursor;
    private final FrontierOrder frontier;
    private final Trace trace;
    private final PhaseWording terms;

    public StepSentence(Phase phase, Cursor cursor, FrontierOrder frontier) {
        this.phase = phase;
        this.cursor = cursor;
        this.frontier = frontier;
        trace = phase.trace();
        terms = new PhaseWording(phase);
    }

    /** Step 0. */
    public String opening() {
        if (!phase.words().opening().isEmpty()) {
            return phase.words().opening();
        }
        if (trace.isTwoSided()) {
            return "One frontier holds the start and the other the goal. They take turns, the start's first.";
        }
        return "The frontier holds only the start, " + phase.nodeName(0) + ", with " + terms.working(0) + ".";
    }

    public String whole() {
        String taken = taken() + reopening();
        if (trace.takesGoal(cursor.step())) {
            return taken + " It is a goal.";
        }
        if (trace.drops(cursor.step())) {
            return taken + " " + terms.whyDropped(cursor, cursor.current()) + ending(List.of());
        }
        List<Attempt> attempts = ExpansionReplay.attempts(phase, cursor);
        String sentence = "";
        for (Detail detail : Detail.values()) {
            sentence = taken + successors(attempts, detail) + ending(attempts);
            if (sentence.length() <= LONGEST) {
                break;
            }
        }
        return sentence;
    }

    /** One write of a recursive fill, which has no frontier. */
    String write() {
        int node = cursor.current();
        int caller = trace.parent(node);
        int old = trace.replaced(node);
        String sum = caller == Trace.NONE
                ? ""
                : Cost.text(trace.g(caller)) + " + " + Cost.text(trace.g(node) - trace.g(caller)) + " = ";
        String over = old == Trace.NONE ? "" : ", over the " + Cost.text(trace.g(old)) + " that was there";
        String from = caller == Trace.NONE ? ", a goal" : ", called from " + phase.nodeName(caller);
        return "Wrote " + sum + Cost.text(trace.g(node)) + " into " + phase.nodeName(node) + from + over
                + ". Call depth " + Words.number(trace.depth(node) + 1L) + "; "
                + Words.count(cursor.reopened(), "overwrite") + " so far.";
    }

    public String fine(FineStep part) {
        int node = cursor.current();
        if (part instanceof FineStep.Try tried) {
            return new AttemptSentence(phase, node, tried.attempt()).sentence(tried.number());
        }
        if (part instanceof FineStep.Take) {
            return taken() + reopening();
        }
        if (part instanceof FineStep.Drop) {
            return terms.whyDropped(cursor, node);
        }
        return trace.takesGoal(cursor.step())
                ? phase.nodeName(node) + " is a goal, so the search ends."
                : phase.nodeName(node) + " is not a goal, so it is expanded." + refusals();
    }

    private String taken() {
        int node = cursor.current();
        String side = trace.isTwoSided() ? " on the " + terms.side(node) : "";
        return phase.words().took() + " " + terms.name(cursor, node) + side + ": " + terms.working(node) + ", "
                + reason(node) + ".";
    }

    private String reopening() {
        return trace.reopens(cursor.step()) ? " It was closed at a greater cost, so it is reopened." : "";
    }

    private String reason(int node) {
        if (!phase.words().reason().isEmpty()) {
            return phase.words().reason();
        }
        int firstNew = trace.nodesAfter(cursor.step() - 1);
        IntPredicate waited = other -> other != Trace.NONE && other < firstNew && !cursor.isTaken(other);
        int[] displaced = IntStream.range(firstNew, cursor.generated())
                .map(trace::replaced)
                .filter(waited)
                .toArray();
        long joined = IntStream.range(firstNew, cursor.generated())
                .filter(made -> cursor.status(made) == Cursor.Status.FRONTIER)
                .count();
        if (frontier.size() == joined && displaced.length == 0) {
            return "the only one waiting";
        }
        if (terms.isByAge()) {
            return terms.order() + " on the frontier";
        }
        int[] tied = IntStream.concat(
                        Arrays.stream(frontier.tiedWith(node)).filter(waited),
                        Arrays.stream(displaced).filter(other -> terms.ties(node, other)))
                .toArray();
        if (tied.length == 0) {
            return "the lowest" + terms.group();
        }
        return "tied for lowest" + terms.group() + " with "
                + (tied.length == 1 ? terms.name(cursor, tied[0]) : Words.count(tied.length, "other")) + "; "
                + tieBreak(node, frontier.sharesTieKey(node, tied));
    }

    private String tieBreak(int node, boolean byAge) {
        boolean lowestH = phase.strategy().ties() == Ties.LOWEST_H;
        if (phase.strategy().priority().isStack()) {
            return terms.tieRule() + " goes first";
        }
        if (byAge) {
            return (lowestH && !phase.strategy().priority().isH() ? "h ties too, so the " : "the ") + terms.age()
                    + " goes first";
        }
        return lowestH
                ? "the lowest h, " + Cost.text(phase.h(node)) + ", goes first"
                : "the tie rule (" + terms.tieRule() + ") picks it";
    }

    private String successors(List<Attempt> attempts, Detail detail) {
        StringBuilder text = new StringBuilder();
        if (attempts.stream().allMatch(attempt -> attempt.node() == Trace.NONE)) {
            text.append(" Added nothing.");
        }
        for (Attempt.Verdict verdict : Attempt.Verdict.values()) {
            List<Attempt> group = attempts.stream()
                    .filter(attempt -> attempt.verdict() == verdict)
                    .toList();
            if (!group.isEmpty()) {
                boolean named = detail != Detail.COUNTS
                        && (detail != Detail.ADDED_ONLY || group.get(0).node() != Trace.NONE);
                text.append(' ').append(clause(verdict, group, named)).append('.');
            }
        }
        return detail == Detail.EVERYTHING ? text + refusals() : text.toString();
    }

    /** A set of places is too long to name, so its successors with the commonest outcomes are named by their moves. */
    private String clause(Attempt.Verdict verdict, List<Attempt> group, boolean named) {
        if (!named || phase.problem().places(trace.state(cursor.current())).length == 1) {
            return clauseByName(verdict, group, named);
        }
        boolean one = group.size() == 1;
        String moves =
                Words.capitalised(Words.list(group.stream().map(this::moveName).toList(), "and"))
                        + (one ? " leads to " : " lead to ");
        return switch (verdict) {
            case ADDED -> (one ? "New state: " : "New states: ") + byValue(group, this::moveName);
            case CLOSED -> moves + (one ? "a closed state" : "closed states") + discardedCheaperRoute(group, true);
            case WAITING ->
                moves + (one ? "a state" : "states") + " already waiting" + discardedCheaperRoute(group, true);
            default -> clauseByName(verdict, group, true);
        };
    }

    private String moveName(Attempt attempt) {
        return phase.problem().actionName(attempt.action());
    }

    private String clauseByName(Attempt.Verdict verdict, List<Attempt> group, boolean named) {
        List<String> names = group.stream()
                .map(attempt -> phase.problem().stateName(attempt.state()))
                .distinct()
                .toList();
        String who = named ? Words.list(names, "and") : Words.count(names.size(), "successor");
        String is = names.size() == 1 ? " is " : " are ";
        return switch (verdict) {
            case ADDED -> "Added " + (named ? byValue(group, attempt -> phase.nodeName(attempt.node())) : who);
            case IMPROVED ->
                phase.strategy().revisit().movesToTop()
                        ? "Moved " + who + " to the top"
                        : "Improved " + (named ? gains(group) : who);
            case REOPENED -> "Reopened " + (named ? gains(group) : who);
            case CLOSED -> who + is + phase.words().closed() + discardedCheaperRoute(group, named);
            case WAITING -> who + is + "already waiting" + discardedCheaperRoute(group, named);
            case SEEN ->
                who + (names.size() == 1 ? " was" : " were") + " met before" + discardedCheaperRoute(group, named);
            case ON_PATH ->
                phase.strategy().revisit().checksPath()
                        ? who + is + "already on this path"
                        : "Skipped " + who + ", which undoes the move";
            case CUT_OFF -> "Cut off " + who + ", past the limit";
            case DEAD_END -> "Left out " + who + ", where h is infinite";
        };
    }

    private String byValue(List<Attempt> added, Function<Attempt, String> name) {
        Map<String, List<String>> names = new LinkedHashMap<>();
        for (Attempt attempt : added) {
            names.computeIfAbsent(terms.value(attempt.node()), value -> new ArrayList<>())
                    .add(name.apply(attempt));
        }
        return names.entrySet().stream()
                .map(entry -> Words.list(entry.getValue(), "and") + " with " + entry.getKey())
                .collect(joining("; "));
    }

    private String gains(List<Attempt> group) {
        return Words.list(
                group.stream()
                        .map(attempt -> phase.nodeName(attempt.node()) + " "
                                + new AttemptSentence(phase, cursor.current(), attempt).gain())
                        .toList(),
                "and");
    }

    /** A cheaper route that the rules throw away is how most wrong answers begin, so it is always mentioned. */
    private String discardedCheaperRoute(List<Attempt> group, boolean named) {
        return group.stream()
                .filter(attempt -> attempt.g() < trace.g(attempt.earlier()))
                .findFirst()
                .map(attempt -> "; a cheaper route"
                        + (named && group.size() == 1 ? "" : " to " + phase.nodeName(attempt.earlier())) + " ("
                        + Cost.text(attempt.g()) + " against " + Cost.text(trace.g(attempt.earlier())) + ") is ignored")
                .orElse("");
    }

    private String ending(List<Attempt> attempts) {
        if (trace.isTwoSided()) {
            return attempts.stream()
                    .mapToInt(Attempt::node)
                    .filter(node -> node != Trace.NONE && opposite(node) != Trace.NONE)
                    .boxed()
                    .min(Comparator.comparingLong(this::meetingCost))
                    .map(node -> " The sides meet at " + phase.nodeName(node) + ", for " + Cost.text(meetingCost(node))
                            + " in all.")
                    .orElse("");
        }
        boolean last = cursor.step() == trace.stepCount();
        if (last && phase.status() == Status.NO_PATH && phase.leastCutOff() < Cost.INFINITE) {
            return " The frontier is empty, so the limit rises to " + Cost.text(phase.leastCutOff()) + ".";
        }
        return last && !phase.ends().isEmpty()
                ? " " + phase.nodeName(phase.ends().get(0)) + " is a goal."
                : "";
    }

    private int opposite(int node) {
        return cursor.nodeOf(trace.state(node), !trace.isBackward(node));
    }

    private long meetingCost(int node) {
        return trace.g(node) + trace.g(opposite(node));
    }

    private String refusals() {
        int node = cursor.current();
        List<RefusedMove> refusals =
                trace.isBackward(node) ? List.of() : phase.problem().refusals(trace.state(node));
        Map<String, List<String>> moves = new LinkedHashMap<>();
        for (RefusedMove refusal : refusals) {
            moves.computeIfAbsent(refusal.reason(), reason -> new ArrayList<>())
                    .add(phase.problem().actionName(refusal.action()));
        }
        if (moves.values().stream().anyMatch(names -> names.size() > MOST_REFUSALS_NAMED)) {
            return " The rules refuse " + Words.count(refusals.size(), "move") + ".";
        }
        return moves.entrySet().stream()
                .map(entry -> " " + Words.capitalised(Words.list(entry.getValue(), "and")) + " " + entry.getKey() + ".")
                .collect(joining());
    }
}
