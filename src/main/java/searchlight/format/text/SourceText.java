package searchlight.format.text;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.Stream;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;

/** Decoded text, with any line ends. Its lines are found as they are asked for, and not copied. */
public final class SourceText {
    /** For the formats that are read by lines. Source code is not, and may have more. */
    public static final int MOST_LINES = 1_000_000;

    /** For brackets, braces and tags. */
    public static final int DEEPEST = 100;

    private final String content;
    private final boolean hasReturns;

    public SourceText(String content) {
        this.content = content;
        hasReturns = content.indexOf('\r') >= 0;
    }

    public String content() {
        return content;
    }

    /** Less the fences that come along when text is copied from a chat or a README. */
    public Stream<Line> lines() {
        return allLines().filter(line -> !content.startsWith("```", line.start()));
    }

    public Stream<Line> allLines() {
        return Stream.iterate(lineAt(1, 0), this::exists, this::after);
    }

    private boolean exists(Line line) {
        if (line.start() < content.length() && line.number() > MOST_LINES) {
            throw new InputException("It has more than " + Words.count(MOST_LINES, "line") + ", the limit for a file.");
        }
        return line.start() < content.length();
    }

    /** The first lines that are not blank, for telling one family from another. Very long ones are cut. */
    public List<String> opening(int count) {
        return filledLines()
                .limit(count)
                .map(line -> line.head(Line.HEAD).strip())
                .toList();
    }

    public Stream<Line> filledLines() {
        return lines().filter(line -> !line.isBlank());
    }

    /** The same text with these lines emptied, so that the others keep their numbers. */
    public SourceText without(IntPredicate isSkipped) {
        return new SourceText(allLines()
                .map(line -> isSkipped.test(line.number()) ? "" : line.text())
                .collect(joining("\n", "", "\n")));
    }

    /** "Line 3, column 7". Takes time in line with the offset. */
    public String position(int offset) {
        Line line = lineHolding(offset);
        return line.position(Math.max(0, offset - line.start()));
    }

    /** Takes time in line with the offset. */
    public Line lineHolding(int offset) {
        Line line = lineAt(1, 0);
        while (line.end() < Math.min(offset, content.length())) {
            line = after(line);
        }
        return line;
    }

    public InputException error(int offset, String cause) {
        return new InputException(position(offset) + ": " + cause);
    }

    private Line after(Line line) {
        int gap = content.startsWith("\r\n", line.end()) ? 2 : content.startsWith("\r\r\n", line.end()) ? 3 : 1;
        return lineAt(line.number() + 1, line.end() + gap);
    }

    private Line lineAt(int number, int start) {
        int feed = hasReturns ? start : content.indexOf('\n', start);
        int end = feed < 0 ? Math.max(start, content.length()) : feed;
        while (end < content.length() && content.charAt(end) != '\n' && content.charAt(end) != '\r') {
            end++;
        }
        return new Line(content, number, start, start, end);
    }
}
