package searchlight.format.save;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import searchlight.model.option.InputException;

class AtomicFileTest {
    @TempDir
    Path folder;

    @Test
    void aFailureLeavesTheOldFileWholeAndNoLitter() throws IOException {
        Path file = Files.writeString(folder.resolve("map.txt"), "old");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    out.write(new byte[100_000]);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(InputException.class)
                .hasMessage(file + " was not saved: no space left on device.");
        assertThatThrownBy(() -> AtomicFile.write(file, out -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
        assertThat(file).hasContent("old");
        assertThat(folder.toFile().list()).containsExactly("map.txt");
    }

    @Test
    void linksAndPermissionsAreKept() throws IOException {
        assumeTrue(folder.getFileSystem().supportedFileAttributeViews().contains("posix"));
        Path file = Files.writeString(folder.resolve("map.txt"), "old");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("link"), file.getFileName());
        AtomicFile.write(link, out -> out.write('n'));
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("n");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-r-----");
    }

    @Test
    void aPlaceThatCannotTakeAFileIsNamed() {
        assertThatThrownBy(() -> AtomicFile.write(folder, out -> {})).hasMessageEndingWith("it is a folder.");
        assertThatThrownBy(() -> AtomicFile.write(folder.resolve("absent/map.txt"), out -> {}))
                .hasMessageEndingWith("no such file or folder.");
    }

    @Test
    void aRenameIsRetriedBrieflyWhileAnotherProgramHoldsTheFile() throws IOException {
        List<Long> pauses = new ArrayList<>();
        AtomicFile.retrying(
                () -> {
                    if (pauses.size() < 3) {
                        throw new FileSystemException("map.txt", null, "It is being used by another process");
                    }
                },
                pauses::add);
        assertThat(pauses).hasSize(3);

        pauses.clear();
        assertThatThrownBy(() -> AtomicFile.retrying(
                        () -> {
                            throw new AccessDeniedException("map.txt");
                        },
                        pauses::add))
                .isInstanceOf(AccessDeniedException.class);
        assertThat(pauses.stream().mapToLong(Long::longValue).sum()).isBetween(1_000_000_000L, 2_000_000_000L);
    }
}
