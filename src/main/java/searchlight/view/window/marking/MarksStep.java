package searchlight.view.window.marking;

import atlantafx.base.theme.Styles;
import java.math.BigDecimal;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyStringWrapper;
import javafx.css.PseudoClass;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import searchlight.controller.coursework.ClassMarks;
import searchlight.controller.coursework.StudentMarks;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** The third step: a row for each student, those with a matter to decide first, and the chosen student beside it. */
final class MarksStep implements HomeworkStep {
    private static final double LIST_SHARE = 0.44;
    private static final PseudoClass UNDECIDED = PseudoClass.getPseudoClass("undecided");
    private static final PseudoClass MISSING = PseudoClass.getPseudoClass("missing");

    private final Homework homework;
    private final Runnable next;
    private final Label summary = Controls.paragraph("", "heading");
    private final Label outstanding = Controls.label("");
    private final TextField filter = new TextField();
    private final TableView<StudentMarks> table = new TableView<>();
    private final StudentPane student;
    private final HBox view;
    private @Nullable ClassMarks shown;
    private boolean listing;

    MarksStep(Shell shell, Homework homework, Runnable next) {
        this.homework = homework;
        this.next = next;
        student = new StudentPane(shell, homework);
        summary.setId("class-summary");
        outstanding.setId("outstanding");
        outstanding.setMinWidth(Region.USE_PREF_SIZE);
        filter.setId("find-student");
        filter.setPromptText("Find");
        filter.setAccessibleText("Find a student or a mistake");
        filter.setPrefColumnCount(12);
        filter.textProperty().addListener(text -> list(false));
        table.setId("students");
        table.getStyleClass().add(Styles.DENSE);
        table.setPlaceholder(Controls.label("No student fits.", "quiet"));
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_LAST_COLUMN);
        addColumn("Student", 150, marks -> marks.student().label());
        addColumn("Total", 62, marks -> marks.total().map(Numbers::hundredths).orElse(""))
                .setComparator(Comparator.comparing(total -> new BigDecimal(total.isEmpty() ? "-1" : total)));
        addColumn("Mistakes", 280, MarksStep::remarks);
        table.setRowFactory(rows -> new StudentRow());
        table.getSelectionModel().selectedItemProperty().addListener((property, old, chosen) -> {
            if (!listing) {
                student.show(chosen);
            }
        });
        table.setMinHeight(0);
        VBox.setVgrow(table, Priority.ALWAYS);
        HBox bar = new HBox(10, outstanding, Controls.spacer(), filter);
        bar.setAlignment(Pos.CENTER_LEFT);
        VBox list = new VBox(6, summary, bar, table);
        view = new HBox(16, list, student);
        list.prefWidthProperty().bind(view.widthProperty().multiply(LIST_SHARE));
        list.setMinWidth(0);
        student.setPrefWidth(0);
        student.setMinWidth(0);
        HBox.setHgrow(student, Priority.ALWAYS);
    }

    @Override
    public String title() {
        return "Check and decide";
    }

    @Override
    public Region view() {
        return view;
    }

    @Override
    public String action() {
        return "Go on to the gradebook";
    }

    @Override
    public boolean canAct() {
        return true;
    }

    @Override
    public void act() {
        next.run();
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Every marking makes a new one, and comparing their contents would be slow.
    public void refresh() {
        ClassMarks marks = homework.marks().orElseThrow();
        if (marks != shown) {
            int undecided = marks.undecided().size();
            boolean moreToDecide =
                    shown != null && undecided > shown.undecided().size();
            shown = marks;
            summary.setText(marks.summary());
            outstanding.setText((undecided == 0 ? "Nothing to decide" : Words.number(undecided) + " to decide")
                    + (marks.missing().isEmpty()
                            ? ""
                            : "  ·  " + Words.number(marks.missing().size()) + " handed nothing in"));
            outstanding.getStyleClass().setAll("label", undecided == 0 ? Styles.SUCCESS : Styles.WARNING);
            list(moreToDecide);
            marks.notices().stream()
                    .filter(notice -> !marks.sheet().notices().contains(notice))
                    .forEach(homework::say);
        }
    }

    /** The chosen student stays chosen, unless another's matter is waiting and theirs is settled, or that matter is new. */
    private void list(boolean moreToDecide) {
        ClassMarks marks = homework.marks().orElseThrow();
        StudentMarks before = table.getSelectionModel().getSelectedItem();
        String wanted = filter.getText().strip().toLowerCase(Locale.ROOT);
        List<StudentMarks> fitting = marks.students().stream()
                .filter(each -> (each.student().label() + each.student().ids().values() + remarks(each))
                        .toLowerCase(Locale.ROOT)
                        .contains(wanted))
                .sorted(Comparator.comparing(each -> each.matters().isEmpty()))
                .toList();
        listing = true;
        table.getSelectionModel().clearSelection();
        table.getItems().setAll(fitting);
        table.sort();
        List<StudentMarks> rows = table.getItems();
        StudentMarks same = rows.stream()
                .filter(each -> before != null && each.isSameAs(before))
                .findFirst()
                .orElse(null);
        boolean settled = before != null
                && same != null
                && !before.matters().isEmpty()
                && same.matters().isEmpty();
        boolean movesOn =
                same == null || settled || (moreToDecide && same.matters().isEmpty());
        rows.stream()
                .filter(each -> movesOn && !each.matters().isEmpty())
                .findFirst()
                .or(() -> same == null ? rows.stream().findFirst() : Optional.of(same))
                .ifPresent(chosen -> {
                    table.getSelectionModel().select(chosen);
                    if (movesOn) {
                        table.scrollTo(chosen);
                    }
                });
        listing = false;
        student.show(table.getSelectionModel().getSelectedItem());
        if (settled && same != null) {
            homework.say("Settled: " + same.student().label()
                    + same.total()
                            .map(total -> ", with a total of " + Numbers.hundredths(total))
                            .orElse(", left out") + ".");
        }
    }

    private static String remarks(StudentMarks marks) {
        if (!marks.note().isEmpty()) {
            return marks.note();
        }
        int submissions = marks.otherSubmissions().size() + 1;
        return (submissions > 1 ? "(" + submissions + " submissions) " : "") + marks.mistakes();
    }

    private TableColumn<StudentMarks, String> addColumn(
            String heading, double width, Function<StudentMarks, String> text) {
        TableColumn<StudentMarks, String> column = new TableColumn<>(heading);
        column.setCellValueFactory(row -> new ReadOnlyStringWrapper(text.apply(row.getValue())));
        column.setPrefWidth(width);
        column.setReorderable(false);
        table.getColumns().add(column);
        return column;
    }

    private static final class StudentRow extends TableRow<StudentMarks> {
        @Override
        protected void updateItem(@Nullable StudentMarks marks, boolean empty) {
            super.updateItem(marks, empty);
            pseudoClassStateChanged(UNDECIDED, marks != null && !marks.matters().isEmpty());
            pseudoClassStateChanged(MISSING, marks != null && marks.counted().isEmpty());
        }
    }
}
