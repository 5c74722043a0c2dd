package searchlight.model.marking;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import searchlight.model.option.Choice;
import searchlight.model.option.Named;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Algorithm;
import searchlight.model.puzzle.ClassicAlgorithm;
import searchlight.model.puzzle.DepthFirst;
import searchlight.model.puzzle.Pruning;
import searchlight.model.puzzle.Setting;
import searchlight.model.puzzle.Settings;
import searchlight.model.scene.Scene;
import searchlight.model.search.NodeChooser;
import searchlight.model.strategy.GoalTest;
import searchlight.model.strategy.Ties;

/**
 * One way to make a mistake.
 *
 * @param what completes "This is ...", as in "what A* gives if h is left out"
 * @param settings those that the student went by, as far as settings can say
 * @param freedom what the student also chose freely
 */
public record MistakenSearch(Mistake mistake, String what, Settings settings, NodeChooser.Freedom freedom) {
    private static final List<ClassicAlgorithm> BEST_KNOWN = List.of(
            ClassicAlgorithm.BFS,
            ClassicAlgorithm.DFS,
            ClassicAlgorithm.UCS,
            ClassicAlgorithm.GREEDY,
            ClassicAlgorithm.ASTAR);

    /** Every way to go wrong on this scene, the likeliest first. */
    static List<MistakenSearch> on(Scene scene) {
        Catalogue catalogue = new Catalogue(scene);
        catalogue.addGoalTest();
        catalogue.addRankings();
        catalogue.addPrunings();
        catalogue.addTies();
        catalogue.addAlgorithms();
        catalogue.add(
                Mistake.PATH_FOR_ORDER, "the path that is found, and not the order in which states are taken", scene);
        return catalogue.searches;
    }

    /** Whether its settings alone make the search, so that a scene can show it. */
    public boolean isAllInSettings() {
        return freedom == NodeChooser.Freedom.NONE
                && mistake != Mistake.RANKED_BY_EDGE
                && mistake != Mistake.PATH_FOR_ORDER;
    }

    private static final class Catalogue {
        private final Scene scene;
        private final Settings right;
        private final String givesIf;
        private final List<MistakenSearch> searches = new ArrayList<>();

        Catalogue(Scene scene) {
            this.scene = scene;
            right = scene.settings();
            givesIf = gives(right.algorithm()) + " if ";
        }

        void addGoalTest() {
            boolean late = right.goalTest() == GoalTest.ON_REMOVAL;
            vary(
                    Mistake.GOAL_TEST,
                    Setting.GOAL_TEST,
                    late ? GoalTest.ON_GENERATION : GoalTest.ON_REMOVAL,
                    late ? "the goal is tested when it is generated" : "the goal is not tested until it is taken");
        }

        void addRankings() {
            Algorithm algorithm = right.algorithm();
            boolean sums = algorithm == ClassicAlgorithm.ASTAR || algorithm == ClassicAlgorithm.WEIGHTED_ASTAR;
            if (sums) {
                String noH = givesIf + "h is left out";
                add(Mistake.RANKED_BY_G, noH, running(ClassicAlgorithm.UCS));
                // A student who ranks by g may still break ties by h.
                add(
                        Mistake.RANKED_BY_G,
                        noH,
                        running(ClassicAlgorithm.WEIGHTED_ASTAR).with(Setting.WEIGHT.id(), "0"));
                add(Mistake.RANKED_BY_H, givesIf + "g is left out", running(ClassicAlgorithm.GREEDY));
            }
            if (sums || algorithm == ClassicAlgorithm.UCS) {
                String lastMove = givesIf + "the last move's cost is used in place of g";
                add(Mistake.RANKED_BY_EDGE, lastMove, scene);
                if (right.pruning() == Pruning.REACHED) {
                    // A student may also choose between two routes by that cost, and then sees no reason to reopen.
                    add(Mistake.RANKED_BY_EDGE, lastMove, scene.with(Setting.PRUNING.id(), Pruning.CLOSED.id()));
                }
            }
        }

        void addPrunings() {
            vary(Mistake.KEPT_FIRST_ROUTE, Setting.PRUNING, Pruning.SEEN, "a second route to a state is ignored");
            vary(
                    Mistake.PRUNING,
                    Setting.REOPEN,
                    Choice.of(!right.reopen()),
                    right.reopen() ? "a closed state is never reopened" : "a cheaper route reopens a closed state");
            for (Pruning rule : Pruning.values()) {
                if (rule != Pruning.SEEN) {
                    vary(
                            Mistake.PRUNING,
                            Setting.PRUNING,
                            rule,
                            "repeated states follow another rule (" + inSentence(rule) + ")");
                }
            }
        }

        void addTies() {
            for (Ties rule : scene.puzzle().tieRules()) {
                vary(Mistake.TIES, Setting.TIES, rule, "ties follow another rule (" + inSentence(rule) + ")");
            }
            for (DepthFirst end : DepthFirst.values()) {
                vary(Mistake.TIES, Setting.DEPTH_FIRST, end, "it takes " + inSentence(end));
            }
            String free =
                    right.uses(Setting.TIES) ? "ties are broken in another way" : "successors come in another order";
            searches.add(new MistakenSearch(Mistake.TIES, givesIf + free, right, NodeChooser.Freedom.SIBLINGS));
        }

        void addAlgorithms() {
            List<Algorithm> offered = scene.puzzle().algorithms();
            Stream.concat(BEST_KNOWN.stream(), Stream.of(ClassicAlgorithm.values()))
                    .distinct()
                    .filter(other -> other != right.algorithm() && offered.contains(other))
                    .forEach(other -> add(Mistake.ALGORITHM, gives(other), running(other)));
        }

        private void vary(Mistake mistake, Setting setting, Named value, String condition) {
            if (right.uses(setting)) {
                Scene varied = scene.with(setting.id(), value.id());
                if (!varied.options().equals(scene.options())) {
                    add(mistake, givesIf + condition, varied);
                }
            }
        }

        void add(Mistake mistake, String what, Scene mistaken) {
            searches.add(new MistakenSearch(mistake, what, mistaken.settings(), NodeChooser.Freedom.NONE));
        }

        private Scene running(Algorithm algorithm) {
            return scene.with(Setting.ALGORITHM.id(), algorithm.id());
        }

        /** "Breadth-first" is an adjective, and "Hill climbing" is not. */
        private static String gives(Algorithm algorithm) {
            boolean adjective = algorithm.label().contains("-") || algorithm == ClassicAlgorithm.BIDIRECTIONAL;
            return "what " + inSentence(algorithm) + (adjective ? " search" : "") + " gives";
        }

        private static String inSentence(Named entry) {
            return Words.uncapitalised(entry.label());
        }
    }
}
