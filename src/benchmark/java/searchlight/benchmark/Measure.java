package searchlight.benchmark;

import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import searchlight.model.run.Budget;
import searchlight.model.run.Run;
import searchlight.model.scene.Scene;

/** Clocks, scales and printing. */
final class Measure {
    private Measure() {}

    static double millis(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    /** The value that this share of the samples do not exceed. */
    static double percentile(List<Double> samples, double share) {
        List<Double> sorted = samples.stream().sorted().toList();
        return sorted.get(Math.max(0, (int) Math.ceil(share * sorted.size()) - 1));
    }

    static double median(List<Double> samples) {
        return percentile(samples, 0.5);
    }

    static long heapInUse() {
        System.gc();
        System.gc();
        return ManagementFactory.getMemoryMXBean().getHeapMemoryUsage().getUsed();
    }

    /** The bytes that this thread allocates for the work, whether or not it keeps them. */
    static long allocated(Runnable work) {
        com.sun.management.ThreadMXBean threads = (com.sun.management.ThreadMXBean) ManagementFactory.getThreadMXBean();
        long before = threads.getCurrentThreadAllocatedBytes();
        work.run();
        return threads.getCurrentThreadAllocatedBytes() - before;
    }

    static Run solve(Scene scene) {
        return scene.puzzle()
                .solve(scene.settings(), Budget.ofSeconds(scene.settings().seconds()), better -> {});
    }

    static void check(boolean holds, String what) {
        if (!holds) {
            throw new IllegalStateException("Wrong result: " + what);
        }
    }

    static boolean hasDisplay() {
        return !System.getProperty("os.name").contains("Linux") || System.getenv("DISPLAY") != null;
    }

    static String java() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    static void print(String format, Object... values) {
        System.out.println(String.format(Locale.ROOT, format, values));
    }
}
