package searchlight.view.window.bar;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import searchlight.controller.playback.Frame;
import searchlight.controller.support.Memo;
import searchlight.model.option.Option;
import searchlight.model.puzzle.Course;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Scene;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.Fold;
import searchlight.view.window.shell.OptionField;
import searchlight.view.window.shell.Shell;

/** A field for each of the scene's options: the one that says what is run, the usual ones, the course, and beneath that the single rules. */
final class SettingFields {
    private final Shell shell;
    private final Map<String, OptionField> fields = new HashMap<>();
    private final VBox leading = new VBox(8);
    private final Label course = Controls.paragraph("", "hint");
    private final VBox usual = new VBox(8);
    private final VBox rare = new VBox(8);
    private final Fold rules = new Fold("rules", "Rules", this::ruleFields);
    private final Fold fold = new Fold("settings", "Settings", this::usualFields);
    private final Memo.Action shown = new Memo.Action();

    SettingFields(Shell shell) {
        this.shell = shell;
        course.setId("course-in-force");
    }

    /** Always in view. */
    Node leading() {
        return new VBox(3, leading, course);
    }

    Fold fold() {
        return fold;
    }

    Fold rules() {
        return rules;
    }

    void refresh(Frame frame) {
        Scene scene = shell.document().scene();
        List<Option> options = scene.options().stream()
                .filter(option -> !shell.side().optionKeys().contains(option.key()))
                .toList();
        String running = OptionField.algorithmLabel(scene, frame);
        shown.runIfChanged(
                List.of(options, running, fold.isOpen(), rules.isOpen()), () -> showFields(scene, options, running));
    }

    private void showFields(Scene scene, List<Option> options, String running) {
        List<Option> main = withProminence(options, Option.Prominence.MAIN);
        List<Option> first =
                main.stream()
                        .filter(SettingFields::isAlgorithm)
                        .findFirst()
                        .or(() -> main.stream().findFirst())
                        .stream()
                        .toList();
        List<Option> rest = main.stream()
                .filter(option -> !first.contains(option))
                .sorted(Comparator.comparing(SettingFields::isCourse))
                .toList();
        List<Option> folded = withProminence(options, Option.Prominence.RARE).stream()
                .sorted(Comparator.comparing(option -> option.key().equals(Setting.TIME.id())))
                .toList();
        fill(
                leading,
                Stream.concat(first.stream(), withProminence(options, Option.Prominence.ALWAYS).stream())
                        .toList(),
                running);
        fill(usual, fold.isOpen() ? rest : List.of(), running);
        fill(rare, fold.isOpen() && rules.isOpen() ? folded : List.of(), running);
        Controls.showIf(rules, !folded.isEmpty());
        nameCourse(scene, main.stream().anyMatch(SettingFields::isCourse));
    }

    private Node usualFields() {
        return new VBox(4, usual, shell.commands().courseLinks(), rules);
    }

    private Node ruleFields() {
        return new VBox(8, rare, shell.commands().ruleFields());
    }

    private void set(String key, String text) {
        shell.workbench().set(key, text);
        if (key.equals(Setting.COURSE.id())) {
            shell.preferences().rememberCourse(text);
        }
    }

    /** Names the course even while the settings are folded away, since it may have been chosen on an earlier day. */
    private void nameCourse(Scene scene, boolean applies) {
        Course chosen = scene.settings().course();
        Controls.showIf(course, applies && chosen != Course.NONE);
        if (course.isVisible()) {
            course.setText("Rules of " + chosen.label() + (scene.departsFromCourse() ? ", with changes" : ""));
        }
    }

    private static boolean isCourse(Option option) {
        return option.key().equals(Setting.COURSE.id());
    }

    private static boolean isAlgorithm(Option option) {
        return option.key().equals(Setting.ALGORITHM.id());
    }

    private static List<Option> withProminence(List<Option> options, Option.Prominence prominence) {
        return options.stream()
                .filter(option -> option.prominence() == prominence)
                .toList();
    }

    private void fill(VBox box, List<Option> options, String running) {
        List<OptionField> shown = new ArrayList<>();
        for (Option option : options) {
            OptionField field = fields.computeIfAbsent(option.key(), key -> new OptionField(shell, this::set));
            if (isAlgorithm(option)) {
                field.show(option, running);
            } else {
                field.show(option);
            }
            shown.add(field);
        }
        Controls.setChildren(box, shown);
    }
}
