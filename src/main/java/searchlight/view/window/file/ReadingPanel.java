package searchlight.view.window.file;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;
import searchlight.format.reader.EdgeWays;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Words;
import searchlight.view.window.canvas.Thumbnail;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** Lets the user say how the open file is read, with a preview: which part, as what, and what its symbols or edges mean. */
final class ReadingPanel {
    private static final double PREVIEW = 280;
    private static final int DEAREST_OFFERED = 9;

    private final Shell shell;
    private final FileActions files;
    private final Thumbnail preview = new Thumbnail(PREVIEW, PREVIEW * 0.85);
    private final Label summary = Controls.paragraph("");
    private final VBox choices = new VBox(6);
    private final Button apply = new Button("Read it this way");
    private final PopOver popOver;
    private FileActions.Reading reading;
    private ReadOptions wanted;

    ReadingPanel(Shell shell, FileActions files, FileActions.Reading reading) {
        this.files = files;
        this.shell = shell;
        this.reading = reading;
        wanted = reading.options();
        summary.setId("reading-summary");
        summary.setPrefSize(2 * PREVIEW - 120, 76);
        summary.setAlignment(Pos.TOP_LEFT);
        apply.setId("apply-reading");
        apply.getStyleClass().add(Styles.ACCENT);
        ScrollPane scroller = new ScrollPane(choices);
        scroller.setPrefSize(PREVIEW + 20, PREVIEW * 0.85);
        scroller.setFitToWidth(true);
        HBox footer = new HBox(12, summary, apply);
        footer.setAlignment(Pos.BOTTOM_RIGHT);
        HBox.setHgrow(summary, Priority.ALWAYS);
        summary.setMaxWidth(Double.MAX_VALUE);
        apply.setMinWidth(Region.USE_PREF_SIZE);
        popOver = Controls.popOver(
                shell.appearance().stylesheets(),
                new VBox(
                        10, Controls.label("How the file is read", "heading"), new HBox(12, scroller, preview), footer),
                PopOver.ArrowLocation.BOTTOM_LEFT);
        apply.setOnAction(event -> finish());
        accept(reading, true);
    }

    PopOver popOver() {
        return popOver;
    }

    private void finish() {
        popOver.hide();
        files.adopt(reading);
    }

    private void fillChoices() {
        OpenedFile opened = reading.opened();
        choices.getChildren().clear();
        if (!opened.gridNames().isEmpty()) {
            ComboBox<String> grids = new ComboBox<>(FXCollections.observableArrayList(opened.gridNames()));
            grids.setId("grid-name");
            grids.setValue(wanted.gridName().isEmpty() ? opened.gridNames().get(0) : wanted.gridName());
            grids.setOnAction(event -> reread(ReadOptions.DEFAULT.withGrid(grids.getValue()), true));
            choices.getChildren().add(row("Part of the file", grids));
        }
        if (opened.otherKind() != OpenedFile.OtherKind.IMPOSSIBLE) {
            ReadOptions fresh = ReadOptions.DEFAULT.withGrid(wanted.gridName());
            addChoice(
                    "Read as",
                    "read-as",
                    List.of(MapKind.GRID, MapKind.GRAPH),
                    opened.kind(),
                    kind -> reread(fresh.withKind(kind), true));
        }
        EdgeWays ways = opened.assumedWays();
        if (ways != null) {
            addChoice(
                    "Edges",
                    "edge-ways",
                    List.of(EdgeWays.values()),
                    ways,
                    chosen -> reread(wanted.withEdges(chosen), false));
        }
        for (Symbol symbol : opened.symbols()) {
            choices.getChildren()
                    .add(row(symbol.label() + "   (" + Words.count(symbol.count(), "cell") + ")", meaningList(symbol)));
        }
    }

    private <T extends Named> void addChoice(String name, String id, List<T> entries, T current, Consumer<T> choose) {
        ComboBox<String> list = new ComboBox<>(FXCollections.observableArrayList(
                entries.stream().map(Named::label).toList()));
        list.setId(id);
        list.setValue(current.label());
        list.setOnAction(
                event -> choose.accept(entries.get(list.getSelectionModel().getSelectedIndex())));
        choices.getChildren().add(row(name, list));
    }

    private static HBox row(String name, ComboBox<String> list) {
        Label label = Controls.label(name);
        label.setLabelFor(list);
        label.setMnemonicParsing(false);
        list.setPrefWidth(120);
        HBox row = new HBox(8, label, Controls.spacer(), list);
        row.setAlignment(Pos.CENTER_LEFT);
        row.setPadding(new Insets(0, 12, 0, 0));
        return row;
    }

    private ComboBox<String> meaningList(Symbol symbol) {
        List<SymbolMeaning> meanings = Stream.of(
                        SymbolMeaning.PLAIN.stream(),
                        IntStream.rangeClosed(2, DEAREST_OFFERED).mapToObj(SymbolMeaning::ofCost),
                        Stream.of(symbol.meaning()))
                .flatMap(stream -> stream)
                .distinct()
                .toList();
        ComboBox<String> list = new ComboBox<>(FXCollections.observableArrayList(
                meanings.stream().map(SymbolMeaning::label).toList()));
        list.setId("symbol-" + symbol.text());
        list.setValue(symbol.meaning().label());
        list.setOnAction(event -> reread(
                pinned().withMeaning(
                                symbol.text(),
                                meanings.get(list.getSelectionModel().getSelectedIndex())),
                false));
        return list;
    }

    /** Every symbol keeps the meaning that its list shows, or changing one could flip the guess about another. */
    private ReadOptions pinned() {
        ReadOptions options = wanted;
        for (Symbol symbol : reading.opened().symbols()) {
            if (!options.meanings().containsKey(symbol.text())) {
                options = options.withMeaning(symbol.text(), symbol.meaning());
            }
        }
        return options;
    }

    private void reread(ReadOptions options, boolean newSymbols) {
        wanted = options;
        apply.setDisable(true);
        FileActions.Reading before = reading;
        shell.<Runnable>inBackground(
                "Opening",
                () -> {
                    try {
                        FileActions.Reading read = before.with(options);
                        return () -> accept(read, newSymbols);
                    } catch (InputException refusal) {
                        return () -> summary.setText(refusal.getMessage());
                    }
                },
                Runnable::run);
    }

    private void accept(FileActions.Reading read, boolean newSymbols) {
        reading = read;
        apply.setDisable(false);
        OpenedFile opened = read.opened();
        preview.show(read.firstFrame(), shell.appearance().palette());
        summary.setText(opened.summary()
                + opened.doubts().stream()
                        .findFirst()
                        .map(doubt -> "\n" + doubt)
                        .orElse(""));
        if (newSymbols) {
            fillChoices();
        }
    }
}
