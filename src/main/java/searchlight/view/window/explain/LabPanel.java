package searchlight.view.window.explain;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.application.Platform;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.controlsfx.control.ToggleSwitch;
import searchlight.controller.inspect.HeuristicLab;
import searchlight.controller.panel.LabParts;
import searchlight.controller.panel.Panel;
import searchlight.controller.playback.Frame;
import searchlight.controller.support.Lazy;
import searchlight.model.check.HeuristicVerdict;
import searchlight.model.formula.Formula;
import searchlight.model.formula.FormulaException;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.scene.Display;
import searchlight.model.scene.Heat;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.model.scene.Task;
import searchlight.view.picture.Picture;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Shell;
import searchlight.view.window.shell.TabBody;

/** The Lab tab: a formula, the verdict on the heuristic in use, and the ways to see where it goes wrong. */
public final class LabPanel implements TabBody {
    private static final String FIND = "Find a start where it goes wrong";

    private final Shell shell;
    private final HeuristicLab lab;
    private final TextField formula = new TextField();
    private final Label names = Controls.paragraph("", "field-name");
    private final TextFlow excerpt = new TextFlow();
    private final Label mistake = Controls.paragraph("", Styles.DANGER);
    private final Label subject = Controls.paragraph("", "quiet");
    private final PanelView findings;
    private final Label refusal = Controls.paragraph("", Styles.DANGER);
    private final ToggleSwitch marks = new ToggleSwitch("Mark offenders in the picture");
    private final Button find = new Button(FIND);
    private final Label found = Controls.paragraph("");
    private final ScrollPane scroll = new ScrollPane();
    private boolean refreshing;
    private boolean wantsFocus;

    private LabPanel(Shell shell, HeuristicLab lab) {
        this.shell = shell;
        this.lab = lab;
        findings = new PanelView(shell);
        formula.setId("formula");
        formula.setAccessibleText("A formula for the heuristic");
        formula.textProperty().addListener((property, old, text) -> {
            if (!refreshing) {
                lab.type(text, this::showingH);
            }
        });
        formula.setOnAction(event -> shell.picture().requestFocus());
        HBox.setHgrow(formula, Priority.ALWAYS);
        Label prompt = Controls.label("h =", "heading");
        prompt.setMinWidth(Region.USE_PREF_SIZE);
        prompt.setLabelFor(formula);
        HBox entry = new HBox(6, prompt, formula);
        entry.setAlignment(Pos.CENTER_LEFT);
        excerpt.getStyleClass().add("formula-excerpt");
        mistake.setId("formula-mistake");
        refusal.setId("lab-refusal");
        found.setId("bad-start");
        marks.setId("mark-offenders");
        marks.setAccessibleText(marks.getText());
        marks.setMaxWidth(Double.MAX_VALUE);
        marks.selectedProperty()
                .addListener(
                        (property, old, on) -> shell.workbench().redraw(display -> display.with(Layer.OFFENDERS, on)));
        find.setId("find-start");
        find.setMaxWidth(Double.MAX_VALUE);
        find.setOnAction(event -> findOrStop());
        VBox content = new VBox(entry, excerpt, mistake, names, subject, findings, refusal, marks, find, found);
        content.getStyleClass().addAll("side-panel", "lab");
        scroll.setContent(content);
        scroll.setFitToWidth(true);
        scroll.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        found.textProperty().addListener((property, old, text) -> scroll.setVvalue(text.isEmpty() ? 0 : 1));
    }

    public static void install(Shell shell) {
        HeuristicLab lab = new HeuristicLab(shell.workbench(), shell.workers("lab", 1), Platform::runLater);
        Lazy<LabPanel> panel = new Lazy<>(() -> new LabPanel(shell, lab));
        shell.side().addTab(Panel.LAB, panel::get);
        shell.commands()
                .addToLastGroup(
                        shell,
                        Commands.Heading.SEARCH,
                        new Command("Heuristic lab", () -> panel.get().open())
                                .key("Shortcut+L")
                                .shownWhen(
                                        () -> shell.document().scene().puzzle().isSearched()));
        shell.onClose(lab::close);
    }

    @Override
    public Node node() {
        return scroll;
    }

    @Override
    public void refresh(Frame frame) {
        refreshing = true;
        lab.check();
        Scene scene = shell.document().scene();
        showFormula(scene.puzzle().formulaNames());
        Optional<HeuristicVerdict> verdict = lab.verdict();
        show(
                subject,
                lab.isChecking()
                        ? "Checking"
                        : verdict.filter(known -> !scene.puzzle()
                                        .isFormula(known.subject().heuristic()))
                                .map(known -> "Heuristic in use: " + known.heuristic() + ".")
                                .orElse(verdict.isPresent() ? "Heuristic in use: " + inUse(scene) : ""));
        findings.show(verdict.map(LabParts::findings).orElse(List.of()), frame);
        findings.setDisable(lab.isChecking());
        show(refusal, lab.isChecking() ? "" : lab.refusal());
        marks.setSelected(scene.display().shows(Layer.OFFENDERS));
        find.setText(lab.isHunting() ? "Stop looking" : FIND);
        find.setDisable(verdict.isEmpty() && !lab.isHunting());
        show(found, lab.finding());
        if (wantsFocus) {
            // The field joins the window only once this pulse has laid the tab out.
            Platform.runLater(formula::requestFocus);
            wantsFocus = false;
        }
        refreshing = false;
    }

    private String inUse(Scene scene) {
        return lab.mistake().isEmpty()
                ? "your formula."
                : Words.quote(scene.settings().heuristic()) + ".";
    }

    private void showFormula(List<String> variables) {
        if (!formula.getText().equals(lab.draft())) {
            formula.setText(lab.draft());
        }
        formula.setPromptText(variables.contains("dx") ? "such as max(dx, dy)" : "such as 2 * h");
        formula.pseudoClassStateChanged(Styles.STATE_DANGER, lab.mistake().isPresent());
        InputException refused = lab.mistake().orElse(null);
        Controls.showIf(excerpt, refused instanceof FormulaException);
        show(
                names,
                refused != null
                        ? ""
                        : "Names: " + String.join(" ", variables)
                                + (variables.contains("h") ? " (the default)" : "") + "\n+ - * / % ^  "
                                + String.join(" ", Formula.FUNCTIONS));
        if (refused instanceof FormulaException placed) {
            String text = lab.draft();
            Text fault = new Text(text.substring(placed.from(), placed.to()));
            fault.getStyleClass().add("fault");
            excerpt.getChildren()
                    .setAll(
                            new Text(FormulaException.before(text, placed.from())),
                            fault,
                            new Text(FormulaException.after(text, placed.to())));
            show(mistake, "At character " + (placed.from() + 1) + ": " + placed.reason());
        } else {
            show(mistake, refused == null ? "" : refused.getMessage());
        }
    }

    private static void show(Label label, String text) {
        label.setText(text);
        Controls.showIf(label, !text.isEmpty());
    }

    /** With h as the heatmap, where the picture can draw that. */
    private Display showingH(Display display) {
        Scene scene = shell.document().scene().with(Scene.TASK, Task.SEARCH.id());
        Picture picture = shell.picture().picture();
        boolean drawsH = picture.layers(scene).contains(Layer.HEATMAP)
                && picture.heats(scene).contains(Heat.H);
        boolean followsH = display.shows(Layer.HEATMAP) && (display.heat() == Heat.ERROR || display.heat() == Heat.F);
        return drawsH && !followsH ? display.with(Layer.HEATMAP, true).with(Heat.H) : display;
    }

    private void findOrStop() {
        if (lab.isHunting()) {
            lab.stopHunting();
        } else {
            lab.findBadStart();
        }
    }

    private void open() {
        shell.workbench().endDriver();
        shell.side().open(Panel.LAB);
        wantsFocus = true;
    }
}
