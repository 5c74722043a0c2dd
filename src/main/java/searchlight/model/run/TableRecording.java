package searchlight.model.run;

/** The recording of a run that grows no search tree, but rewrites a whole table at each step. */
public interface TableRecording {
    /** The number of the last step. */
    int stepCount();
}
