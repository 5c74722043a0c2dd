package searchlight.cli;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import picocli.CommandLine;

/** The --json option, and the printing of the one object that it asks for. */
final class JsonOption {
    @FunctionalInterface
    interface Fields {
        void writeTo(JsonGenerator json) throws IOException;
    }

    @CommandLine.Option(names = "--json", description = "Print one JSON object.")
    boolean wanted;

    void print(Terminal terminal, Fields fields) {
        write(terminal.out(), fields);
        terminal.print("");
    }

    private static void write(Writer out, Fields fields) {
        try (JsonGenerator json =
                new JsonFactory().createGenerator(out).disable(JsonGenerator.Feature.AUTO_CLOSE_TARGET)) {
            json.writeStartObject();
            fields.writeTo(json);
            json.writeEndObject();
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** The fields as they would be printed, without the braces around them. */
    static String text(Fields fields) {
        StringWriter text = new StringWriter();
        write(text, fields);
        return text.getBuffer().substring(1, text.getBuffer().length() - 1);
    }
}
