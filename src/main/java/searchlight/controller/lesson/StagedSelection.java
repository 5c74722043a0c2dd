package searchlight.controller.lesson;

import java.util.stream.IntStream;
import searchlight.controller.Workbench;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Timeline;
import searchlight.model.scene.Staging;
import searchlight.model.trace.Trace;

/** A scene's selection. Its node belongs to the phase in which the scene opens, and is selected whenever that comes on show. */
final class StagedSelection implements StagingKeeper.Part {
    private final Workbench workbench;
    private boolean wasInOpeningPhase;

    StagedSelection(Workbench workbench) {
        this.workbench = workbench;
    }

    @Override
    public void restore(Staging staging) {
        wasInOpeningPhase = false;
        boolean exists = staging.selectedPlace()
                < workbench.document().scene().puzzle().places().placeCount();
        workbench.selection().select(exists ? Focus.onPlace(staging.selectedPlace()) : Focus.NONE);
    }

    @Override
    public Staging describe(Staging staging) {
        boolean inOpeningPhase = isInOpeningPhase();
        if (inOpeningPhase && !wasInOpeningPhase && staging.selectedNode() != Trace.NONE) {
            // A change of phase forgets the selected node, so the frame must get there first.
            workbench.frame();
            workbench.selection().select(Focus.onNode(staging.selectedNode()));
        }
        wasInOpeningPhase = inOpeningPhase;
        Focus selected = workbench.selection().selected();
        if (workbench.document().lesson().isBareMap()
                && staging.selectedPlace() == Trace.NONE
                && staging.selectedNode() == Trace.NONE) {
            return staging;
        }
        return inOpeningPhase || selected.isPlace()
                ? describeAsShown(staging)
                : staging.withSelection(Trace.NONE, staging.selectedNode());
    }

    @Override
    public Staging describeAsShown(Staging staging) {
        Focus selected = workbench.selection().selected();
        return staging.withSelection(selected.place(), selected.node());
    }

    private boolean isInOpeningPhase() {
        Timeline timeline = workbench.timeline();
        return !workbench.isSearching()
                && !workbench.solution().phases().isEmpty()
                && phaseAt(workbench.playback().position())
                        == phaseAt(timeline.positionOf(workbench.document().scene()));
    }

    private long phaseAt(int position) {
        return IntStream.range(1, workbench.solution().phases().size())
                .filter(phase -> workbench.timeline().position(phase, 0) <= position)
                .count();
    }
}
