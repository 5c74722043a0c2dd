package searchlight.model.marking;

import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Stream;
import searchlight.model.option.Choice;
import searchlight.model.option.NamedConstant;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.DepthFirst;
import searchlight.model.puzzle.Pruning;
import searchlight.model.puzzle.Setting;
import searchlight.model.run.Phase;
import searchlight.model.search.NodeChooser;
import searchlight.model.strategy.GoalTest;
import searchlight.model.strategy.Priority;
import searchlight.model.trace.Trace;

/**
 * The ways in which a search goes wrong, the likeliest first. An entry holds all that is known of its mistake: marking
 * runs its {@link #searches}, and Practice, where each step is put right before the next, asks which entry
 * {@link #explains} one choice.
 */
public enum Mistake implements NamedConstant {
    GOAL_TEST("Tested the goal at the wrong moment") {
        @Override
        Stream<MistakenSearch> searches(ChangedSearches change) {
            return change.right().goalTest() == GoalTest.ON_REMOVAL
                    ? change.setting(
                            Setting.GOAL_TEST, GoalTest.ON_GENERATION, "the goal is tested when it is generated")
                    : change.setting(
                            Setting.GOAL_TEST, GoalTest.ON_REMOVAL, "the goal is not tested until it is taken");
        }

        @Override
        boolean explains(WrongChoice choice) {
            return choice.isOutranked() && choice.isGoal();
        }
    },
    RANKED_BY_G("Left h out") {
        @Override
        Stream<MistakenSearch> searches(ChangedSearches change) {
            // The second search is that of a student who ranks by g and still breaks ties by h.
            return change.addsCostAndEstimate()
                    ? Stream.of(
                                    change.running(ClassicAlgorithm.UCS),
                                    change.running(ClassicAlgorithm.WEIGHTED_ASTAR)
                                            .with(Setting.WEIGHT.id(), "0"))
                            .map(scene -> change.to(scene, "h is left out"))
                    : Stream.empty();
        }

        @Override
        OptionalLong rank(Phase phase, int node) {
            return isSum(phase) ? OptionalLong.of(phase.trace().g(node)) : OptionalLong.empty();
        }
    },
    RANKED_BY_H("Left g out") {
        @Override
        Stream<MistakenSearch> searches(ChangedSearches change) {
            return change.addsCostAndEstimate()
                    ? Stream.of(change.to(change.running(ClassicAlgorithm.GREEDY), "g is left out"))
                    : Stream.empty();
        }

        @Override
        OptionalLong rank(Phase phase, int node) {
            return isSum(phase) ? OptionalLong.of(phase.h(node)) : OptionalLong.empty();
        }
    },
    RANKED_BY_EDGE("Used the last move's cost in place of g") {
        @Override
        Stream<MistakenSearch> searches(ChangedSearches change) {
            if (!change.addsCostAndEstimate() && change.right().algorithm() != ClassicAlgorithm.UCS) {
                return Stream.empty();
            }
            String condition = "the last move's cost is used in place of g";
            // A student may also choose between two routes by that cost, and then sees no reason to reopen.
            Stream<MistakenSearch> neverReopening = change.right().pruning() == Pruning.REACHED
                    ? change.setting(Setting.PRUNING, Pruning.CLOSED, condition)
                    : Stream.empty();
            return Stream.concat(Stream.of(change.to(change.scene(), condition)), neverReopening)
                    .map(search -> search.with(MistakenSearch.Habit.FORGETS_ROUTE));
        }

        @Override
        OptionalLong rank(Phase phase, int node) {
            int parent = phase.trace().parent(node);
            long forgotten = parent == Trace.NONE ? 0 : phase.trace().g(parent);
            return ranksByCost(phase) ? OptionalLong.of(phase.priority(node) - forgotten) : OptionalLong.empty();
        }
    },
    KEPT_FIRST_ROUTE("Ignored a second route to a state") {
        @Override
        Stream<MistakenSearch> searches(ChangedSearches change) {
            return change.setting(Setting.PRUNING, Pruning.SEEN, "a second route to a state is ignored");
        }

        @Override
        OptionalLong rank(Phase phase, int node) {
            int first = node;
            while (phase.trace().previous(first) != Trace.NONE) {
                first = phase.trace().previous(first);
            }
            return ranksByCost(phase) ? OptionalLong.of(phase.priority(first)) : OptionalLong.empty();
        }
    },
    PRUNING("Used another rule for repeated states") {
        @Override
        Stream<MistakenSearch> searches(ChangedSearches change) {
            boolean reopens = change.right().reopen();
            return Stream.concat(
                    change.setting(
                            Setting.REOPEN,
                            Choice.of(!reopens),
                            reopens ? "a closed state is never reopened" : "a cheaper route reopens a closed state"),
                    Stream.of(Pruning.values())
                            .filter(rule -> rule != Pruning.SEEN)
                            .flatMap(rule -> change.rule(Setting.PRUNING, rule, "repeated states")));
        }

        @Override
        boolean explains(WrongChoice choice) {
            return choice.isClosed();
        }
    },
    TIES("Used another tie rule or order of successors") {
        @Override
        Stream<MistakenSearch> searches(ChangedSearches change) {
            String freely = change.right().uses(Setting.TIES)
                    ? "ties are broken in another way"
                    : "successors come in another order";
            return Stream.of(
                            change.scene().puzzle().tieRules().stream()
                                    .flatMap(rule -> change.rule(Setting.TIES, rule, "ties")),
                            Stream.of(DepthFirst.values())
                                    .flatMap(end -> change.setting(
                                            Setting.DEPTH_FIRST, end, "it takes " + ChangedSearches.inSentence(end))),
                            Stream.of(change.to(change.scene(), freely).with(NodeChooser.Freedom.SIBLINGS)))
                    .flatMap(searches -> searches);
        }

        @Override
        boolean explains(WrongChoice choice) {
            return choice.isTied();
        }
    },
    ALGORITHM("Ran another algorithm") {
        @Override
        Stream<MistakenSearch> searches(ChangedSearches change) {
            Stream<Algorithm> bestKnown = Stream.of(
                    ClassicAlgorithm.BFS,
                    ClassicAlgorithm.DFS,
                    ClassicAlgorithm.UCS,
                    ClassicAlgorithm.GREEDY,
                    ClassicAlgorithm.ASTAR);
            return Stream.concat(bestKnown, Stream.of(ClassicAlgorithm.values()))
                    .distinct()
                    .flatMap(change::algorithm);
        }

        /**
         * Whether the choice is that of a stack in place of a queue, a queue in place of a stack, or an order by cost
         * in a search that ignores cost.
         */
        @Override
        boolean explains(WrongChoice choice) {
            Phase phase = choice.phase();
            Trace trace = phase.trace();
            return switch (phase.strategy().priority()) {
                case OLDEST -> choice.winsBy(node -> -trace.generatedAt(node)) || choice.winsBy(trace::g);
                case NEWEST -> choice.winsBy(trace::generatedAt);
                case H -> choice.winsBy(node -> trace.g(node) + phase.h(node));
                default -> false;
            };
        }
    },
    PATH_FOR_ORDER("Wrote down the path") {
        @Override
        Stream<MistakenSearch> searches(ChangedSearches change) {
            return Stream.of(change.described(
                            change.scene(), "the path that is found, and not the order in which states are taken")
                    .with(MistakenSearch.Habit.WRITES_PATH));
        }
    },
    /** A slip at one step. It follows no rule, so it has no search and marking never names it. */
    OVERLOOKED("Overlooked a node that ranked ahead") {
        @Override
        Stream<MistakenSearch> searches(ChangedSearches change) {
            return Stream.empty();
        }

        @Override
        boolean explains(WrongChoice choice) {
            return choice.isOutranked();
        }
    };

    private final String label;

    Mistake(String label) {
        this.label = label;
    }

    /** The likeliest mistake behind one wrong choice. */
    public static Optional<Mistake> behind(WrongChoice choice) {
        return Stream.of(values()).filter(mistake -> mistake.explains(choice)).findFirst();
    }

    /** The likeliest mistake that gives a node this priority in place of its own. */
    public static Optional<Mistake> behind(Phase phase, int node, long priority) {
        return Stream.of(values())
                .filter(mistake -> mistake.rank(phase, node).equals(OptionalLong.of(priority)))
                .findFirst();
    }

    @Override
    public String label() {
        return label;
    }

    /** The ways to make this mistake on a scene. */
    abstract Stream<MistakenSearch> searches(ChangedSearches change);

    /** The priority that this mistake gives a node, if it is a mistake about priorities and the phase allows it. */
    OptionalLong rank(Phase phase, int node) {
        return OptionalLong.empty();
    }

    boolean explains(WrongChoice choice) {
        return rank(choice.phase(), choice.due()).isPresent()
                && choice.winsBy(node -> rank(choice.phase(), node).orElseThrow());
    }

    private static boolean ranksByCost(Phase phase) {
        return phase.strategy().priority().usesCost();
    }

    private static boolean isSum(Phase phase) {
        Priority priority = phase.strategy().priority();
        return priority.usesCost() && priority.usesHeuristic();
    }
}
