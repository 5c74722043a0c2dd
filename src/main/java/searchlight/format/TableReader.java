package searchlight.format;

import java.util.Optional;

/** Reads a map whose rows are lines of text: a table with any separator, or a maze with a character for each cell. */
final class TableReader implements MapReader {
    @Override
    public Optional<Opened> read(Source source, ReadOptions options) {
        Margins margins = new Margins(source.text());
        if (margins.rows().isEmpty()) {
            return Optional.empty();
        }
        Table table = new Table(margins.rows());
        Draft draft = table.draft(options);
        margins.finish(draft);
        SymbolGuess.fillIn(draft);
        return Optional.of(draft.open());
    }
}
