package searchlight.format.text;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;

/** Says why a file could not be read or written, without the name of a Java class. */
public final class FileFailure {
    private FileFailure() {}

    public static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied";
        }
        String reason = failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
        return reason == null || reason.isEmpty()
                ? "the system gave no reason"
                : Character.toLowerCase(reason.charAt(0)) + reason.substring(1).replaceFirst("\\.\\s*$", "");
    }
}
