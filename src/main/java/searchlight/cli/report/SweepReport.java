package searchlight.cli.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.function.Consumer;
import searchlight.model.grid.Direction;
import searchlight.model.grid.Grid;
import searchlight.model.slippery.Rewards;
import searchlight.model.slippery.SlipMethod;
import searchlight.model.slippery.SlipWorld;
import searchlight.model.slippery.SweepOutcome;
import searchlight.model.slippery.SweepTable;
import searchlight.model.slippery.Sweeps;

/** A slippery grid's values and arrows, in the shape of the map. */
public record SweepReport(Sweeps sweeps) implements ValueReport {
    private static final int JSON_DECIMALS = 9;

    @Override
    public void print(Consumer<String> out) {
        out.accept(sweeps.method().label() + " with " + world().rules().summary() + ".");
        out.accept(SweepOutcome.result(sweeps));
        new CellRows(grid()).print(out, "Values, as rewards (# is a wall):", this::value, this::arrow);
    }

    @Override
    public void writeFields(JsonGenerator json) throws IOException {
        json.writeStringField("method", sweeps.method().id());
        json.writeStringField(
                "status",
                sweeps.isUnbounded()
                        ? "unbounded"
                        : switch (sweeps.ending()) {
                            case CONVERGED -> "converged";
                            case AS_ASKED -> "stopped";
                            case LIMIT -> "limit";
                        });
        json.writeNumberField("sweeps", sweeps.log().sweeps());
        if (sweeps.method() == SlipMethod.POLICY_ITERATION) {
            json.writeNumberField("rounds", sweeps.stepCount() / 2);
        }
        json.writeNumberField("unbounded", sweeps.endless().count());
        json.writeStringField("note", SweepOutcome.sentence(sweeps));
        if (sweeps.robot().isPresent()) {
            json.writeFieldName("meanReturn");
            writeReward(json, sweeps.robot().get().meanReturn());
        }
        CellRows rows = new CellRows(grid());
        rows.write(
                json,
                "values",
                cell -> writeReward(json, grid().isOpen(cell) ? sweeps.answer().value(cell) : Double.NaN));
        rows.writePolicy(json, this::arrow);
        rows.write(json, "q", cell -> writeMoves(json, cell));
    }

    private void writeMoves(JsonGenerator json, int cell) throws IOException {
        if (!world().hasMoves(cell)) {
            json.writeNull();
            return;
        }
        json.writeStartObject();
        for (int move : world().moves().toArray()) {
            json.writeFieldName(Direction.ofAction(move).letters());
            writeReward(json, sweeps.answer().q(cell, move));
        }
        json.writeEndObject();
    }

    private static void writeReward(JsonGenerator json, double reward) throws IOException {
        if (Double.isFinite(reward)) {
            json.writeNumber(Rewards.text(reward, JSON_DECIMALS).replace('−', '-'));
        } else {
            json.writeNull();
        }
    }

    private String value(int cell) {
        return grid().isOpen(cell) ? Rewards.fixed(sweeps.answer().value(cell), Rewards.SHOWN_DECIMALS) : "#";
    }

    private String arrow(int cell) {
        int move = sweeps.answer().arrow(cell);
        return world().isExit(cell)
                ? "*"
                : move == SweepTable.NO_MOVE
                        ? " "
                        : String.valueOf(Direction.ofAction(move).arrow());
    }

    private SlipWorld world() {
        return sweeps.world();
    }

    private Grid grid() {
        return world().grid();
    }
}
