package searchlight.view.window.marking;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import atlantafx.base.theme.Styles;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import searchlight.controller.coursework.Coursework;
import searchlight.format.exercise.AnswerColumns;
import searchlight.format.exercise.AnswerSheet;
import searchlight.format.exercise.RowDetail;
import searchlight.format.exercise.SheetColumn;
import searchlight.model.option.Named;
import searchlight.model.option.Words;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.RoleTable;
import searchlight.view.window.shell.Shell;

/** The second step: the set, the class's answers, and what each column of those is taken as. */
final class ReadingStep implements HomeworkStep {
    private static final int ROWS_SHOWN = 4;
    private static final double ROLE_WIDTH = 165;
    private static final double COLUMN_WIDTH = 380;

    private final Homework homework;
    private final Runnable next;
    private final Label setName = Controls.label("", "quiet");
    private final Label answersName = Controls.label("", "quiet");
    private final Label rosterName = Controls.label("", "quiet");
    private final Label verdict = Controls.paragraph("");
    private final RoleTable<Named> table = new RoleTable<>(this::choose);
    private final FlowPane used = new FlowPane(Orientation.VERTICAL, 14, 3);
    private final CheckBox anyTie =
            new CheckBox("Accept any of the nodes that tie, and go on from the student's choice");
    private final VBox columnsView = new VBox(8, verdict, table, used, anyTie);
    private final VBox view;
    private final Map<SheetColumn, Named> choices = new LinkedHashMap<>();
    private @Nullable AnswerColumns columns;

    ReadingStep(Shell shell, Homework homework, Runnable next) {
        this.homework = homework;
        this.next = next;
        GridPane files = new GridPane(10, 6);
        files.addRow(
                0,
                chooser(
                        "choose-set",
                        "Exercise set…",
                        () -> shell.chooser().folder("The exercise set's folder"),
                        folder -> homework.chooseSet(folder, "")),
                setName);
        files.addRow(
                1,
                chooser(
                        "choose-answers",
                        "Answers…",
                        () -> shell.chooser().toOpen("The class's answers"),
                        homework::chooseAnswers),
                answersName);
        files.addRow(
                2,
                chooser(
                        "choose-class",
                        "Roster…",
                        () -> shell.chooser().toOpen("The list of the class"),
                        homework::chooseRoster),
                rosterName);
        Stream.of(setName, answersName, rosterName).forEach(name -> name.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS));
        verdict.setId("columns-verdict");
        anyTie.setId("class-any-tie");
        used.setId("columns-used");
        used.setMinHeight(0);
        used.setPrefHeight(0);
        VBox.setVgrow(used, Priority.ALWAYS);
        VBox.setVgrow(columnsView, Priority.ALWAYS);
        view = new VBox(12, files, columnsView);
    }

    @Override
    public String title() {
        return "Read the answers";
    }

    @Override
    public Region view() {
        return view;
    }

    @Override
    public String action() {
        return "Mark with these columns";
    }

    @Override
    public boolean canAct() {
        return homework.sheet().isPresent();
    }

    @Override
    public void act() {
        AnswerColumns shown = requireNonNull(columns);
        Map<SheetColumn, Named> changes = shown.all().stream()
                .filter(column -> !roleOf(column).equals(shown.roleOf(column)))
                .collect(toMap(column -> column, this::roleOf));
        homework.mark(shown, changes, anyTie.isSelected(), next);
    }

    @Override
    public void refresh() {
        Optional<Coursework> work = homework.work();
        setName.setText(described(
                homework.setFolder(),
                work.map(set -> Words.count(set.key().variants().size(), "variant")),
                "The folder that was saved in step 1"));
        answersName.setText(described(
                homework.answersFile(),
                homework.sheet().map(sheet -> Words.count(sheet.rows().size(), "row")),
                "The set's answers.csv, filled in, or what a form exports (.csv or .xlsx). It is never changed"));
        Optional<String> students = work.map(Coursework::roster)
                .filter(roster -> !roster.isEmpty())
                .map(roster -> Words.count(roster.seats().size(), "student"));
        rosterName.setText(described(
                homework.rosterFile(),
                students,
                students.map(count ->
                                "The set was made for " + count + ". Choose a roster only if the class has changed")
                        .orElse("Optional: with a list of the class, the gradebook shows who handed nothing in")));
        AnswerColumns shown = homework.sheet()
                .map(sheet -> sheet.inDoubt().orElse(sheet.tables().get(0)))
                .orElse(null);
        columnsView.setVisible(shown != null);
        if (shown != null && !shown.equals(columns)) {
            columns = shown;
            choices.clear();
            anyTie.setSelected(homework.acceptsAnyTie());
            showVerdict(shown, homework.sheet().orElseThrow());
            showColumns();
        }
    }

    private static String described(Optional<Path> file, Optional<String> contents, String otherwise) {
        return file.map(path -> path + contents.map(text -> "  ·  " + text).orElse(""))
                .orElse(otherwise);
    }

    private void showVerdict(AnswerColumns shown, AnswerSheet sheet) {
        List<String> doubts = shown.doubts();
        verdict.getStyleClass()
                .setAll("label", doubts.isEmpty() && sheet.notices().isEmpty() ? "heading" : "matter");
        verdict.setText(
                doubts.isEmpty()
                        ? String.join(" ", sheet.notices()) + (sheet.notices().isEmpty() ? "" : " ")
                                + "The columns are taken as shown. Change any that is wrong."
                        : shown.doubtsInBrief() + " The lists show a guess: check each before you mark.");
    }

    private void showColumns() {
        AnswerColumns shown = requireNonNull(columns);
        List<Named> roles = AnswerColumns.roles(homework.work().orElseThrow().key()).stream()
                .filter(role -> role != RowDetail.IGNORED)
                .toList();
        table.show(
                shown.all().stream()
                        .map(column -> new RoleTable.Column<>(
                                column.heading(),
                                column.cells().stream().limit(ROWS_SHOWN).toList(),
                                roleOf(column) == RowDetail.IGNORED ? null : roleOf(column)))
                        .toList(),
                roles);
        // A form's table is far wider than the window, so the columns that count are also listed.
        used.getChildren().clear();
        for (Named role : roles) {
            shown.all().stream().filter(column -> roleOf(column).equals(role)).forEach(column -> {
                Label name = Controls.label(role.label());
                Label heading = Controls.label(
                        (column.index() + 1) + ".  " + column.heading().replaceAll("\\s+", " "), Styles.TEXT_MUTED);
                name.setPrefWidth(ROLE_WIDTH);
                heading.setPrefWidth(COLUMN_WIDTH);
                heading.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
                used.getChildren().add(new HBox(name, heading));
            });
        }
    }

    private void choose(int index, Optional<Named> chosen) {
        SheetColumn column = requireNonNull(columns).all().get(index);
        choices.remove(column);
        choices.put(column, chosen.orElse(RowDetail.IGNORED));
        showColumns();
    }

    /** A column loses its role only while a later choice has it, since the arrow keys choose each role that they pass. */
    private Named roleOf(SheetColumn column) {
        Named role = choices.getOrDefault(column, requireNonNull(columns).roleOf(column));
        SheetColumn holder = choices.keySet().stream()
                .filter(other -> role.equals(choices.get(other)))
                .reduce(column, (earlier, later) -> later);
        return holder.equals(column) || RowDetail.OF_SEVERAL_COLUMNS.contains(role) ? role : RowDetail.IGNORED;
    }

    private static Button chooser(String id, String text, Supplier<Optional<Path>> asking, Consumer<Path> keep) {
        Button button = new Button(text);
        button.setId(id);
        button.setMinWidth(Region.USE_PREF_SIZE);
        button.setMaxWidth(Double.MAX_VALUE);
        button.setOnAction(event -> asking.get().ifPresent(keep));
        return button;
    }
}
