package searchlight.format.code;

import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import searchlight.format.code.ProgramData.Named;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.reader.Use;
import searchlight.format.sheet.MapDraft;
import searchlight.format.sheet.StatedMeanings;
import searchlight.format.sheet.SymbolLegend;

/** What a program says of the symbols in its grid. */
record GridSymbols(Surroundings around, CodeGrid grid, MapDraft draft) {
    private static final String END = "(?i)[SGE]";

    /** Takes the costs from one of these tables, if it has a cost for each symbol. */
    void takeCosts(Predicate<Named> isCost) {
        around.take(isCost.and(this::pricesSymbols)).ifPresent(table -> {
            Map<String, Value> costs = table.value().keyed();
            costs.keySet().removeIf(symbol -> symbol.matches(END));
            costs.forEach((symbol, cost) ->
                    draft.legend().guess(meaningOfCost(cost).orElseThrow(), Symbol.normalised(symbol)));
            around.mark(table, Use.SETTING);
        });
    }

    /** As <code>{'.': 1, '~': 5}</code> does. The ends stand on plain ground, so they can have no other cost. */
    private boolean pricesSymbols(Named table) {
        Map<String, Value> costs = table.value().keyed();
        return table.value().isDictionary()
                && !table.name().matches("(?i)(move|step).*")
                && costs.keySet().stream().anyMatch(symbol -> draft.sheet().has(Symbol.normalised(symbol)))
                && costs.values().stream().allMatch(cost -> meaningOfCost(cost).isPresent())
                && costs.entrySet().stream()
                        .noneMatch(each -> each.getKey().matches(END)
                                && !each.getValue().text.equals("1"));
    }

    private static Optional<SymbolMeaning> meaningOfCost(Value cost) {
        if (cost.text.matches("[1-9]\\d?")) {
            return Optional.of(SymbolMeaning.ofCost(Integer.parseInt(cost.text)));
        }
        return cost.text.matches("(?i)inf(inity)?|none|null") ? Optional.of(SymbolMeaning.WALL) : Optional.empty();
    }

    /** Learns what the symbols mean from comments, constants such as {@code WALL = 0}, the grid's name and the search's own test. */
    void state() {
        SymbolLegend legend = draft.legend();
        StatedMeanings.addTo(legend, around.source);
        new CellTests(grid.name(), legend).read(around.program.statements, "");
        for (Named constant : around.program.named) {
            if (constant.value().isNumber() && constant.name().matches("[A-Z]+")) {
                StatedMeanings.ofWord(constant.name())
                        .filter(meaning -> !meaning.isMarker())
                        .ifPresent(meaning -> legend.state(constant.value().text, meaning));
            }
        }
        if (grid.name().matches("(?i)(is_?)?(open|free|passable|walkable)(_?(cells|grid|map))?")) {
            legend.state("1", SymbolMeaning.OPEN);
        }
    }
}
