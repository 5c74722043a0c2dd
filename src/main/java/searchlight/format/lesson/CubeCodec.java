package searchlight.format.lesson;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.option.Choice;
import searchlight.model.puzzle.Puzzle;

/** A cube is its side. */
final class CubeCodec implements PuzzleCodec {
    @Override
    public Choice kind() {
        return CubePuzzle.KIND;
    }

    /** With no side, it is the cube of the scene before, ends and all. */
    @Override
    public Puzzle read(Entries entries, @Nullable Puzzle previous) {
        Optional<Entry> side = entries.take(CubePuzzle.SIDE);
        if (side.isPresent()) {
            return side.get().read(text -> CubePuzzle.ofSide(1).with(CubePuzzle.SIDE, text));
        }
        if (previous instanceof CubePuzzle) {
            return previous;
        }
        throw entries.lacks("the cube's side, as in \"side: 9\"");
    }

    @Override
    public Puzzle write(Puzzle puzzle, @Nullable Puzzle previous, EntryWriter out) {
        out.entry(CubePuzzle.SIDE, Integer.toString(((CubePuzzle) puzzle).cube().side()));
        return ((CubePuzzle) puzzle).withEnds(List.of(), List.of());
    }
}
