package searchlight.format;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import searchlight.format.cells.Workbooks;
import searchlight.format.graph.rows.GraphTable;
import searchlight.format.reader.Fit;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.MapReader;
import searchlight.format.reader.NamedPart;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.text.Source;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;

/** Reads a sheet of a workbook as if its cells had been pasted. A graph takes its h and positions from other sheets too. */
final class WorkbookReader implements MapReader {
    @Override
    public Optional<OpenedFile> read(Source source, ReadOptions options) {
        if (!Workbooks.isWorkbook(source)) {
            return Optional.empty();
        }
        Map<String, SheetReader> sheets = new LinkedHashMap<>();
        Workbooks.sheets(source).forEach(sheet -> sheets.put(sheet.table().name(), new SheetReader(sheet)));
        Set<String> graphs = new HashSet<>();
        List<SheetReader> ofVertices = new ArrayList<>();
        sheets.forEach((name, sheet) -> {
            GraphTable table = new GraphTable(sheet.text(), options.columns());
            if (table.describesVertices()) {
                ofVertices.add(sheet);
            } else if (table.fit().isAtLeast(Fit.CLEAR)) {
                graphs.add(name);
            }
        });
        if (!graphs.isEmpty()) {
            sheets.values().removeAll(ofVertices);
        }
        ReadOptions inSheet = options.withGrid("");
        List<NamedPart> parts = new ArrayList<>();
        sheets.forEach((name, sheet) -> parts.add(new NamedPart(
                name,
                "sheet",
                () -> graphs.contains(name) && options.kind() != MapKind.GRID
                        ? readGraph(
                                Stream.concat(Stream.of(sheet), ofVertices.stream())
                                        .toList(),
                                inSheet)
                        : readAlone(sheet, inSheet))));
        if (parts.size() > 1) {
            // A sheet of notes or instructions often comes first.
            parts.stream()
                    .filter(part -> graphs.contains(part.name()) || canBeRead(part))
                    .findFirst()
                    .ifPresent(first -> Collections.rotate(parts.subList(0, parts.indexOf(first) + 1), 1));
        }
        return Optional.of(NamedPart.choose(parts, options));
    }

    private static OpenedFile readAlone(SheetReader sheet, ReadOptions options) {
        sheet.requireValues();
        return sheet.checked(sheet.read(options), 0, options);
    }

    /** The sheets after the first are read as further tables under its edges. */
    private static OpenedFile readGraph(List<SheetReader> sheets, ReadOptions options) {
        sheets.forEach(SheetReader::requireValues);
        String all = sheets.stream().map(sheet -> sheet.text().content()).collect(joining("End of data\n"));
        OpenedFile opened = TextReader.read(new SourceText(all), options);
        int linesAbove = 0;
        for (SheetReader sheet : sheets) {
            opened = sheet.checked(opened, linesAbove, options);
            linesAbove += (int) sheet.text().content().lines().count() + 1;
        }
        return opened;
    }

    private static boolean canBeRead(NamedPart part) {
        try {
            return part.reading().get() != null;
        } catch (InputException refusal) {
            return false;
        }
    }
}
