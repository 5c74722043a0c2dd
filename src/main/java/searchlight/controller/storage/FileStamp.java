package searchlight.controller.storage;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32C;
import java.util.zip.CheckedInputStream;
import searchlight.format.text.Source;

/** A file as it was at one time, for telling whether another program has changed it since. */
public record FileStamp(Path path, long modified, long length, long checksum) {
    /** Reads the whole file, so call it off the window's thread. A file that cannot be read gets a stamp that no content matches. */
    public static FileStamp of(Path path) {
        long modified = path.toFile().lastModified();
        long length = path.toFile().length();
        if (!Files.isRegularFile(path) || length > Source.MOST_BYTES) {
            return new FileStamp(path, modified, length, -1);
        }
        try (CheckedInputStream in = new CheckedInputStream(Files.newInputStream(path), new CRC32C())) {
            in.transferTo(OutputStream.nullOutputStream());
            return new FileStamp(path, modified, length, in.getChecksum().getValue());
        } catch (IOException unreadable) {
            return new FileStamp(path, modified, length, -1);
        }
    }

    /** A quick look at the file's date and size. */
    public boolean looksCurrent() {
        return path.toFile().lastModified() == modified && path.toFile().length() == length;
    }

    /** Whether writing over the file now would destroy other content than was stamped. It reads the whole file. */
    public boolean hasOtherContent() {
        FileStamp now = of(path);
        return now.length > 0 && (now.length != length || now.checksum != checksum);
    }
}
