package searchlight.view.window.menu;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.text.Text;
import javafx.scene.text.TextFlow;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.kordamp.ikonli.feather.Feather;
import searchlight.view.window.control.Controls;

/** Sets one section of the manual as controls. {@code go} is told where a clicked link leads. */
record ManualText(Manual manual, Manual.Section section, Consumer<Manual.Section> go) {
    private static final double WIDEST_PICTURE = 640;

    Region set() {
        return blocks(section.blocks());
    }

    private Region blocks(List<Node> blocks) {
        return new VBox(10, blocks.stream().map(this::block).toArray(Region[]::new));
    }

    private Region block(Node block) {
        if (block instanceof Heading heading) {
            return flow(block, "h" + heading.getLevel());
        } else if (block instanceof Paragraph) {
            return flow(block, "paragraph");
        } else if (block instanceof FencedCodeBlock code) {
            return code(code.getLiteral().stripTrailing());
        } else if (block instanceof ListBlock) {
            return list(block);
        } else if (block instanceof TableBlock) {
            return table(block);
        }
        return blocks(Manual.childrenOf(block));
    }

    /** The text of a page cannot be selected, so an example has a button that copies it. */
    private static Region code(String text) {
        Label label = Controls.paragraph(text, "code-block");
        label.setMaxWidth(Double.MAX_VALUE);
        Button copy = Controls.button("", Feather.COPY, "Copy this example");
        copy.setOnAction(event -> Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, text)));
        StackPane.setAlignment(copy, Pos.TOP_RIGHT);
        return new StackPane(label, copy);
    }

    private Region list(Node list) {
        VBox items = new VBox(4);
        for (Node item : Manual.childrenOf(list)) {
            Label mark = Controls.label(
                    list instanceof OrderedList ? (items.getChildren().size() + 1) + "." : "•");
            mark.setMinWidth(20);
            items.getChildren().add(new HBox(mark, blocks(Manual.childrenOf(item))));
        }
        return items;
    }

    private Region table(Node table) {
        List<List<Node>> rows = Manual.childrenOf(table).stream()
                .flatMap(part -> Manual.childrenOf(part).stream())
                .map(Manual::childrenOf)
                .toList();
        GridPane grid = new GridPane();
        for (int row = 0; row < rows.size(); row++) {
            String style = row == 0 ? "table-head" : "table-body";
            grid.addRow(
                    row, rows.get(row).stream().map(cell -> flow(cell, style)).toArray(Region[]::new));
        }
        // A column of long cells gets more room, but not so much that a column of short ones has none.
        double[] weights = IntStream.range(0, rows.get(0).size())
                .mapToDouble(column -> Math.sqrt(rows.stream()
                                .mapToInt(cells ->
                                        Manual.wordsOf(cells.get(column)).length())
                                .max()
                                .orElse(1)
                        + 1))
                .toArray();
        for (double weight : weights) {
            ColumnConstraints column = new ColumnConstraints();
            column.setPercentWidth(100 * weight / Arrays.stream(weights).sum());
            grid.getColumnConstraints().add(column);
        }
        return grid;
    }

    private TextFlow flow(Node parent, String style) {
        TextFlow flow = new TextFlow();
        flow.getStyleClass().add(style);
        write(parent, "plain", flow);
        return flow;
    }

    private void write(Node parent, String style, TextFlow flow) {
        for (Node inline : Manual.childrenOf(parent)) {
            if (inline instanceof org.commonmark.node.Text words) {
                flow.getChildren().add(text(words.getLiteral(), style));
            } else if (inline instanceof Code code) {
                flow.getChildren().add(text(code.getLiteral(), "code"));
            } else if (inline instanceof SoftLineBreak) {
                flow.getChildren().add(text(" ", style));
            } else if (inline instanceof Image image) {
                picture(image).ifPresent(flow.getChildren()::add);
            } else if (inline instanceof Link link) {
                writeLink(link, flow);
            } else {
                write(
                        inline,
                        inline instanceof StrongEmphasis ? "strong" : inline instanceof Emphasis ? "emphasis" : style,
                        flow);
            }
        }
    }

    private void writeLink(Link link, TextFlow flow) {
        String words = Manual.wordsOf(link);
        manual.follow(section.page(), link.getDestination())
                .ifPresentOrElse(
                        target -> {
                            Hyperlink hyperlink = new Hyperlink(words);
                            hyperlink.setMnemonicParsing(false);
                            hyperlink.setOnAction(event -> go.accept(target));
                            flow.getChildren().add(hyperlink);
                        },
                        () -> flow.getChildren()
                                .add(text(
                                        words
                                                + (link.getDestination().contains("://")
                                                        ? " (" + link.getDestination() + ")"
                                                        : ""),
                                        "plain")));
    }

    private Optional<ImageView> picture(Image image) {
        return Manual.file(Manual.pageOf(section.page(), image.getDestination()))
                .map(file -> {
                    ImageView view = new ImageView(file.toExternalForm());
                    view.setPreserveRatio(true);
                    view.setFitWidth(Math.min(WIDEST_PICTURE, view.getImage().getWidth()));
                    view.setAccessibleText(Manual.wordsOf(image));
                    return view;
                });
    }

    private static Text text(String words, String style) {
        Text text = new Text(words);
        text.getStyleClass().addAll("text", style);
        return text;
    }
}
