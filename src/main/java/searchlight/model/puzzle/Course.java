package searchlight.model.puzzle;

import searchlight.model.option.NamedConstant;
import searchlight.model.strategy.GoalTest;
import searchlight.model.strategy.Ties;

/** The conventions of a well-known course, chosen all at once. */
public enum Course implements NamedConstant {
    NONE("None", "Searchlight's own conventions."),
    AIMA(
            "Russell and Norvig",
            "The 4th edition: a reached table, and cycle checks for depth-first. Breadth-first tests the goal early."),
    CS188("Berkeley CS188", "As in its sections and exams: a closed set, and alphabetical order."),
    CS188_PACMAN("Berkeley Pacman", "As in CS188's project: a closed set, and moves up, down, right, left."),
    MIT_6034("MIT 6.034", "No path returns to itself, and ties go by the whole path."),
    POOLE("Poole and Mackworth", "Tree search, with ties as in AIPython. The book counts the goal as expanded.");

    private final String label;
    private final String description;

    Course(String label, String description) {
        this.label = label;
        this.description = description;
    }

    @Override
    public String label() {
        return label;
    }

    @Override
    public String description() {
        return description;
    }

    Pruning pruning(Algorithm algorithm) {
        return switch (this) {
            case NONE -> Pruning.REACHED;
            case AIMA -> isDepthFirst(algorithm) ? Pruning.CYCLES : Pruning.REACHED;
            case CS188, CS188_PACMAN -> Pruning.CLOSED;
            case MIT_6034 -> Pruning.CYCLES;
            case POOLE -> Pruning.NONE;
        };
    }

    private static boolean isDepthFirst(Algorithm algorithm) {
        return algorithm.uses(Setting.DEPTH_FIRST);
    }

    GoalTest goalTest(Algorithm algorithm) {
        return this == AIMA && algorithm == ClassicAlgorithm.BFS ? GoalTest.ON_GENERATION : GoalTest.ON_REMOVAL;
    }

    DepthFirst depthFirst() {
        return this == CS188 || this == MIT_6034 || this == POOLE ? DepthFirst.FIRST : DepthFirst.LAST;
    }

    Ties ties(Puzzle puzzle) {
        return switch (this) {
            case NONE -> puzzle.tieRules().get(0);
            case AIMA, CS188_PACMAN -> Ties.OLDEST;
            case CS188 -> Ties.ALPHABETICAL;
            case MIT_6034 -> Ties.ALPHABETICAL_PATH;
            case POOLE -> Ties.NEWEST_PARENT;
        };
    }

    /**
     * The puzzle with this course's order of successors. If this course sets none and the former one did, the order
     * goes back to the default.
     */
    public Puzzle ordered(Puzzle puzzle, Course former) {
        return SuccessorOrder.of(puzzle)
                .map(option -> option.choices().isEmpty()
                        ? setOrder(puzzle, moveOrder(), former.moveOrder(), "ULDR")
                        : setOrder(puzzle, neighbourOrder(), former.neighbourOrder(), "listed"))
                .orElse(puzzle);
    }

    private static Puzzle setOrder(Puzzle puzzle, String own, String formers, String usual) {
        return own.isEmpty() && formers.isEmpty()
                ? puzzle
                : puzzle.with(SuccessorOrder.KEY, own.isEmpty() ? usual : own);
    }

    private String moveOrder() {
        return this == CS188_PACMAN ? "UDRL" : "";
    }

    private String neighbourOrder() {
        return switch (this) {
            case CS188, MIT_6034 -> "alphabetical";
            case AIMA, POOLE -> "listed";
            case NONE, CS188_PACMAN -> "";
        };
    }
}
