package searchlight.view.window.explain;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import searchlight.controller.marking.KeyMatching;
import searchlight.controller.marking.MatchWording;
import searchlight.model.answer.Candidate;
import searchlight.model.answer.CandidateRun;
import searchlight.model.answer.MatchGroup;
import searchlight.model.option.Named;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Setting;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.Fold;
import searchlight.view.window.shell.Shell;

/** One algorithm that gives the key, or nearly does. Its button, and each of its links, applies a set of conventions. */
final class MatchCard extends VBox {
    private static final PseudoClass IN_USE = PseudoClass.getPseudoClass("in-use");

    private final Shell shell;
    private final KeyMatching matching;
    private final List<Runnable> refreshers = new ArrayList<>();

    private MatchCard(Shell shell, KeyMatching matching, Candidate candidate, String verb, Runnable action) {
        this.shell = shell;
        this.matching = matching;
        String algorithm = candidate.algorithm().label();
        Button button = Controls.described(new Button(verb), verb + " " + Words.uncapitalised(algorithm));
        button.setId("use-" + candidate.algorithm().id());
        button.getStyleClass().add(Styles.SMALL);
        button.setOnAction(event -> shell.attempt(action));
        HBox heading = new HBox(Controls.paragraph(algorithm, "heading"), Controls.spacer(), button);
        heading.setAlignment(Pos.CENTER_LEFT);
        getChildren().add(heading);
        List<String> changes = MatchWording.conventions(candidate);
        getChildren()
                .add(Controls.paragraph(
                        changes.isEmpty() ? "With no change to the rules" : String.join("\n", changes)));
        getStyleClass().add("match-card");
    }

    static MatchCard of(Shell shell, KeyMatching matching, MatchGroup group) {
        MatchCard card =
                new MatchCard(shell, matching, group.simplest(), "Use", () -> apply(shell, matching, group.simplest()));
        card.markWhileInUse(card, group.listed().toList());
        card.getChildren().add(Controls.paragraph(MatchWording.ending(group), "quiet"));
        if (!group.courses().isEmpty()) {
            card.getChildren().add(card.links("Courses that fit", group.courses()));
        }
        List<MatchGroup.Leeway> open = group.leeways();
        if (!open.isEmpty()) {
            card.getChildren()
                    .add(new Fold(
                            "alike-" + group.simplest().algorithm().id(), "Rules that fit", () -> card.alike(open)));
        }
        return card;
    }

    static MatchCard of(Shell shell, KeyMatching matching, CandidateRun trial, MatchWording words) {
        MatchCard card = new MatchCard(shell, matching, trial.candidate(), "Show", () -> matching.showParting(trial));
        card.markWhileInUse(card, List.of(trial.candidate()));
        card.getChildren().add(Controls.paragraph(words.parting(trial), "parting"));
        return card;
    }

    private static void apply(Shell shell, KeyMatching matching, Candidate candidate) {
        matching.apply(candidate);
        candidate
                .pick(Setting.COURSE.id())
                .ifPresent(course ->
                        shell.preferences().rememberCourse(course.value().id()));
    }

    void refresh() {
        refreshers.forEach(Runnable::run);
    }

    private Node alike(List<MatchGroup.Leeway> leeways) {
        VBox rows = new VBox(6);
        leeways.stream()
                .filter(leeway -> !leeway.isFree())
                .forEach(leeway -> rows.getChildren().add(links(leeway.label(), leeway.fits())));
        List<String> free = leeways.stream()
                .filter(MatchGroup.Leeway::isFree)
                .map(leeway -> Words.uncapitalised(leeway.label()))
                .toList();
        if (!free.isEmpty()) {
            rows.getChildren().add(Controls.paragraph("No difference here: " + String.join("; ", free) + ".", "quiet"));
        }
        refresh();
        return rows;
    }

    private Node links(String title, Map<Named, Candidate> choices) {
        FlowPane flow = new FlowPane(12, 0);
        flow.setPrefWrapLength(0);
        choices.forEach((value, candidate) -> {
            Hyperlink link = new Hyperlink(value.label());
            link.setOnAction(event -> shell.attempt(() -> apply(shell, matching, candidate)));
            markWhileInUse(link, List.of(candidate));
            flow.getChildren().add(link);
        });
        return new VBox(Controls.label(title, "field-name"), flow);
    }

    private void markWhileInUse(Node node, List<Candidate> candidates) {
        refreshers.add(
                () -> node.pseudoClassStateChanged(IN_USE, candidates.stream().anyMatch(matching::isInUse)));
    }
}
