package searchlight.model.output;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import searchlight.model.cube.Cube;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.OnGrid;
import searchlight.model.option.NamedConstant;
import searchlight.model.problem.Cost;

/**
 * The ways in which a program goes wrong, beside the {@code Mistake}s of a search done by hand. An entry holds all that
 * is known of its bug: its name, its words, and how to tell that it gives a whole table or route.
 */
public enum Bug implements NamedConstant {
    BACKWARDS("Gives the way from the goal to the start", "This runs from the goal to the start.") {
        @Override
        boolean gives(TableCheck table) {
            return table.isRightBackwards();
        }

        @Override
        boolean gives(RouteCheck route) {
            return route.isRight(Routes.reversed(route.steps())) || route.isRight(Routes.retraced(route.steps()));
        }

        @Override
        String sentence(Shows shows) {
            return switch (shows) {
                case MOVES -> "These are the moves from the goal to the start.";
                case VALUES -> "These are the costs from the start, and not to the goal.";
                case POLICY -> "Every arrow points away from the goal.";
                case PATH, ORDER -> "This is the path from the goal to the start.";
            };
        }
    },
    OFF_BY_ONE("Counts the goal as 1", "This is the table with the goal counted as 1, and not 0.") {
        @Override
        boolean gives(TableCheck table) {
            return table instanceof ValueCheck values
                    && LongStream.of(Cost.ONE, table.puzzle().rules().costs().get(0))
                            .anyMatch(extra -> values.isRightWith(value -> value + extra));
        }
    },
    UNREACHABLE_AS_ZERO(
            "Leaves 0 in cells with no route", "This is the table with 0 left in the cells that have no route.") {
        @Override
        boolean gives(TableCheck table) {
            return table instanceof ValueCheck values && values.isRightButForZeros();
        }
    },
    IGNORES_COST(
            "Adds 1 for a move, whatever it costs",
            "This is what comes of adding 1 for each move, whatever it costs.") {
        @Override
        boolean gives(TableCheck table) {
            return table.isRightUnder(ChangedGrids.countingMoves(table.puzzle().problem()));
        }

        @Override
        boolean gives(RouteCheck route) {
            return route.isValid() && route.hasFewestMoves();
        }
    },
    NO_OVERWRITE(
            "Fills the table depth-first, and keeps the first value",
            "This is what a depth-first fill gives if it never overwrites a value.") {
        @Override
        boolean gives(TableCheck table) {
            return table.hasRightReach()
                    && DepthFirstFill.inEveryOrder(table.puzzle()).anyMatch(table::follows);
        }
    },
    WRAPS_ROUND(
            "Steps off the map and comes back on the other side",
            "This is what comes of stepping off the top or the left and coming back on the other side, as Python's"
                    + " index -1 does.") {
        @Override
        boolean gives(TableCheck table) {
            return table.isSpreadBy(LooseMoves.WRAPPING);
        }

        @Override
        boolean gives(RouteCheck route) {
            return route.arrivesBy(LooseMoves.WRAPPING);
        }
    },
    THROUGH_WALL("Enters a wall", "This is what comes of stepping into walls.") {
        @Override
        boolean gives(TableCheck table) {
            return table.isSpreadBy(LooseMoves.THROUGH_WALLS)
                    || (table instanceof ValueCheck values
                            && values.hasOpenCellsOf(ChangedGrids.unwalled(table.puzzle())));
        }

        @Override
        boolean gives(RouteCheck route) {
            return route.arrivesBy(LooseMoves.THROUGH_WALLS);
        }
    },
    SWAPPED_AXES(
            "Has rows and columns the other way round",
            "This is what comes of having rows and columns the other way round.") {
        @Override
        boolean gives(TableCheck table) {
            return Stream.of(table, table.transposed())
                    .anyMatch(turned ->
                            ChangedGrids.withAxesSwapped(table.puzzle()).anyMatch(turned::isRightFor));
        }

        @Override
        boolean gives(RouteCheck route) {
            return route.scene().puzzle() instanceof OnGrid onGrid
                    && Stream.of(route.steps(), Routes.transposed(route.steps()))
                            .anyMatch(steps -> ChangedGrids.withAxesSwapped(onGrid)
                                    .anyMatch(other -> route.isRightFor(other, steps)));
        }
    },
    DIAGONAL_MOVES(
            "Moves diagonally", "This is what comes of moving diagonally. If that is meant, set the moves to 8.") {
        @Override
        boolean gives(TableCheck table) {
            return !table.puzzle().rules().diagonals() && table.isSpreadBy(LooseMoves.DIAGONAL);
        }

        @Override
        boolean gives(RouteCheck route) {
            return route.scene().puzzle() instanceof GridPuzzle grid
                    && !grid.rules().diagonals()
                    && route.arrivesBy(LooseMoves.DIAGONAL)
                    && route.hasFewestMovesOn(ChangedGrids.withDiagonals(grid));
        }
    },
    OVERESTIMATES(
            "Uses a heuristic that overestimates",
            "This is what A* gives with a heuristic that overestimates. Squared distance does, and so does"
                    + " Manhattan distance for a knight or with diagonals.") {
        @Override
        boolean gives(RouteCheck route) {
            return route.isValid() && route.searches().isFoundByOverestimating();
        }
    },
    MERGED_FIRST(
            "Brings the tokens together first",
            "This brings the tokens together in the fewest moves and then walks, which is valid and not shortest.") {
        @Override
        boolean gives(RouteCheck route) {
            return route.isValid() && route.mergesThenWalks();
        }
    },
    ONE_TOKEN("Gets only some of the tokens to the goal", "These moves get only some of the tokens to the goal.") {
        @Override
        boolean gives(RouteCheck route) {
            return route.leavesSomeBehind();
        }
    },
    CUTS_EDGE(
            "Jumps to another face from a point that is not on their edge",
            "This is what comes of jumping to another face without first landing on the edge.") {
        @Override
        boolean gives(RouteCheck route) {
            return route.forbiddenJumps().equals(Set.of(Cube.Verdict.CHANGES_FACE));
        }
    },
    BENEATH_SURFACE("Lands inside the cube", "This is what comes of letting the knight land inside the cube.") {
        @Override
        boolean gives(RouteCheck route) {
            Set<Cube.Verdict> forbidden = route.forbiddenJumps();
            return forbidden.contains(Cube.Verdict.BENEATH) && !forbidden.contains(Cube.Verdict.OUTSIDE);
        }
    };

    private final String label;
    private final String sentence;

    Bug(String label, String sentence) {
        this.label = label;
        this.sentence = sentence;
    }

    /** The bugs that pass the test, in words for this kind of output. */
    static List<Judgement.Diagnosis> diagnoses(Shows shows, Predicate<Bug> givesOutput) {
        return Stream.of(values())
                .filter(givesOutput)
                .map(bug -> bug.diagnosis(shows))
                .toList();
    }

    public Judgement.Diagnosis diagnosis(Shows shows) {
        return new Judgement.Diagnosis(this, sentence(shows));
    }

    @Override
    public String label() {
        return label;
    }

    /** Asked only of a table that is wrong. */
    boolean gives(TableCheck table) {
        return false;
    }

    /** Asked only of a route that is wrong. */
    boolean gives(RouteCheck route) {
        return false;
    }

    String sentence(Shows shows) {
        return sentence;
    }
}
