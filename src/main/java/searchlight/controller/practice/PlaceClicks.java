package searchlight.controller.practice;

import java.util.Arrays;
import java.util.HashSet;
import java.util.OptionalInt;
import java.util.Set;
import searchlight.controller.edit.Focus;
import searchlight.controller.playback.Frame;
import searchlight.model.option.Words;
import searchlight.model.problem.Places;

/** Tells which answer is meant by clicks on places, where a state of several places may take more than one. */
final class PlaceClicks {
    private final Question question;
    private final Set<Integer> clicks = new HashSet<>();
    private int[] narrowed = new int[0];
    private boolean isAtOnePlace;
    private String request = "";

    PlaceClicks(Question question) {
        this.question = question;
    }

    /** The answers that are still in the running. */
    int[] candidates() {
        return narrowed.length > 0 ? narrowed : question.answers();
    }

    /** The answers that no click can tell apart, such as one cell with two headings, if the last click met such. */
    int[] atOnePlace() {
        return isAtOnePlace ? narrowed : new int[0];
    }

    /** What to click next, after a click that fits several answers; otherwise empty. */
    String request() {
        return request;
    }

    /** Where the places clicked are a whole state and also part of larger ones, a second click means that state. */
    OptionalInt click(int place, Frame frame) {
        int[] meant = Arrays.stream(narrowed).filter(question.pointedAt(place)).toArray();
        if (meant.length == 0) {
            clicks.clear();
            meant = Arrays.stream(question.answers())
                    .filter(question.pointedAt(place))
                    .toArray();
        }
        narrowed = new int[0];
        isAtOnePlace = false;
        request = "";
        if (meant.length <= 1) {
            return meant.length == 1 ? OptionalInt.of(meant[0]) : question.answerFor(Focus.onPlace(place));
        }
        boolean again = !clicks.add(place);
        int[] whole = Arrays.stream(meant)
                .filter(answer -> frame.places(question.focus(answer)).length == clicks.size())
                .toArray();
        Places places = frame.puzzle().places();
        if (whole.length == meant.length || (again && whole.length > 0)) {
            if (Arrays.stream(whole).allMatch(answer -> question.areAlike(answer, whole[0]))) {
                return OptionalInt.of(whole[0]);
            }
            narrowed = whole;
            isAtOnePlace = true;
            request = Words.number(whole.length) + " nodes are waiting at " + places.placeName(place)
                    + ". Choose the one that you mean.";
            return OptionalInt.empty();
        }
        narrowed = meant;
        request = Words.number(meant.length) + " waiting states include " + places.placeName(place) + ". Click another "
                + places.placeNoun() + " of the one that you mean"
                + (whole.length > 0 ? ", or this one again if it has no more." : ".");
        return OptionalInt.empty();
    }
}
