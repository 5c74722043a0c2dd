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
import java.util.regex.Matcher;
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

    private static final String NUMBER = "(?:[+-]?\\d++(?:\\.\\d++)?|∞|inf)";
    /** "6", "0+6", "f=6" or "f(A) = 2 + 4 = 6". */
    private static final String SUM =
            "(?:[fgh](?:\\(\\w{1,9}\\))? ?[=:]? ?)?" + NUMBER + "(?: ?[+=*×/|] ?(?:[fgh] ?=? ?)?" + NUMBER + "){0,5}";

    /** Numbers that follow a state, as in "A (5)", "A[2+3]", "A(g=2, h=3)" or "A f=5". */
    private static final Pattern PRIORITY = Pattern.compile("(?i)\\h*+(?:[(\\[{] ?" + SUM + "(?:(?:[,;] ?| (?=[fgh]))"
            + SUM + "){0,2} ?[)\\]}]|(?=[fgh] ?=)" + SUM + ")");

    /** The same with no brackets, as in "A:5" or "A = 2+3". */
    private static final Pattern BARE_PRIORITY = Pattern.compile("\\h*+[:=]\\h*+(" + SUM + ")(?!,\\d)");

    private static final Pattern POSITION = Pattern.compile("\\h*[(\\[{][-\\d ]+,[-\\d ,]+[)\\]}]");
    /** What may stand between a mark and its position, as in "S(3,1)", "S = (3,1)" or "(2,4) [G]". */
    private static final Pattern LABEL_GAP = Pattern.compile("\\h*[=:(\\[]?\\h*");

    private static final List<String> LINKING_WORDS = List.of("and", "then", "to");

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
        // Canvas puts a backslash before each comma of an answer.
        String text = withoutListNumbers(Normalizer.normalize(written, Normalizer.Form.NFC)
                .replace("\\,", ",")
                .strip());
        List<String> pieces =
                PIECE.matcher(text).results().map(MatchResult::group).toList();
        List<String> words = pieces.stream().filter(piece -> !isMark(piece)).toList();
        List<String> names = new ArrayList<>();
        int at = 0;
        int lastStart = 0;
        int lastEnd = 0;
        while (at < pieces.size()) {
            int end = endOfName(pieces, at);
            String piece = pieces.get(at);
            if (end > at) {
                String name = name(join(pieces, at, end)).orElseThrow();
                boolean saidTwice = !names.isEmpty()
                        && names.get(names.size() - 1).equals(name)
                        && isWord(pieces.get(lastStart)) != isWord(piece)
                        && LABEL_GAP.matcher(join(pieces, lastEnd, at)).matches();
                if (!saidTwice) {
                    names.add(name);
                }
                lastStart = at;
                lastEnd = end;
                end = endOfPriority(pieces, end, name);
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

    /** Where the numbers that are written beside a state end, or {@code from} if there are none. */
    private int endOfPriority(List<String> pieces, int from, String state) {
        String rest = join(pieces, from, Math.min(pieces.size(), from + MOST_PIECES_IN_A_NAME));
        Matcher priority = PRIORITY.matcher(rest);
        Matcher bare = BARE_PRIORITY.matcher(rest);
        int length = 0;
        if (priority.lookingAt()) {
            // Among positions, "(7,1)" is the next state even if the map has no such place.
            boolean isState = name(priority.group().strip()).isPresent()
                    || (OPENERS.contains(state.substring(0, 1))
                            && POSITION.matcher(priority.group()).matches());
            length = isState ? 0 : priority.end();
        } else if (bare.lookingAt() && name(bare.group(1)).isEmpty()) {
            length = bare.end();
        }
        int end = from;
        while (length > 0) {
            length -= pieces.get(end++).length();
        }
        return length == 0 ? end : from;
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

    private static boolean isWord(String piece) {
        return Character.isLetter(piece.charAt(0));
    }

    private static boolean isNumber(String piece) {
        return piece.matches("-?\\d+");
    }
}
