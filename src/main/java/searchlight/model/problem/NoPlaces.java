package searchlight.model.problem;

import java.util.List;

/** An empty set of places, so that code which goes through places needs no case for problems without a map. */
record NoPlaces() implements Places {
    @Override
    public String placeNoun() {
        return "state";
    }

    @Override
    public int placeCount() {
        return 0;
    }

    @Override
    public boolean isOpen(int place) {
        return false;
    }

    @Override
    public String placeName(int place) {
        return "";
    }

    @Override
    public int[] coordinates(int place) {
        return new int[0];
    }

    @Override
    public List<Integer> starts() {
        return List.of();
    }

    @Override
    public List<Integer> goals() {
        return List.of();
    }

    @Override
    public int mostStarts() {
        return 0;
    }

    @Override
    public int mostGoals() {
        return 0;
    }
}
