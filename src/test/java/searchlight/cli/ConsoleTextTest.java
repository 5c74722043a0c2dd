package searchlight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.Charset;
import java.util.Map;
import java.util.Properties;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsoleTextTest {
    @ParameterizedTest(name = "{0}")
    @CsvSource({
        "Java 17 on a Windows console, sun.stdout.encoding, cp437, Cp1252, IBM437, 10x18 -> Timisoara é",
        "Java 21 on a Windows console, stdout.encoding, cp850, Cp1252, IBM850, 10×18 -> Timisoara é",
        "Java 21 into a pipe, stdout.encoding, Cp1252, Cp1252, UTF-8, 10×18 → Timișoara é",
        "Java 17 into a pipe, file.encoding, Cp1252, Cp1252, UTF-8, 10×18 → Timișoara é",
        "A console set to UTF-8, sun.stdout.encoding, UTF-8, Cp1252, UTF-8, 10×18 → Timișoara é",
        "A terminal with no locale, sun.stdout.encoding, ANSI_X3.4-1968, ANSI_X3.4-1968, UTF-8, 10×18 → Timișoara é"
    })
    void aConsoleGetsWhatItCanShowAndAPipeGetsUtf8(
            String where, String key, String value, String system, String shownAs, String expected) {
        Properties properties = new Properties();
        properties.putAll(Map.of(key, value, "native.encoding", system));
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Terminal terminal =
                new Terminal(InputStream.nullInputStream(), out, OutputStream.nullOutputStream(), properties);
        terminal.print("10×18 → Timișoara é");
        assertThat(terminal.finish()).isTrue();
        assertThat(out.toString(Charset.forName(shownAs))).isEqualTo(expected + "\n");
    }
}
