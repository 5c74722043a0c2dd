package searchlight.format.output;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import searchlight.format.text.SourceText;

/** A line of a program's output, or several that one pair of brackets spans. Lines are numbered from 1. */
record OutputLine(int number, int lastNumber, String text) {
    private static final Pattern NOISE = Pattern.compile(
            // A terminal's colours, then what NumPy and Java print round a list or in a position.
            "\\e\\[[\\d;]*[A-Za-z]|,\\s*dtype=[^)]*|\\b(?:array|deque|matrix)(?=\\()|\\b[\\w.]+(?=[(\\[](?:x|row|r)=)");

    private static final Pattern NUMPY_SCALAR = Pattern.compile("\\bnp\\.\\w+\\(([^()]*)\\)");
    private static final Pattern COORDINATE_NAME =
            Pattern.compile("(?<=[(\\[,]) ?(?:[xyzrc]|row|col|column)=(?=-?\\d)");

    static List<OutputLine> of(SourceText text) {
        return text.lines()
                .map(line -> new OutputLine(line.number(), line.number(), plain(line.text())))
                .toList();
    }

    private static String plain(String text) {
        String bare = NUMPY_SCALAR.matcher(NOISE.matcher(text).replaceAll("")).replaceAll("$1");
        return COORDINATE_NAME
                .matcher(bare)
                .replaceAll("")
                .replace('\u00A0', ' ')
                .replace('−', '-');
    }

    /** Joins the lines of each list that is spread over several. A bracket that is never closed joins nothing. */
    static List<OutputLine> joined(List<OutputLine> lines) {
        int[] depthAfter = new int[lines.size() + 1];
        for (int index = 0; index < lines.size(); index++) {
            depthAfter[index + 1] =
                    depthAfter[index] + depthChange(lines.get(index).text());
        }
        int[] leastLater = depthAfter.clone();
        for (int index = lines.size() - 1; index >= 0; index--) {
            leastLater[index] = Math.min(leastLater[index], leastLater[index + 1]);
        }
        List<OutputLine> joined = new ArrayList<>();
        int first = 0;
        while (first < lines.size()) {
            int end = first + 1;
            while (depthAfter[end] > depthAfter[first] && leastLater[end] <= depthAfter[first]) {
                end++;
            }
            String text =
                    lines.subList(first, end).stream().map(OutputLine::text).collect(joining(" "));
            joined.add(
                    new OutputLine(lines.get(first).number(), lines.get(end - 1).number(), text));
            first = end;
        }
        return joined;
    }

    private static int depthChange(String text) {
        return text.chars().map(mark -> mark == '[' ? 1 : mark == ']' ? -1 : 0).sum();
    }
}
