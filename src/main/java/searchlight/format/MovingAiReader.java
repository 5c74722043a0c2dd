package searchlight.format;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import searchlight.format.reader.MapReader;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.table.Separator;
import searchlight.format.text.Line;
import searchlight.format.text.Source;
import searchlight.format.text.SourceText;
import searchlight.model.grid.Grid;
import searchlight.model.option.InputException;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;

/** Reads the Moving AI Lab's benchmark maps, which have 8 moves and no ends. */
public final class MovingAiReader implements MapReader {
    private static final int LONGEST_HEADER = 8;

    @Override
    public Optional<OpenedFile> read(Source source, ReadOptions options) {
        SourceText text = options.kept(source.text());
        List<String> opening = text.opening(LONGEST_HEADER).stream()
                .map(line -> line.toLowerCase(Locale.ROOT))
                .toList();
        int mapLine = opening.indexOf("map");
        if (opening.stream().noneMatch(line -> line.matches("type\\s+octile.*"))
                && (mapLine < 1 || !opening.get(mapLine - 1).matches("(width|height)\\s.*"))) {
            return Optional.empty();
        }
        if (mapLine < 0) {
            throw new InputException(
                    "A Moving AI header has the lines type, height, width and map, and this one has no \"map\".");
        }
        List<Line> header =
                text.filledLines().limit(mapLine).map(Line::stripped).toList();
        int height = size(header, "height");
        int width = size(header, "width");
        List<Line> rows = text.filledLines()
                .skip(mapLine + 1L)
                .limit(height + 1L)
                .map(Line::stripped)
                .toList();
        if (rows.size() > height) {
            throw rows.get(height).error(0, "The header gives a height of " + height + ", and this row is one more.");
        }
        if (rows.size() < height) {
            throw new InputException("The header gives a height of " + height + ", but the file ends after "
                    + Words.count(rows.size(), "row") + ".");
        }
        SymbolSheet sheet = new SymbolSheet(height, width);
        rows.forEach(row -> Separator.NONE.split(row).requireWidth(0, width).addTo(sheet, 0, width, 1));
        MapDraft draft = new MapDraft(sheet, options);
        draft.legend().guess(SymbolMeaning.OPEN, ".", "G", "S");
        draft.legend().guess(SymbolMeaning.WALL, "@", "O", "T", "#");
        draft.legend().guess(SymbolMeaning.WATER, "W");
        draft.setRule("moves", "8");
        draft.remark("Moving AI map with 8 moves");
        return Optional.of(draft.open());
    }

    private static int size(List<Line> header, String key) {
        Line line = header.stream()
                .filter(each -> each.head(key.length()).equalsIgnoreCase(key))
                .findFirst()
                .orElseThrow(() -> new InputException("The Moving AI header has no " + key + "."));
        Line value = line.from(key.length()).stripped();
        return Numbers.whole(value.position(0) + ": The " + key, value.head(Line.HEAD), 1, Grid.LONGEST_SIDE);
    }
}
