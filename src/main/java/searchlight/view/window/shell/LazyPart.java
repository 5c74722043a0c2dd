package searchlight.view.window.shell;

import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.layout.VBox;
import searchlight.view.window.control.Controls;

/** The place of a control that only some problems have. It is empty until the control is first wanted, and hides while it is not. */
public final class LazyPart extends VBox {
    public LazyPart(Shell shell, BooleanSupplier wanted, Supplier<Node> maker) {
        setAlignment(Pos.CENTER_LEFT);
        shell.onRefresh(frame -> {
            Controls.showIf(this, wanted.getAsBoolean());
            if (isVisible() && getChildren().isEmpty()) {
                getChildren().add(maker.get());
            }
        });
    }
}
