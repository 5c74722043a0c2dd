package searchlight.cli;

import java.io.BufferedWriter;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import searchlight.format.save.InputFiles;

/** The three standard streams. Pipes and files get UTF-8 with plain line feeds, whatever the locale. A console gets what it can show. */
public final class Terminal {
    private final InputStream in;
    private final PrintWriter out;
    private final PrintWriter err;
    private final InputFiles inputs = new InputFiles();

    public Terminal(InputStream in, OutputStream out, OutputStream err) {
        this(in, out, err, new Properties());
    }

    /** {@code system} is Java's system properties, which say whether each stream is a console. */
    Terminal(InputStream in, OutputStream out, OutputStream err, Properties system) {
        this.in = in;
        this.out =
                new PrintWriter(new BufferedWriter(ConsoleText.writer(out, ConsoleText.encodingOf("stdout", system))));
        this.err = new PrintWriter(ConsoleText.writer(err, ConsoleText.encodingOf("stderr", system)));
    }

    /** Not through System.out, which would hide a failure to write. */
    public static Terminal system() {
        Terminal terminal =
                new Terminal(System.in, new FileOutputStream(FileDescriptor.out), System.err, System.getProperties());
        // This leads to the file in "render - -o maze.csv < maze.csv", on the systems that have it.
        terminal.inputs.add(List.of(Path.of("/dev/stdin")));
        return terminal;
    }

    /** The files that the command has read so far. */
    InputFiles inputs() {
        return inputs;
    }

    InputStream in() {
        return in;
    }

    Writer out() {
        return out;
    }

    void print(String line) {
        out.append(line).append('\n');
    }

    /** A sentence for standard error. */
    void notice(String sentence) {
        out.flush();
        err.append(sentence).append('\n').flush();
    }

    /** Returns whether all the output was written. */
    boolean finish() {
        return !out.checkError();
    }
}
