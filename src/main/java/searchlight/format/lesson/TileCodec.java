package searchlight.format.lesson;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Choice;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.tiles.BoardText;
import searchlight.model.tiles.TilePuzzle;

/** Sliding tiles are their two boards. The goal is always written, since books differ on it. */
final class TileCodec implements PuzzleCodec {
    @Override
    public Choice kind() {
        return TilePuzzle.KIND;
    }

    /** A board that is not given is that of the scene before. */
    @Override
    public Puzzle read(Entries entries, @Nullable Puzzle previous) {
        Optional<TilePuzzle> before = previous instanceof TilePuzzle tiles
                ? Optional.of(TilePuzzle.of(tiles.start()).withGoal(tiles.goal()))
                : Optional.empty();
        TilePuzzle started = entries.take(TilePuzzle.START)
                .map(entry -> entry.read(BoardText::parse))
                .map(start -> before.orElse(TilePuzzle.of(start)).withStart(start))
                .or(() -> before)
                .orElseThrow(() -> entries.lacks("a board, as in \"start: 724506831\""));
        return entries.take(TilePuzzle.GOAL)
                .map(entry -> entry.read(text -> started.with(TilePuzzle.GOAL, text)))
                .orElse(started);
    }

    @Override
    public Puzzle write(Puzzle puzzle, @Nullable Puzzle previous, EntryWriter out) {
        TilePuzzle tiles = (TilePuzzle) puzzle;
        out.entry(TilePuzzle.START, tiles.start().toString());
        out.entry(TilePuzzle.GOAL, tiles.goal().toString());
        return TilePuzzle.of(tiles.start()).withGoal(tiles.goal());
    }
}
