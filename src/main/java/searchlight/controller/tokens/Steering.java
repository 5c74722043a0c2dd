package searchlight.controller.tokens;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import searchlight.controller.Workbench;
import searchlight.controller.edit.Tool;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.BackgroundRunner;
import searchlight.model.grid.Direction;
import searchlight.model.option.Words;
import searchlight.model.problem.LimitException;
import searchlight.model.problem.Plan;
import searchlight.model.puzzle.Settings;
import searchlight.model.run.Run;
import searchlight.model.run.Status;
import searchlight.model.sensorless.Journey;
import searchlight.model.sensorless.MoveList;
import searchlight.model.sensorless.SensorlessPuzzle;
import searchlight.model.sensorless.TokenAlgorithm;

/** Try it yourself: the user's own moves. Undoing one only steps back, and the next move replaces what lay ahead. */
public final class Steering extends OtherPlanMode {
    private static final double HINT_SECONDS = 1.5;
    private static final int MOST_CELLS_NAMED = 4;

    private final BackgroundRunner hints;
    private MoveList moves = MoveList.EMPTY;
    private Journey journey;
    private boolean replaying;
    /** The plan that hints come from. As long as the user's moves follow it, a hint needs no new search. */
    private @Nullable MoveList advice;

    private boolean adviceIsShortest;
    private String remark = "";
    private MoveList remarkedOn = MoveList.EMPTY;

    Steering(Workbench workbench, BackgroundRunner hints) {
        super(workbench);
        this.hints = hints;
        journey = new Journey(puzzle, moves);
        Run own = answer.run();
        if (own != null && (own.optimal() || answer.scene().settings().algorithm() == TokenAlgorithm.AUTO)) {
            advise(MoveList.EMPTY, own);
        }
    }

    @Override
    public String instruction() {
        return "The arrow keys move every token. Backspace undoes, H hints.";
    }

    @Override
    public boolean pressed(String key) {
        switch (key) {
            case "UP", "LEFT", "DOWN", "RIGHT" -> steer(Direction.valueOf(key));
            case "BACK_SPACE" -> undo();
            case "H" -> hint();
            default -> {
                return false;
            }
        }
        return true;
    }

    /** A click may choose the cell that the heatmap holds, but must not edit the maze under the user's moves. */
    @Override
    public boolean clicked(int place) {
        return workbench.editor().tool() != Tool.INSPECT;
    }

    @Override
    public void ended() {
        hints.drop();
        super.ended();
    }

    public void steer(Direction move) {
        int made = made();
        MoveList longer = moves.first(made).then(new MoveList(List.of(move)));
        try {
            load(longer, longer.planFor(puzzle), made);
            workbench.playback().step(1);
        } catch (LimitException limit) {
            remark(limit.getMessage());
        }
    }

    public void undo() {
        workbench.playback().step(-1);
    }

    public void restart() {
        load(MoveList.EMPTY, MoveList.EMPTY.planFor(puzzle), 0);
    }

    void replay(MoveList list, Plan plan) {
        load(list, plan, 0);
        replaying = true;
        workbench.playback().play();
    }

    /** Whether the moves are a typed list, to be judged as a whole. */
    boolean isReplaying() {
        return replaying;
    }

    private void load(MoveList list, Plan plan, int made) {
        replaying = false;
        moves = list;
        journey = new Journey(puzzle, list);
        show(plan, made);
    }

    /** The moves made so far. */
    public int made() {
        return workbench.playback().position();
    }

    public void hint() {
        MoveList sofar = moves.first(made());
        int[] cells = journey.cells(sofar.size());
        if (puzzle.isSolvedAt(cells)) {
            remark("There is nothing left to do.");
        } else if (advice != null
                && advice.size() > sofar.size()
                && advice.first(sofar.size()).equals(sofar)) {
            int left = advice.size() - sofar.size();
            remark("Hint: go " + advice.moves().get(sofar.size()).word() + ". From here " + Words.count(left, "move")
                    + (adviceIsShortest ? " will do, and no fewer." : " will do."));
        } else {
            remark("Looking for a hint…");
            SensorlessPuzzle rest = puzzle.withTokensOn(cells);
            hints.start(
                    job -> rest.solve(Settings.defaultsFor(rest), job.budget(HINT_SECONDS)),
                    run -> hintFound(sofar, run),
                    this::remark);
        }
    }

    private void hintFound(MoveList sofar, Run run) {
        remark = "";
        if (!sofar.equals(moves.first(made()))) {
            return;
        }
        if (run.plan() == null) {
            remark(run.status() == Status.NO_PATH ? "No list of moves works from here." : "No hint was found in time.");
        } else {
            advise(sofar, run);
            hint();
        }
    }

    private void advise(MoveList sofar, Run run) {
        if (run.plan() != null) {
            advice = sofar.then(MoveList.of(run.plan()));
            adviceIsShortest = run.optimal();
        }
    }

    private void remark(String text) {
        remark = text;
        remarkedOn = moves.first(made());
        workbench.changed().fire();
    }

    /** The latest hint, while the tokens stand where it was given. */
    private String remark() {
        return remarkedOn.equals(moves.first(made())) ? remark : "";
    }

    @Override
    public Optional<String> sentence(Frame frame) {
        return Optional.of(remark().isEmpty() ? standing() : remark());
    }

    /** Whether the moves made so far solve the maze. */
    public boolean hasWon() {
        return puzzle.isSolvedAt(journey.cells(made()));
    }

    /** Where the moves made so far have left the tokens. */
    private String standing() {
        int made = made();
        if (hasWon()) {
            return "It works: " + Words.count(made, "move")
                    + (puzzle.goals().isEmpty() ? " to meet." : " to the goal, from every start.");
        }
        if (made == 0) {
            return "Find one list of moves that brings every token "
                    + (puzzle.goals().isEmpty() ? "to one cell." : "to the goal.");
        }
        int[] cells = journey.cells(made);
        String where = cells.length > MOST_CELLS_NAMED
                ? "on " + Words.count(cells.length, "cell")
                : "at "
                        + Words.list(
                                Arrays.stream(cells).mapToObj(puzzle::placeName).toList(), "and");
        return "Move " + Words.number(made) + ": " + journey.move(made - 1).word() + ". Not there yet: the tokens are "
                + where + ".";
    }
}
