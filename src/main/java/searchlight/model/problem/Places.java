package searchlight.model.problem;

import java.util.List;

/** What can be drawn and clicked on a map, numbered from 0, with the starts and goals that stand there. */
public interface Places {
    /** For a problem that has no map. */
    Places NONE = new NoPlaces();

    /** What a place is called: "cell", "point", "vertex". */
    String placeNoun();

    int placeCount();

    /** Whether a start or goal may stand here. */
    boolean isOpen(int place);

    String placeName(int place);

    /** The place's coordinates in the order that they are written; none where places have names instead. */
    int[] coordinates(int place);

    List<Integer> starts();

    List<Integer> goals();

    int mostStarts();

    int mostGoals();
}
