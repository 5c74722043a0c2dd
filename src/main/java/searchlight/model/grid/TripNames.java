package searchlight.model.grid;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.BitSet;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** Writes and reads a trip's states: "(4,3,up)" with a heading, "(4,3,{ac})" with goals a and c left, or "(4,3,up,{ac})". */
record TripNames(TripPuzzle puzzle) {
    private static final Pattern STATE = Pattern.compile(
            "(?i)[(\\[]?\\s*(?<cell>\\d+\\s*,\\s*\\d+)\\s*(?:,\\s*(?<heading>[a-z]+|[<>^])\\s*)?(?:,?\\s*[{\\[](?<goals>[a-z, ]*)[}\\]]\\s*)?[)\\]]?");

    String name(int cell, Direction heading, BitSet goalsLeft) {
        String goals = puzzle.hasLetteredGoals()
                ? goalsLeft.stream().mapToObj(puzzle::letter).collect(joining())
                : goalsLeft.cardinality() + " left";
        return "(" + puzzle.grid().row(cell) + "," + puzzle.grid().column(cell)
                + (puzzle.rules().turnCosts() == null ? "" : "," + heading.word())
                + (puzzle.rules().everyGoal() ? ",{" + goals + "}" : "")
                + ")";
    }

    String notation() {
        return "A state is a cell with "
                + Words.list(
                        Stream.of(
                                        puzzle.rules().turnCosts() == null ? "" : "a heading",
                                        puzzle.rules().everyGoal() ? "the goals that are left" : "")
                                .filter(part -> !part.isEmpty())
                                .toList(),
                        "and")
                + ", written as "
                + name(0, Direction.DOWN, BitSet.valueOf(new long[] {
                    puzzle.goals().size() > 1 ? 0b11 : 0b1
                })) + ".";
    }

    /** The usual spelling of a state. S stands for the first. */
    String parse(String text) {
        if (text.strip().equalsIgnoreCase("S") && !puzzle.starts().isEmpty()) {
            TripProblem problem = puzzle.problem();
            return problem.stateName(problem.start());
        }
        Matcher parts = STATE.matcher(text.strip());
        if (!parts.matches()
                || (parts.group("heading") == null) != (puzzle.rules().turnCosts() == null)
                || (parts.group("goals") != null) != puzzle.rules().everyGoal()) {
            throw new InputException(Words.quote(text) + " is not a state here. " + notation());
        }
        return name(
                puzzle.parsePlace(parts.group("cell")),
                heading(requireNonNullElse(parts.group("heading"), Direction.UP.word())),
                goals(requireNonNullElse(parts.group("goals"), "")));
    }

    private static Direction heading(String text) {
        return Direction.STRAIGHT.stream()
                .filter(heading -> Stream.of(heading.word(), heading.letters(), String.valueOf(heading.arrow()))
                        .anyMatch(text::equalsIgnoreCase))
                .findFirst()
                .orElseThrow(() -> new InputException(
                        "There is no heading " + Words.quote(text) + ". Write up, left, down or right."));
    }

    private BitSet goals(String letters) {
        BitSet goals = new BitSet();
        letters.toLowerCase(Locale.ROOT).chars().filter(Character::isLetter).forEach(letter -> goals.set(letter - 'a'));
        if (goals.length() > puzzle.goals().size()) {
            throw new InputException("There is no goal " + Words.quote(puzzle.letter(goals.length() - 1)) + ".");
        }
        return goals;
    }
}
