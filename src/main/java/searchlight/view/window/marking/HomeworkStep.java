package searchlight.view.window.marking;

import javafx.scene.layout.Region;

/** One of the four pages of the homework dialog. */
interface HomeworkStep {
    String title();

    Region view();

    /** The words on the dialog's main button. */
    String action();

    boolean canAct();

    void act();

    /** Shows the homework as it now stands. It is called only while this step is on show. */
    void refresh();
}
