package searchlight.model.search;

import java.lang.ref.SoftReference;
import java.util.function.Function;
import searchlight.model.run.Phase;
import searchlight.model.trace.Recorder;

/** A thread's search buffers, kept between searches so that a short search on a big map costs only what it touches. */
final class SearchBuffers {
    private static final ThreadLocal<SoftReference<SearchBuffers>> SPARE = new ThreadLocal<>();

    final Recorder recorder = new Recorder();
    final ReachedTable reached = new ReachedTable();
    final Frontier frontier = new Frontier();

    private SearchBuffers() {}

    /** Work that throws may leave the buffers half written or half grown, so they are kept only if it returns. */
    static Phase lendTo(Function<SearchBuffers, Phase> work) {
        SoftReference<SearchBuffers> reference = SPARE.get();
        SearchBuffers spare = reference == null ? null : reference.get();
        SPARE.remove();
        SearchBuffers buffers = spare == null ? new SearchBuffers() : spare;
        Phase phase = work.apply(buffers);
        buffers.wipe();
        SPARE.set(new SoftReference<>(buffers));
        return phase;
    }

    private void wipe() {
        reached.forgetStatesOf(recorder);
        recorder.clear();
        frontier.clear();
    }
}
