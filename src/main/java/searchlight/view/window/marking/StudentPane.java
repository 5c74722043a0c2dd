package searchlight.view.window.marking;

import static java.util.stream.Collectors.joining;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.ToggleGroup;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import searchlight.controller.coursework.Decision;
import searchlight.controller.coursework.MarkedRow;
import searchlight.controller.coursework.Matter;
import searchlight.controller.coursework.PartMark;
import searchlight.controller.coursework.StudentMarks;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Algorithm;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** One student's submission, with all that a teacher can decide about it: the name, the variant, the row and the scores. */
final class StudentPane extends ScrollPane {
    private final Homework homework;
    private final VBox content = new VBox(8) {
        /** The scroll pane asks with no width, which would count each wrapped text as one line. */
        @Override
        protected double computeMinHeight(double width) {
            return super.computeMinHeight(getWidth());
        }
    };

    private final PartPane partPane;
    private @Nullable StudentMarks shown;

    StudentPane(Shell shell, Homework homework) {
        this.homework = homework;
        partPane = new PartPane(shell);
        VBox.setVgrow(partPane, Priority.ALWAYS);
        content.setId("student");
        setContent(content);
        setFitToWidth(true);
        setFitToHeight(true);
    }

    /** New marks arrive while the teacher is typing the next score, so a half-typed one is carried over and not decided. */
    void show(@Nullable StudentMarks student) {
        TextField typing = getScene() != null
                        && getScene().getFocusOwner() instanceof TextField field
                        && field.getUserData() != null
                ? field
                : null;
        boolean halfTyped = typing != null && !typing.getText().equals(typing.getUserData());
        if (typing != null) {
            typing.setUserData(typing.getText());
        }
        boolean same = student != null && shown != null && student.isSameAs(shown);
        shown = student;
        content.getChildren().clear();
        if (student != null) {
            fill(student);
        }
        if (same && typing != null && content.lookup("#" + typing.getId()) instanceof TextField successor) {
            successor.requestFocus();
            if (halfTyped) {
                successor.setText(typing.getText());
                successor.end();
            } else {
                successor.selectAll();
            }
        }
    }

    private void fill(StudentMarks student) {
        student.counted().ifPresentOrElse(row -> showRow(student, row), () -> {
            add(Controls.label(student.student().fullLabel(), "heading"));
            add(Controls.paragraph(student.note() + ".", "quiet"));
            addOtherSubmissions(student);
        });
    }

    private void showRow(StudentMarks student, MarkedRow row) {
        Consumer<Decision> decide = decision -> homework.decide(student, row, decision);
        TextField name = field(
                "student-name",
                "The student's name, id or address",
                student.student().label(),
                Decision::student,
                decide);
        TextField variant = field("student-variant", "The variant", row.variantText(), Decision::variant, decide);
        name.getStyleClass().add("heading");
        variant.setPrefColumnCount(3);
        HBox.setHgrow(name, Priority.ALWAYS);
        HBox who = new HBox(
                8,
                name,
                Controls.described(Controls.label("Variant"), "The variant that this row is marked by"),
                variant);
        who.setAlignment(Pos.CENTER_LEFT);
        add(who);
        addWhere(student, row, decide);
        row.matters().forEach(matter -> addMatter(matter, decide));
        addOtherSubmissions(student);
        addParts(row, decide);
    }

    private void addWhere(StudentMarks student, MarkedRow row, Consumer<Decision> decide) {
        List<String> facts = new ArrayList<>(List.of(Words.capitalised(row.row().where())));
        student.student().ids().values().stream().distinct().forEach(facts::add);
        if (!row.row().decisions().isEmpty()) {
            facts.add(row.row().decisions().stream()
                    .map(Decision::noun)
                    .distinct()
                    .collect(joining(", ", "you decided: ", "")));
        }
        HBox line = new HBox(10, Controls.label(String.join("  ·  ", facts), "quiet"), Controls.spacer());
        line.setAlignment(Pos.CENTER_LEFT);
        if (!row.row().decisions().isEmpty()) {
            line.getChildren().add(link("undo-decisions", "Undo", () -> decide.accept(Decision.UNDO)));
        }
        line.getChildren().add(link("leave-out", "Leave this row out", () -> decide.accept(Decision.LEAVE_OUT)));
        add(line);
    }

    private void addMatter(Matter matter, Consumer<Decision> decide) {
        FlowPane choices = new FlowPane(8, 4);
        for (Decision offer : matter.offers()) {
            String id = "offer-" + (choices.getChildren().size() + 1);
            choices.getChildren().add(button(id, offer.offer(), () -> decide.accept(offer)));
        }
        choices.getChildren().add(Controls.label(matter.hint(), "quiet"));
        VBox box = new VBox(6, Controls.paragraph(matter.text()), choices);
        box.getStyleClass().add("matter");
        box.setMinHeight(USE_PREF_SIZE);
        add(box);
    }

    private void addOtherSubmissions(StudentMarks student) {
        for (MarkedRow other : student.otherSubmissions()) {
            boolean leftOut = other.row().has(Decision.LEAVE_OUT);
            HBox line = new HBox(
                    10,
                    Controls.label((leftOut ? "Left out: " : "Also handed in: ")
                            + other.row().where()
                            + other.total()
                                    .map(total -> ", which would total " + Numbers.hundredths(total))
                                    .orElse("") + "."),
                    link(
                            "count-" + (student.otherSubmissions().indexOf(other) + 1),
                            student.counted().isPresent() ? "Count that one instead" : "Count it after all",
                            () -> homework.decide(student, other, Decision.COUNT)));
            line.setAlignment(Pos.CENTER_LEFT);
            add(line);
        }
    }

    /** Each part has a button that shows it, over its score. The first with something wrong is on show. */
    private void addParts(MarkedRow row, Consumer<Decision> decide) {
        Algorithm first = row.parts().stream()
                .filter(part -> row.score(part).isEmpty())
                .findFirst()
                .or(() -> row.marks().stream()
                        .filter(mark -> !mark.faults().isEmpty())
                        .map(PartMark::part)
                        .findFirst())
                .orElse(row.parts().get(0));
        ToggleGroup group = new ToggleGroup();
        HBox cards = new HBox(6);
        for (Algorithm part : row.parts()) {
            ToggleButton button = new ToggleButton(part.label());
            button.setId("show-" + part.id());
            button.getStyleClass().add(Styles.SMALL);
            button.setMaxWidth(Double.MAX_VALUE);
            button.setToggleGroup(group);
            // Tab goes from score to score, and each score that takes the focus shows its part.
            button.setFocusTraversable(false);
            button.setOnAction(event -> {
                button.setSelected(true);
                partPane.show(homework.work().orElseThrow().key(), row, part);
            });
            TextField score = field(
                    "score-" + part.id(),
                    "The score for " + part.label() + ", from 0 to 1",
                    row.score(part).map(Numbers::hundredths).orElse(""),
                    typed -> Decision.score(part, typed),
                    decide);
            score.focusedProperty().addListener((property, old, focused) -> {
                if (focused && !button.isSelected()) {
                    button.fire();
                }
            });
            score.setPromptText("0 to 1");
            score.setPrefColumnCount(3);
            score.setAlignment(Pos.CENTER);
            score.getStyleClass().add(Styles.SMALL);
            VBox card = new VBox(3, button, score);
            HBox.setHgrow(card, Priority.ALWAYS);
            cards.getChildren().add(card);
            if (part.equals(first)) {
                button.fire();
            }
        }
        add(cards);
        add(partPane);
    }

    /** What is typed is decided on Enter, or on leaving the field. */
    private static TextField field(
            String id, String name, String text, Function<String, Decision> meaning, Consumer<Decision> decide) {
        TextField field = new TextField(text);
        field.setId(id);
        field.setAccessibleText(name);
        field.setUserData(text);
        Runnable commit = () -> {
            if (!field.getText().equals(field.getUserData()) && !field.getText().isBlank()) {
                field.setUserData(field.getText());
                decide.accept(meaning.apply(field.getText()));
            }
        };
        field.setOnAction(event -> commit.run());
        field.focusedProperty().addListener((property, old, focused) -> {
            if (!focused) {
                commit.run();
            }
        });
        return field;
    }

    private static Button button(String id, String text, Runnable action) {
        Button button = new Button(text);
        button.setId(id);
        button.setMnemonicParsing(false);
        // The second click of a double click would land on the next student's matter.
        button.addEventFilter(MouseEvent.MOUSE_PRESSED, press -> {
            if (press.getClickCount() > 1) {
                press.consume();
            }
        });
        button.getStyleClass().add(Styles.SMALL);
        button.setOnAction(event -> action.run());
        return button;
    }

    private static Hyperlink link(String id, String text, Runnable action) {
        Hyperlink link = new Hyperlink(text);
        link.setId(id);
        link.setMinWidth(USE_PREF_SIZE);
        link.setOnAction(event -> action.run());
        return link;
    }

    private void add(Node node) {
        content.getChildren().add(node);
    }
}
