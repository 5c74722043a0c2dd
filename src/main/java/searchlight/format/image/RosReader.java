package searchlight.format.image;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import searchlight.format.reader.MapReader;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.SymbolSheet;
import searchlight.format.text.Source;
import searchlight.model.option.InputException;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;

/** Reads a robot's occupancy map: a YAML file that names an image. Only the cells known to be free are open. */
public final class RosReader implements MapReader {
    private static final int LONGEST_OPENING = 40;

    @Override
    public Optional<OpenedFile> read(Source source, ReadOptions options) {
        if (source.text().opening(LONGEST_OPENING).stream()
                .noneMatch(line -> line.matches("(?i)[\"']?image[\"']?\\s*:.*"))) {
            return Optional.empty();
        }
        Map<String, String> keys = FlatYaml.read(source.text());
        String name = keys.getOrDefault("image", "");
        Path image = source.beside(List.of(name, name.replaceFirst(".*[/\\\\]", "")))
                .orElseThrow(() -> new InputException("Its image, " + Words.quote(name)
                        + ", is not beside it. Put the two files in one folder, and open the YAML file from there."));
        Pixels pixels = Source.naming(
                "Its image " + image,
                () -> Pixels.of(Source.of(image))
                        .orElseThrow(() -> new InputException("This is not a PGM, PNG, GIF, BMP or JPEG image.")));
        double free = Numbers.decimal("free_thresh", keys.getOrDefault("free_thresh", "0.196"), 0, 1)
                .doubleValue();
        double occupied = Numbers.decimal("occupied_thresh", keys.getOrDefault("occupied_thresh", "0.65"), 0, 1)
                .doubleValue();
        boolean negated = Numbers.whole("negate", Symbol.normalised(keys.getOrDefault("negate", "0")), 0, 1) == 1;
        boolean raw = keys.getOrDefault("mode", "").equalsIgnoreCase("raw");
        List<String> byLevel = IntStream.rangeClosed(0, Pixels.WHITE)
                .mapToDouble(
                        level -> raw ? level / 100.0 : (negated ? level : Pixels.WHITE - level) / (double) Pixels.WHITE)
                .mapToObj(occupancy ->
                        occupancy < free ? "FREE" : occupancy > occupied && occupancy <= 1 ? "OCCUPIED" : "UNKNOWN")
                .toList();
        SymbolSheet sheet = new SymbolSheet(pixels.height(), pixels.width());
        for (int pixel = 0; pixel < sheet.cellCount(); pixel++) {
            sheet.add(
                    pixels.isTranslucent(pixel) ? "UNKNOWN" : byLevel.get(pixels.brightness(pixel)),
                    Integer::toString,
                    pixel);
        }
        MapDraft draft = new MapDraft(sheet, options);
        draft.legend().guess(SymbolMeaning.OPEN, "FREE");
        draft.legend().guess(SymbolMeaning.WALL, "OCCUPIED", "UNKNOWN");
        draft.remark("ROS map");
        if (!keys.containsKey("free_thresh")) {
            draft.doubt("The file has no free_thresh, so the usual 0.196 is used.");
        }
        return Optional.of(draft.open());
    }
}
