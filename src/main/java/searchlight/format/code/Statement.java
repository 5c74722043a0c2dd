package searchlight.format.code;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** One statement of a program, with the block under it if it has one. */
record Statement(List<Phrase> phrases, List<Statement> body) {
    static final Pattern CONTROL =
            Pattern.compile("for|foreach|while|do|if|elif|elseif|else|switch|case|except|catch|#if\\w*");
    static final Pattern ASSIGNMENT = Pattern.compile(Tokens.OPERATOR + "?=");
    private static final Pattern FUNCTION = Pattern.compile("def|function|func|fun|fn");
    private static final Pattern MAIN = Pattern.compile("[mM]ain|__name__");
    private static final Pattern NO_FUNCTION = Pattern.compile("class|try|using|synchronized");

    /** A loop or a condition that mentions one of these names is part of the search. */
    static final Pattern OF_SEARCH = Pattern.compile(
            "(?i).*(path|camin[hn]?o|chemin|route|solution|visited|result|queue|stack|frontier|fringe|heap|found|solve|bfs|dfs)|open\\w*|p?q|head|front");

    private static final Pattern TAKES_NEXT = Pattern.compile("(?i)\\w*pop\\w*|poll|dequeue|yield");
    private static final Pattern GOAL = Pattern.compile("(?i)goal\\w*|end|target");
    private static final Pattern EQUALS = Pattern.compile("==");
    private static final Pattern SOURCE = Pattern.compile("in");
    private static final Pattern SOURCE_IN_BRACKETS = Pattern.compile("in|of|:");

    static boolean isHeader(List<Phrase> phrases) {
        return phrases.get(0).is(CONTROL) || phrases.get(0).is(FUNCTION);
    }

    int start() {
        return phrases.get(0).start();
    }

    int end() {
        return phrases.get(phrases.size() - 1).end();
    }

    private boolean mentions(Pattern words) {
        return Phrase.mention(phrases, words);
    }

    boolean mentions(String name) {
        return phrases.stream().flatMap(Phrase::all).anyMatch(phrase -> phrase.is(name));
    }

    /** Itself, and every statement under it. */
    Stream<Statement> all() {
        return Stream.concat(Stream.of(this), body.stream().flatMap(Statement::all));
    }

    /** It and its block as {@link Phrase#spelled} gives them, a line for each statement. */
    String spelled() {
        return all().map(each -> Phrase.spelled(each.phrases)).collect(joining("\n"));
    }

    /** Whether its block runs with the program, as if it stood outside any function. */
    boolean isMain() {
        return !body.isEmpty() && mentions(MAIN);
    }

    boolean isControl() {
        return phrases.get(0).is(CONTROL);
    }

    boolean isFunction() {
        return !body.isEmpty()
                && !isControl()
                && !mentions(NO_FUNCTION)
                && phrases.stream().anyMatch(phrase -> phrase.isCall() || phrase.is("=>"));
    }

    /** It is OTHER for a statement that is no function. */
    FunctionRole role() {
        return isFunction() ? FunctionRole.of(functionName()) : FunctionRole.OTHER;
    }

    /** A Prolog fact, such as {@code road(a, b, 3).} */
    boolean isFact() {
        return phrases.size() == 2 && phrases.get(0).isCall() && phrases.get(1).is(".");
    }

    /** It is "f" in {@code def f(x):}, {@code void Maze::f(int x)} and {@code const f = (x) =>}. */
    String functionName() {
        return phrases.stream()
                .filter(phrase -> phrase.isCall() && !phrase.is(FUNCTION))
                .findFirst()
                .orElse(phrases.get(Math.max(0, Phrase.indexOf(phrases, ASSIGNMENT) - 1)))
                .callee();
    }

    List<Phrase> parameters() {
        return phrases.stream()
                .flatMap(Phrase::all)
                .filter(phrase -> phrase.is("("))
                .limit(1)
                .flatMap(brackets -> Phrase.split(brackets.parts(), ",").stream())
                .flatMap(parameter -> Phrase.split(parameter, ":", "=").stream().limit(1))
                .map(declared -> declared.get(declared.size() - 1))
                .filter(name -> !name.is("self"))
                .toList();
    }

    /** Whether it is one call and no more. */
    boolean isCall() {
        return phrases.get(0).isCall() && (phrases.size() == 1 || isFact());
    }

    /** What a condition tests, or what a loop goes through, as "grid" in {@code for row in grid:}. */
    List<Phrase> tested() {
        return header().subList(wordIn() + 1, header().size());
    }

    List<Phrase> loopVariables() {
        return header().stream()
                .limit(Math.max(0, wordIn()))
                .flatMap(Phrase::all)
                .filter(Phrase::isName)
                .toList();
    }

    /** What follows the keyword, without the brackets that C and its kin put round it. */
    private List<Phrase> header() {
        return phrases.size() == 2 && phrases.get(1).is("(")
                ? phrases.get(1).parts()
                : phrases.subList(
                        1, phrases.size() - (phrases.get(phrases.size() - 1).is(":") ? 1 : 0));
    }

    /** -1 unless it is a loop over a collection. */
    private int wordIn() {
        return phrases.get(0).text().startsWith("for")
                ? Phrase.indexOf(header(), phrases.size() == 2 ? SOURCE_IN_BRACKETS : SOURCE)
                : -1;
    }

    /** Whether it has a while loop and takes items out of a collection, as a search does. */
    boolean takesFromFrontier() {
        return all().anyMatch(loop -> loop.phrases.get(0).is("while"))
                && all().anyMatch(each -> each.mentions(TAKES_NEXT));
    }

    /** Whether the block is the program's own work: it is named so, or calls itself, takes from a frontier or tests for the goal. */
    boolean searches() {
        if (isControl()) {
            return Phrase.mention(tested(), OF_SEARCH) || (phrases.get(0).is("while") && takesFromFrontier());
        }
        Pattern itself = Pattern.compile(Pattern.quote(functionName()) + "|yield");
        return role() != FunctionRole.OTHER
                || all().skip(1)
                        .anyMatch(each -> each.mentions(itself) || (each.mentions(GOAL) && each.mentions(EQUALS)));
    }
}
