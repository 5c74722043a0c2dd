package searchlight.view.window.bar;

import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.control.Button;
import javafx.scene.layout.StackPane;
import searchlight.view.window.control.Controls;
import searchlight.view.window.shell.PicturePane;
import searchlight.view.window.shell.Shell;

/** In the picture's corner once it has been zoomed, panned or turned: the way back. */
public final class FitButton extends Button {
    public FitButton(Shell shell) {
        super("Reset the view");
        setId("fit");
        Controls.described(this, "Fit the picture (F)");
        setOnAction(event -> shell.picture().fit());
        StackPane.setAlignment(this, Pos.BOTTOM_RIGHT);
        StackPane.setMargin(this, new Insets(8));
        shell.onRefresh(frame -> {
            PicturePane pane = shell.picture();
            setVisible(!shell.appearance().isPresenting()
                    && shell.workbench().driver().isEmpty()
                    && pane.getScene() != null
                    && pane.canBeFitted());
        });
    }
}
