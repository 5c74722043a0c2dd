package searchlight.format.code;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.format.code.ProgramData.Named;
import searchlight.format.reader.Use;

/** Finds the steps that a program takes on its grid. The patterns match code as {@link Phrase#spelled} gives it. */
record WrittenSteps(Surroundings around) {
    private static final String LIST_NAME = "(delta|dir|direction|move|motion|action|neighbou?r|offset|step)s?";

    /** A run through -1, 0 and 1. */
    private static final String OFFSETS =
            "(?:[(\\[{]\\w*-1,\\w+,(?:\\w+\\+)?1[)\\]}]|range\\(\\w*-1,(?:\\w+\\+)?2\\)|=\\w*-1;\\w+(?:<=(?:\\w+\\+)?1|<(?:\\w+\\+)?2);)";

    /** Two such loops, one inside the other, and the lines after them. */
    private static final Pattern ALL_AROUND = Pattern.compile(
            "(?:for.{1,40}%1$s.{0,20}\\n?for.{1,40}%1$s|product\\(%1$s,repeat=2)(?<body>(?:.*+\\n?){1,4})"
                    .formatted(OFFSETS));

    /** A test that leaves the diagonals out again, such as {@code abs(dx) == abs(dy)} or {@code dx * dy != 0}. */
    private static final Pattern SKIPS_DIAGONALS =
            Pattern.compile("abs\\(\\w+\\)|d\\w\\*d\\w|!=0 and|==0 or|\\bif d\\w and d\\w");

    /** Two variables side by side, each perhaps with a number added, as in {@code go(r + 1, c)} and {@code grid[r][c - 1]}. */
    private static final Pattern PAIR = Pattern.compile(
            "(?<=[(\\[{,])%1$s(?=(?:,|]\\[)%1$s[)\\]},])".formatted("([a-zA-Z][\\w.]*+(?:\\[\\w])?)([-+]\\d)?"));

    private static final Pattern SHORT_PAIR = Pattern.compile("[({](-?[012]),(-?[012])[)}]");

    /** By the statement that holds them. A program that lists its steps is taken at its word. */
    Map<Statement, List<Step>> find() {
        Map<Statement, List<Step>> found = new LinkedHashMap<>();
        Predicate<Named> isNamed = around.called(LIST_NAME).or(WrittenSteps::loopsOverSteps);
        for (Named list : around.candidates(
                each -> listsSteps(each, isNamed), List.of(each -> !around.program.isUnused(each.name())))) {
            found.merge(list.definition().statement, stepsIn(list, isNamed), WrittenSteps::joined);
            around.mark(list, Use.SETTING);
            if (pricesStraightSteps(list.value())) {
                around.askAbout(list, "It gives steps costs of their own. Here each costs what its cell does.");
            }
        }
        if (found.isEmpty()) {
            addTwoLists(found);
        }
        if (found.isEmpty()) {
            around.program.code.parts.stream()
                    .filter(WrittenSteps::loopsAllAround)
                    .forEach(loop -> found.put(loop.statement(), joined(Step.STRAIGHT, Step.DIAGONAL)));
        }
        if (found.isEmpty()) {
            addOneByOne(found);
        }
        if (found.isEmpty()) {
            addScattered(found);
        }
        return found;
    }

    private static List<Step> joined(List<Step> some, List<Step> more) {
        return Stream.concat(some.stream(), more.stream()).toList();
    }

    private boolean listsSteps(Named list, Predicate<Named> isNamed) {
        return !(list.value().isCall() && list.name().isEmpty())
                && list.start() >= list.definition().statement.start()
                && around.program.code.holds(list.definition().statement)
                && !stepsIn(list, isNamed).isEmpty();
    }

    /** A list that goes both ways may be wrapped in anything. Any other must be named as steps, or looped over as such. */
    private static List<Step> stepsIn(Named list, Predicate<Named> isNamed) {
        return list.value()
                .all()
                .map(Step::listedIn)
                .filter(Step::goBothWays)
                .findFirst()
                .orElseGet(() -> isNamed.test(list) ? Step.listedIn(list.value()) : List.of());
    }

    /** As {@code for dr, dc in [...]} does. */
    private static boolean loopsOverSteps(Named list) {
        List<Phrase> variables = list.definition().statement.loopVariables();
        return variables.size() == 2
                && variables.stream().allMatch(name -> name.text().matches("d_?[a-z]|d_?(row|col)"));
    }

    /** As {@code [(0, 1, 1), (1, 0, 3)]} does. */
    private static boolean pricesStraightSteps(Value list) {
        return list.unwrapped().items.stream()
                .map(item -> item.value().figures())
                .anyMatch(row ->
                        row.size() == 3 && Step.STRAIGHT.contains(new Step(row.get(0), row.get(1))) && row.get(2) != 1);
    }

    /** One list after another, such as {@code dx} and {@code dy}, that are named as steps or go both ways. */
    private void addTwoLists(Map<Statement, List<Step>> found) {
        List<Named> lists = around.program.named.stream()
                .filter(each -> each.value().isList()
                        && each.value().items.size() > 1
                        && each.value().items.stream()
                                .allMatch(item -> item.value().isNumber()))
                .toList();
        Predicate<Named> isNamed = around.called("d[xyrcij]|d(row|col)");
        for (int at = 1; at < lists.size() && found.isEmpty(); at++) {
            Named first = lists.get(at - 1);
            List<Step> steps = Step.zipped(first.value(), lists.get(at).value());
            if (isNamed.test(first) || Step.goBothWays(steps)) {
                found.put(first.definition().statement, steps);
            }
        }
    }

    /** Pairs such as (0, -1), wherever they stand, as in an enum or a dictionary's keys. Each stands for its opposite too, which could be any position. */
    private void addScattered(Map<Statement, List<Step>> found) {
        Map<Step, Statement> steps = new LinkedHashMap<>();
        for (WorkingCode.Part part : around.program.code.parts) {
            SHORT_PAIR
                    .matcher(part.text())
                    .results()
                    .filter(pair -> pair.group().contains("-"))
                    .forEach(pair -> IntStream.of(1, -1)
                            .forEach(way -> steps.putIfAbsent(
                                    new Step(
                                            way * Integer.parseInt(pair.group(1)),
                                            way * Integer.parseInt(pair.group(2))),
                                    part.statement())));
        }
        if (steps.size() >= Step.STRAIGHT.size()) {
            found.put(steps.values().iterator().next(), List.copyOf(steps.keySet()));
        }
    }

    private static boolean loopsAllAround(WorkingCode.Part part) {
        Matcher loops =
                ALL_AROUND.matcher(part.text().contains("-1") ? part.statement().spelled() : "");
        return loops.find() && !SKIPS_DIAGONALS.matcher(loops.group("body")).find();
    }

    /** Two variables are a row and a column if each of them moves while the other may stay, as in (r + 1, c) and (r, c + 1). */
    private void addOneByOne(Map<Statement, List<Step>> found) {
        Map<List<String>, Map<Step, Statement>> byVariables = new LinkedHashMap<>();
        for (WorkingCode.Part part : around.program.code.parts) {
            PAIR.matcher(part.text())
                    .results()
                    .filter(pair -> pair.group(2) != null || pair.group(4) != null)
                    .forEach(pair -> byVariables
                            .computeIfAbsent(List.of(pair.group(1), pair.group(3)), names -> new LinkedHashMap<>())
                            .putIfAbsent(new Step(offset(pair.group(2)), offset(pair.group(4))), part.statement()));
        }
        byVariables.forEach((names, steps) -> {
            // A lone (x + 1, y + 1) is a corner of a box, or a place in a padded table.
            if (steps.keySet().stream().filter(Step.DIAGONAL::contains).count() == 1
                    && steps.keySet().containsAll(Step.STRAIGHT)) {
                steps.keySet().removeAll(Step.DIAGONAL);
            }
            if (steps.keySet().stream().map(Step::down).distinct().count() > 1
                    && steps.keySet().stream().map(Step::right).distinct().count() > 1) {
                List<Step> elsewhere = Step.STRAIGHT.stream()
                        .filter(step -> isTakenByAssigning(step, names))
                        .toList();
                found.put(steps.values().iterator().next(), joined(List.copyOf(steps.keySet()), elsewhere));
            }
        });
    }

    private static int offset(@Nullable String added) {
        return added == null ? 0 : Integer.parseInt(added);
    }

    /** As the step up is by {@code r--} or {@code next = r - 1}. */
    private boolean isTakenByAssigning(Step step, List<String> names) {
        String sign = step.down() + step.right() > 0 ? "\\+" : "-";
        return around.program.code.has(Pattern.compile(
                "\\b" + Pattern.quote(names.get(step.down() == 0 ? 1 : 0)) + sign + "(" + sign + "|=?1\\b)"));
    }
}
