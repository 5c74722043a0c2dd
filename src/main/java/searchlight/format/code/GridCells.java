package searchlight.format.code;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Recognises one grid's cells in a program: a look-up such as {@code grid[r][c]}, or a variable that is given nothing else. */
final class GridCells {
    private static final Pattern OTHER_TABLE =
            Pattern.compile("(?i).*(visit|seen|closed|dist|cost|sol|path|explor|check|goal).*");

    /** The variables that stand between a look-up's brackets, such as r and c. */
    final Set<String> coordinates = new HashSet<>();

    private final CodeGrid grid;
    private final Map<String, Boolean> holdsOnlyCells = new HashMap<>();

    GridCells(CodeGrid grid, WorkingCode code) {
        this.grid = grid;
        for (WorkingCode.Part part : code.parts) {
            List<Phrase> phrases = part.statement().phrases();
            int sign = Phrase.indexOf(phrases, Statement.ASSIGNMENT);
            if (sign > 0 && phrases.get(sign - 1).parts().isEmpty()) {
                boolean takesCell =
                        phrases.get(sign).is("=") && phrases.size() == sign + 2 && isLookUp(phrases.get(sign + 1));
                holdsOnlyCells.merge(phrases.get(sign - 1).text(), takesCell, Boolean::logicalAnd);
            }
            // As in "(r, c) not in walls".
            boolean testsList = grid.listing().isPresent()
                    && grid.parts().stream().anyMatch(list -> part.statement().mentions(list.name()));
            phrases.stream()
                    .flatMap(Phrase::all)
                    .filter(phrase -> isLookUp(phrase) || (phrase.is("(") && testsList))
                    .flatMap(cell -> cell.parts().stream().flatMap(Phrase::all))
                    .filter(Phrase::isName)
                    .forEach(name -> coordinates.add(name.text()));
        }
    }

    boolean isCell(Phrase phrase) {
        return phrase.parts().isEmpty()
                ? phrase.isName() && holdsOnlyCells.getOrDefault(phrase.text(), false)
                : isLookUp(phrase);
    }

    /** As {@link Phrase#spelled} gives it, with an @ for each cell. */
    String spelled(Statement statement) {
        return Phrase.spelled(statement.phrases(), this::isCell);
    }

    /** As {@code grid[r][c]} and {@code self.grid[r, c]} are. */
    private boolean isLookUp(Phrase phrase) {
        List<Phrase> steps = phrase.parts();
        List<Phrase> subscripts = steps.stream().filter(step -> step.is("[")).toList();
        int indices = subscripts.stream()
                .mapToInt(step -> Phrase.split(step.parts(), ",").size())
                .sum();
        if (!phrase.isName() || indices != 2 || !steps.get(steps.size() - 1).is("[")) {
            return false;
        }
        int members = steps.size() - subscripts.size();
        String name = (members > 0 ? steps.get(members - 1) : phrase).text();
        return name.equals(grid.name())
                || ((CodeGrid.isGridName(name)
                                || grid.whole().definition().aliases.contains(name))
                        && !OTHER_TABLE.matcher(name).matches());
    }
}
