package searchlight.model.puzzle;

import searchlight.model.option.Named;
import searchlight.model.search.GoalTest;
import searchlight.model.search.Ties;

/** The conventions of a well-known course, chosen all at once. */
public enum Course implements Named {
    NONE("none", "None", ""),
    AIMA(
            "aima",
            "Russell and Norvig",
            "A reached table, and cycle checks for depth-first. Breadth-first tests the goal early."),
    CS188("cs188", "Berkeley CS188", "As in its sections and exams: a closed set, and alphabetical order."),
    CS188_PACMAN(
            "cs188-pacman", "Berkeley Pacman", "As in CS188's project: a closed set, and moves up, down, right, left."),
    MIT_6034("mit-6034", "MIT 6.034", "No path returns to itself, and ties go by the whole path."),
    POOLE(
            "poole",
            "Poole and Mackworth",
            "Tree search, with ties to the newest. The book counts the goal as expanded.");

    /** The key of the puzzles' own option for the order of successors. */
    public static final String ORDER = "order";

    private final String id;
    private final String label;
    private final String description;

    Course(String id, String label, String description) {
        this.id = id;
        this.label = label;
        this.description = description;
    }

    @Override
    public String id() {
        return id;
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
            case POOLE -> Ties.NEWEST;
        };
    }

    /** The puzzle with this course's order of successors: a graph's is picked from a list, and moves are typed. */
    public Puzzle ordered(Puzzle puzzle) {
        String neighbours = this == CS188 || this == MIT_6034 ? "alphabetical" : "listed";
        String moves = this == CS188_PACMAN ? "UDRL" : "ULDR";
        return puzzle.options().stream()
                .filter(option -> option.key().equals(ORDER))
                .findFirst()
                .map(option -> puzzle.with(ORDER, option.choices().isEmpty() ? moves : neighbours))
                .orElse(puzzle);
    }
}
