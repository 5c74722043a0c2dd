package searchlight.model.scene;

import searchlight.model.option.NamedConstant;

/** Which stops a scene gets besides those that the teacher has marked. */
public enum AutomaticStops implements NamedConstant {
    /** All that a scene with no marked stops would get. */
    ALL,
    /** The result and the plan, if the marked stops would leave the search half played. */
    RESULT,
    NONE;

    @Override
    public String label() {
        return id();
    }
}
