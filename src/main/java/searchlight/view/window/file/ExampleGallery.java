package searchlight.view.window.file;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import javafx.geometry.Bounds;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.PopOver;
import org.jspecify.annotations.Nullable;
import searchlight.controller.document.Example;
import searchlight.controller.document.Examples;
import searchlight.controller.playback.Frame;
import searchlight.controller.solve.Solution;
import searchlight.model.puzzle.Setting;
import searchlight.model.scene.Display;
import searchlight.model.scene.Layer;
import searchlight.model.scene.Scene;
import searchlight.view.window.canvas.Thumbnail;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.Shell;

/** The examples, each with a picture and a line on what it teaches. */
final class ExampleGallery {
    private static final int MOST_COLUMNS = 7;
    private static final double CARD_WIDTH = 158;
    private static final double CARD_PITCH = CARD_WIDTH + 12;
    private static final double PICTURE_HEIGHT = 90;
    /** A thumbnail's search is cut short, so that an anytime example does not hold up the rest. */
    private static final String THUMBNAIL_SECONDS = "0.3";

    private final Shell shell;
    private final Map<Example, Frame> frames = new HashMap<>();
    private @Nullable PopOver popOver;
    private Consumer<Example> chosen = any -> {};

    ExampleGallery(Shell shell) {
        this.shell = shell;
    }

    void toggle(Consumer<Example> whenChosen) {
        chosen = whenChosen;
        if (popOver != null && popOver.isShowing()) {
            popOver.hide();
            return;
        }
        FlowPane cards = new FlowPane(0, 4);
        cards.setRowValignment(VPos.TOP);
        cards.setPadding(new Insets(0, 8, 0, 0));
        int columns = (int) Math.min(MOST_COLUMNS, (shell.stage().getScene().getWidth() - 70) / CARD_PITCH);
        cards.setPrefWrapLength(columns * CARD_PITCH);
        Examples.byHeading().forEach((heading, examples) -> cards.getChildren().add(shelf(heading, examples, columns)));
        ScrollPane scroller = new ScrollPane(cards);
        scroller.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroller.setMaxHeight(shell.stage().getScene().getHeight() - 120);
        Node root = shell.stage().getScene().getRoot();
        Bounds window = root.localToScreen(root.getLayoutBounds());
        popOver = Controls.popOver(
                shell.appearance().stylesheets(), new StackPane(scroller), PopOver.ArrowLocation.TOP_CENTER);

        popOver.show(root, window.getCenterX(), window.getMinY() + 46);
        cards.lookup(".gallery-card").requestFocus();
        // The pop-over's outline leaves its content between pixels, which blurs all of it.
        Point2D corner = popOver.getRoot().localToScene(0, 0);
        scroller.setTranslateX(Math.rint(corner.getX()) - corner.getX());
        scroller.setTranslateY(Math.rint(corner.getY()) - corner.getY());
    }

    private Node shelf(String heading, List<Example> examples, int columns) {
        GridPane cards = new GridPane();
        for (int index = 0; index < examples.size(); index++) {
            cards.add(card(examples.get(index)), index % columns, index / columns);
        }
        Label name = Controls.label(heading, "gallery-heading");
        name.setMaxWidth(Double.MAX_VALUE);
        return new VBox(name, cards);
    }

    private Button card(Example example) {
        Thumbnail thumbnail = new Thumbnail(CARD_WIDTH, PICTURE_HEIGHT);
        VBox content = new VBox(
                2,
                thumbnail,
                Controls.paragraph(example.title(), "heading"),
                Controls.paragraph(example.teaches(), "quiet"));
        content.setPrefWidth(CARD_WIDTH);

        // A button measures its graphic as if no text wrapped. A group gives the height that it really has.
        Button card = new Button("", new Group(content));
        card.setId("example-" + example.file().replaceAll("\\W", "-"));
        card.setAccessibleText(example.title() + ". " + example.teaches());
        card.getStyleClass().add("gallery-card");
        card.setMinWidth(CARD_PITCH);
        card.setMaxSize(CARD_PITCH, Double.MAX_VALUE);
        card.setOnAction(event -> {
            requireNonNull(popOver).hide();
            shell.attempt(() -> chosen.accept(example));
        });
        Consumer<Frame> draw = frame -> {
            frames.put(example, frame);
            thumbnail.show(frame, shell.appearance().palette());
        };
        if (frames.containsKey(example)) {
            draw.accept(frames.get(example));
        } else {
            shell.inBackground("Opening", () -> finished(example), draw);
        }
        return card;
    }

    private static Frame finished(Example example) {
        Scene scene = example.scene().with(Setting.TIME.id(), THUMBNAIL_SECONDS).withStep(Scene.END);
        Display plain = scene.display()
                .with(Layer.NUMBERS, false)
                .with(Layer.FRONTIER, false)
                .with(Layer.REFUSED, false);
        return Frame.opening(Solution.of(scene.withDisplay(plain)));
    }
}
