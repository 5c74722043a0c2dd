package searchlight.controller.tokens;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;
import searchlight.controller.Workbench;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.controller.solve.Solution;
import searchlight.model.option.Words;
import searchlight.model.problem.Plan;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.scene.View;
import searchlight.model.sensorless.MoveList;
import searchlight.model.sensorless.SensorlessPuzzle;

/** What a sensorless maze offers beyond its search: the comparison of plans, and trying moves of one's own. */
public final class TokenLab {
    private static final double COMPARISON_SECONDS = 6;

    /** Each job gets only a share of the memory, since the run on show keeps its own meanwhile. */
    private static final int CONCURRENT_JOBS = 4;

    private final Workbench workbench;
    private final BackgroundRunner comparing;
    private final BackgroundRunner hinting;
    private @Nullable Puzzle compared;
    private List<ComparedPlan> comparedPlans = List.of();

    /** {@code windowThread} runs on the workbench's thread. */
    public TokenLab(Workbench workbench, Executor worker, Executor windowThread) {
        this.workbench = workbench;
        comparing = new BackgroundRunner(worker, windowThread, CONCURRENT_JOBS);
        hinting = new BackgroundRunner(worker, windowThread, CONCURRENT_JOBS);
        workbench.changed().listen(this::compare);
        compare();
    }

    /** Waits for the search to end, so as to take none of its time. */
    private void compare() {
        Solution solution = workbench.solution();
        Puzzle shown = solution.scene().puzzle();
        if (compared != null && !compared.equals(shown)) {
            comparing.drop();
            compared = null;
            comparedPlans = List.of();
        }
        Run run = solution.run();
        if (compared == null
                && shown instanceof SensorlessPuzzle puzzle
                && run != null
                && !workbench.solver().isBusy()
                && (run.optimal() || !puzzle.isCloud())) {
            compared = puzzle;
            comparing.start(
                    job -> ComparedPlan.of(puzzle, job.budget(COMPARISON_SECONDS)),
                    this::show,
                    reason -> show(List.of()));
        }
    }

    private void show(List<ComparedPlan> found) {
        comparedPlans = found;
        workbench.changed().fire();
    }

    /** The shortest plan first, where it is known. */
    public List<ComparedPlan> comparedPlans() {
        return comparedPlans;
    }

    /** The plan whose moves the frame shows. */
    public Optional<ComparedPlan> onShow(Frame frame) {
        Plan plan = frame.plan();
        if (workbench.mode().orElse(null) instanceof PlanPreview preview) {
            return Optional.of(preview.compared);
        }
        return plan == null
                ? Optional.empty()
                : comparedPlans.stream()
                        .filter(compared -> compared.moves().equals(MoveList.of(plan)))
                        .findFirst();
    }

    /** What there is to learn from the answer on show. It is not offered inside a teacher's own lesson. */
    public Optional<MergeLesson> lesson(Frame frame) {
        boolean free = workbench.mode().isEmpty()
                && workbench.driver().isEmpty()
                && workbench.document().lesson().isBareMap();
        return free && canTry() ? MergeLesson.of(frame, comparedPlans) : Optional.empty();
    }

    public boolean isBusy() {
        return comparing.isBusy() || hinting.isBusy();
    }

    public void close() {
        comparing.drop();
        hinting.drop();
    }

    /** Whether there is an answer to the scene on show to come back to. */
    public boolean canTry() {
        Solution solution = workbench.solution();
        return solution.scene().puzzle() instanceof SensorlessPuzzle
                && solution.run() != null
                && solution.scene().asksTheSameAs(workbench.document().scene());
    }

    public Optional<Steering> steering() {
        return workbench.mode().filter(Steering.class::isInstance).map(Steering.class::cast);
    }

    public void steer() {
        begin().restart();
    }

    /** Plays a typed move list, after which the user may steer on. Throws an {@link InputException} and changes nothing if it is bad. */
    public void replay(String text) {
        MoveList moves = MoveList.parse(text);
        Plan plan =
                moves.planFor((SensorlessPuzzle) workbench.solution().scene().puzzle());
        begin().replay(moves, plan);
    }

    private Steering begin() {
        clearStage();
        Steering steering = new Steering(workbench, hinting);
        workbench.enter(steering);
        return steering;
    }

    public void preview(ComparedPlan compared) {
        clearStage();
        PlanPreview preview = new PlanPreview(workbench, compared);
        Plan plan = compared.moves().planFor(preview.puzzle);
        workbench.enter(preview);
        preview.show(plan, 0);
        workbench.playback().play();
    }

    /** Other moves than the search's have no tree, so they are shown on the map. */
    private void clearStage() {
        workbench.leaveMode();
        workbench.redraw(display -> display.with(View.MAP));
    }

    /** How good the moves on show are: the user's own while they steer, and otherwise the plan's. */
    public PlanVerdict verdict(Frame frame) {
        return steering()
                .map(steering -> new PlanVerdict(Words.count(steering.made(), "move"), score(steering, frame), true))
                .orElseGet(() ->
                        PlanVerdict.of(frame, comparedPlans, workbench.solver().isBusy()));
    }

    private String score(Steering steering, Frame frame) {
        Run own = steering.answer.run();
        Run tried = frame.solution().run();
        Plan plan = frame.solution().plan();
        if (own == null || tried == null || plan == null) {
            return "";
        }
        OptionalInt shortest = PlanVerdict.shortestLength(own, comparedPlans);
        String target = shortest.isPresent()
                ? "The shortest takes " + Words.number(shortest.getAsInt()) + "."
                : own.plan() == null
                        ? own.note()
                        : "The search's best takes " + Words.number(own.plan().length()) + ".";
        if (steering.hasWon()) {
            return shortest.equals(OptionalInt.of(steering.made()))
                    ? "It works, and none is shorter!"
                    : "It works. " + target;
        }
        if (!steering.isReplaying()) {
            return target;
        }
        return "Your list of " + Words.number(plan.length())
                + (tried.status() == Status.FOUND ? " works. " : " does not work. ") + target;
    }

    /** Plays one plan of the comparison in place of the search's own. */
    private static final class PlanPreview extends OtherPlanMode {
        final ComparedPlan compared;

        PlanPreview(Workbench workbench, ComparedPlan compared) {
            super(workbench);
            this.compared = compared;
        }

        @Override
        public String instruction() {
            return compared.title() + ": " + compared.sum() + " moves.";
        }

        @Override
        public Optional<String> sentence(Frame frame) {
            return frame.isWalking()
                    ? Optional.empty()
                    : Optional.of(instruction() + " " + Words.capitalised(compared.remark()) + ".");
        }
    }
}
