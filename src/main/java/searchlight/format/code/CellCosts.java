package searchlight.format.code;

import static java.util.Objects.requireNonNullElse;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.format.code.ProgramData.Named;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.reader.Use;
import searchlight.format.sheet.MapDraft;
import searchlight.format.text.Field;

/** Reads the costs that a program gives to its grid's symbols, in a table or case by case. In these patterns an @ is a cell. */
record CellCosts(Surroundings around, GridCells cells, MapDraft draft) {
    static final String NAME = "(?is).*(cost|custo|weight|penalty|price).*";

    private static final Pattern TEST = Pattern.compile("@==(?:'(.)'|(-?\\d+))");
    private static final String TESTS = "\\(?(?<tests>%1$s(?: ?or%1$s)*)\\)?".formatted(TEST);
    private static final String GIVES = "(?:return |[\\w ]+\\+?=)(?<cost>[\\w.]+|float\\(''\\))";

    /** As in {@code if @ == '~': return 5}, {@code 5 if @ == '~' else 1} and {@code @ == '~' ? 5 : 1}. */
    private static final List<Pattern> CASES = Stream.of(
                    "(?:elif|(?:else )?if)" + TESTS + ":?\\n" + GIVES,
                    ".*[ =(](?<cost>\\d+) if" + TESTS + " ?else 1\\)?",
                    ".*[ =(]" + TESTS + "\\?(?<cost>\\d+):1\\)?")
            .map(Pattern::compile)
            .toList();

    /** A test of a cell that picks a number, however it is written. */
    private static final Pattern PICKS_NUMBER = Pattern.compile(
            "\\d if\\(?@|@[=!<>][^?\\n]*\\?\\d|(@([=!<>]|in\\b).*|switch\\(@\\))\\n(case.*|(return |[\\w ]+\\+?=(\\w+\\+)?)[\\d.]+)$");

    private static final Pattern OTHERWISE = Pattern.compile("(?:else:?\\n|(?=return ))" + GIVES);

    /** Takes the costs from one of these tables, if it has a cost for each symbol. */
    void readTable(Predicate<Named> isCost) {
        around.take(isCost.and(this::pricesSymbols)).ifPresent(table -> {
            // The first price stands, so a map with only "F" takes that one's before that of "f".
            table.value().keyed().entrySet().stream()
                    .sorted(Comparator.comparing(cost -> !draft.sheet().hasExactly(cost.getKey())))
                    .forEach(cost -> price(cost.getKey(), cost.getValue().text));
            around.mark(table, Use.SETTING);
        });
    }

    /** As <code>{'.': 1, '~': 5}</code> does. */
    private boolean pricesSymbols(Named table) {
        Map<String, Value> costs = table.value().keyed();
        return table.value().isDictionary()
                && !table.name().matches("(?i)(move|step).*")
                && costs.keySet().stream().anyMatch(symbol -> draft.sheet().has(Symbol.normalised(symbol)))
                && costs.entrySet().stream()
                        .allMatch(each ->
                                meaning(each.getKey(), each.getValue().text).isPresent());
    }

    /** Each statement that prices a cell is read, or stops the answer. */
    void readCases() {
        List<Statement> unread = new ArrayList<>();
        int endOfCase = Integer.MAX_VALUE;
        for (WorkingCode.Part part : around.program.code.parts) {
            Statement statement = part.statement();
            String head = cells.spelled(statement);
            String lines = statement.body().isEmpty()
                    ? head
                    : head + "\n" + cells.spelled(statement.body().get(0));
            Matcher otherwise = OTHERWISE.matcher(lines);
            if (statement.start() > endOfCase) {
                endOfCase = Integer.MAX_VALUE;
                if (otherwise.matches() && !readOtherwise(otherwise.group("cost"))) {
                    unread.add(statement);
                }
            }
            if (head.contains("@") && (part.function() + " " + lines).matches(NAME + "|.*\\b(step|w)=.*")) {
                if (readCase(lines)) {
                    around.ledger.mark(statement.start(), statement.end(), Use.SETTING);
                    endOfCase = statement.all().mapToInt(Statement::end).max().orElseThrow();
                } else if (PICKS_NUMBER.matcher(lines).find()) {
                    unread.add(statement);
                }
            }
        }
        around.leaveUnused(
                unread,
                "This gives a cost that is not read. Write each as in costs = {'~': 5}, from 1 to 99, and 1 for an end.");
    }

    private boolean readCase(String lines) {
        Matcher match = CASES.stream()
                .map(form -> form.matcher(lines))
                .filter(Matcher::matches)
                .findFirst()
                .orElse(null);
        if (match == null) {
            return false;
        }
        List<String> symbols = TEST.matcher(match.group("tests"))
                .results()
                .map(test -> requireNonNullElse(test.group(1), test.group(2)))
                .toList();
        if (symbols.stream()
                .anyMatch(symbol -> meaning(symbol, match.group("cost")).isEmpty())) {
            return false;
        }
        symbols.stream().filter(draft.sheet()::hasExactly).forEach(symbol -> price(symbol, match.group("cost")));
        return lines.contains("\n") || readOtherwise("1");
    }

    /** What the cells cost that no case names. At 1, a number in the grid is no longer its own cost. */
    private boolean readOtherwise(String cost) {
        if (cost.equals("1") && !draft.sheet().has("0")) {
            draft.sheet().symbols().stream()
                    .filter(symbol -> symbol.matches("\\d+"))
                    .forEach(symbol -> draft.legend().guessUnlessStated(SymbolMeaning.OPEN, symbol));
        }
        return cost.equals("1") || !Field.isNumber(cost);
    }

    private void price(String symbol, String cost) {
        if (!isEnd(symbol)) {
            draft.legend()
                    .guess(meaning(symbol, cost).orElseThrow(), draft.sheet().symbolFor(symbol));
        }
    }

    /** Empty for a cost that no cell can have. The ends stand on plain ground, so they can have no other cost. */
    private Optional<SymbolMeaning> meaning(String symbol, String cost) {
        if (cost.matches(isEnd(symbol) ? "1" : "[1-9]\\d?")) {
            return Optional.of(SymbolMeaning.ofCost(Integer.parseInt(cost)));
        }
        return cost.matches("(?i)(\\w+\\.)?inf(inity)?|none|null|float.*") && !isEnd(symbol)
                ? Optional.of(SymbolMeaning.WALL)
                : Optional.empty();
    }

    private boolean isEnd(String written) {
        return draft.sheet().symbolFor(written).matches("[SGE]");
    }
}
