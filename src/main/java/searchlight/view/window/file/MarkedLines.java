package searchlight.view.window.file;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import searchlight.format.reader.Account;
import searchlight.format.reader.Account.MarkedLine;
import searchlight.format.reader.Account.Span;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.Use;
import searchlight.model.option.Words;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.RoleTable;

/** A file's text, each stretch tinted by what it was taken as. Each line says so in words, and has a box that leaves it out. */
final class MarkedLines extends VBox {
    private static final int MOST_LINES = 5000;
    private static final int WIDEST = 300;
    private static final int LINES_OF_CONTEXT = 3;
    private static final String TAB = " → ";

    private final ListView<MarkedLine> list = new ListView<>();
    private final FlowPane legend = new FlowPane(4, 4);
    private final BiConsumer<Integer, Boolean> keeper;
    private LineSet skipped = LineSet.NONE;
    private Optional<Integer> pointedOut = Optional.empty();

    /** {@code keeper} is told a line's number, and whether it is to be read. */
    MarkedLines(BiConsumer<Integer, Boolean> keeper) {
        super(6);
        this.keeper = keeper;
        list.setId("marked-lines");
        // The list shrinks once the question and the columns are laid out, which would hide a line near the file's end.
        list.heightProperty().addListener(height -> scrollToPointedOut());
        list.setAccessibleText("The file's lines. Space leaves one out, or takes it back");
        list.getStyleClass().add("marked-lines");
        list.setCellFactory(view -> new LineCell());
        list.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            MarkedLine line = list.getSelectionModel().getSelectedItem();
            if (event.getCode() == KeyCode.SPACE && line != null) {
                keeper.accept(line.number(), skipped.contains(line.number()));
                event.consume();
            }
        });
        setVgrow(list, Priority.ALWAYS);
        getChildren().addAll(list, legend);
    }

    /** It scrolls to a line that no reading used, and at first to where the data begins. */
    void show(Account account) {
        boolean first = list.getItems().isEmpty();
        int selected = list.getSelectionModel().getSelectedIndex();
        List<MarkedLine> lines = account.lines(MOST_LINES, WIDEST);
        boolean ticked = !account.skipped().equals(skipped);
        skipped = account.skipped();
        list.getItems().setAll(lines);
        list.getSelectionModel().select(selected);
        pointedOut = firstWith(lines, Use.UNUSED::equals)
                .or(() -> firstWith(lines, use -> first && use.isData()))
                .filter(index -> first || !ticked);
        scrollToPointedOut();
        legend.getChildren()
                .setAll(lines.stream()
                        .flatMap(line -> line.spans().stream().map(Span::use))
                        .distinct()
                        .sorted()
                        .map(use -> Controls.label(use.label(), "legend-entry", styleOf(use)))
                        .toList());
        if (lines.size() == MOST_LINES) {
            legend.getChildren().add(Controls.label("The first " + Words.count(MOST_LINES, "line"), "hint"));
        }
    }

    private void scrollToPointedOut() {
        pointedOut.ifPresent(index -> list.scrollTo(Math.max(0, index - LINES_OF_CONTEXT)));
    }

    private static Optional<Integer> firstWith(List<MarkedLine> lines, Predicate<Use> wanted) {
        return IntStream.range(0, lines.size())
                .filter(index ->
                        lines.get(index).spans().stream().map(Span::use).anyMatch(wanted))
                .boxed()
                .findFirst();
    }

    /** A column's role has the tint that it has in the table of columns. */
    private static String styleOf(Use use) {
        int role = Use.COLUMN_ROLES.indexOf(use);
        return role < 0 ? "use-" + use.id() : RoleTable.tint(role);
    }

    private final class LineCell extends ListCell<MarkedLine> {
        @Override
        protected void updateItem(@Nullable MarkedLine line, boolean empty) {
            super.updateItem(line, empty);
            setGraphic(line == null ? null : row(line));
        }

        private HBox row(MarkedLine line) {
            CheckBox kept = new CheckBox(Integer.toString(line.number()));
            kept.setId("line-" + line.number());
            kept.setSelected(!skipped.contains(line.number()));
            kept.setFocusTraversable(false);
            kept.setOnAction(event -> keeper.accept(line.number(), kept.isSelected()));
            Label takenAs = takenAs(line);
            HBox row = new HBox(kept, takenAs);
            row.setAlignment(Pos.CENTER_LEFT);
            int at = 0;
            for (Span span : line.spans()) {
                row.getChildren().add(stretch(line, at, span.start(), "plain"));
                row.getChildren().add(stretch(line, span.start(), span.end(), styleOf(span.use())));
                at = span.end();
            }
            row.getChildren().add(stretch(line, at, line.text().length(), "plain"));
            setAccessibleText("Line " + line.number() + ", " + takenAs.getText() + ": " + line.text());
            return row;
        }

        /** The words fit a narrow column: an edge's parts are just "Edge", and data outranks what surrounds it. */
        private static Label takenAs(MarkedLine line) {
            List<Use> uses = line.spans().stream().map(Span::use).distinct().toList();
            if (uses.contains(Use.UNUSED)) {
                return Controls.label(Use.UNUSED.label(), "taken-as", styleOf(Use.UNUSED));
            }
            long edges =
                    line.spans().stream().filter(span -> span.use() == Use.TO).count();
            if (edges > 0 && (uses.contains(Use.FROM) || !uses.contains(Use.NAME))) {
                return Controls.label(edges == 1 ? "Edge" : "Edges", "taken-as");
            }
            boolean hasData = uses.stream().anyMatch(Use::isData);
            String words = uses.stream()
                    .map(use -> use == Use.FROM || use == Use.TO ? Use.NAME : use)
                    .filter(use -> use.isData() || !hasData)
                    .distinct()
                    .limit(2)
                    .map(Use::label)
                    .collect(joining(", "));
            return Controls.label(words, "taken-as");
        }

        /** An empty cell between tabs takes the room of one character, so that a map's columns line up. */
        private static Label stretch(MarkedLine line, int start, int end, String style) {
            StringBuilder text = new StringBuilder();
            for (int at = start; at < end; at++) {
                char character = line.text().charAt(at);
                boolean afterEmptyCell = at == 0 || line.text().charAt(at - 1) == '\t';
                text.append(character != '\t' ? character : afterEmptyCell ? " " + TAB : TAB);
            }
            Label stretch = Controls.label(text.toString(), "stretch", style);
            stretch.setMinWidth(USE_PREF_SIZE);
            return stretch;
        }
    }
}
