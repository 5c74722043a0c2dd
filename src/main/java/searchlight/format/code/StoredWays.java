package searchlight.format.code;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toSet;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.graph.GraphDraft;
import searchlight.format.graph.Link;
import searchlight.format.reader.EdgeWays;

/** Works out whether a graph's edges are one-way from what the program does with them, where no call and no flag says so. */
record StoredWays(ProgramData program, GraphDraft draft) {
    /**
     * Where a method stores an edge, as in {@code graph[u].append(v)}, {@code graph[u][v] = w} and {@code u.roads.add(v)}. These
     * patterns match code as {@link Phrase#spelled} gives it.
     */
    private static final Pattern STORE = Pattern.compile(
            "(?:\\[(\\w+(?:\\[\\d]|\\.\\w+)?)]|(?:get|setdefault|computeIfAbsent)\\((\\w+(?:\\[\\d]|\\.\\w+)?)(?:[^()]|\\(\\))*\\))"
                    + "(?:\\.(?:[aA]ppend|[aA]dd\\w*|insert|push\\w*|emplace\\w*|put)\\(|(?:\\[\\w+]|\\.\\w+)=(?![=0]|false)|=new)"
                    + "|\\[(\\w+),\\w+]=(?![=0]|false)|\\b(?!self|this)(\\w+)\\.\\w+\\.(?:append|add|push)\\(");

    /** As in {@code link(a, b)} and then {@code link(b, a)}. */
    private static final Pattern SWAPPED_ENDS =
            Pattern.compile("(?s)[({](\\w++),(?!\\1\\b)(\\w++).{0,300}?[({]\\2,\\1\\b");

    /** The way back is stored only sometimes, as by {@code if not self.directed:}. */
    private static final Pattern BY_FLAG = Pattern.compile("(?i)\\bif\\b.{0,30}(dir|both|way)");

    private static final Pattern ANY_CLASS = Pattern.compile("\\bclass ");

    /** What names an edge, or its two ends, in a loop or a function over the list that is put in for %s. */
    private static final String SCAN =
            "(?:\\bfor[ (\\[]+(?:(?:const|let|var|auto|\\p{Lu}\\w*)[ &\\[]+)?|%1$s\\.(?:filter|forEach|find)\\([(\\[]*)"
                    + "(\\w+)(?:,(\\w+)[\\w,]*?)?(?:[)\\] ]*(?:in |of |:)(?:self\\.|this\\.)?%1$s(?=[:)]| if\\b)|[)\\]]*[=-]>)";

    void settle(CodeGraph graph) {
        Optional<EdgeCall> call = graph.calls.stream().findFirst();
        List<String> methods = storingMethods(graph);
        boolean varies = methods.stream().anyMatch(BY_FLAG.asPredicate())
                || methods.stream()
                                .map(method -> stores(method) == 1)
                                .distinct()
                                .count()
                        > 1;
        Set<List<String>> uses = call.filter(first -> first.statement().isFact())
                .map(this::usesInRules)
                .orElse(Set.of());
        if (!methods.isEmpty() && !varies) {
            boolean once = stores(methods.get(0)) == 1;
            draft.suggest(EdgeWays.of(once), "the code stores each " + (once ? "once" : "twice"));
        } else if (program.emptyGraphWays.size() == 1) {
            draft.suggest(
                    EdgeWays.of(program.emptyGraphWays.contains(Link.Way.ONE_WAY)), "the code makes such a graph");
        } else if (!uses.isEmpty()) {
            boolean bothWays = uses.stream().anyMatch(use -> uses.contains(List.of(use.get(1), use.get(0))));
            draft.suggest(
                    EdgeWays.of(!bothWays), "the rules follow each " + (bothWays ? "both ways" : "forwards only"));
        } else if (isLookedUpByFirstEndOnly(graph)) {
            draft.suggest(EdgeWays.ONE_WAY, "the code follows each forwards only");
        } else if (varies
                || call.filter(first -> isDefinedElsewhere(first, graph) || isDefinedHere(first))
                        .isPresent()) {
            draft.askDirection(
                    program.source.position(graph.start) + ": The file does not show whether these edges are one-way.");
        }
    }

    /** Lists of neighbours are one-way, unless the program only copies them into a two-way graph of its own. */
    void askIfCopiedBothWays(CodeGraph graph) {
        if (program.emptyGraphWays.equals(Set.of(Link.Way.TWO_WAY))
                && !program.isSearched(graph.name)
                && !storingMethods(graph).isEmpty()) {
            draft.suggest(EdgeWays.ONE_WAY, "they are lists of neighbours");
            draft.askDirection(program.source.position(graph.start)
                    + ": These edges are listed one way, but the program makes a two-way graph.");
        }
    }

    /** Whether the graph's class is named as one-way, and yet always stores both ways. */
    boolean contradicts(CodeGraph graph, Link.Way named) {
        if (named != Link.Way.ONE_WAY || graph.calls.isEmpty()) {
            return false;
        }
        List<String> methods = storingMethods(graph);
        return !methods.isEmpty()
                && !membersOfClass(graph.definition.orElseThrow().value.text).isEmpty()
                && methods.stream()
                        .allMatch(method -> stores(method) > 1
                                && !BY_FLAG.matcher(method).find()
                                && !method.matches("(?is).*(pred|rev|incoming|parent).*"));
    }

    /** Whether the function files something under its first parameter, as {@code adj[u].append(v)} does. */
    static boolean appendsByKey(Statement function) {
        return function.parameters().size() > 1
                && has(
                        function.spelled(),
                        "\\[" + Pattern.quote(function.parameters().get(0).text())
                                + "](\\.\\w+)?\\.(?i:append|add|push)");
    }

    /** A class or a method that the program's author wrote in another file is as often directed as not. */
    private static boolean isDefinedElsewhere(EdgeCall call, CodeGraph graph) {
        return call.from().isPresent()
                || !call.hasUsualName()
                || graph.definition.filter(maker -> maker.value.isCall()).isPresent();
    }

    /** Its body then gives the direction, though not in a way that is understood. */
    private boolean isDefinedHere(EdgeCall call) {
        return program.code.parts.stream().anyMatch(part -> part.function().equals(call.method()));
    }

    /** The bodies of whatever stores the edges. It is sought in the graph's own class, then in any method that is called, then in add_edge or a loop. */
    private List<String> storingMethods(CodeGraph graph) {
        Set<String> called = graph.calls.stream().map(EdgeCall::method).collect(toSet());
        Predicate<Statement> isCalled = header -> header.isFunction() && called.contains(header.functionName());
        Pattern ownName = Pattern.compile(program.named.stream()
                .filter(list -> graph.parts.contains(list.value()))
                .map(list -> "|" + Pattern.quote(list.name()))
                .collect(joining("", Pattern.quote(graph.name), "")));
        Predicate<Statement> isLikely = header -> header.isFunction()
                ? header.functionName().matches("(?i)add_?edge")
                : header.isControl()
                        ? !header.loopVariables().isEmpty() && Phrase.mention(header.tested(), ownName)
                        : header.phrases().get(0).is(ownName) && header.mentions("forEach");
        List<Statement> all =
                program.code.parts.stream().map(WorkingCode.Part::statement).toList();
        String type = graph.definition.map(maker -> maker.value.text).orElse("");
        return Stream.of(
                        storing(membersOfClass(type).stream().filter(isCalled)),
                        storing(all.stream().filter(isCalled)),
                        storing(all.stream().filter(isLikely)).limit(1))
                .map(Stream::toList)
                .filter(bodies -> !bodies.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    private static Stream<String> storing(Stream<Statement> headers) {
        return headers.map(header -> header.body().isEmpty()
                        ? header.spelled()
                        : header.body().stream().map(Statement::spelled).collect(joining("\n")))
                .filter(body -> stores(body) > 0);
    }

    /** The statements from the class's header up to the next class. */
    private List<Statement> membersOfClass(String type) {
        Pattern header = Pattern.compile("\\bclass " + Pattern.quote(type) + "\\b");
        return program.code.parts.stream()
                .dropWhile(part -> !header.matcher(part.text()).find())
                .skip(1)
                .takeWhile(part -> !ANY_CLASS.matcher(part.text()).find())
                .map(WorkingCode.Part::statement)
                .toList();
    }

    /** As in {@code [v for u, v in edges if u == node]} and {@code edges.filter(e => e.from == node)}, where none tests the other end. */
    private boolean isLookedUpByFirstEndOnly(CodeGraph graph) {
        Pattern loop = Pattern.compile(SCAN.formatted(Pattern.quote(graph.name)));
        boolean byFirstEnd = false;
        for (WorkingCode.Part part : program.code.parts) {
            for (Matcher scan = loop.matcher(part.text()); scan.find(); ) {
                String block = part.statement().spelled().substring(scan.end());
                boolean isUnpacked = scan.group(2) != null;
                String first = scan.group(1) + (isUnpacked ? "" : "(\\[0]|\\.(from|source|src|u))");
                String second = isUnpacked ? scan.group(2) : scan.group(1) + "(\\[1]|\\.(to|target|de?st|v))";
                String eitherEnd = isUnpacked ? "[(\\[{][\\w,]*\\b" + second : " " + scan.group(1);
                if (compares(block, second) || has(block, "\\bin" + eitherEnd + "\\b")) {
                    return false;
                }
                byFirstEnd |= compares(block, first);
            }
        }
        return byFirstEnd;
    }

    private static boolean compares(String code, String end) {
        return has(code, "\\b" + end + "([=!]=|\\.equals)|[=!]=" + end + "(?!\\w)");
    }

    private static boolean has(String code, String regex) {
        return Pattern.compile(regex).matcher(code).find();
    }

    /** Under how many different names the body stores an edge. */
    private static long stores(String body) {
        if (SWAPPED_ENDS.matcher(body).find()) {
            return 2;
        }
        return STORE.matcher(body)
                .results()
                .map(store -> store.group(1) + store.group(2) + store.group(3) + store.group(4))
                .distinct()
                .count();
    }

    /** Prolog follows a fact forwards only, unless a rule uses both {@code edge(X, Y)} and {@code edge(Y, X)}. */
    private Set<List<String>> usesInRules(EdgeCall fact) {
        return program.code
                .find(Pattern.compile("\\b" + Pattern.quote(fact.method()) + "\\((\\p{Lu}\\w*),(\\p{Lu}\\w*)"))
                .map(use -> List.of(use.group(1), use.group(2)))
                .collect(toSet());
    }
}
