package searchlight.model.run;

import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;

/** The time and memory that one piece of work may use. Any thread may cancel it or read its progress. */
public final class Budget {
    public enum Limit {
        TIME,
        MEMORY,
        CANCELLED
    }

    /**
     * Covers a node in the recorder, in the finished trace and on the frontier, and leaves room for the run on show.
     */
    private static final int BYTES_PER_NODE = 160;

    private static final long MOST_NODES = 40_000_000;
    private static final double SECONDS_IN_A_DAY = 86_400;

    private final double seconds;
    private final LongSupplier nanoTime;
    private final long deadline;
    private final long nodeLimit;
    private @Nullable Budget whole;
    private long nodesKept;
    private long bytesKept;
    private volatile long progress;
    private volatile @Nullable Limit reached;

    public Budget(double seconds, long nodeLimit, LongSupplier nanoTime) {
        this.seconds = seconds;
        this.nodeLimit = nodeLimit;
        this.nanoTime = nanoTime;
        deadline = nanoTime.getAsLong() + (long) (seconds * 1e9);
    }

    /** Starts the clock, and allows as many nodes as the heap can safely hold. */
    public static Budget ofSeconds(double seconds) {
        long nodes = Math.min(MOST_NODES, Runtime.getRuntime().maxMemory() / BYTES_PER_NODE);
        return new Budget(seconds, nodes, System::nanoTime);
    }

    /** For small work whose result must be the same on every computer, however slow. */
    public static Budget untimed() {
        return ofSeconds(SECONDS_IN_A_DAY);
    }

    /** A budget for one attempt: a share of the time left, and at most these nodes. Spending it leaves this one open. */
    public Budget part(double share, long nodes) {
        Budget part =
                new Budget(share * (double) nanosLeft() / 1e9, Math.min(nodes, bytesLeft() / BYTES_PER_NODE), nanoTime);
        part.whole = this;
        return part;
    }

    public void cancel() {
        stop(Limit.CANCELLED);
    }

    /** Ends the work, unless another limit already has. */
    public synchronized void stop(Limit limit) {
        if (reached == null) {
            reached = limit;
        }
    }

    /** Counts a finished recording against the memory allowed. */
    public void keep(long nodes) {
        nodesKept += nodes;
    }

    /** Counts other tables against the memory allowed. */
    public void keepBytes(long bytes) {
        bytesKept += bytes;
    }

    public long bytesLeft() {
        return (Math.min(nodeLimit, MOST_NODES) - nodesKept) * BYTES_PER_NODE - bytesKept;
    }

    /** Whether a limit has already been noticed. It is cheap enough to ask at every step. */
    public boolean isStopped() {
        return reached != null;
    }

    /** Whether work that now holds this many nodes must stop. It reads the clock, so call it every few hundred steps. */
    public boolean isSpent(long nodes) {
        progress = nodesKept + nodes;
        if (nodesKept + nodes + bytesKept / BYTES_PER_NODE > nodeLimit) {
            stop(Limit.MEMORY);
        } else if (nanosLeft() < 0) {
            stop(Limit.TIME);
        } else if (whole != null && whole.isSpent(progress)) {
            stop(whole.reached().orElseThrow());
        }
        return reached != null;
    }

    public long nanosLeft() {
        return deadline - nanoTime.getAsLong();
    }

    public long nodeLimit() {
        return nodeLimit;
    }

    /** How many nodes had been generated at the last call of {@link #isSpent}. */
    public long progress() {
        return progress;
    }

    public Optional<Limit> reached() {
        return Optional.ofNullable(reached);
    }

    /** Why the work stopped, as a sentence. */
    public String explanation() {
        return switch (reached().orElseThrow()) {
            case TIME -> "Stopped at the time limit of " + Numbers.plain(seconds) + " s.";
            case MEMORY ->
                "Stopped at the memory limit" + (progress > 0 ? ", after " + Words.count(progress, "node") : "") + ".";
            case CANCELLED -> "Stopped on request.";
        };
    }
}
