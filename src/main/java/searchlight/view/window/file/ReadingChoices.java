package searchlight.view.window.file;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import searchlight.controller.document.FileReading;
import searchlight.format.reader.EdgeWays;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.model.option.Words;
import searchlight.view.window.control.Controls;
import searchlight.view.window.control.SegmentedSwitch;

/** What the user can say of a file as a whole: which part to take, as what kind, and what its edges or symbols mean. */
final class ReadingChoices extends VBox {
    private static final int DEAREST_OFFERED = 9;
    private static final double NAME_WIDTH = 84;
    private static final double COUNT_WIDTH = 32;
    private static final double LIST_WIDTH = 100;

    private final Consumer<Function<FileReading, ReadOptions>> changer;
    private final ComboBox<String> parts = new ComboBox<>();
    private final SegmentedSwitch<MapKind> kinds;
    private final SegmentedSwitch<EdgeWays> ways;
    private final SegmentedSwitch<Boolean> costs;
    private final FlowPane symbolLists = new FlowPane(14, 6);
    private final List<SymbolList> symbols = new ArrayList<>();
    private boolean updating;

    /** {@code changer} is given each change, as the options that it makes of the reading on show. */
    ReadingChoices(Consumer<Function<FileReading, ReadOptions>> changer) {
        super(8);
        this.changer = changer;
        parts.setId("grid-name");
        parts.setOnAction(event -> {
            String part = parts.getValue();
            change(reading -> ReadOptions.DEFAULT.withGrid(part));
        });
        kinds = new SegmentedSwitch<>(
                kind -> SegmentedSwitch.segment("read-as-" + kind.id(), kind.label()),
                kind -> change(reading -> reading.asKind(kind)));
        ways = new SegmentedSwitch<>(
                way -> SegmentedSwitch.segment("edges-" + way.id(), way.label()),
                way -> change(reading -> reading.options().withEdges(way)));
        costs = new SegmentedSwitch<>(
                ignored -> ignored
                        ? SegmentedSwitch.segment("costs-one", "1 each")
                        : SegmentedSwitch.segment("costs-given", "As in the file"),
                ignored -> change(reading -> reading.ignoringCosts(ignored)));
        getChildren()
                .addAll(
                        row("Part", parts),
                        row("Read as", kinds),
                        row("Edges listed", ways),
                        row("Costs", costs),
                        symbolLists);
    }

    private void change(Function<FileReading, ReadOptions> change) {
        if (!updating) {
            changer.accept(change);
        }
    }

    private static HBox row(String name, Node field) {
        Label label = Controls.label(name, "field-name");
        label.setLabelFor(field);
        label.setMinWidth(NAME_WIDTH);
        HBox row = new HBox(8, label, field);
        row.setAlignment(Pos.CENTER_LEFT);
        return row;
    }

    /** The controls stay in place, so that the one in use keeps the keyboard's focus. */
    void show(FileReading reading) {
        updating = true;
        OpenedFile read = reading.lastRead();
        showParts(read == null ? List.of() : read.gridNames(), reading.options().gridName());
        kinds.show(reading.kinds(), reading.kind());
        Controls.showIf(kinds.getParent(), reading.kinds().size() > 1);
        boolean isGraph = reading.kind() == MapKind.GRAPH;
        EdgeWays assumed = assumedWays(reading);
        ways.show(List.of(EdgeWays.values()), assumed);
        Controls.showIf(ways.getParent(), isGraph && assumed != null);
        costs.show(List.of(false, true), reading.ignoresCosts());
        // In a table, the list over the column of costs does this.
        Controls.showIf(costs.getParent(), isGraph && reading.columns().isEmpty());
        showSymbols(reading.symbols());
        updating = false;
    }

    private static @Nullable EdgeWays assumedWays(FileReading reading) {
        OpenedFile read = reading.lastRead();
        return reading.options().edges() != null || read == null
                ? reading.options().edges()
                : read.assumedWays();
    }

    private void showParts(List<String> names, String chosen) {
        Controls.showIf(parts.getParent(), !names.isEmpty());
        if (!names.equals(parts.getItems())) {
            parts.getItems().setAll(names);
        }
        parts.getSelectionModel().select(Math.max(0, names.indexOf(chosen)));
    }

    private void showSymbols(List<Symbol> shown) {
        List<String> texts = shown.stream().map(Symbol::text).toList();
        if (!texts.equals(symbols.stream().map(list -> list.symbol).toList())) {
            symbols.clear();
            texts.forEach(text -> symbols.add(new SymbolList(text)));
            symbolLists.getChildren().setAll(symbols);
        }
        IntStream.range(0, shown.size()).forEach(index -> symbols.get(index).show(shown.get(index)));
    }

    /** One symbol, and the list of what it may mean. */
    private final class SymbolList extends HBox {
        private final String symbol;
        private final ComboBox<String> list = new ComboBox<>();
        private final Label count = Controls.label("", "hint");
        private List<SymbolMeaning> meanings = List.of();

        SymbolList(String symbol) {
            super(6);
            this.symbol = symbol;
            Label name = Controls.label(Symbol.label(symbol), "symbol");
            name.setLabelFor(list);
            list.setId("symbol-" + symbol);
            list.setPrefWidth(LIST_WIDTH);
            list.setOnAction(event -> {
                int chosen = list.getSelectionModel().getSelectedIndex();
                if (chosen >= 0) {
                    SymbolMeaning meaning = meanings.get(chosen);
                    change(reading -> reading.withMeaning(symbol, meaning));
                }
            });
            count.setMinWidth(COUNT_WIDTH);
            setAlignment(Pos.CENTER_LEFT);
            getChildren().addAll(name, list, count);
        }

        void show(Symbol shown) {
            if (!meanings.contains(shown.meaning())) {
                meanings = Stream.of(
                                SymbolMeaning.PLAIN.stream(),
                                IntStream.rangeClosed(2, DEAREST_OFFERED).mapToObj(SymbolMeaning::ofCost),
                                Stream.of(shown.meaning()))
                        .flatMap(stream -> stream)
                        .distinct()
                        .toList();
                list.getItems()
                        .setAll(meanings.stream().map(SymbolMeaning::label).toList());
            }
            list.getSelectionModel().select(meanings.indexOf(shown.meaning()));
            count.setText("×" + Words.number(shown.count()));
        }
    }
}
