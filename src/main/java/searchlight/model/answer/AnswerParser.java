package searchlight.model.answer;

import static java.util.Objects.requireNonNull;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/**
 * Divides text into the names of states. A name may itself hold blanks, commas or brackets, so no separator can be
 * trusted: at each point the longest stretch that the puzzle accepts is taken.
 */
final class AnswerParser {
    private static final int MOST_CHARACTERS = 200_000;
    private static final int MOST_PIECES_IN_A_NAME = 64;
    private static final int MOST_RUN_TOGETHER = 400;
    private static final int LONGEST_RUN_TOGETHER_NAME = 40;

    private static final String OPENERS = "([{";
    private static final String CLOSERS = ")]}";
    private static final String MARKS = "\\s\\p{Z}\\p{Cf}\\p{Pd},;:.|/<>=←-⇿➔-➾⟰-⟿⬀-⬑⮕*•、，\"'`‘’“”()\\[\\]{}";
    private static final Pattern MARK = Pattern.compile("[" + MARKS + "]");

    /** A word, or one mark. The sign in "(-1,0)" belongs to its number. */
    private static final Pattern PIECE =
            Pattern.compile("(?:(?<=[(\\[,] ?|^)-(?=\\d))?[^" + MARKS + "]+|[" + MARKS + "]");

    private static final Pattern LIST_NUMBER =
            Pattern.compile("(?<![^\\s,;])(\\d{1,4})(?:[.:](?=\\D)|(?<!\\d,? ?\\d)\\))");
    /** A name with its priority, as in "A(5)" or "A(f=5)". */
    private static final Pattern ANNOTATED = Pattern.compile("\\b(\\p{L}[\\p{L}\\d]*+)\\((?:[fgh] ?= ?)?[\\d.]+\\)");

    private static final List<String> LINKING_WORDS = List.of("and", "then");

    private final UnaryOperator<String> parseState;
    private final Map<String, Optional<String>> tried = new HashMap<>();

    /** {@code parseState} gives a state's usual spelling, or throws an {@link InputException}. */
    AnswerParser(UnaryOperator<String> parseState) {
        this.parseState = parseState;
    }

    List<String> names(String written) {
        if (written.length() > MOST_CHARACTERS) {
            throw new InputException("An answer has at most " + Words.count(MOST_CHARACTERS, "character") + ".");
        }
        String text = withoutListNumbers(withoutPriorities(
                Normalizer.normalize(written, Normalizer.Form.NFC).strip()));
        List<String> pieces =
                PIECE.matcher(text).results().map(MatchResult::group).toList();
        List<String> words = pieces.stream().filter(piece -> !isMark(piece)).toList();
        List<String> names = new ArrayList<>();
        int at = 0;
        while (at < pieces.size()) {
            int end = endOfName(pieces, at);
            String piece = pieces.get(at);
            if (end > at) {
                names.add(name(join(pieces, at, end)).orElseThrow());
            } else if (!isMark(piece) && !LINKING_WORDS.contains(piece.toLowerCase(Locale.ROOT))) {
                List<String> letters = words.size() == 1 ? runTogether(piece) : List.of();
                if (letters.isEmpty()) {
                    throw refusal(pieces, at);
                }
                names.addAll(letters);
            }
            at = Math.max(end, at + 1);
        }
        if (names.isEmpty()) {
            throw new InputException("The answer is empty. List the states in the order that they are taken.");
        }
        return names;
    }

    private String withoutPriorities(String text) {
        return ANNOTATED
                .matcher(text)
                .replaceAll(match ->
                        name(match.group()).isEmpty() && name(match.group(1)).isPresent() ? "$1 " : "$0");
    }

    /** Only where they count 1, 2, 3 from the very beginning, since states may be called by numbers too. */
    private static String withoutListNumbers(String text) {
        List<MatchResult> numbers = LIST_NUMBER.matcher(text).results().toList();
        boolean counts = numbers.size() > 1
                && numbers.get(0).start() == 0
                && numbers.get(numbers.size() - 1).end() < text.length()
                && IntStream.range(0, numbers.size())
                        .allMatch(index -> Integer.parseInt(numbers.get(index).group(1)) == index + 1);
        return counts ? LIST_NUMBER.matcher(text).replaceAll(";") : text;
    }

    /** Where the longest name that begins at this piece ends, or {@code from} if none begins there. */
    private int endOfName(List<String> pieces, int from) {
        boolean bracketed = OPENERS.contains(pieces.get(from));
        if (isMark(pieces.get(from)) && !bracketed) {
            return from;
        }
        int found = from;
        int depth = 0;
        for (int last = from; last < Math.min(pieces.size(), from + MOST_PIECES_IN_A_NAME); last++) {
            String piece = pieces.get(last);
            depth += OPENERS.contains(piece) ? 1 : CLOSERS.contains(piece) ? -1 : 0;
            if (depth < 0 || piece.equals("\n") || piece.equals(";")) {
                break;
            }
            if (depth == 0
                    && !piece.isBlank()
                    && name(join(pieces, from, last + 1)).isPresent()) {
                found = last + 1;
            }
            if (depth == 0 && bracketed) {
                break;
            }
        }
        return found;
    }

    /** The one way to read a word such as "SAC" as several names, or nothing if there is none. */
    private List<String> runTogether(String word) {
        if (word.length() > MOST_RUN_TOGETHER) {
            return List.of();
        }
        // By length: up to two readings of that much of the word.
        List<List<List<String>>> readings = new ArrayList<>(List.of(List.of(List.of())));
        for (int end = 1; end <= word.length(); end++) {
            List<List<String>> found = new ArrayList<>();
            for (int start = Math.max(0, end - LONGEST_RUN_TOGETHER_NAME); start < end; start++) {
                for (List<String> before : readings.get(start)) {
                    name(word.substring(start, end))
                            .ifPresent(last -> found.add(Stream.concat(before.stream(), Stream.of(last))
                                    .toList()));
                }
            }
            readings.add(found.stream().limit(2).toList());
        }
        List<List<String>> whole = readings.get(word.length());
        if (whole.size() > 1) {
            throw new InputException(Words.quote(word) + " could be " + Words.quote(String.join(" ", whole.get(0)))
                    + " or " + Words.quote(String.join(" ", whole.get(1))) + ". Put blanks between the states.");
        }
        return whole.isEmpty() ? List.of() : whole.get(0);
    }

    /** The puzzle's own complaint: about the position that the word begins, or else about the word. */
    private InputException refusal(List<String> pieces, int at) {
        int end = at + 1;
        while (end + 1 < pieces.size()
                && isNumber(pieces.get(end - 1))
                && pieces.get(end).equals(",")) {
            int next =
                    pieces.get(end + 1).isBlank() && at > 0 && OPENERS.contains(pieces.get(at - 1)) ? end + 2 : end + 1;
            if (next == pieces.size() || !isNumber(pieces.get(next))) {
                break;
            }
            end = next + 1;
        }
        try {
            return new InputException("Put " + parseState.apply(join(pieces, at, end)) + " in brackets of its own.");
        } catch (InputException complaint) {
            return complaint;
        }
    }

    private Optional<String> name(String text) {
        return requireNonNull(tried.computeIfAbsent(text, unknown -> {
            try {
                return Optional.of(parseState.apply(text));
            } catch (InputException notAName) {
                return Optional.empty();
            }
        }));
    }

    private static String join(List<String> pieces, int from, int to) {
        return String.join("", pieces.subList(from, to));
    }

    private static boolean isMark(String piece) {
        return MARK.matcher(piece).matches();
    }

    private static boolean isNumber(String piece) {
        return piece.matches("-?\\d+");
    }
}
