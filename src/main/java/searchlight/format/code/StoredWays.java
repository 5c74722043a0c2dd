package searchlight.format.code;

import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import searchlight.format.graph.GraphDraft;
import searchlight.format.graph.Link;
import searchlight.format.reader.EdgeWays;

/** Works out whether a graph's edges are one-way from what the program does with them, where no call and no flag says so. */
record StoredWays(ProgramData program, GraphDraft draft) {
    private static final int LONGEST_METHOD = 2000;
    private static final Pattern METHOD_END = Pattern.compile("\\b(def|void|function|public)\\b|\\R\\h{0,4}}");

    /** Where a method stores an edge, as in {@code graph[u].append(v)}, {@code graph[u][v] = w} and {@code u.roads.add(v)}. */
    private static final Pattern STORE =
            Pattern.compile("(?:\\[(\\w+)]|(?:get|setdefault|computeIfAbsent)\\((\\w+)(?:[^()]|\\(\\))*\\))"
                    + "(?:\\.(?:[aA]ppend|[aA]dd\\w*|insert|push\\w*|emplace\\w*|put)\\(|(?:\\[\\w+]|\\.\\w+)\\h*=[^=])"
                    + "|\\[(\\w+), ?\\w+]\\h*=[^=]|\\b(?!self|this)(\\w+)\\.\\w+\\.(?:append|add|push)\\(");

    /** The way back is stored only sometimes, as by {@code if not self.directed:}. */
    private static final Pattern BY_FLAG = Pattern.compile("(?i)\\bif\\b.{0,30}(dir|both|way)");

    void settle(CodeGraph graph, boolean userHasSaid) {
        // A class of the program's own that is defined elsewhere is as often directed as not.
        boolean ownClass = !graph.calls.isEmpty()
                && (graph.calls.get(0).from().isPresent()
                        || graph.definition
                                .filter(maker -> maker.value.isCall())
                                .isPresent());
        Optional<String> method = storingMethod(graph.name);
        boolean byFlag = method.filter(BY_FLAG.asPredicate()).isPresent();
        if (method.isPresent() && !byFlag) {
            boolean once = stores(method.get()) == 1;
            draft.suggest(EdgeWays.of(once), "the code stores each " + (once ? "once" : "twice"));
        } else if (program.emptyGraphWays.size() == 1) {
            draft.suggest(
                    EdgeWays.of(program.emptyGraphWays.contains(Link.Way.ONE_WAY)), "the code makes such a graph");
        } else if (!graph.calls.isEmpty() && graph.calls.get(0).statement().isFact()) {
            followRules(graph.calls.get(0).method());
        } else if ((ownClass || byFlag) && !userHasSaid && !graph.isPaired() && !graph.hasUnevenPair()) {
            draft.askDirection(
                    program.source.position(graph.start) + ": The file does not show whether these edges are one-way.");
        }
    }

    /** The body of the program's own add_edge, or of a loop over the list of edges, if it stores them. */
    private Optional<String> storingMethod(String list) {
        String code = program.source.content();
        return Pattern.compile(
                        "(?im)(?:def|void|function|^)\\h+add_?edge\\h*\\([^\\d'\"]|\\bin " + Pattern.quote(list) + ":")
                .matcher(code)
                .results()
                .map(head -> METHOD_END
                        .split(code.substring(head.end(), Math.min(code.length(), head.end() + LONGEST_METHOD)), 2)[0])
                .filter(body -> stores(body) > 0)
                .findFirst();
    }

    /** Under how many different names the body stores an edge. */
    private static long stores(String body) {
        return STORE.matcher(body)
                .results()
                .map(store -> store.group(1) + store.group(2) + store.group(3) + store.group(4))
                .distinct()
                .count();
    }

    /** Prolog follows a fact forwards only, unless a rule uses both {@code edge(X, Y)} and {@code edge(Y, X)}. */
    private void followRules(String fact) {
        Set<List<String>> uses = Pattern.compile(
                        "\\b" + Pattern.quote(fact) + "\\(\\s*(\\p{Lu}\\w*)\\s*,\\s*(\\p{Lu}\\w*)")
                .matcher(program.source.content())
                .results()
                .map(use -> List.of(use.group(1), use.group(2)))
                .collect(toSet());
        if (!uses.isEmpty()) {
            boolean bothWays = uses.stream().anyMatch(use -> uses.contains(List.of(use.get(1), use.get(0))));
            draft.suggest(
                    EdgeWays.of(!bothWays), "the rules follow each " + (bothWays ? "both ways" : "forwards only"));
        }
    }
}
