package searchlight.view.picture.tree;

import searchlight.controller.playback.Frame;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.Picture;

/** A picture with a search tree in it, whose nodes can be found and folded. */
public interface NodePicture extends Picture {
    /** The camera that keeps a node where it was, when it is folded or unfolded between two frames. */
    Camera keepingStill(Viewport viewport, Frame earlier, Frame later, int node);

    @Override
    default boolean canBeInverted(Frame frame) {
        return true;
    }
}
