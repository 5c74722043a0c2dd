package searchlight.model.grid;

import java.util.ArrayList;
import java.util.List;
import searchlight.model.option.Words;
import searchlight.model.problem.Cost;

/** Says what a trip is, what it asks, and by which rules it moves. */
record TripSentences(TripPuzzle puzzle) {
    String summary() {
        TripRules rules = puzzle.rules();
        return puzzle.plain().summary()
                + (rules.everyGoal() ? " with " + Words.count(puzzle.goals().size(), "goal") + " to visit" : "")
                + (rules.turnCosts() == null ? "" : ", with turn costs");
    }

    String question() {
        TripRules rules = puzzle.rules();
        String asked = rules.everyGoal()
                ? "What is the " + (puzzle.hasEqualCosts() ? "shortest" : "cheapest")
                        + " way from S that visits every goal?"
                : "What is the cheapest way from S to " + (puzzle.goals().size() > 1 ? "any G?" : "G?");
        return rules.turnCosts() == null ? asked : asked + " " + prices(rules.turnCosts());
    }

    List<String> conventions() {
        TurnCosts turnCosts = puzzle.rules().turnCosts();
        List<String> lines = new ArrayList<>(puzzle.plain()
                .conventions(
                        turnCosts == null
                                ? puzzle.plain().stepCosts()
                                : prices(turnCosts)
                                        + " It turns and then goes one cell forward, with no U-turn. The start faces "
                                        + turnCosts.facing().word() + "."));
        lines.add(new TripNames(puzzle).notation());
        if (puzzle.rules().everyGoal()) {
            lines.add(
                    "A goal is visited on entering it or by starting on it, and the search's goal is a state with none left.");
        }
        return lines;
    }

    private static String prices(TurnCosts turnCosts) {
        return "A move costs " + Cost.exactText(turnCosts.price(TurnCosts.Turn.RIGHT)) + " with a right turn, "
                + Cost.exactText(turnCosts.price(TurnCosts.Turn.STRAIGHT)) + " straight on, and "
                + Cost.exactText(turnCosts.price(TurnCosts.Turn.LEFT)) + " with a left turn.";
    }
}
