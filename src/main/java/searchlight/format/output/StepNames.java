package searchlight.format.output;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import searchlight.model.answer.WrittenAnswer;
import searchlight.model.grid.Direction;
import searchlight.model.grid.OnGrid;
import searchlight.model.option.InputException;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;
import searchlight.model.output.Routes;
import searchlight.model.problem.Places;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.sensorless.MoveList;

/** Reads a list of a puzzle's states or of its moves, with nothing else in it. */
final class StepNames {
    private static final Pattern TOKEN = Pattern.compile("[(\\[][^()\\[\\]]*,[^()\\[\\]\\p{L}]*[)\\]]|[\\p{L}\\d]+");
    private static final Pattern END_OF_TOKEN = Pattern.compile("[)\\]}]|[\\p{L}\\d](?![\\p{L}\\d])");
    private static final Pattern FILLER =
            Pattern.compile("(?i)\\b(?:move|go|then|and|Directions?\\.|Actions?\\.)(?!\\p{Ll})");
    private static final List<String> COMPASS = List.of("north", "west", "south", "east");
    private static final int LONGEST_NAME = 80;

    private final Puzzle puzzle;
    private final int coordinates;
    private final Pattern rowOfNumbers;
    private final Map<String, Optional<List<String>>> known = new HashMap<>();

    StepNames(Puzzle puzzle) {
        this.puzzle = puzzle;
        Places places = puzzle.places();
        coordinates = places.mostStarts() == 1 ? places.coordinates(0).length : 0;
        rowOfNumbers = Pattern.compile("\\d([, \\t]++)-?\\d++(?:\\1-?\\d++){" + Math.max(1, coordinates - 1) + "}");
    }

    /** @throws InputException if the text is no list of states */
    List<String> states(String text) {
        if (coordinates > 0 && rowOfNumbers.matcher(text).find()) {
            throw new InputException("A position has " + coordinates + " numbers, and here are more in a row.");
        }
        return WrittenAnswer.names(text, this::state);
    }

    /** A position that is off the map, or inside the cube, is a wrong answer and can be read all the same. */
    private String state(String text) {
        return coordinates > 0 && text.chars().noneMatch(Character::isLetter)
                ? Routes.position(
                        Numbers.tuple(text, coordinates, puzzle.places().placeName(0)))
                : puzzle.parseState(text);
    }

    Optional<List<String>> statesIfAny(String text) {
        return requireNonNull(known.computeIfAbsent(text, unread -> attempt(() -> states(unread))));
    }

    /** The state with which the text begins, whatever follows it. */
    Optional<String> firstState(String text) {
        return END_OF_TOKEN
                .matcher(text.substring(0, Math.min(text.length(), LONGEST_NAME)))
                .results()
                .flatMap(end -> attempt(() -> state(text.substring(0, end.end()).replaceAll("['\"]", ""))).stream())
                .findFirst();
    }

    /** The moves as the words that a problem has for them, where the puzzle's moves are directions. */
    Optional<List<String>> moves(String text) {
        if (!(puzzle instanceof OnGrid) && !puzzle.hasLetterMoves()) {
            return Optional.empty();
        }
        String words = withoutCompass(FILLER.matcher(text).replaceAll(" ").toLowerCase(Locale.ROOT));
        Optional<List<Direction>> moves = puzzle.hasLetterMoves() ? Optional.empty() : withDiagonals(words);
        return moves.or(() -> attempt(() -> MoveList.parse(words).moves()))
                .map(list -> list.stream().map(Direction::word).toList());
    }

    private static String withoutCompass(String text) {
        // Initials count only where every letter is one, since "news" and "sew" are also words.
        boolean initials = text.matches("[nsew\\P{L}]*");
        String changed = text;
        for (int index = 0; index < COMPASS.size(); index++) {
            Direction move = Direction.STRAIGHT.get(index);
            changed = initials
                    ? changed.replace(
                            COMPASS.get(index).substring(0, 1), move.letters().toLowerCase(Locale.ROOT))
                    : changed.replace(COMPASS.get(index), move.word());
        }
        return changed;
    }

    /** With eight moves, "ul" is one move, so each must stand apart. */
    private static Optional<List<Direction>> withDiagonals(String text) {
        List<Optional<Direction>> moves = Stream.of(
                        text.replaceAll("[↖↙↘↗]", " $0 ").split("->|[\\s,;.'\"()\\[\\]]+"))
                .filter(word -> !word.isEmpty())
                .map(word -> Direction.ALL.stream()
                        .filter(move -> word.equalsIgnoreCase(move.letters())
                                || word.equals(String.valueOf(move.arrow()))
                                || word.replaceAll("[-_]", "")
                                        .equals(move.word().replace("-", "")))
                        .findFirst())
                .toList();
        return moves.isEmpty() || moves.contains(Optional.<Direction>empty())
                ? Optional.empty()
                : Optional.of(moves.stream().flatMap(Optional::stream).toList());
    }

    /** Why a text that is mostly states or moves cannot be read; nothing, for a text that is just words. */
    Optional<String> flaw(String text) {
        List<String> tokens =
                TOKEN.matcher(text).results().map(MatchResult::group).toList();
        long states = tokens.stream()
                .filter(token -> attempt(() -> state(token)).isPresent())
                .count();
        List<String> notMoves =
                tokens.stream().filter(token -> moves(token).isEmpty()).toList();
        if (2 * notMoves.size() < tokens.size() && !notMoves.isEmpty()) {
            return Optional.of(Words.quote(notMoves.get(0)) + " is not a move.");
        }
        if (moves("U").isPresent() && text.strip().matches("[UDLR]{2,}+\\p{L}+")) {
            return Optional.of(Words.quote(text.strip().replaceFirst("[UDLR]+(.).*", "$1")) + " is not a move.");
        }
        try {
            if (states > 0 && 2 * states > tokens.size()) {
                states(text);
            }
            return Optional.empty();
        } catch (InputException flaw) {
            return Optional.of(flaw.getMessage());
        }
    }

    private static <T> Optional<T> attempt(Supplier<T> reading) {
        try {
            return Optional.of(reading.get());
        } catch (InputException somethingElse) {
            return Optional.empty();
        }
    }
}
