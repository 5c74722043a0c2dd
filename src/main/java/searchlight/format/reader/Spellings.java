package searchlight.format.reader;

import searchlight.model.option.NamedConstant;
import searchlight.model.option.Words;

/** Whether names that differ only in letter case, spaces or underscores are the same vertex. */
public enum Spellings implements NamedConstant {
    SAME,
    DIFFERENT;

    @Override
    public String label() {
        return Words.capitalised(id());
    }
}
