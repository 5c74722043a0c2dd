package searchlight.format.code;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The text of a program's statements, one to a line, less its comments, its drawing functions and the grid itself. */
final class WorkingCode {
    final String text;

    /** By where each statement begins in that text: where it begins in the source. */
    private final NavigableMap<Integer, Integer> starts = new TreeMap<>();

    WorkingCode(ProgramData program, Value grid) {
        StringBuilder kept = new StringBuilder();
        working(program.statements)
                .filter(statement -> statement.end() <= grid.start || statement.start() >= grid.end)
                .forEach(statement -> {
                    starts.put(kept.length(), statement.start());
                    kept.append(program.source.content(), statement.start(), statement.end())
                            .append('\n');
                });
        text = kept.toString();
    }

    private static Stream<Statement> working(List<Statement> block) {
        return block.stream()
                .filter(statement -> !statement.isDrawing())
                .flatMap(statement -> Stream.concat(Stream.of(statement), working(statement.body())));
    }

    boolean has(Pattern idiom) {
        return idiom.matcher(text).find();
    }

    boolean holds(Statement statement) {
        return starts.containsValue(statement.start());
    }

    int inSource(int offset) {
        Map.Entry<Integer, Integer> statement = requireNonNull(starts.floorEntry(offset));
        return statement.getValue() + offset - statement.getKey();
    }
}
