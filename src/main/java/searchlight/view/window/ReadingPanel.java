package searchlight.view.window;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.collections.FXCollections;
import javafx.geometry.Bounds;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;
import searchlight.controller.Frame;
import searchlight.controller.Origin;
import searchlight.controller.Solution;
import searchlight.format.Meaning;
import searchlight.format.Opened;
import searchlight.format.Query;
import searchlight.format.ReadOptions;
import searchlight.format.Symbol;
import searchlight.model.option.InputException;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.search.Puzzle;

/** Lets the user say what each symbol of the open file means, or pick one of its grids or queries, with a preview. */
final class ReadingPanel {
    private static final double PREVIEW = 280;
    private static final int DEAREST_OFFERED = 9;

    private final Shell shell;
    private final Thumbnail preview = new Thumbnail(PREVIEW, PREVIEW * 0.85);
    private final Label summary = Controls.paragraph("");
    private final VBox choices = new VBox(6);
    private final Button apply = new Button("Read it this way");
    private final PopOver popOver;
    private FileActions.Reading reading;
    private ReadOptions wanted;

    ReadingPanel(Shell shell, FileActions.Reading reading) {
        this.shell = shell;
        this.reading = reading;
        wanted = reading.options();
        summary.setId("reading-summary");
        summary.setPrefSize(PREVIEW, 64);
        summary.setAlignment(Pos.TOP_LEFT);
        apply.setId("apply-reading");
        apply.getStyleClass().add(Styles.ACCENT);
        ScrollPane scroller = new ScrollPane(choices);
        scroller.setPrefSize(290, PREVIEW + 60);
        scroller.setFitToWidth(true);
        popOver = Controls.popOver(
                shell, new HBox(12, scroller, new VBox(6, preview, summary, apply)), PopOver.ArrowLocation.BOTTOM_LEFT);
        apply.setOnAction(event -> finish());
    }

    void show(Node owner) {
        fillChoices();
        showPreview(reading.opened().lesson().scenes().get(0), reading.opened().summary());
        Bounds bounds = owner.localToScreen(owner.getLayoutBounds());
        boolean small = bounds.getHeight() < PREVIEW;
        popOver.show(owner, bounds.getMinX() + 40, (small ? bounds.getMinY() : bounds.getMaxY()) - 30);
    }

    private void finish() {
        popOver.hide();
        Origin origin = shell.document().origin();
        shell.files().afterAskingToSave(() -> shell.files().show(reading, origin.name(), origin.file()));
    }

    private void fillChoices() {
        Opened opened = reading.opened();
        choices.getChildren().clear();
        if (!opened.queries().isEmpty()) {
            choices.getChildren().addAll(Controls.label("Queries", "heading"), queryList(opened));
            apply.setText("Done");
            apply.setOnAction(event -> popOver.hide());
            return;
        }
        if (!opened.gridNames().isEmpty()) {
            ComboBox<String> grids = new ComboBox<>(FXCollections.observableArrayList(opened.gridNames()));
            grids.setId("grid-name");
            grids.setValue(wanted.gridName().isEmpty() ? opened.gridNames().get(0) : wanted.gridName());
            grids.setOnAction(event -> reread(ReadOptions.DEFAULT.withGrid(grids.getValue()), true));
            choices.getChildren().add(row("Grid", grids));
        }
        for (Symbol symbol : opened.symbols()) {
            choices.getChildren()
                    .add(row(symbol.label() + "   (" + Words.count(symbol.count(), "cell") + ")", meaningList(symbol)));
        }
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
        List<Meaning> meanings = Stream.of(
                        Meaning.PLAIN.stream(),
                        IntStream.rangeClosed(2, DEAREST_OFFERED).mapToObj(Meaning::ofCost),
                        Stream.of(symbol.meaning()))
                .flatMap(stream -> stream)
                .distinct()
                .toList();
        ComboBox<String> list = new ComboBox<>(FXCollections.observableArrayList(
                meanings.stream().map(Meaning::label).toList()));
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

    private ListView<Query> queryList(Opened opened) {
        ListView<Query> list = new ListView<>(FXCollections.observableArrayList(opened.queries()));
        list.setId("queries");
        list.setPrefHeight(PREVIEW + 30);
        list.setFixedCellSize(26);
        list.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(@Nullable Query query, boolean empty) {
                super.updateItem(query, empty);
                setText(query == null ? "" : describe(query));
            }
        });
        list.getSelectionModel()
                .selectedItemProperty()
                .addListener((property, old, query) -> shell.attempt(() -> {
                    Scene scene = shell.document().scene();
                    Scene asked = scene.withPuzzle(
                                    scene.puzzle().withEnds(List.of(query.start()), List.of(query.goal())))
                            .withStep(Scene.END);
                    if (shell.document().hasUnsavedWork()) {
                        shell.document().edit(asked);
                    } else {
                        shell.document().open(Lesson.of(asked), shell.document().origin());
                    }
                    showPreview(asked, "Line " + query.line() + ": " + describe(query));
                }));
        return list;
    }

    private String describe(Query query) {
        Puzzle map = reading.opened().lesson().scenes().get(0).puzzle();
        return map.placeName(query.start()) + " to " + map.placeName(query.goal()) + ", cost "
                + Numbers.plain(Math.rint(query.cost() * 100) / 100);
    }

    private void reread(ReadOptions options, boolean newSymbols) {
        wanted = options;
        apply.setDisable(true);
        FileActions.Reading before = reading;
        shell.files()
                .<Runnable>inBackground(
                        () -> {
                            try {
                                Opened opened = before.source().apply(options);
                                return () ->
                                        accept(new FileActions.Reading(before.source(), options, opened), newSymbols);
                            } catch (InputException refusal) {
                                return () -> summary.setText(refusal.getMessage());
                            }
                        },
                        Runnable::run);
    }

    private void accept(FileActions.Reading read, boolean newSymbols) {
        reading = read;
        apply.setDisable(false);
        showPreview(read.opened().lesson().scenes().get(0), read.opened().summary());
        if (newSymbols) {
            fillChoices();
        }
    }

    private void showPreview(Scene scene, String text) {
        preview.show(Frame.opening(Solution.pending(scene)), shell.appearance().palette());
        summary.setText(text);
    }
}
