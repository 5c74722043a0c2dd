package searchlight.view.export.lesson;

import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import searchlight.controller.lesson.PlacedStop;
import searchlight.controller.lesson.SolvedScene;
import searchlight.controller.lesson.Stops;
import searchlight.controller.playback.Frame;
import searchlight.controller.step.Moment;
import searchlight.model.option.Words;

/**
 * Records the steps of a scene for the page. A long search does not fit, so they are recorded in order of importance
 * until the allowance is spent, and none is drawn in vain.
 */
final class StepRecording {
    /** A student might go through a search of this many steps, so it is given the time that it takes to keep it whole. */
    private static final int MOST_STEPS_FOLLOWED = 500;

    /** As {@link ScenePack#work} counts it. A million takes about a second. */
    private static final long WORK_TO_KEEP_WHOLE = 8_000_000;

    /** For a longer search. The scenes of a lesson share it, but each gets at least the second figure. */
    private static final long WORK_IF_SAMPLED = 3_100_000;

    private static final long LEAST_WORK = 1_300_000;

    /** Its sentence, its legend and its record, which add few lines. */
    private static final int WORK_OF_ANY_STEP = 250;

    /** Counting this many waiting nodes for a step's words is as much work as adding a line. */
    private static final int WAITING_NODES_TO_A_LINE = 100;

    /** So is following a route down this many levels. */
    private static final int LEVELS_TO_A_LINE = 2;

    private static final int FIRST_STEPS = 20;
    private static final int FEWEST_SAMPLES = 12;
    private static final int MOST_WHOLE_PLAN = 80;
    private static final int FRAMES_TO_A_MOVE = 4;

    /** The first steps, a few samples of the rest and a short plan's moves say the most, so they may run over the allowance. */
    private static final double SHARE_FOR_ESSENTIALS = 2;

    private static final int NO_STOP = -1;

    /**
     * A frame between two moves has no words.
     *
     * @param isCaption whether the sentence is the teacher's, who may write from right to left
     * @param stopAhead the stop that the main button plays to from here, or {@link #NO_STOP}; likewise {@code stopBehind}
     */
    record Step(
            double position,
            String label,
            String sentence,
            boolean isCaption,
            int stopAhead,
            int stopBehind,
            SceneMarkup.View view) {}

    private final SolvedScene solved;
    private final SceneExport export;
    private final SceneMarkup markup;
    private final ScenePack pack;
    private final long mostBytes;
    private final NavigableSet<Double> recorded = new TreeSet<>();
    private long mostWork;
    private int steps;

    StepRecording(SolvedScene solved, SceneExport export, SceneMarkup markup, ScenePack pack, long mostBytes) {
        this.solved = solved;
        this.export = export;
        this.markup = markup;
        this.pack = pack;
        this.mostBytes = mostBytes;
        mostWork = solved.runs().end() <= MOST_STEPS_FOLLOWED
                ? WORK_TO_KEEP_WHOLE
                : Math.max(LEAST_WORK, WORK_IF_SAMPLED / export.sceneCount());
    }

    /** Returns what the page keeps, as in "keeps 90 of its 400 steps", if that is not all. */
    Optional<String> record() {
        int searchEnd = solved.runs().searchEnd();
        int end = solved.runs().end();
        int moves = end - searchEnd <= MOST_WHOLE_PLAN ? end - searchEnd : 0;
        IntStream.concat(
                        IntStream.of(0, searchEnd, end), solved.stops().stream().mapToInt(PlacedStop::position))
                .sorted()
                .forEach(this::add);
        addWithin(
                SHARE_FOR_ESSENTIALS,
                IntStream.range(0, Math.min(FIRST_STEPS, end)).asDoubleStream());
        addWithin(
                SHARE_FOR_ESSENTIALS,
                IntStream.range(0, FEWEST_SAMPLES)
                        .mapToDouble(part -> Math.floorDiv((long) searchEnd * part, FEWEST_SAMPLES)));
        addWithin(
                SHARE_FOR_ESSENTIALS,
                IntStream.rangeClosed(searchEnd, searchEnd + moves).asDoubleStream());
        // Students follow the start of a search step by step, so two thirds of what is left go to an unbroken run of
        // steps.
        addWithin((2 + spent()) / 3, IntStream.rangeClosed(0, end).asDoubleStream());
        // By now it is known what a step costs. A longer search is kept whole too, if its steps are cheap enough.
        if (pack.work() / steps * (end + 1L) <= WORK_TO_KEEP_WHOLE) {
            mostWork = WORK_TO_KEEP_WHOLE;
        }
        for (int stride = Integer.highestOneBit(end); stride >= 1; stride /= 2) {
            int gap = stride;
            addWithin(1, IntStream.rangeClosed(0, end / gap).mapToDouble(index -> index * gap));
        }
        addWithin(
                1,
                IntStream.range(0, moves * FRAMES_TO_A_MOVE)
                        .mapToDouble(part -> searchEnd + (double) part / FRAMES_TO_A_MOVE));
        return steps == end + 1
                ? Optional.empty()
                : Optional.of("keeps " + Words.number(steps) + " of its " + Words.number(end + 1L)
                        + " steps, with every stop among them.");
    }

    private void addWithin(double share, DoubleStream positions) {
        positions.takeWhile(position -> spent() < share).forEachOrdered(this::add);
    }

    /** The largest share that has gone of either allowance. */
    private double spent() {
        return Math.max((double) pack.work() / mostWork, (double) pack.size() / Math.max(1, mostBytes));
    }

    /** A step's words count the frontier. Its picture follows the route to the node taken, which can be very long. */
    private static int workBesideLines(Moment moment) {
        int depth = moment.step() == 0 ? 0 : moment.trace().depth(moment.trace().taken(moment.step()));
        return moment.cursor().frontierSize() / WAITING_NODES_TO_A_LINE + depth / LEVELS_TO_A_LINE;
    }

    private void add(double position) {
        if (!recorded.add(position)) {
            return;
        }
        export.advance(Math.min(1, spent()));
        int step = (int) position;
        boolean isWhole = step == position;
        steps += isWhole ? 1 : 0;
        pack.addWork(WORK_OF_ANY_STEP);
        for (Frame frame : solved.frames(position)) {
            Moment moment = frame.moment();
            pack.addWork(moment == null ? 0 : workBesideLines(moment));
        }
        List<PlacedStop> stops = solved.stops();
        pack.addRecord(new Step(
                position,
                isWhole ? solved.positionText(step) : "",
                isWhole ? solved.sentenceForReaders(step) : "",
                stops.stream()
                        .anyMatch(stop ->
                                stop.position() == step && !stop.caption().isEmpty()),
                Stops.firstAfter(stops, step).orElse(NO_STOP),
                Stops.lastBefore(stops, step).orElse(NO_STOP),
                markup.at(position)));
    }
}
