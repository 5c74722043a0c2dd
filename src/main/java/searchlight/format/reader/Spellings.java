package searchlight.format.reader;

import java.util.Locale;
import searchlight.model.option.Named;
import searchlight.model.option.Words;

/** Whether names that differ only in letter case, spaces or underscores are the same vertex. */
public enum Spellings implements Named {
    SAME,
    DIFFERENT;

    @Override
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    @Override
    public String label() {
        return Words.capitalised(id());
    }
}
