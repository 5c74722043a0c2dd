package searchlight.cli.report;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.util.function.Consumer;

/** A value table and its policy, laid out for one shape of world. */
public interface ValueReport {
    void print(Consumer<String> out);

    void writeFields(JsonGenerator json) throws IOException;
}
