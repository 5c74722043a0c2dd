package searchlight.model.run;

/** Something that a {@link RunKind} may have. */
public enum RunTrait {
    /** It grows a tree of nodes, which can be drawn, traced by hand and compared with another. */
    TREE,
    /** Nodes wait to be taken. Without a frontier, each step is one write. */
    FRONTIER,
    /** A step can be opened into its parts. */
    FINE_STEPS,
    /** It looks for a goal from the start, so a heuristic applies. */
    GOAL_TEST,
    /** What it has expanded, and the moves that it refused on the way, are worth drawing. */
    EXPLORED_SET,
    /** Its steps are the search that found its plan, so counting them measures the work. */
    OWN_EFFORT,
    /** It writes a value into each place, working back from the goals. */
    VALUE_TABLE,
    /** Each step makes a new table from the last, so what is predicted is the next one. It ends in no plan. */
    SUCCESSIVE_TABLES
}
