package searchlight.model.option;

/** An enum whose ids are its constants' names: {@code WEIGHTED_ASTAR} is "weighted-astar". A test pins every released id. */
public interface NamedConstant extends Named {
    String name();

    @Override
    default String id() {
        return Words.hyphenated(name());
    }
}
