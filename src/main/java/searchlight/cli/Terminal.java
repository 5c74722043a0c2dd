package searchlight.cli;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;

/** The three standard streams. Text goes out as UTF-8 with plain line feeds, whatever the locale. */
public final class Terminal {
    private final InputStream in;
    private final PrintWriter out;
    private final PrintWriter err;

    public Terminal(InputStream in, OutputStream out, OutputStream err) {
        this.in = in;
        this.out = new PrintWriter(out, false, StandardCharsets.UTF_8);
        this.err = new PrintWriter(err, false, StandardCharsets.UTF_8);
    }

    /** Not through System.out, which would hide a failure to write. */
    public static Terminal system() {
        return new Terminal(System.in, new FileOutputStream(FileDescriptor.out), System.err);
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
