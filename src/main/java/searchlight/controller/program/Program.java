package searchlight.controller.program;

import java.io.IOException;
import java.util.List;

/** A student's program, ready to be given problems. */
interface Program {
    /** The most that one run may print, in bytes. */
    int MOST_OUTPUT = 1 << 20;

    /** How a run ended. */
    enum Ending {
        ANSWERED,
        CRASHED,
        ENDLESS,
        FLOODED
    }

    /**
     * @param returned a function's result as text, in parts if it has several; none where it returned nothing
     * @param error what the program said when it crashed
     */
    record Reply(Ending ending, List<String> returned, String printed, String error) {
        static Reply of(Ending ending) {
            return new Reply(ending, List.of(), "", "");
        }
    }

    /** What to call it in a sentence. */
    String name();

    /** Whether it makes use of a field of the problem, such as "cost". */
    boolean takes(String field);

    /** @throws InputException if it cannot be started */
    Reply run(String problemJson) throws IOException;
}
