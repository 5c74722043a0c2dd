package searchlight.controller.program;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/**
 * A function in a Python file, called for each problem by one process. The scripts in this package's resources load
 * the file and choose the function. Each message from them is a line with a JSON list of strings, of which the first
 * says what it is.
 */
final class PythonFunction implements Program {
    private static final List<String> SCRIPTS = List.of(
            "searchlight_runner.py", "searchlight_source.py", "searchlight_fitting.py", "searchlight_values.py");

    /** Importing NumPy and Matplotlib takes as long as several runs may. */
    private static final int RUNS_FOR_LOADING = 5;

    private static final List<String> ENDED = List.of("ended");

    private record Running(Process process, Writer requests, BlockingQueue<List<String>> messages) {}

    private final TestRequest request;
    private final Path file;
    private final Processes processes;
    private List<String> ready = List.of();
    private @Nullable Running running;

    PythonFunction(TestRequest request, Path file, Processes processes) throws IOException {
        this.request = request;
        this.file = file;
        this.processes = processes;
        if (!Files.isRegularFile(file)) {
            throw new InputException("There is no file " + file + ".");
        }
        for (String script : SCRIPTS) {
            try (InputStream source = requireNonNull(PythonFunction.class.getResourceAsStream(script))) {
                Files.copy(source, processes.file(script));
            }
        }
        running = load();
    }

    @Override
    public String name() {
        return ready.get(1);
    }

    @Override
    public boolean takes(String field) {
        return ready.subList(2, ready.size()).contains(field);
    }

    @Override
    public Reply run(String problemJson) throws IOException {
        Running python = running == null ? load() : running;
        running = python;
        python.requests().append(problemJson).append('\n').flush();
        List<String> message = next(python, 1).orElse(List.of("endless"));
        return switch (message.get(0)) {
            case "answered" -> new Reply(Ending.ANSWERED, message.subList(2, message.size()), message.get(1), "");
            case "crashed" -> new Reply(Ending.CRASHED, List.of(), message.get(1), message.get(2));
            case "flooded" -> Reply.of(Ending.FLOODED);
            case "refused" -> throw new InputException(message.get(1));
            default -> {
                processes.stopAll();
                running = null;
                yield message.equals(ENDED)
                        ? new Reply(Ending.CRASHED, List.of(), "", "Python itself ended. " + lastError())
                        : Reply.of(Ending.ENDLESS);
            }
        };
    }

    private Running load() throws IOException {
        Running python = start();
        String name = String.valueOf(file.getFileName());
        ready = next(python, RUNS_FOR_LOADING)
                .orElseThrow(() -> new InputException(name + " did not finish loading. Put what it does when it is run"
                        + " under if __name__ == \"__main__\"."));
        if (ready.equals(ENDED)) {
            throw new InputException(Words.quote(request.command().get(0)) + " ended before it had loaded " + name
                    + ", and Python 3.8 or later is needed: " + lastError());
        }
        if (!ready.get(0).equals("ready")) {
            throw new InputException(ready.get(1));
        }
        return python;
    }

    private Running start() {
        Path whole = file.toAbsolutePath();
        List<String> command = new ArrayList<>(request.command());
        // The process begins in the file's folder, where a path to the interpreter would mean something else.
        command.set(
                0,
                command.get(0).matches(".*[/\\\\].*")
                        ? Path.of(command.get(0)).toAbsolutePath().toString()
                        : command.get(0));
        command.addAll(List.of(
                processes.file(SCRIPTS.get(0)).toString(),
                whole.toString(),
                request.task().id(),
                request.function()));
        try {
            Process process = processes.start(new ProcessBuilder(command)
                    .directory(requireNonNull(whole.getParent()).toFile()));
            Running python =
                    new Running(process, process.outputWriter(StandardCharsets.UTF_8), new LinkedBlockingQueue<>());
            Thread listener = new Thread(() -> listen(python), "python-messages");
            listener.setDaemon(true);
            listener.start();
            return python;
        } catch (IOException failure) {
            throw new InputException(
                    "Python cannot be started as " + request.command().get(0)
                            + ": install Python 3, or say where it is.",
                    failure);
        }
    }

    private static void listen(Running python) {
        try (BufferedReader lines = python.process().inputReader(StandardCharsets.UTF_8)) {
            for (String line = lines.readLine(); line != null; line = lines.readLine()) {
                // A wrapper round the interpreter may have something of its own to say first.
                if (line.startsWith("[\"")) {
                    python.messages().add(strings(line));
                }
            }
        } catch (IOException stopped) {
            // The process was ended in the middle of a line.
        }
        python.messages().add(ENDED);
    }

    private static List<String> strings(String line) throws IOException {
        List<String> strings = new ArrayList<>();
        try (JsonParser json = new JsonFactory().createParser(line)) {
            json.nextToken();
            for (String text = json.nextTextValue(); text != null; text = json.nextTextValue()) {
                strings.add(text);
            }
        }
        return strings;
    }

    private Optional<List<String>> next(Running python, int shares) throws IOException {
        List<List<String>> received = new ArrayList<>();
        processes.await(python.process(), shares, millis -> {
            Optional.ofNullable(python.messages().poll(millis, TimeUnit.MILLISECONDS))
                    .ifPresent(received::add);
            return !received.isEmpty();
        });
        return received.stream().findFirst();
    }

    private String lastError() throws IOException {
        return processes
                .read("errors")
                .strip()
                .lines()
                .reduce((earlier, later) -> later)
                .orElse("It gave no reason.");
    }
}
