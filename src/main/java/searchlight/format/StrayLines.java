package searchlight.format;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import searchlight.format.reader.FileQuestion;
import searchlight.format.reader.FileQuestion.Choice;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.RefusedReading;
import searchlight.format.text.Field;
import searchlight.format.text.Line;
import searchlight.format.text.SourceText;
import searchlight.model.option.InputException;

/**
 * Looks for the lines that keep a text from being read, such as a program's own settings above a list of edges, and offers to
 * leave them out. A line that is written as most others are is the problem's own, and is never offered.
 */
final class StrayLines {
    private static final Pattern BLAMED_LINE = Pattern.compile("Line (\\d+)");
    private static final int SHORTEST_DRAWN = 8;
    private static final int LONGEST_TRIED_AGAIN = 100_000;

    /** @param kinds 0 for each run of numbers, a for one of words and _ for one of empty cells, so "A B 3" has "a0" */
    private record Form(String kinds, int cells) {
        static Form of(Line line) {
            String[] cells = line.head(Line.HEAD).strip().split(" *[,;|\\t] *| +");
            String kinds = Stream.of(cells)
                    .map(cell -> cell.isEmpty() ? "_" : Field.isNumber(cell) ? "0" : "a")
                    .collect(joining());
            return cells.length == 1 && cells[0].length() > 2
                    ? new Form("row of characters", cells[0].length())
                    : new Form(kinds.replaceAll("(.)\\1+", "$1"), cells.length);
        }

        boolean isLike(Form other) {
            return kinds.equals(other.kinds)
                    && Math.abs(cells - other.cells) < Math.max(1, Math.min(cells, other.cells));
        }
    }

    private final NavigableMap<Integer, Form> forms = new TreeMap<>();

    /** The lines that are written as most are. */
    private final NavigableSet<Integer> body = new TreeSet<>();

    /** The lines that are as long as both their neighbours, as a drawn maze's rows are, whatever their blanks. */
    private final Set<Integer> drawn = new HashSet<>();

    private StrayLines(SourceText text) {
        List<Line> lines = text.filledLines().map(Line::stripped).toList();
        lines.forEach(line -> forms.put(line.number(), Form.of(line)));

        IntStream.range(1, lines.size() - 1)
                .filter(at -> lines.get(at).length() > SHORTEST_DRAWN
                        && lines.get(at).length() == lines.get(at - 1).length()
                        && lines.get(at).length() == lines.get(at + 1).length())
                .forEach(at -> drawn.add(lines.get(at).number()));
        Map<Form, Long> counts =
                forms.values().stream().collect(groupingBy(form -> form, LinkedHashMap::new, counting()));
        counts.keySet().stream()
                .max(Comparator.comparing(counts::get))
                .ifPresent(usual -> forms.keySet().stream()
                        .filter(line -> usual.isLike(requireNonNull(forms.get(line))))
                        .forEach(body::add));
    }

    /** The refusal, as a question if leaving lines out settles it. {@code reading} reads the text with other options. */
    static InputException offerToSkip(
            InputException refusal, SourceText whole, ReadOptions options, Function<ReadOptions, OpenedFile> reading) {
        Matcher place = BLAMED_LINE.matcher(refusal.getMessage());
        if (whole.content().length() > LONGEST_TRIED_AGAIN
                || FileQuestion.in(refusal).isPresent()
                || !place.lookingAt()) {
            return refusal;
        }
        return new StrayLines(options.kept(whole))
                .around(Integer.parseInt(place.group(1)))
                .map(Choice::skipping)
                .filter(skipping -> isSettled(reading, skipping.change().apply(options)))
                .findFirst()
                .<InputException>map(skipping -> new RefusedReading(
                        new FileQuestion(refusal.getMessage(), skipping).refusal(), RefusedReading.accountOf(refusal)))
                .orElse(refusal);
    }

    private static boolean isSettled(Function<ReadOptions, OpenedFile> reading, ReadOptions options) {
        try {
            return reading.apply(options).account().questions().isEmpty();
        } catch (InputException stillRefused) {
            return false;
        }
    }

    private int cells(Set<Integer> lines) {
        return lines.stream()
                .mapToInt(line -> requireNonNull(forms.get(line)).cells())
                .sum();
    }

    /** The line alone, and then all that stand with it above the body or below it. */
    private Stream<LineSet> around(int line) {
        if (!forms.containsKey(line) || body.contains(line) || drawn.contains(line)) {
            return Stream.empty();
        }
        NavigableMap<Integer, Form> margin =
                line < body.first() ? forms.headMap(body.first(), false) : forms.tailMap(body.last(), false);
        return margin.containsKey(line)
                        && margin.size() > 1
                        && margin.size() <= body.size() + 1
                        && cells(margin.keySet()) <= 2 * cells(body)
                ? Stream.of(LineSet.of(line), LineSet.range(margin.firstKey(), margin.lastKey()))
                : Stream.of(LineSet.of(line));
    }
}
