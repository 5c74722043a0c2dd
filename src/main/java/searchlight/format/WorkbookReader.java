package searchlight.format;

import static java.util.Objects.requireNonNull;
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
import searchlight.format.cells.WorkbookSheet;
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
        Map<String, SourceText> sheets = new LinkedHashMap<>();
        Map<String, SheetReader> readers = new LinkedHashMap<>();
        for (WorkbookSheet sheet : Workbooks.sheets(source)) {
            SheetReader reader = new SheetReader(sheet);
            readers.put(sheet.table().name(), reader);
            sheets.put(sheet.table().name(), reader.text());
        }
        Set<String> graphs = new HashSet<>();
        Map<String, SourceText> ofVertices = new LinkedHashMap<>();
        sheets.forEach((name, text) -> {
            GraphTable table = new GraphTable(text, options.columns());
            if (table.describesVertices()) {
                ofVertices.put(name, text);
            } else if (table.fit().isAtLeast(Fit.CLEAR)) {
                graphs.add(name);
            }
        });
        if (!graphs.isEmpty()) {
            sheets.keySet().removeAll(ofVertices.keySet());
        }
        List<NamedPart> parts = new ArrayList<>();
        for (String name : sheets.keySet()) {
            SheetReader reader = requireNonNull(readers.get(name));
            parts.add(new NamedPart(name, "sheet", () -> {
                reader.requireValues();
                if (!graphs.contains(name) || options.kind() == MapKind.GRID) {
                    return reader.withUnits(reader.read(options.withGrid("")));
                }
                ofVertices
                        .keySet()
                        .forEach(other -> requireNonNull(readers.get(other)).requireValues());
                // The other sheets are read as further tables under the edges.
                String all = Stream.concat(Stream.of(reader.text()), ofVertices.values().stream())
                        .map(SourceText::content)
                        .collect(joining("End of data\n"));
                return reader.withUnits(TextReader.read(new SourceText(all), options.withGrid("")));
            }));
        }
        if (parts.size() > 1) {
            // A sheet of notes or instructions often comes first.
            parts.stream()
                    .filter(part -> graphs.contains(part.name()) || canBeRead(part))
                    .findFirst()
                    .ifPresent(first -> Collections.rotate(parts.subList(0, parts.indexOf(first) + 1), 1));
        }
        return Optional.of(NamedPart.choose(parts, options));
    }

    private static boolean canBeRead(NamedPart part) {
        try {
            return part.reading().get() != null;
        } catch (InputException refusal) {
            return false;
        }
    }
}
