package searchlight.view.window.shell;

import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Background threads, which never keep Java running once the window has closed. */
public final class Workers {
    private Workers() {}

    public static void start(String name, Runnable task) {
        daemon(name, task).start();
    }

    /** Once shut down it ignores new work, because an answer that arrives after the window has closed may ask for more. */
    public static ExecutorService pool(String name, int threads) {
        return new ThreadPoolExecutor(
                threads,
                threads,
                0,
                TimeUnit.SECONDS,
                new LinkedBlockingQueue<>(),
                task -> daemon(name, task),
                new ThreadPoolExecutor.DiscardPolicy());
    }

    private static Thread daemon(String name, Runnable task) {
        Thread thread = new Thread(task, name);
        thread.setDaemon(true);
        return thread;
    }
}
