package searchlight.format.image;

import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.MapReader;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.sheet.BorderGaps;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.text.Source;

/** Reads a picture of a maze: dark is wall, a green spot the start and a red spot the goal. */
public final class MazeImageReader implements MapReader {
    private static final int SMALL_SIDE = 40;
    private static final int LONG_RUN = 8;

    @Override
    public Optional<OpenedFile> read(Source source, ReadOptions options) {
        return Pixels.of(source).map(pixels -> open(pixels, options));
    }

    private static OpenedFile open(Pixels pixels, ReadOptions options) {
        Optional<CellLattice> ruled = Ruling.find(pixels);
        if (ruled.isPresent()) {
            // The colour of the lines has no say in what is dark.
            return open(pixels, ruled.get(), Shade.codes(pixels.sampled(ruled.get())), options);
        }
        byte[] ofPixels = Shade.codes(pixels);
        CellLattice lattice = CellLattice.of(ofPixels, pixels.width(), pixels.height());
        return open(pixels, lattice, lattice.sample(ofPixels, pixels.width()), options);
    }

    /** {@code shades} has a code for each cell. */
    private static OpenedFile open(Pixels pixels, CellLattice lattice, byte[] shades, ReadOptions options) {
        OtherColours others = new OtherColours(pixels, lattice, shades);
        SymbolSheet sheet = new SymbolSheet(lattice.ys().size(), lattice.xs().size());
        IntFunction<String> position = pixel -> "Pixel (" + pixel % pixels.width() + "," + pixel / pixels.width() + ")";
        for (int cell = 0; cell < shades.length; cell++) {
            int pixel = lattice.pixel(cell, pixels.width());
            sheet.add(
                    others.name(pixels.colour(pixel))
                            .orElse(Shade.of(shades[cell]).name()),
                    position,
                    pixel);
        }
        MapDraft draft = new MapDraft(sheet, options);
        askOf(others.names(), draft);
        draft.legend().guess(SymbolMeaning.OPEN, "LIGHT");
        draft.legend().guess(SymbolMeaning.WALL, "DARK");
        draft.legend()
                .guessInDoubt(
                        SymbolMeaning.WALL,
                        "GREY",
                        "Grey is read as wall. For a robot's map, open its YAML file instead.");
        draft.legend()
                .guessInDoubt(
                        SymbolMeaning.WALL,
                        "WHITE",
                        "Nothing is dark, so white is read as wall and what is transparent as open ground.");
        spot(draft, "GREEN", SymbolMeaning.START, draft.ends()::addStart);
        spot(draft, "RED", SymbolMeaning.GOAL, draft.ends()::addGoal);
        draft.remark(lattice.words());
        if (lattice.isGuess()) {
            draft.doubt("The image has little detail to go by, and is read with " + lattice.words() + ".");
        } else if (sheet.columns() * 3 > pixels.width() && isCoarse(sheet)) {
            draft.doubt(
                    "The image is read with " + lattice.words()
                            + ", though its cells look larger. Cells are found only where they are square, with no letters or lines drawn in them.");
        }
        BorderGaps.takeAsEnds(draft);
        return draft.open();
    }

    /** The one colour of a picture that has no other walls is the wall. Any other is a question. */
    private static void askOf(List<String> colours, MapDraft draft) {
        SymbolSheet sheet = draft.sheet();
        if (colours.size() == 1 && !sheet.has("DARK") && sheet.count(colours.get(0)) > 1) {
            String colour = colours.get(0);
            draft.legend()
                    .guessInDoubt(
                            SymbolMeaning.WALL,
                            colour,
                            "Nothing is dark, so " + Symbol.label(colour) + " is read as wall.");
            return;
        }
        for (String colour : colours) {
            draft.legend().guess(SymbolMeaning.WALL, colour);
            if (!draft.legend().isSettled(colour) && draft.options().walls().isEmpty()) {
                draft.ledger()
                        .ask(
                                sheet.cited(colour)
                                        + " is a third colour, and could be a wall, open ground, an end or a cost.",
                                Stream.of(
                                                SymbolMeaning.WALL,
                                                SymbolMeaning.OPEN,
                                                SymbolMeaning.START,
                                                SymbolMeaning.GOAL)
                                        .filter(meaning -> !meaning.isMarker() || sheet.count(colour) == 1)
                                        .map(meaning -> Choice.givingMeaning(colour, meaning))
                                        .toList());
            }
        }
    }

    /** Whether a sheet of some size changes from wall to floor far less often than a maze does. */
    private static boolean isCoarse(SymbolSheet sheet) {
        long changes = IntStream.range(1, sheet.cellCount())
                .filter(cell -> sheet.code(cell) != sheet.code(cell - 1))
                .count();
        return Math.min(sheet.rows(), sheet.columns()) > SMALL_SIDE && changes * LONG_RUN < sheet.cellCount();
    }

    /** A spot of several cells marks the one in its middle. A colour that is all over the picture marks nothing. */
    private static void spot(MapDraft draft, String colour, SymbolMeaning meaning, IntConsumer place) {
        SymbolSheet sheet = draft.sheet();
        int count = sheet.count(colour);
        if (count <= 1 || draft.legend().isSettled(colour)) {
            draft.legend().guess(meaning, colour);
            return;
        }
        IntSummaryStatistics rows =
                sheet.cellsOf(colour).map(cell -> cell / sheet.columns()).summaryStatistics();
        IntSummaryStatistics columns =
                sheet.cellsOf(colour).map(cell -> cell % sheet.columns()).summaryStatistics();
        long box = (rows.getMax() - rows.getMin() + 1L) * (columns.getMax() - columns.getMin() + 1L);
        if (box <= 2L * count && count * 20L < sheet.cellCount()) {
            draft.legend().guess(meaning, colour);
            place.accept(sheet.cellsOf(colour).skip(count / 2).findFirst().orElseThrow());
        } else {
            SymbolMeaning likely = sheet.has("DARK") ? SymbolMeaning.OPEN : SymbolMeaning.WALL;
            draft.legend()
                    .guessInDoubt(
                            likely,
                            colour,
                            "There is too much " + colour.toLowerCase(Locale.ROOT) + " to mark the " + meaning.label()
                                    + ", so it is read as " + likely.label() + ".");
        }
    }
}
