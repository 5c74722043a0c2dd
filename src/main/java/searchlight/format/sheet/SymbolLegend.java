package searchlight.format.sheet;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.stream.Stream;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.Ledger;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** What each symbol of a sheet means: first what the user said, then what a reader makes of the rest. */
public final class SymbolLegend {
    private static final Set<String> USUAL_ENDS = Set.of("S", "G", "START", "GOAL");

    private final SymbolSheet sheet;
    private final Map<String, SymbolMeaning> chosen = new HashMap<>();
    private final boolean hasChosenWalls;

    private final Map<String, SymbolMeaning> guessed = new HashMap<>();
    private final Map<String, Set<SymbolMeaning>> stated = new HashMap<>();
    /** Why each symbol that awaits the user's word is in doubt. */
    private final Map<String, String> doubtful = new LinkedHashMap<>();

    /** Guesses that pass in a map with no other doubt. */
    private final Set<String> weak = new LinkedHashSet<>();

    private final Ledger ledger;
    private final List<String> doubts = new ArrayList<>();

    SymbolLegend(SymbolSheet sheet, ReadOptions options, Ledger ledger) {
        this.ledger = ledger;
        this.sheet = sheet;
        hasChosenWalls = !options.walls().isEmpty();
        options.walls().stream()
                .sorted()
                .filter(wall -> !sheet.has(sheet.symbolFor(wall)))
                .forEach(wall -> doubts.add("The map has no " + Words.quote(wall) + " to read as a wall."));
        Map<String, SymbolMeaning> typed = new HashMap<>(options.meanings());
        options.walls().forEach(wall -> typed.putIfAbsent(wall, SymbolMeaning.WALL));
        typed.forEach((written, meaning) -> chosen.merge(
                sheet.symbolFor(written), meaning, (other, own) -> sheet.hasExactly(written) ? own : other));
        // An end that the user has named is not looked for again.
        chosen.forEach((symbol, meaning) -> {
            if (meaning.isMarker()) {
                guess(meaning, symbol);
            }
        });
    }

    /** The first guess for a symbol stands. Symbols that the sheet lacks are passed over. */
    public void guess(SymbolMeaning meaning, String... symbols) {
        for (String symbol : symbols) {
            if (sheet.has(symbol)) {
                guessed.putIfAbsent(symbol, meaning);
            }
        }
    }

    public void guessUnlessStated(SymbolMeaning meaning, String symbol) {
        guess(stated(symbol).orElse(meaning), symbol);
    }

    /** A guess that is worth telling the user of, unless they have settled the matter. */
    public void guessInDoubt(SymbolMeaning meaning, String symbol, String why) {
        if (sheet.has(symbol) && !guessed.containsKey(symbol)) {
            guess(meaning, symbol);
            if (!isSettled(symbol) && (meaning.isMarker() || !hasChosenWalls)) {
                doubts.add(why);
                if (meaning.isMarker()) {
                    askAlong(symbol);
                }
            }
        }
    }

    /** Has the symbol asked about only if another is. */
    void askAlong(String symbol) {
        if (isOpenToDoubt(symbol)) {
            weak.add(symbol);
        }
    }

    private boolean isOpenToDoubt(String symbol) {
        return !isSettled(symbol) && stated(symbol).isEmpty();
    }

    /**
     * A guess that is too weak to answer on, so the user is asked, unless they or the file's legend have settled it.
     *
     * @param why follows the symbol in a sentence
     */
    void ask(SymbolMeaning likeliest, String symbol, String why) {
        if (!sheet.has(symbol) || guessed.containsKey(symbol)) {
            return;
        }
        guessUnlessStated(likeliest, symbol);
        if (!isOpenToDoubt(symbol)
                || (symbol.equals("0") && statedWallDigit().isPresent())
                || (hasChosenWalls && !likeliest.isMarker())) {
            return;
        }
        doubtful.put(symbol, why);
    }

    /** A map's two cases of one letter may differ, as "g" for grass and "G" for the goal do. Only x and o are typed either way. */
    void guessSmallLetters() {
        for (String small : unguessed().stream().filter(Symbol::isSmallLetter).toList()) {
            String capital = Symbol.normalised(small);
            SymbolMeaning alike = guessed.getOrDefault(capital, SymbolMeaning.OPEN);
            if (small.matches("[xo]")
                    && !alike.isMarker()
                    && !doubtful.containsKey(capital)
                    && guessed.containsKey(capital)) {
                guessUnlessStated(meaning(capital), small);
            }
            ask(
                    alike.isMarker() ? SymbolMeaning.OPEN : alike,
                    small,
                    "stands beside " + Words.quote(capital) + ", and may mean something else.");
        }
    }

    /** The question takes in the weak guesses too. Where one end is in doubt, so is another that has an unusual symbol. */
    void askAboutDoubtful() {
        if (doubtful.isEmpty()) {
            return;
        }
        Set<String> asked = new LinkedHashSet<>(doubtful.keySet());
        asked.addAll(weak);
        if (asked.stream().anyMatch(symbol -> sheet.count(symbol) == 1)) {
            sheet.symbols().stream()
                    .filter(symbol -> sheet.count(symbol) == 1 && !USUAL_ENDS.contains(symbol) && isOpenToDoubt(symbol))
                    .filter(symbol -> hasMeaning(symbol) && meaning(symbol).isMarker())
                    .forEach(asked::add);
        }
        FileQuestion question = new SymbolQuestion(this, List.copyOf(asked))
                .with(doubtful.values().iterator().next());
        ledger.ask(question.text(), question.choices());
        // Until it is answered, the picture shows the first answer.
        guessed.putAll(
                question.choices().get(0).change().apply(ReadOptions.DEFAULT).meanings());
    }

    /** What the file's own words say of a symbol.  */
    public void state(String symbol, SymbolMeaning meaning) {
        stated.computeIfAbsent(symbol, unused -> new HashSet<>()).add(meaning);
    }

    /** Whether 0 or 1 is the wall is left to {@link #statedWallDigit}, which settles them together. */
    void takeStated(BiPredicate<String, SymbolMeaning> wanted) {
        for (String symbol : stated.keySet()) {
            stated(symbol)
                    .filter(meaning -> wanted.test(symbol, meaning))
                    .filter(meaning -> !(symbol.matches("[01]") && meaning.equals(SymbolMeaning.WALL)))
                    .ifPresent(meaning -> guess(meaning, symbol));
        }
    }

    /** Empty if the file says nothing of the symbol, or contradicts itself. */
    private Optional<SymbolMeaning> stated(String symbol) {
        Set<SymbolMeaning> meanings = stated.getOrDefault(symbol, Set.of());
        return meanings.size() == 1 ? meanings.stream().findFirst() : Optional.empty();
    }

    /** Which of 0 and 1 is the wall, by the file's own words about either. */
    Optional<String> statedWallDigit() {
        List<String> walls = Stream.of("0", "1")
                .flatMap(digit -> stated(digit).stream()
                        .filter(meaning -> meaning.equals(SymbolMeaning.WALL) || meaning.equals(SymbolMeaning.OPEN))
                        .map(meaning -> meaning.equals(SymbolMeaning.WALL) ? digit : NumberGuess.other(digit)))
                .distinct()
                .toList();
        return walls.size() == 1 ? Optional.of(walls.get(0)) : Optional.empty();
    }

    SymbolSheet sheet() {
        return sheet;
    }

    public boolean isSettled(String symbol) {
        return chosen.containsKey(symbol);
    }

    boolean hasMeaning(String symbol) {
        return guessed.containsKey(symbol) || isSettled(symbol);
    }

    boolean hasGuessed(SymbolMeaning meaning) {
        return guessed.containsValue(meaning);
    }

    boolean hasStart() {
        return hasGuessed(SymbolMeaning.START) || hasGuessed(SymbolMeaning.TOKEN);
    }

    /** A cell or two of each marker. */
    Stream<Integer> markedCells() {
        return Stream.of(SymbolMeaning.START, SymbolMeaning.TOKEN, SymbolMeaning.GOAL)
                .flatMap(meaning -> symbolsThatAre(meaning).stream())
                .flatMap(symbol -> sheet.cellsOf(symbol).limit(2).boxed());
    }

    List<String> unguessed() {
        return sheet.symbols().stream()
                .filter(symbol -> !guessed.containsKey(symbol))
                .toList();
    }

    public List<String> symbolsThatAre(SymbolMeaning meaning) {
        return sheet.symbols().stream()
                .filter(symbol -> hasMeaning(symbol) && meaning(symbol).equals(meaning))
                .sorted()
                .toList();
    }

    SymbolMeaning meaning(String symbol) {
        SymbolMeaning own = chosen.get(symbol);
        if (own != null) {
            return own;
        }
        SymbolMeaning guess = guessed.getOrDefault(symbol, guessed.get(Symbol.normalised(symbol)));
        if (guess == null) {
            throw new InputException(sheet.cited(symbol) + " is not a cell that a map can hold."
                    + " Use # for a wall, . for open ground, S and G for the ends, or a whole cost from 1 to 99."
                    + " To keep it, say what it means, as in "
                    + ReadOptions.DEFAULT
                            .withMeaning(symbol, SymbolMeaning.WALL)
                            .arguments() + ".");
        }
        if (guess.equals(SymbolMeaning.WALL) && hasChosenWalls) {
            return symbol.matches("[1-9]\\d?") ? SymbolMeaning.ofCost(Integer.parseInt(symbol)) : SymbolMeaning.OPEN;
        }
        return guess;
    }

    List<Symbol> symbols() {
        return sheet.symbols().stream()
                .map(symbol -> new Symbol(symbol, sheet.count(symbol), meaning(symbol)))
                .toList();
    }

    List<String> doubts() {
        return doubts;
    }
}
