package searchlight.model.search;

/** When another route to a state that already has a node makes a new node. */
public enum Revisit {
    NEVER,
    /** Whatever it costs, until the state is expanded. */
    WHILE_ON_FRONTIER,
    /** If it is cheaper, until the state is expanded. */
    IF_CHEAPER_ON_FRONTIER,
    /** If it is cheaper, which reopens an expanded state. */
    IF_CHEAPER,
    /** If it has fewer moves, which reopens an expanded state. */
    IF_SHALLOWER;

    public boolean reopens() {
        return this == IF_CHEAPER || this == IF_SHALLOWER;
    }
}
