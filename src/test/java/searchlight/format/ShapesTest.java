package searchlight.format;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import searchlight.format.reader.Preview;
import searchlight.format.reader.ReadOptions;
import searchlight.model.scene.Lesson;

/** What holds for every shape. */
class ShapesTest {
    private static final int TRIES = 40;
    private static final List<String> TOWNS = List.of("Mill", "Ford", "Barn", "Quay", "Tower", "Lock", "Inn");

    /** A file's lines, of which those from {@code from} up to {@code to} are data, and some more lines of such data. */
    private record Sample(List<String> lines, int from, int to, List<String> additions) {
        static Sample of(String above, List<String> data, String below, String... additions) {
            List<String> lines = Stream.of(above.lines(), data.stream(), below.lines())
                    .flatMap(each -> each)
                    .toList();
            int from = (int) above.lines().count();
            return new Sample(lines, from, from + data.size(), List.of(additions));
        }
    }

    @ParameterizedTest
    @EnumSource
    void itsExampleIsReadAndIsInTheManual(Shape shape) throws IOException {
        assertThat(Maps.read(shape.example, ReadOptions.DEFAULT.withKind(shape.kind))
                        .kind())
                .isEqualTo(shape.kind);
        assertThat(Files.readString(Path.of("docs/formats.md")))
                .contains("[" + shape.title + "]", "`" + shape.example.replace("\n", "` `") + "`");
    }

    @ParameterizedTest
    @EnumSource
    void changingOrAddingALineOfDataChangesTheProblemOrStopsTheAnswer(Shape shape) {
        Random random = new Random(Long.getLong("shapes.seed", 24));
        ReadOptions options = ReadOptions.DEFAULT.withKind(shape.kind);
        for (int count = 0; count < Integer.getInteger("shapes.count", TRIES); count++) {
            Sample sample = sample(shape, random);
            Lesson before =
                    Maps.read(String.join("\n", sample.lines()), options).lesson();
            List<String> changed = new ArrayList<>(sample.lines());
            int line = sample.from() + random.nextInt(sample.to() - sample.from());
            changed.set(line, withOneValueChanged(changed.get(line), random));
            List<String> added = new ArrayList<>(sample.lines());
            added.add(
                    sample.from() + random.nextInt(sample.to() - sample.from() + 1), pick(random, sample.additions()));
            List<String> appended = Stream.concat(sample.lines().stream(), Stream.of(pick(random, sample.additions())))
                    .toList();
            for (List<String> lines : shape.isCode() ? List.of(changed, added) : List.of(changed, added, appended)) {
                Preview after = Maps.preview(String.join("\n", lines), options);
                if (after.isSettled()) {
                    assertThat(requireNonNull(after.opened()).lesson())
                            .as("%s%nfrom %s", String.join("\n", lines), sample.lines())
                            .isNotEqualTo(before);
                }
            }
        }
    }

    /** The last digit of a number goes up, or a wall and a floor swap, or a cell becomes a word. */
    private static String withOneValueChanged(String line, Random random) {
        MatchResult value = pick(
                random,
                Pattern.compile("\\d(?!\\d)|[#.X]").matcher(line).results().toList());
        String other = switch (value.group()) {
            case "#", "X" -> pick(random, List.of(".", "k", "key"));
            case "." -> pick(random, List.of("#", "k", "key"));
            default -> pick(random, List.of("" + (Integer.parseInt(value.group()) + 1) % 10, "many"));
        };
        return line.substring(0, value.start()) + other + line.substring(value.end());
    }

    private static Sample sample(Shape shape, Random random) {
        String title = pick(random, List.of("", "Exercise for Monday", "// drawn by hand"));
        return switch (shape) {
            case MAP -> {
                List<String> cells = pick(random, List.of(List.of(".", "#"), List.of("0", "1")));
                String gap = pick(random, List.of("", " ", ",", "\t"));
                List<String> rows = rows(random, cells, "%s", gap);
                yield Sample.of(
                        random.nextBoolean() ? title : "4 5",
                        rows.subList(1, 5),
                        "",
                        rows.get(0),
                        "start: 2,0",
                        "2 3",
                        "1 1 3 3 2");
            }
            case WALLS, SIDES -> sampleOfListedMaze(shape, random);
            case PAYOFFS -> {
                List<String> rows = rows(random, List.of("0", "0", "X", "-2", "5"), "%s", " ");
                yield Sample.of(title, rows.subList(1, 5), "", rows.get(0), "2 3 -7");
            }
            case GRAPH -> {
                List<String> form = pick(
                        random,
                        List.of(
                                List.of(title, "%s %s %d"),
                                List.of(title, "%s - %s %d"),
                                List.of("from,to,cost", "%s,%s,%d"),
                                List.of("to;note;from;km", "%s;wet;%s;%d"),
                                List.of("Edges:", "%s: %s %d"),
                                List.of("", "(%s, %s, %d)")));
                yield Sample.of(
                        form.get(0),
                        edges(random, form.get(1)),
                        "",
                        form.get(1).formatted("Inn", "Mill", 7),
                        "Mill Inn 7",
                        "Ford 12",
                        "Inn Ford far 3");
            }
            case BOARD ->
                Sample.of(
                        pick(random, List.of("", "3", "Start:")),
                        board(random, "%d %d %d"),
                        "",
                        "4 2 7",
                        "goal: 012345678");
            default -> sampleOfCode(shape, random);
        };
    }

    private static Sample sampleOfListedMaze(Shape shape, Random random) {
        return switch (shape) {
            case WALLS ->
                Sample.of(
                        "[12,12]",
                        List.of("(0,0)", "(11,11)", "(2,%d,1,1)".formatted(1 + random.nextInt(8)), "(5,1,1,2)"),
                        "",
                        "(9,9,1,1)",
                        "(7,7)");
            default ->
                Sample.of(
                        "cell,E,W,N,S",
                        List.of("\"(1, 1)\",1,0,0,1", "\"(1, 2)\",0,1,0,0", "\"(2, 1)\",1,0,1,0", "\"(2, 2)\",0,1,0,0"),
                        "",
                        "\"(3, 1)\",0,0,0,0",
                        "start: 1,1");
        };
    }

    private static Sample sampleOfCode(Shape shape, Random random) {
        return switch (shape) {
            case GRID_IN_CODE -> {
                List<String> rows = rows(random, List.of("0", "1"), "  [%s],", ", ");
                if (random.nextInt(3) == 0) {
                    yield Sample.of(
                            "size = 12\nstart = (0, 0)\nwalls = [",
                            List.of("  (1, 3),", "  (4, 5),"),
                            "]",
                            "  (2, 2),",
                            "  (2, 2, 6),");
                }
                yield random.nextBoolean()
                        ? Sample.of("import sys\ngrid = [", rows.subList(1, 5), "]", rows.get(0))
                        : Sample.of(
                                "grid = [[0, 0, 0], [0, 0, 0]]",
                                List.of("goal = (1, 1)"),
                                "",
                                "grid[0][1] = 1",
                                "start = (0, 2)",
                                "for c in (0, 1): grid[0][c] = 1",
                                "walls = [(0, 1)]",
                                "ponds = [(0, 1), (1, 2)]",
                                "go(r + 1, c) or go(r, c + 1)",
                                "cost = 3");
            }
            case GRAPH_IN_CODE -> {
                List<String> form = pick(
                        random,
                        List.of(
                                List.of("edges = [", "  ('%s', '%s', %d),", "]"),
                                List.of("graph = {", "  '%s': {'%s': %d},", "}"),
                                List.of("g = nx.Graph()", "g.add_edge('%s', '%s', weight=%d)", ""),
                                List.of("graph = defaultdict(list)", "graph['%s'].append(('%s', %d))", ""),
                                List.of("class Roads {", "g.addEdge(\"%s\", \"%s\", %d);", "}")));
                yield Sample.of(
                        form.get(0),
                        edges(random, form.get(1)),
                        form.get(2),
                        form.get(1).formatted("Inn", "Mill", 7));
            }
            default -> Sample.of("import heapq\nstart = [", board(random, "  [%d, %d, %d],"), "]", "  [4, 2, 7],");
        };
    }

    /** Five rows of five cells. The first cell of each is floor. */
    private static List<String> rows(Random random, List<String> cells, String form, String gap) {
        return Stream.generate(() -> form.formatted(Stream.concat(
                                Stream.of(cells.get(0)),
                                Stream.generate(() -> pick(random, cells)).limit(4))
                        .collect(joining(gap))))
                .limit(5)
                .toList();
    }

    /** A chain through all the towns but the last. */
    private static List<String> edges(Random random, String form) {
        return IntStream.range(1, TOWNS.size() - 1)
                .mapToObj(town -> form.formatted(TOWNS.get(town - 1), TOWNS.get(town), 1 + random.nextInt(30)))
                .toList();
    }

    private static List<String> board(Random random, String form) {
        List<Integer> tiles = new ArrayList<>(IntStream.range(0, 9).boxed().toList());
        Collections.shuffle(tiles, random);
        return IntStream.range(0, 3)
                .mapToObj(row ->
                        form.formatted(tiles.subList(3 * row, 3 * row + 3).toArray()))
                .toList();
    }

    private static <T> T pick(Random random, List<T> items) {
        return items.get(random.nextInt(items.size()));
    }

    @Test
    void aSpreadsheetsMazeKeepsEveryRowAndColumnOfEmptyCells() {
        Random random = new Random(68);
        for (int count = 0; count < 200; count++) {
            int columns = 3 + random.nextInt(3);
            List<String> cells = new ArrayList<>(List.of("S", "G"));
            Stream.generate(() -> random.nextInt(4) == 0 ? "#" : ".")
                    .limit(columns * (2L + random.nextInt(3)) - 2)
                    .forEach(cells::add);
            Collections.shuffle(cells, random);
            List<List<String>> rows = IntStream.range(0, cells.size() / columns)
                    .mapToObj(row -> cells.subList(row * columns, (row + 1) * columns))
                    .toList();
            String gap = pick(random, List.of(",", ";", "\t"));
            String text = rows.stream()
                    .map(row -> String.join(gap, row).replace(".", ""))
                    .collect(joining("\n", "", "\n"));
            assertThat(Maps.preview(text, ReadOptions.DEFAULT).refusal())
                    .as(text)
                    .isNull();
            assertThat(Maps.drawn(Maps.read(text)))
                    .as(text)
                    .isEqualTo(rows.stream().map(row -> String.join("", row)).collect(joining("/")));
        }
    }
}
