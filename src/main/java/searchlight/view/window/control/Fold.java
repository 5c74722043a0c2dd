package searchlight.view.window.control;

import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A heading that opens to show its content. The content is made when it is first shown. */
public final class Fold extends VBox {
    private final ToggleButton heading;
    private final Supplier<Node> maker;
    private @Nullable Node content;

    /** {@code id} is given to the heading. */
    public Fold(String id, String title, Supplier<Node> maker) {
        this.maker = maker;
        Region chevron = new Region();
        chevron.getStyleClass().add("chevron");
        heading = new ToggleButton(title, chevron);
        heading.setId(id);
        heading.getStyleClass().setAll("fold");
        heading.setMaxWidth(Double.MAX_VALUE);
        heading.selectedProperty().addListener((property, old, open) -> showContent(open));
        getChildren().add(heading);
    }

    public String id() {
        return heading.getId();
    }

    public boolean isOpen() {
        return heading.isSelected();
    }

    public void setOpen(boolean open) {
        heading.setSelected(open);
    }

    public void onToggle(Consumer<Boolean> listener) {
        heading.selectedProperty().addListener((property, old, open) -> listener.accept(open));
    }

    private void showContent(boolean open) {
        if (content == null) {
            content = maker.get();
            content.getStyleClass().add("fold-content");
        }
        getChildren().remove(content);
        if (open) {
            getChildren().add(content);
        }
    }
}
