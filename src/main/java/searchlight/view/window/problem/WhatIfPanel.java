package searchlight.view.window.problem;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import searchlight.controller.panel.PanelPart;
import searchlight.controller.playback.Frame;
import searchlight.controller.slippery.PolicyChange;
import searchlight.controller.slippery.SliderRule;
import searchlight.controller.slippery.SweepStep;
import searchlight.model.slippery.SlipperyPuzzle;
import searchlight.model.slippery.Sweeps;
import searchlight.view.window.control.Controls;
import searchlight.view.window.explain.PanelView;
import searchlight.view.window.shell.Shell;
import searchlight.view.window.shell.SliderRow;
import searchlight.view.window.shell.TabBody;

/** Sliders for the rules, the plot of convergence, and the robot's trial. */
final class WhatIfPanel implements TabBody {

    private final Shell shell;
    private final List<SliderRow<SlipperyPuzzle>> dials;
    private final Label turned = Controls.paragraph("", "turned");
    private final PanelView plot;
    private final TrialBox trial;
    private final ScrollPane root;
    private @Nullable Sweeps last;
    private int scenesShown;

    WhatIfPanel(Shell shell) {
        this.shell = shell;
        dials = Arrays.stream(SliderRule.values())
                .map(dial -> new SliderRow<>(shell, dial))
                .toList();
        turned.setId("turned");
        plot = new PanelView(shell);
        trial = new TrialBox(shell);
        VBox content = new VBox(dials.toArray(Node[]::new));
        content.getChildren().addAll(turned, plot, trial);
        content.getStyleClass().addAll("what-if", "side-panel");
        root = new ScrollPane(content);
        root.setFitToWidth(true);
        root.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        root.getStylesheets()
                .add(requireNonNull(WhatIfPanel.class.getResource("slippery.css"))
                        .toExternalForm());
    }

    @Override
    public Node node() {
        return root;
    }

    @Override
    public Set<String> optionKeys() {
        return Stream.of(SliderRule.values()).map(SliderRule::key).collect(Collectors.toSet());
    }

    @Override
    public void refresh(Frame frame) {
        if (shell.document().scene().puzzle() instanceof SlipperyPuzzle puzzle) {
            dials.forEach(dial -> dial.show(puzzle));
        }
        if (frame.step() instanceof SweepStep step) {
            noteTurnedArrows(step.sweeps());
            plot.show(List.of(PanelPart.Drawing.CONVERGENCE), frame);
            trial.show(step);
        }
        plot.setVisible(frame.step() != null);
        trial.setVisible(frame.step() != null);
    }

    /** Says which arrows the latest change turned. If it turned none, the sentence before stays. */
    private void noteTurnedArrows(Sweeps sweeps) {
        if (last == null
                || scenesShown != shell.workbench().scenesShown()
                || !last.world().puzzle().world().equals(sweeps.world().puzzle().world())) {
            turned.setText("Drag a slider, and watch the arrows turn.");
        } else if (!last.equals(sweeps)) {
            PolicyChange.sentence(last, sweeps).ifPresent(turned::setText);
        }
        last = sweeps;
        scenesShown = shell.workbench().scenesShown();
    }
}
