package searchlight.model.output;

import java.util.List;
import java.util.Optional;
import searchlight.model.grid.Direction;

/** One reading of a program's output. It holds what was printed, right or wrong. */
public sealed interface Printed {
    Shows shows();

    /** A table with the map's shape, or with its rows and columns exchanged. */
    record Values(PrintedTable<PrintedValue> table) implements Printed {
        @Override
        public Shows shows() {
            return Shows.VALUES;
        }
    }

    /** Each cell is a {@link Direction#arrow}, {@link #GOAL} or {@link #BLANK}. */
    record Policy(PrintedTable<Character> table) implements Printed {
        public static final char GOAL = '*';
        public static final char BLANK = ' ';

        public static Optional<Direction> move(char arrow) {
            return Direction.ALL.stream().filter(move -> move.arrow() == arrow).findFirst();
        }

        @Override
        public Shows shows() {
            return Shows.POLICY;
        }
    }

    /**
     * A path or an order as the names of states, or moves as the names of actions. A position may be off the map. An
     * empty path says that there is no route, unless the start is the goal.
     */
    record Steps(Shows shows, List<String> names) implements Printed {}

    /** Words such as "No path". */
    record NoRoute(Shows shows) implements Printed {}
}
