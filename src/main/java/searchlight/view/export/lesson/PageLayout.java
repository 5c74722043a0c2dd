package searchlight.view.export.lesson;

import searchlight.view.draw.Box;
import searchlight.view.draw.Camera;
import searchlight.view.draw.Viewport;
import searchlight.view.picture.catalog.RunGrid;

/** The widths that the page's pictures are drawn for. The script numbers them in this order. */
enum PageLayout {
    WIDE {
        @Override
        int columns(RunGrid grid) {
            return grid.columns();
        }

        @Override
        Viewport room(RunGrid grid, boolean sharesScreen) {
            Box area = grid.runs() == 1 ? new Box(0, 0, 780, 500) : grid.cell(new Box(0, 0, 960, 460), 0);
            return new Viewport(area, Camera.FIT, 1.2, 1);
        }
    },
    /** An upright phone, which shows a picture at the size that it was drawn or larger. */
    NARROW {
        @Override
        int columns(RunGrid grid) {
            return 1;
        }

        @Override
        Viewport room(RunGrid grid, boolean sharesScreen) {
            // With less than 256, the net of a cube of side 9 has no room to mark its points.
            double height = grid.runs() > 1 ? 256 : sharesScreen ? 330 : 440;
            return new Viewport(new Box(0, 0, 366, height), Camera.FIT, 1.1, 1);
        }
    };

    abstract int columns(RunGrid grid);

    /** The room for one run's picture. {@code sharesScreen} is whether a panel or a question must be in sight with it. */
    abstract Viewport room(RunGrid grid, boolean sharesScreen);
}
