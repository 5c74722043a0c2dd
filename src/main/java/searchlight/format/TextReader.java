package searchlight.format;

import java.util.Optional;
import searchlight.format.code.SourceCodeReader;
import searchlight.format.graph.rows.GraphTable;
import searchlight.format.reader.MapReader;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.table.TableReader;
import searchlight.format.text.Source;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;

/** Decides whether a text that no format has claimed is a grid, a graph or neither, and reads it as that. */
final class TextReader implements MapReader {
    @Override
    public Optional<OpenedFile> read(Source source, ReadOptions options) {
        return Optional.of(read(source.text(), options));
    }

    static OpenedFile read(SourceText text, ReadOptions options) {
        UnreadFormats.refuse(text);
        boolean isCode = SourceCodeReader.isCode(text);
        Optional<OpenedFile> fromCode = isCode ? SourceCodeReader.read(text, options) : Optional.empty();
        if (fromCode.isPresent()) {
            return fromCode.get();
        }
        GraphTable table = new GraphTable(text);
        return table.evidence()
                .choose(
                        () -> (isCode ? Optional.<OpenedFile>empty() : SourceCodeReader.read(text, options))
                                .orElseGet(() -> readRows(text, table, options)),
                        () -> table.read(options),
                        options);
    }

    /** A map's refusal would mislead about a text that is plainly no map, so that gets the graph's. */
    private static OpenedFile readRows(SourceText text, GraphTable table, ReadOptions options) {
        try {
            return TableReader.read(text, options);
        } catch (InputException asMap) {
            if (options.expected().isPresent() || !table.isUnlikeMap()) {
                throw asMap;
            }
            try {
                table.read(options);
            } catch (InputException asGraph) {
                throw new InputException(
                        "It is no map, and cannot be read as a graph. " + asGraph.getMessage(), asGraph);
            }
            throw new InputException(
                    "It is no map, and does not show that it is a graph. List a graph's edges as in \"A - B 3\", or under a header from, to, cost.",
                    asMap);
        }
    }
}
