package searchlight.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Runs a command line in this process, and keeps what came of it. */
record Shell(int status, String out, String err) {
    /** {@code input} has / for its line ends. */
    static Shell piped(String input, String arguments) {
        return run(input.replace('/', '\n'), List.of(arguments.strip().split(" +")));
    }

    static Shell onFile(String command, Path file, String options) {
        return run(
                "",
                Stream.concat(
                                Stream.of(command, file.toString()),
                                Arrays.stream(options.split(" ")).filter(word -> !word.isEmpty()))
                        .toList());
    }

    static Shell run(String input, List<String> arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal = new Terminal(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), out, err);
        int status = Cli.run(arguments, terminal, file -> {
            terminal.print("window " + file);
            return 0;
        });
        return new Shell(status, out.toString(StandardCharsets.UTF_8), err.toString(StandardCharsets.UTF_8));
    }

    /** A plain field of the JSON. */
    String field(String name) {
        Matcher value = Pattern.compile("\"" + name + "\":\"?([^,\"}]*)").matcher(out);
        assertThat(value.find()).as("%s in %s%s", name, out, err).isTrue();
        return value.group(1);
    }
}
