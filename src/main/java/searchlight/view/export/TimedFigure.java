package searchlight.view.export;

import java.util.stream.DoubleStream;
import searchlight.controller.compare.RunResult;
import searchlight.controller.compare.SideBySide;
import searchlight.model.scene.Scene;
import searchlight.view.draw.Box;
import searchlight.view.draw.Surface;
import searchlight.view.export.surface.Typeface;

/** A figure laid out for a file, with room for every position of its timeline that it was told of. */
interface TimedFigure {
    /** The part of the plane that the file shows. */
    Box page();

    void draw(Surface surface, double position);

    /** {@code positions} is read once. */
    static TimedFigure of(Typeface typeface, FigureStyle look, Scene scene, SideBySide runs, DoubleStream positions) {
        if (runs.runs().size() > 1) {
            return new ComparisonFigure(
                    typeface, look, scene, runs, positions.max().orElse(0));
        }
        RunResult run = runs.first();
        TitledFigure figure =
                new TitledFigure(typeface, look, scene, positions.mapToObj(position -> runs.frame(run, position)));
        return new TimedFigure() {
            @Override
            public Box page() {
                return figure.page();
            }

            @Override
            public void draw(Surface surface, double position) {
                figure.draw(surface, runs.frame(run, position));
            }
        };
    }
}
