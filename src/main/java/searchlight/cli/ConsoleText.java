package searchlight.cli;

import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetEncoder;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;

/** Text for a console that is not UTF-8, as on Windows. What it cannot show is spelt with what it can. */
final class ConsoleText {
    private static final Map<String, String> STAND_INS = Map.ofEntries(
            Map.entry("×", "x"),
            Map.entry("–", "-"),
            Map.entry("—", "-"),
            Map.entry("−", "-"),
            Map.entry("←", "<-"),
            Map.entry("→", "->"),
            Map.entry("↔", "<->"),
            Map.entry("·", "."),
            Map.entry("…", "..."),
            Map.entry("“", "\""),
            Map.entry("”", "\""),
            Map.entry("‘", "'"),
            Map.entry("’", "'"),
            Map.entry("∞", "inf"),
            Map.entry("√", "sqrt"),
            Map.entry("≤", "<="),
            Map.entry("≥", ">="),
            Map.entry("γ", "gamma"),
            // The diagonal arrows must stay one character wide, so they are the keys that point their way on a keypad.
            Map.entry("↖", "7"),
            Map.entry("↗", "9"),
            Map.entry("↙", "1"),
            Map.entry("↘", "3"));

    private ConsoleText() {}

    /**
     * The encoding in which to write "stdout" or "stderr": the console's own, or UTF-8 for a pipe or a file. Java 17 and 18 name
     * an encoding only for a console. Later ones always do, and for anything but a console repeat the system's.
     */
    static Charset encodingOf(String stream, Properties system) {
        String stated = system.getProperty(stream + ".encoding");
        String console = system.getProperty(
                "sun." + stream + ".encoding",
                Objects.equals(stated, system.getProperty("native.encoding")) ? null : stated);
        Charset charset =
                console != null && Charset.isSupported(console) ? Charset.forName(console) : StandardCharsets.UTF_8;
        // ASCII only means that no locale is set.
        return charset.equals(StandardCharsets.US_ASCII) ? StandardCharsets.UTF_8 : charset;
    }

    /** A writer that leaves UTF-8 as it is. */
    static Writer writer(OutputStream out, Charset charset) {
        Writer plain = new OutputStreamWriter(out, charset);
        if (charset.equals(StandardCharsets.UTF_8)) {
            return plain;
        }
        CharsetEncoder encoder = charset.newEncoder();
        return new Writer() {
            @Override
            public void write(char[] text, int offset, int length) throws IOException {
                for (int index = offset; index < offset + length; index++) {
                    String letter = String.valueOf(text[index]);
                    plain.write(
                            encoder.canEncode(text[index])
                                    ? letter
                                    : STAND_INS.getOrDefault(letter, withoutAccent(letter)));
                }
            }

            @Override
            public void flush() throws IOException {
                plain.flush();
            }

            @Override
            public void close() throws IOException {
                plain.close();
            }
        };
    }

    private static String withoutAccent(String letter) {
        return Normalizer.normalize(letter, Normalizer.Form.NFKD).replaceAll("\\p{M}", "");
    }
}
