package searchlight.view.picture.tree;

import searchlight.view.draw.Box;
import searchlight.view.draw.Spot;

/** Where a layout's nodes fall on screen, and in what shape. */
interface NodePositions {
    NodeShape card();

    Spot centre(int slot);

    /** As {@link searchlight.view.picture.Picture#extent}. */
    Box extent();
}
