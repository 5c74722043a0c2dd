package searchlight.format;

import org.jspecify.annotations.Nullable;
import searchlight.format.code.SourceCodeReader;
import searchlight.format.graph.rows.GraphTable;
import searchlight.format.reader.ReadOptions;
import searchlight.format.text.SourceText;

/** A text without its skipped lines, with the two parsings of it that several shapes share. Each is made when first needed. */
final class TextPage {
    final SourceText text;
    final ReadOptions options;
    final GraphTable rows;
    private @Nullable SourceCodeReader code;

    TextPage(SourceText whole, ReadOptions options) {
        this.options = options;
        text = options.kept(whole);
        rows = new GraphTable(text, options.columns());
    }

    SourceCodeReader code() {
        if (code == null) {
            code = new SourceCodeReader(text, options);
        }
        return code;
    }
}
