package searchlight.format.save;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import searchlight.model.option.InputException;

/**
 * The files that a command or a window has read, which nothing that it exports may replace. Two paths are one file if
 * they lead to it, whether by another spelling, a symbolic link or a hard link.
 */
public final class InputFiles {
    private final Set<Path> files = ConcurrentHashMap.newKeySet();

    public void add(Collection<Path> read) {
        files.addAll(read);
    }

    public boolean contains(Path file) {
        return files.stream().anyMatch(input -> isSameFile(file, input));
    }

    /**
     * Call it with all of a job's outputs before writing any.
     *
     * @throws InputException if an output is an input, or is the same file as another output
     */
    public void checkOutputs(List<Path> outputs) {
        for (int index = 0; index < outputs.size(); index++) {
            Path output = outputs.get(index);
            for (Path input : files) {
                if (isSameFile(output, input)) {
                    throw new InputException(
                            "That would overwrite " + input + ", which is an input. Choose another name.");
                }
            }
            for (Path earlier : outputs.subList(0, index)) {
                if (isSameFile(output, earlier)) {
                    throw new InputException(
                            "Two of the outputs would both be written to " + output + ". Give each its own name.");
                }
            }
        }
    }

    /** Neither file need exist yet. */
    public static boolean isSameFile(Path one, Path other) {
        try {
            if (Files.exists(one) || Files.exists(other)) {
                return Files.exists(one) && Files.exists(other) && Files.isSameFile(one, other);
            }
            // Windows and macOS would make one file of Marks.csv and marks.csv, and cannot be asked until it exists.
            return whereItWouldBe(one)
                    .toString()
                    .equalsIgnoreCase(whereItWouldBe(other).toString());
        } catch (IOException unreachable) {
            // What cannot be reached cannot be written either, and the write will say why.
            return false;
        }
    }

    private static Path whereItWouldBe(Path file) throws IOException {
        Path target = AtomicFile.followLinks(file.toAbsolutePath());
        Path folder = target.getParent();
        if (folder == null || Files.exists(target)) {
            return target.toRealPath();
        }
        return whereItWouldBe(folder).resolve(target.getFileName()).normalize();
    }
}
