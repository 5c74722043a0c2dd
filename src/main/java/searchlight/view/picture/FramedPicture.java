package searchlight.view.picture;

import java.util.List;
import org.jspecify.annotations.Nullable;
import searchlight.controller.playback.Frame;
import searchlight.model.scene.Framing;
import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Pen;
import searchlight.view.draw.Viewport;

/**
 * A picture with a camera in the picture's own terms, so that it shows the same part in a viewport of any size.
 *
 * @param framing null where the picture chooses its own
 */
public record FramedPicture(Picture picture, @Nullable Framing framing) {
    /** As it is seen through the viewport's camera. */
    public static FramedPicture seenIn(Picture picture, Viewport viewport, Frame frame) {
        Camera camera = viewport.camera();
        if (camera.equals(picture.defaultCamera(frame.scene()))) {
            return new FramedPicture(picture, null);
        }
        Box area = viewport.area();
        Box extent = picture.extent(viewport, frame);
        boolean centred = camera.panX() == 0 && camera.panY() == 0;
        return new FramedPicture(
                picture,
                new Framing(
                        camera.zoom(),
                        centred ? Framing.WHOLE.centreX() : (area.centreX() - extent.x()) / extent.width(),
                        centred ? Framing.WHOLE.centreY() : (area.centreY() - extent.y()) / extent.height(),
                        camera.yaw(),
                        camera.pitch()));
    }

    /** The camera for the room that the picture has. The room's own camera is ignored. */
    public Camera camera(Viewport room, Frame frame) {
        Camera unpanned = unpanned(frame);
        if (framing == null || framing.isCentred()) {
            return unpanned;
        }
        Box extent = picture.extent(room.seenBy(unpanned), frame);
        return unpanned.panned(
                room.area().centreX() - extent.x() - framing.centreX() * extent.width(),
                room.area().centreY() - extent.y() - framing.centreY() * extent.height());
    }

    /** The room seen by that camera, turned as far as it takes to keep a walker in sight. For {@link Figure#paint}. */
    public Viewport aimed(Viewport room, Frame frame) {
        Viewport framed = room.seenBy(camera(room, frame));
        return framed.seenBy(picture.following(framed, frame));
    }

    /** As {@link Figure#draw}, with this camera in the place of the viewport's. */
    public Viewport draw(Pen pen, Viewport whole, Frame frame, List<LegendKey> keys) {
        return Figure.draw(pen, whole.seenBy(unpanned(frame)), picture, frame, keys, room -> aimed(room, frame));
    }

    /** The zoom and the angle, which need no viewport. */
    public Camera unpanned(Frame frame) {
        return framing == null
                ? picture.defaultCamera(frame.scene())
                : new Camera(framing.zoom(), 0, 0, framing.yaw(), framing.pitch());
    }
}
