package searchlight.format.reader;

import searchlight.model.option.Named;
import searchlight.model.option.Words;

/** Whether an edge can also be followed backwards. */
public enum EdgeWays implements Named {
    ONE_WAY,
    TWO_WAY;

    public static EdgeWays of(boolean oneWay) {
        return oneWay ? ONE_WAY : TWO_WAY;
    }

    @Override
    public String id() {
        return this == ONE_WAY ? "one-way" : "two-way";
    }

    @Override
    public String label() {
        return Words.capitalised(id());
    }
}
