package searchlight.controller.program;

import static java.util.Objects.requireNonNullElse;

import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;

/**
 * Starts a program's processes with no shell, times them, and sees that none is left, even if Java is told to quit. Its
 * scratch folder goes with them.
 */
final class Processes implements AutoCloseable {
    /** A run that waits uses no processor, so it is also stopped after this many times its limit on the clock. */
    private static final int CLOCK_FACTOR = 4;

    private static final long MILLIS_BETWEEN_LOOKS = 20;

    /** Timing a run means listing every process, which is slow. */
    private static final int LOOKS_BETWEEN_TIMINGS = 10;

    /** Waits at most so many milliseconds for a run to end, and says whether it has. */
    @FunctionalInterface
    interface Wait {
        boolean isOver(long millis) throws InterruptedException, IOException;
    }

    private final Duration limit;
    private final BooleanSupplier isCancelled;
    private final Path folder;
    private final Set<ProcessHandle> started = new HashSet<>();
    private final Thread onExit = new Thread(this::cleanUp, "program-cleanup");
    private boolean isClosed;

    Processes(double seconds, BooleanSupplier isCancelled) throws IOException {
        limit = Duration.ofMillis(Math.round(seconds * 1000));
        this.isCancelled = isCancelled;
        folder = Files.createTempDirectory("searchlight-test");
        Runtime.getRuntime().addShutdownHook(onExit);
    }

    Path file(String name) {
        return folder.resolve(name);
    }

    /** Standard error goes to the file "errors". */
    synchronized Process start(ProcessBuilder builder) throws IOException {
        if (isClosed) {
            throw cancelled();
        }
        // Python would otherwise order its sets anew in each process, and the same seed would give another result.
        builder.environment()
                .putAll(Map.of(
                        "PYTHONHASHSEED", "0", "PYTHONUTF8", "1", "PYTHONDONTWRITEBYTECODE", "1", "MPLBACKEND", "Agg"));
        Process process = builder.redirectError(file("errors").toFile()).start();
        started.add(process.toHandle());
        return process;
    }

    /**
     * Whether the run ended within its time, which is counted on the processor so that a busy machine fails nobody.
     *
     * @param shares how many runs' time it may take
     * @throws CancellationException if the user has asked to stop
     */
    boolean await(Process process, int shares, Wait wait) throws IOException {
        Duration allowed = limit.multipliedBy(shares);
        long deadline = System.nanoTime() + allowed.toNanos() * CLOCK_FACTOR;
        Duration atFirstLook = null;
        int looks = 0;
        try {
            while (!isCancelled.getAsBoolean()) {
                if (wait.isOver(MILLIS_BETWEEN_LOOKS)) {
                    return true;
                }
                if (++looks % LOOKS_BETWEEN_TIMINGS != 0) {
                    continue;
                }
                Duration used = processorTime(process);
                atFirstLook = requireNonNullElse(atFirstLook, used);
                if (used.minus(atFirstLook).compareTo(allowed) > 0 || System.nanoTime() > deadline) {
                    return false;
                }
            }
        } catch (InterruptedException interrupted) {
            Thread.currentThread().interrupt();
        }
        throw cancelled();
    }

    private synchronized Duration processorTime(Process process) {
        process.descendants().forEach(started::add);
        return started.stream()
                .flatMap(handle -> handle.info().totalCpuDuration().stream())
                .reduce(Duration.ZERO, Duration::plus);
    }

    private static CancellationException cancelled() {
        return new CancellationException("The test was cancelled.");
    }

    /** The start of a file that a program wrote, up to the most that a run may print. */
    String read(String name) throws IOException {
        try (InputStream stream = Files.newInputStream(file(name))) {
            return new String(stream.readNBytes(Program.MOST_OUTPUT), StandardCharsets.UTF_8);
        }
    }

    /** Ends every process that was started, and those that they started. */
    synchronized void stopAll() {
        List<ProcessHandle> all = started.stream()
                .filter(ProcessHandle::isAlive)
                .flatMap(handle -> Stream.concat(Stream.of(handle), handle.descendants()))
                .toList();
        all.forEach(ProcessHandle::destroyForcibly);
        started.clear();
    }

    @Override
    public void close() {
        cleanUp();
        try {
            Runtime.getRuntime().removeShutdownHook(onExit);
        } catch (IllegalStateException quitting) {
            // Java is already running its hooks, and this one has nothing left to do.
        }
    }

    private synchronized void cleanUp() {
        if (isClosed) {
            return;
        }
        isClosed = true;
        ProcessHandle.allProcesses().filter(this::writesToOurFile).forEach(started::add);
        stopAll();
        // Windows keeps a file while a dying process has it open. One that stays is left to the system's own cleaning.
        Stream.of(requireNonNullElse(folder.toFile().listFiles(), new File[0])).forEach(File::delete);
        folder.toFile().delete();
    }

    /** A process whose parent ended at once is nobody's descendant. On Linux it is known by the output that it inherited. */
    private boolean writesToOurFile(ProcessHandle process) {
        try {
            return Files.readSymbolicLink(Path.of("/proc", Long.toString(process.pid()), "fd", "2"))
                    .startsWith(folder.toRealPath());
        } catch (IOException notOurs) {
            return false;
        }
    }
}
