package searchlight.model.grid;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import searchlight.model.option.InputException;
import searchlight.model.option.Option;
import searchlight.model.option.Words;
import searchlight.model.puzzle.SuccessorOrder;

/** The order in which all eight moves are tried. With diagonals off, the straight ones keep their order. */
public record MoveOrder(List<Direction> all) {
    public static final String KEY = SuccessorOrder.KEY;
    public static final MoveOrder DEFAULT = new MoveOrder(Direction.ALL);

    /** Four letters such as "UDRL", or all eight moves with commas, such as "U,UR,R,DR,D,DL,L,UL". */
    public static MoveOrder parse(String text) {
        String upper = text.strip().toUpperCase(Locale.ROOT);
        List<String> names = List.of(upper.split(upper.length() <= 4 ? "(?<=.)(?=.)" : "[\\s,]+", -1));
        List<Direction> named = names.stream()
                .flatMap(name ->
                        Direction.ALL.stream().filter(move -> move.letters().equals(name)))
                .distinct()
                .toList();
        boolean complete = named.size() == 8 || (named.size() == 4 && named.containsAll(Direction.STRAIGHT));
        if (!complete || named.size() != names.size()) {
            throw new InputException("The move order " + Words.quote(text) + " must name each move once: four letters"
                    + " such as ULDR, or all eight such as U,UR,R,DR,D,DL,L,UL.");
        }
        return new MoveOrder(Stream.concat(named.stream(), Direction.DIAGONAL.stream())
                .distinct()
                .toList());
    }

    /** The 24 orders of the four straight moves, as text. */
    public static Stream<String> straightOrders() {
        return orders(DEFAULT.text());
    }

    private static Stream<String> orders(String letters) {
        return letters.length() == 1
                ? Stream.of(letters)
                : letters.chars()
                        .mapToObj(Character::toString)
                        .flatMap(first -> orders(letters.replace(first, "")).map(rest -> first + rest));
    }

    public List<Direction> straight() {
        return all.stream().filter(move -> !move.isDiagonal()).toList();
    }

    public String text() {
        boolean usualDiagonals = all.subList(4, 8).equals(Direction.DIAGONAL);
        return (usualDiagonals ? straight() : all)
                .stream().map(Direction::letters).collect(joining(usualDiagonals ? "" : ","));
    }

    public Option option() {
        return Option.typed(KEY, "Move order", text(), Option.Prominence.RARE);
    }
}
