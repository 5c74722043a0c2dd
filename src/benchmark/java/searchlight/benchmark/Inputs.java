package searchlight.benchmark;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import searchlight.controller.edit.MapEdits;
import searchlight.format.MapFiles;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridGenerator;
import searchlight.model.grid.OnGrid;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.scene.Scene;

/** The maps to measure on: the public ones, found by name anywhere in a folder, or else generated ones of the same size. */
record Inputs(Path folder) {
    static Inputs of(String argument) {
        Inputs inputs = new Inputs(Path.of(argument));
        if (!argument.equals("generated") && !Files.isDirectory(inputs.folder())) {
            throw new IllegalArgumentException(argument + " is not a folder");
        }
        return inputs;
    }

    Optional<OpenedFile> open(String name) {
        return find(name).map(file -> MapFiles.open(file, ReadOptions.DEFAULT));
    }

    Optional<Path> find(String name) {
        if (!Files.isDirectory(folder)) {
            return Optional.empty();
        }
        try (Stream<Path> files = Files.walk(folder.toRealPath())) {
            return files.filter(file -> file.endsWith(name)).findFirst();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The named map, or a generated one, titled with which it is. Where it has no ends, they are its first and last open cells. */
    Scene scene(String name, GridGenerator otherwise, int side) {
        Scene scene = open(name)
                .map(opened -> opened.lesson().scenes().get(0).withText(name, ""))
                .orElseGet(() -> generated(otherwise, side));
        Grid grid = ((OnGrid) scene.puzzle()).grid();
        if (scene.puzzle().missingEnd().isEmpty()) {
            return scene;
        }
        IntSummaryStatistics open = grid.openCells().summaryStatistics();
        return scene.withPuzzle(((MapPuzzle) scene.puzzle()).withEnds(List.of(open.getMin()), List.of(open.getMax())));
    }

    static Scene generated(GridGenerator generator, int side) {
        OnGrid map = MapEdits.regenerated(MapEdits.blank(1, 1), generator.generate(side, side, 1));
        return Scene.of(map).with("moves", "8").withText("generated " + generator.id() + " " + side, "");
    }
}
