package searchlight.format.lesson;

import java.util.List;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Choice;
import searchlight.model.option.Named;
import searchlight.model.puzzle.Puzzle;

/** How our own format holds one kind of puzzle's world. Its ends and settings are written alike for every kind. */
interface PuzzleCodec {
    List<PuzzleCodec> ALL = List.of(
            MapCodec.GRID, MapCodec.SENSORLESS, MapCodec.SLIPPERY, new CubeCodec(), new GraphCodec(), new TileCodec());

    static PuzzleCodec of(Named kind) {
        return ALL.stream()
                .filter(codec -> codec.kind().id().equals(kind.id()))
                .findFirst()
                .orElseThrow();
    }

    /** Its id is the value of {@code problem:}. */
    Choice kind();

    /** Takes its own entries. The result has default rules, and the ends that those entries imply. */
    Puzzle read(Entries entries, @Nullable Puzzle previous);

    /** Returns what {@link #read} will make of the lines written, so that only what differs need be added. */
    Puzzle write(Puzzle puzzle, @Nullable Puzzle previous, EntryWriter out);
}
