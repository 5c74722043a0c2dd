package searchlight.view.picture.catalog;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.Supplier;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.graph.GraphPuzzle;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.TripPuzzle;
import searchlight.model.option.InputException;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Scene;
import searchlight.model.scene.TreeStaging;
import searchlight.model.scene.View;
import searchlight.model.sensorless.SensorlessPuzzle;
import searchlight.model.slippery.SlipperyPuzzle;
import searchlight.model.tiles.TilePuzzle;
import searchlight.view.picture.FramedPicture;
import searchlight.view.picture.Picture;
import searchlight.view.picture.cube.CubePicture;
import searchlight.view.picture.graph.GraphPicture;
import searchlight.view.picture.grid.GridPicture;
import searchlight.view.picture.grid.TripPicture;
import searchlight.view.picture.grid.ValuesBesidePolicy;
import searchlight.view.picture.slippery.SlipperyPicture;
import searchlight.view.picture.tiles.TilesPicture;
import searchlight.view.picture.tokens.TokensPicture;
import searchlight.view.picture.tree.TreePicture;

/** The list of pictures: which view of which kind of puzzle each one draws. The first that fits is used. */
public final class Pictures {
    private record Entry(Predicate<Puzzle> draws, View view, Supplier<Picture> picture) {}

    private static final List<Entry> ENTRIES = List.of(
            new Entry(CubePuzzle.class::isInstance, View.MAP, CubePicture::solid),
            new Entry(CubePuzzle.class::isInstance, View.NET, CubePicture::net),
            new Entry(CubePuzzle.class::isInstance, View.MAP_AND_NET, CubePicture::solidAndNet),
            new Entry(GridPuzzle.class::isInstance, View.MAP, GridPicture::new),
            new Entry(
                    GridPuzzle.class::isInstance,
                    View.VALUES_AND_POLICY,
                    () -> new ValuesBesidePolicy(GridPicture::new)),
            new Entry(TripPuzzle.class::isInstance, View.MAP, TripPicture::new),
            new Entry(SensorlessPuzzle.class::isInstance, View.MAP, TokensPicture::new),
            new Entry(GraphPuzzle.class::isInstance, View.MAP, GraphPicture::new),
            new Entry(SlipperyPuzzle.class::isInstance, View.MAP, SlipperyPicture::new),
            new Entry(
                    SlipperyPuzzle.class::isInstance,
                    View.VALUES_AND_POLICY,
                    () -> new ValuesBesidePolicy(SlipperyPicture::new)),
            new Entry(TilePuzzle.class::isInstance, View.MAP, TilesPicture::main),
            new Entry(TilePuzzle.class::isInstance, View.TREE, TilesPicture::wholeTree),
            new Entry(TilePuzzle.class::isInstance, View.PRUNED_TREE, TilesPicture::prunedTree),
            new Entry(Puzzle::isSearched, View.TREE, TreePicture::whole),
            new Entry(Puzzle::isSearched, View.PRUNED_TREE, TreePicture::pruned));

    private Pictures() {}

    /** The views that there are of the puzzle. */
    public static List<View> views(Puzzle puzzle) {
        return ENTRIES.stream()
                .filter(entry -> entry.draws().test(puzzle))
                .map(Entry::view)
                .distinct()
                .toList();
    }

    /** The view that the scene asks for, or the map where its puzzle has no such view. */
    public static View viewOf(Scene scene) {
        return views(scene.puzzle()).contains(scene.display().view())
                ? scene.display().view()
                : View.MAP;
    }

    /** The main picture, from where the scene looks at it. */
    public static FramedPicture framed(Scene scene) {
        return new FramedPicture(create(scene), scene.staging().camera());
    }

    /** The picture in the side panel's Tree tab: the tree, or the map while the tree has the main area. */
    public static FramedPicture framedAtSide(Scene scene) {
        TreeStaging tree = scene.staging().tree();
        return new FramedPicture(
                create(scene.puzzle(), viewOf(scene).isTree() ? View.MAP : tree.sideShape()), tree.sideCamera());
    }

    public static Picture create(Scene scene) {
        return create(scene.puzzle(), viewOf(scene));
    }

    public static Picture create(Puzzle puzzle, View view) {
        return entry(puzzle, view).picture().get();
    }

    /** Equal where one picture can draw both. The kind does not tell: a grid with turn costs has a picture of its own. */
    public static Object key(Puzzle puzzle, View view) {
        return List.of(puzzle.kind(), entry(puzzle, view));
    }

    private static Entry entry(Puzzle puzzle, View view) {
        return ENTRIES.stream()
                .filter(entry -> entry.view() == view && entry.draws().test(puzzle))
                .findFirst()
                .orElseThrow(() ->
                        new InputException("A " + puzzle.kind().id() + " problem has no " + view.id() + " view."));
    }
}
