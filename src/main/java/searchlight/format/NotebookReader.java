package searchlight.format;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonStreamContext;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import searchlight.format.reader.MapReader;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.text.Source;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;

/** Reads the code cells of a Jupyter notebook as one program. The other cells become its comments, and outputs are passed over. */
final class NotebookReader implements MapReader {
    @Override
    public Optional<OpenedFile> read(Source source, ReadOptions options) {
        SourceText text = source.text();
        if (!String.join("", text.opening(1)).startsWith("{") || !text.content().contains("\"cell_type\"")) {
            return Optional.empty();
        }
        try {
            return Optional.of(TextReader.readCode(new SourceText(code(text.content())), options));
        } catch (IOException flaw) {
            throw new InputException(
                    "This notebook is damaged: it is not valid JSON. Save it again, or paste the cell's code.", flaw);
        }
    }

    /** Each line of code keeps the number of its line in the notebook's file, for messages. */
    private static String code(String json) throws IOException {
        StringBuilder code = new StringBuilder();
        int lines = 1;
        Map<Integer, StringBuilder> cell = new TreeMap<>();
        boolean isCode = false;
        try (JsonParser parser = new JsonFactory().createParser(json)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                JsonStreamContext context = parser.getParsingContext();
                String key = (context.inArray() ? context.getParent() : context).getCurrentName();
                if (token == JsonToken.VALUE_STRING && "cell_type".equals(key)) {
                    isCode = parser.getText().equals("code");
                } else if (token == JsonToken.VALUE_STRING && "source".equals(key) && context.getNestingDepth() <= 4) {
                    cell.computeIfAbsent(parser.currentTokenLocation().getLineNr(), line -> new StringBuilder())
                            .append(parser.getText());
                } else if (token == JsonToken.END_OBJECT && "cells".equals(key)) {
                    for (Map.Entry<Integer, StringBuilder> part : cell.entrySet()) {
                        String added = "\n".repeat(Math.max(0, part.getKey() - lines))
                                + part.getValue()
                                        .toString()
                                        .replaceAll("(?m)^", isCode ? "" : "# ")
                                        .replaceFirst("\\R?\\z", "\n");
                        code.append(added);
                        lines += (int) added.lines().count();
                    }
                    cell.clear();
                }
            }
        }
        return code.toString();
    }
}
