package searchlight.view.window.marking;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.geometry.VPos;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import org.kordamp.ikonli.feather.Feather;
import searchlight.format.exercise.RosterReader;
import searchlight.format.save.InputFiles;
import searchlight.model.exercise.ExerciseKind;
import searchlight.model.exercise.ExerciseRequest;
import searchlight.model.exercise.Need;
import searchlight.model.exercise.Roster;
import searchlight.model.exercise.Seed;
import searchlight.model.option.Choice;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Option;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.Course;
import searchlight.model.puzzle.Setting;
import searchlight.model.puzzle.SuccessorOrder;
import searchlight.model.scene.Scene;
import searchlight.view.export.exercise.ExerciseSet;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** What a teacher asks of an exercise set. */
final class ExerciseForm extends GridPane {
    private static final Choice OWN_CONVENTIONS = new Choice("own", "As set in the window");
    private static final Set<String> CONVENTIONS = Stream.of(
                    Setting.COURSE,
                    Setting.PRUNING,
                    Setting.DEPTH_FIRST,
                    Setting.TIES,
                    Setting.GOAL_TEST,
                    Setting.REOPEN,
                    Setting.WEIGHT,
                    Setting.DEPTH,
                    Setting.WIDTH)
            .map(Setting::id)
            .collect(toSet());
    private static final int PARTS_IN_A_ROW = 3;

    private final Shell shell;
    private final Runnable changed;
    private final List<Named> kinds = List.of(ExerciseKind.values());
    private final List<Named> courses = Stream.<Named>concat(
                    Stream.of(OWN_CONVENTIONS), Stream.of(Course.values()).skip(1))
            .toList();
    private final ComboBox<String> kind = list("kind", kinds);
    private final ComboBox<String> course = list("course", courses);
    private final TextField title = typed("title", ExerciseSet.USUAL_TITLE);
    private final TextField count = typed("count", Integer.toString(ExerciseRequest.USUAL_COUNT));
    private final TextField seed = typed("seed", Seed.fresh().toString());
    private final Map<String, CheckBox> parts = new LinkedHashMap<>();
    private final Map<String, CheckBox> needs = new LinkedHashMap<>();
    private final Label rosterName = Controls.paragraph("", "quiet");
    private final Button noRoster = Controls.button("", Feather.X, "Use no roster");
    private Roster roster = Roster.NONE;
    private List<Path> rosterFile = List.of();

    ExerciseForm(Shell shell, Homework homework, Runnable changed) {
        super(10, 8);
        this.shell = shell;
        this.changed = changed;
        Scene blank = ExerciseKind.GRAPH.blank();
        List<Algorithm> usualFirst = ExerciseRequest.parse(blank, "1", "1", ExerciseKind.GRAPH.usualParts(), "")
                .parts();
        Button choose = new Button("Choose…");
        choose.setId("choose-roster");
        choose.setMinWidth(USE_PREF_SIZE);
        choose.setOnAction(event -> shell.chooser()
                .toOpen("The list of the class")
                .ifPresent(file ->
                        homework.run("", job -> RosterReader.read(file), read -> setRoster(read, List.of(file)))));
        noRoster.setOnAction(event -> setRoster(Roster.NONE, List.of()));
        rosterName.setId("roster");
        rosterName.setPrefWidth(0);
        rosterName.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(rosterName, Priority.ALWAYS);
        HBox rosterRow = new HBox(10, choose, rosterName, noRoster);
        rosterRow.setAlignment(Pos.CENTER_LEFT);
        setRoster(Roster.NONE, List.of());
        addField("Roster", rosterRow);
        addField("Title", title);
        addField("Problems", kind);
        addField("Conventions", course);
        Controls.described(seed, "The same seed gives the same set and its key, so keep it from students");
        addField("Variants", count);
        addField("Seed", seed);
        addField(
                "Parts",
                boxes(
                        "part-",
                        Stream.concat(usualFirst.stream(), ExerciseRequest.algorithms(blank).stream())
                                .distinct()
                                .toList(),
                        parts,
                        PARTS_IN_A_ROW));
        addField("Must have", boxes("need-", List.of(Need.values()), needs, 1));
        tickUsualParts();
        kind.setOnAction(event -> {
            tickUsualParts();
            changed.run();
        });
        course.setOnAction(event -> changed.run());
        Stream.of(count, seed).forEach(field -> field.textProperty().addListener(text -> changed.run()));
    }

    /** @throws InputException if a field cannot be read, or the request plainly cannot be met */
    ExerciseSet set() {
        return new ExerciseSet(
                ExerciseRequest.parse(model(), count.getText(), seed.getText(), ticked(parts), ticked(needs)),
                title.getText(),
                roster);
    }

    /** The roster's file, which the set must not replace. */
    InputFiles inputs() {
        InputFiles inputs = new InputFiles();
        inputs.add(rosterFile);
        return inputs;
    }

    private void setRoster(Roster chosen, List<Path> file) {
        roster = chosen;
        rosterFile = file;
        shell.inputs().add(file);
        rosterName.setText(chosen.isEmpty() ? "Optional: any list of names" : chosen.summary());
        Controls.showIf(noRoster, !chosen.isEmpty());
        count.setText(Integer.toString(chosen.usualCount()));
    }

    /** The next set must not repeat one whose key may have been handed out. */
    void drawFreshSeed() {
        seed.setText(Seed.fresh().toString());
    }

    private Scene model() {
        Scene model = kind().blank();
        Named chosen = courses.get(course.getSelectionModel().getSelectedIndex());
        if (!chosen.equals(OWN_CONVENTIONS)) {
            return model.with(Setting.COURSE.id(), chosen.id());
        }
        Scene shown = shell.document().scene();
        boolean sameKind = shown.puzzle().kind().equals(model.puzzle().kind());
        for (Option option : shown.optionsUnlike(Scene.of(shown.puzzle()))) {
            boolean offered = !option.key().equals(Setting.TIES.id())
                    || Named.find(model.puzzle().tieRules(), option.value()).isPresent();
            if (CONVENTIONS.contains(option.key()) && offered) {
                model = model.with(option.key(), option.value());
            }
        }
        for (Option option : shown.puzzle().options()) {
            if (sameKind && option.key().equals(SuccessorOrder.KEY)) {
                model = model.with(option.key(), option.value());
            }
        }
        return model;
    }

    private ExerciseKind kind() {
        return ExerciseKind.values()[kind.getSelectionModel().getSelectedIndex()];
    }

    private void tickUsualParts() {
        List<String> usual = List.of(kind().usualParts().split(",", -1));
        parts.forEach((id, box) -> box.setSelected(usual.contains(id)));
    }

    private static String ticked(Map<String, CheckBox> boxes) {
        return boxes.entrySet().stream()
                .filter(box -> box.getValue().isSelected())
                .map(Map.Entry::getKey)
                .collect(joining(","));
    }

    private GridPane boxes(String prefix, List<? extends Named> entries, Map<String, CheckBox> boxes, int inARow) {
        GridPane grid = new GridPane(12, 5);
        for (Named entry : entries) {
            CheckBox box = new CheckBox(entry.label());
            box.setId(prefix + entry.id());
            box.setMinWidth(USE_PREF_SIZE);
            box.setOnAction(event -> changed.run());
            grid.add(box, boxes.size() % inARow, boxes.size() / inARow);
            boxes.put(entry.id(), box);
        }
        return grid;
    }

    private void addField(String name, Region field) {
        Label label = Controls.label(name);
        label.setLabelFor(field);
        label.setMinWidth(USE_PREF_SIZE);
        field.setMaxWidth(Double.MAX_VALUE);
        if (field instanceof GridPane) {
            setValignment(label, VPos.TOP);
        }
        addRow(getRowCount(), label, field);
    }

    private static ComboBox<String> list(String key, List<Named> choices) {
        ComboBox<String> list = new ComboBox<>();
        list.setId("field-" + key);
        choices.forEach(choice -> list.getItems().add(choice.label()));
        list.getSelectionModel().selectFirst();
        return list;
    }

    private static TextField typed(String key, String text) {
        TextField field = new TextField(text);
        field.setId("field-" + key);
        return field;
    }
}
