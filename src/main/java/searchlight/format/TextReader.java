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
                                .orElseGet(() -> TableReader.read(text, options)),
                        () -> table.read(options),
                        options);
    }
}
