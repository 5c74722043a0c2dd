package searchlight.format;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import searchlight.format.reader.MapReader;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.ScenarioQuery;
import searchlight.format.text.Line;
import searchlight.format.text.Source;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridPuzzle;
import searchlight.model.grid.GridRules;
import searchlight.model.grid.OnGrid;
import searchlight.model.option.InputException;
import searchlight.model.option.Words;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;

/** Reads a Moving AI scenario: its queries, and the map that it names. */
public final class ScenarioReader implements MapReader {

    private static final String GAP = "[\\s,;]+";

    /** A map's name may hold spaces, so the numbers are counted from the end. */
    private static final Pattern QUERY = Pattern.compile("\\d+" + GAP + "(\\S.*?)" + (GAP + "(\\d{1,9})").repeat(6)
            + GAP + "(\\d+(?:\\.\\d*)?(?:[eE][+-]?\\d\\d?)?)[\\s,;]*");

    private final @Nullable Path chosenMap;

    /** With no map given, it is looked for beside the scenario. */
    public ScenarioReader(@Nullable Path chosenMap) {
        this.chosenMap = chosenMap;
    }

    @Override
    public Optional<OpenedFile> read(Source source, ReadOptions options) {
        String first = String.join("", source.text().opening(1));
        boolean versioned = first.matches("(?i)version\\s+\\d.*");
        if (!versioned && !(first.contains(".map") && QUERY.matcher(first).matches())) {
            return Optional.empty();
        }
        if (versioned && !first.matches("(?i)version\\s+1(\\.0*)?[\\s,;]*")) {
            throw new InputException(
                    "Line 1: Scenarios of version 1 can be read, and this is " + Words.quote(first) + ".");
        }
        Iterator<Line> lines = source.text()
                .filledLines()
                .skip(versioned ? 1 : 0)
                .map(Line::stripped)
                .iterator();
        if (!lines.hasNext()) {
            throw new InputException("The scenario has no queries.");
        }
        Line line = lines.next();
        String mapName = fields(line).group(1);
        OpenedFile map = openMap(chosenMap == null ? find(mapName, source) : chosenMap, options);
        Grid grid = ((OnGrid) map.lesson().scenes().get(0).puzzle()).grid();
        List<ScenarioQuery> queries = new ArrayList<>(List.of(query(line, mapName, grid)));
        while (lines.hasNext()) {

            queries.add(query(lines.next(), mapName, grid));
        }
        Puzzle puzzle = new GridPuzzle(
                grid,
                GridRules.DEFAULT.with("moves", "8"),
                Stream.of(queries.get(0).start()).filter(grid::isOpen).toList(),
                Stream.of(queries.get(0).goal()).filter(grid::isOpen).toList());
        String summary = grid + ", Moving AI scenario with 8 moves, "
                + (queries.size() == 1 ? "1 query" : Words.number(queries.size()) + " queries");
        return Optional.of(new OpenedFile(
                Lesson.of(Scene.of(puzzle)), summary, map.doubts(), map.symbols(), List.of(), queries, false));
    }

    private static OpenedFile openMap(Path file, ReadOptions options) {
        return Source.naming(
                "Its map " + file,
                () -> new MovingAiReader()
                        .read(Source.of(file), options)
                        .orElseThrow(() ->
                                new InputException("This is not a Moving AI map, which begins \"type octile\".")));
    }

    /** The path that the file gives is rarely right, so its last part is tried first. */
    private static Path find(String mapName, Source source) {
        String baseName = mapName.replaceFirst(".*[/\\\\]", "");
        String twin = source.file()
                .map(file -> String.valueOf(file.getFileName()).replaceFirst("(?i)\\.scen$", ""))
                .filter(name -> name.endsWith(".map"))
                .orElse(baseName);
        return source.beside(List.of(baseName, mapName, twin))
                .orElseThrow(() -> new InputException("Its map, " + Words.quote(baseName)
                        + ", is not beside it. Put the two files in one folder, and open the scenario from there."));
    }

    private static Matcher fields(Line line) {
        Matcher fields =
                QUERY.matcher(line.head(Line.HEAD).replaceAll("\\s+", " ").replaceAll("[,;]{2,}", ","));
        if (!fields.matches()) {
            throw line.error(
                    0,
                    "A query has nine fields: bucket, map, width, height, start x, start y, goal x, goal y and cost.");
        }
        return fields;
    }

    private static ScenarioQuery query(Line line, String mapName, Grid grid) {
        Matcher fields = fields(line);
        if (!fields.group(1).equals(mapName)) {
            throw line.error(
                    0,
                    "This query is for another map, " + Words.quote(fields.group(1)) + ". Keep one map to a scenario.");
        }
        int[] numbers = IntStream.rangeClosed(2, 7)
                .map(group -> Integer.parseInt(fields.group(group)))
                .toArray();
        if (numbers[0] != grid.columns() || numbers[1] != grid.rows()) {
            throw line.error(
                    0,
                    "This query is for a map " + numbers[0] + " wide and " + numbers[1] + " high, but the map is "
                            + grid.columns() + " wide and " + grid.rows() + " high.");
        }
        if (!grid.contains(numbers[3], numbers[2]) || !grid.contains(numbers[5], numbers[4])) {
            throw line.error(0, "This query's start or goal is outside the map.");
        }
        return new ScenarioQuery(
                line.number(),
                grid.cell(numbers[3], numbers[2]),
                grid.cell(numbers[5], numbers[4]),
                Double.parseDouble(fields.group(8)));
    }
}
