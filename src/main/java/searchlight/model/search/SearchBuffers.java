package searchlight.model.search;

import java.lang.ref.SoftReference;
import searchlight.model.trace.Recorder;

/** A thread's search buffers, kept between searches so that a short search on a big map costs only what it touches. */
final class SearchBuffers implements AutoCloseable {
    private static final ThreadLocal<SoftReference<SearchBuffers>> SPARE = new ThreadLocal<>();

    final Recorder recorder = new Recorder();
    final ReachedTable reached = new ReachedTable();
    final Frontier frontier = new Frontier();

    private SearchBuffers() {}

    static SearchBuffers borrow() {
        SoftReference<SearchBuffers> reference = SPARE.get();
        SearchBuffers spare = reference == null ? null : reference.get();
        SPARE.remove();
        return spare == null ? new SearchBuffers() : spare;
    }

    @Override
    public void close() {
        for (int node = 0; node < recorder.nodeCount(); node++) {
            reached.forget(recorder.state(node));
        }
        recorder.clear();
        frontier.clear();
        SPARE.set(new SoftReference<>(this));
    }
}
