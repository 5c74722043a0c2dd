package searchlight.model.answer;

import java.util.List;
import java.util.function.UnaryOperator;
import searchlight.model.option.InputException;
import searchlight.model.puzzle.Puzzle;

/**
 * The states that someone says a search takes, in order. They are kept by name, because a puzzle that numbers its states
 * as it meets them gives them other numbers in each search.
 */
public record WrittenAnswer(Puzzle puzzle, List<String> names) {
    public WrittenAnswer {
        names = List.copyOf(names);
    }

    /**
     * Reads "S A C", "s, a, c", "S->A->C", "SAC", "(0,1) (1,1)", a numbered list, or one state to a line.
     *
     * @throws InputException if the text is empty, names something that is no state, or can be read in two ways
     */
    public static WrittenAnswer read(String text, Puzzle puzzle) {
        return new WrittenAnswer(puzzle, new AnswerParser(puzzle::parseState).names(text));
    }

    /** As {@link #read}, for names that the puzzle itself may refuse, such as those of positions off its map. */
    public static List<String> names(String text, UnaryOperator<String> parseState) {
        return new AnswerParser(parseState).names(text);
    }

    public int size() {
        return names.size();
    }

    /** Whether the entry at this index, from 0, is the state that {@code Problem.stateName} calls so. */
    public boolean isAt(int index, String stateName) {
        return names.get(index).equals(stateName) || names.get(index).equals(spelling(puzzle, stateName));
    }

    /** How an answer would hold the state that {@code Problem.stateName} calls so. */
    public static String spelling(Puzzle puzzle, String stateName) {
        try {
            return puzzle.parseState(stateName);
        } catch (InputException tooLargeToWrite) {
            return stateName;
        }
    }

    /** How many entries agree with these state names before the first that does not. */
    public int agreement(List<String> stateNames) {
        int index = 0;
        while (index < Math.min(size(), stateNames.size()) && isAt(index, stateNames.get(index))) {
            index++;
        }
        return index;
    }
}
