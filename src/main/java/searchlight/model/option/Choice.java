package searchlight.model.option;

import java.util.List;

/** A named value with no behaviour of its own. */
public record Choice(String id, String label) implements Named {
    public static final Choice YES = new Choice("yes", "Yes");
    public static final Choice NO = new Choice("no", "No");
    public static final List<Choice> YES_OR_NO = List.of(YES, NO);

    public static Choice of(boolean yes) {
        return yes ? YES : NO;
    }
}
