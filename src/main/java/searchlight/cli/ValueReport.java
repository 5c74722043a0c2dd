package searchlight.cli;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;

/** A value table and its policy, laid out for one shape of world. */
interface ValueReport {
    void print(Terminal terminal);

    void writeFields(JsonGenerator json) throws IOException;
}
