package searchlight.cli;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import searchlight.format.MapFiles;
import searchlight.format.reader.Columns;
import searchlight.format.reader.EdgeWays;
import searchlight.format.reader.LineSet;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Spellings;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.reader.Use;
import searchlight.model.cube.CubePuzzle;
import searchlight.model.grid.OnGrid;
import searchlight.model.option.InputException;
import searchlight.model.option.Named;
import searchlight.model.option.Numbers;
import searchlight.model.option.Words;
import searchlight.model.puzzle.MapPuzzle;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Lesson;
import searchlight.model.scene.Scene;
import searchlight.model.tiles.BoardText;
import searchlight.model.tiles.TilePuzzle;

/** The PROBLEM that most commands take, with the options that override what its file says. */
final class ProblemOptions {
    @CommandLine.Parameters(
            arity = "0..1",
            paramLabel = "PROBLEM",
            description = "A map or lesson file, or - for standard input.")
    @Nullable
    String file;

    @CommandLine.Option(names = "--cube", paramLabel = "SIDE", description = "The knight's cube, in place of a file.")
    @Nullable
    String cubeSide;

    @CommandLine.Option(
            names = "--tiles",
            paramLabel = "BOARD",
            description = "Sliding tiles, in place of a file: 724506831, or numbers split by blanks or commas.")
    @Nullable
    String tiles;

    @CommandLine.Option(
            names = "--start",
            paramLabel = "PLACE",
            description = "ROW,COL or X,Y,Z or a vertex. Several, or anywhere, make it sensorless.")
    List<String> starts = new ArrayList<>();

    @CommandLine.Option(
            names = "--goal",
            paramLabel = "PLACE",
            description = "May be repeated. With anywhere, tokens need only meet. For tiles, a board.")
    List<String> goals = new ArrayList<>();

    @CommandLine.Option(
            names = "--wall",
            paramLabel = "SYMBOLS",
            description = "The symbols that are walls, such as 0 or '#X' or 1,255.")
    List<String> walls = new ArrayList<>();

    @CommandLine.Option(
            names = "--grid",
            paramLabel = "NAME",
            description = "Which grid, graph or sheet of a file to take.")
    String gridName = "";

    @CommandLine.Option(
            names = "--as",
            paramLabel = "KIND",
            description = "grid, graph, tiles or slippery: what the file holds.")
    @Nullable
    String kind;

    @CommandLine.Option(
            names = "--edges",
            paramLabel = "WAYS",
            description = "one-way or two-way, where a graph's file does not say.")
    @Nullable
    String edges;

    @CommandLine.Option(
            names = "--symbol",
            paramLabel = "SYMBOL=MEANING",
            description = "wall, open, start, token, goal, water or a cost, as in K=open. May be repeated.")
    List<String> meanings = new ArrayList<>();

    @CommandLine.Option(
            names = "--column",
            paramLabel = "ROLE=COLUMN",
            description = "What a table's column holds, by heading or number, as in cost=4. May be repeated.")
    List<String> columns = new ArrayList<>();

    @CommandLine.Option(
            names = "--spellings",
            paramLabel = "ARE",
            description = "same or different, for names such as Sibiu and SIBIU.")
    @Nullable
    String spellings;

    @CommandLine.Option(
            names = "--skip-lines",
            paramLabel = "LINES",
            description = "Go ahead without these lines of the file, such as 4,7-9.")
    List<String> skipped = new ArrayList<>();

    @CommandLine.Option(names = "--scene", paramLabel = "N", description = "Which scene of a lesson to take, from 1.")
    @Nullable
    String sceneNumber;

    @CommandLine.Mixin
    SettingOptions settings = new SettingOptions();

    private String reading = "";
    private boolean frozenLake;

    /** The problem with its start and goal, ready to solve. */
    Scene completeScene(Terminal terminal) {
        Scene scene = searchScene(terminal);
        requireEnd(scene.puzzle().missingEnd(), scene.puzzle());
        return scene;
    }

    /** The problem as a search, with or without its ends. */
    Scene searchScene(Terminal terminal) {
        Scene scene = scene(terminal, false);
        if (!scene.puzzle().isSearched()) {
            throw new InputException("A " + scene.puzzle().kind().id()
                    + " problem is not searched: its answer is a table. Use the values command.");
        }
        return scene.asSearch();
    }

    /** The scene, if it has what a value table needs: a map with a goal. */
    static Scene withGoal(Scene scene) {
        if (!(scene.puzzle() instanceof MapPuzzle)) {
            throw new InputException(
                    "A value table needs a map, and a " + scene.puzzle().kind().id() + " problem has none.");
        }
        if (scene.puzzle().places().goals().isEmpty()) {
            throw missing("goal", scene.puzzle());
        }
        return scene;
    }

    /** The problem as given, with or without its ends. Doubts about its file go to standard error. */
    Scene scene(Terminal terminal, boolean oneTraveller) {
        List<Scene> scenes = load(terminal).scenes();
        if (scenes.size() > 1) {
            terminal.notice(
                    "This is the first of " + Words.count(scenes.size(), "scene") + ". Choose another with --scene N.");
        }
        Scene scene = overridden(scenes.get(0), terminal, oneTraveller);
        if (file == null) {
            reading = Words.capitalised(scene.puzzle().summary());
        }
        return scene;
    }

    /** Every scene, or the one that was chosen, with these options and then the command's own applied to each. */
    Lesson lesson(Terminal terminal, UnaryOperator<Scene> ownOptions) {
        Lesson lesson = load(terminal);
        return lesson.withScenes(lesson.scenes().stream()
                .map(scene -> ownOptions.apply(overridden(scene, terminal, false)))
                .toList());
    }

    private Scene overridden(Scene scene, Terminal terminal, boolean oneTraveller) {
        return settings.applyTo(
                new EndsChange(oneTraveller ? List.of() : starts, goals, terminal).applyTo(scene, oneTraveller));
    }

    /** One line on how the problem was read, once a scene has been asked for. */
    String reading() {
        return reading;
    }

    /** Whether the file that was read is a FrozenLake map. */
    boolean isFrozenLake() {
        return frozenLake;
    }

    /** Refuses the problem if an end is missing, and says how to give it. */
    static void requireEnd(Optional<String> missingEnd, Puzzle puzzle) {
        if (missingEnd.isPresent()) {
            throw missing(missingEnd.get(), puzzle);
        }
    }

    private static InputException missing(String end, Puzzle puzzle) {
        String example = IntStream.range(0, puzzle.places().placeCount())
                .filter(puzzle.places()::isOpen)
                .limit(1)
                .mapToObj(place -> ", as in --" + (end.equals("goal") ? "goal " : "start ")
                        + puzzle.places().placeName(place).replaceAll("[()]", ""))
                .collect(joining());
        return new InputException("The problem has no " + end + ". Give one" + example
                + (puzzle instanceof OnGrid && !end.equals("goal") ? ", or --start anywhere." : "."));
    }

    private Lesson load(Terminal terminal) {
        if (Stream.of(file, cubeSide, tiles).filter(Objects::nonNull).count() != 1) {
            throw new InputException("Give one problem: a file, - for standard input, --cube SIDE or --tiles BOARD.");
        }
        if (file == null) {
            return Lesson.of(
                    cubeSide != null
                            ? Scene.of(CubePuzzle.ofSide(1)).with(CubePuzzle.SIDE, cubeSide)
                            : Scene.of(TilePuzzle.of(BoardText.parse(String.valueOf(tiles)))));
        }

        ReadOptions options = readOptions();
        OpenedFile opened = file.equals("-")
                ? MapFiles.read(terminal.in(), "Standard input", options)
                : MapFiles.open(Cli.path(file), options);
        terminal.inputs().add(opened.files());
        reading = "Read: " + opened.summary();
        frozenLake = opened.isFrozenLake();
        noteDoubts(opened, terminal);
        List<Scene> scenes = opened.lesson().scenes();
        return sceneNumber == null
                ? opened.lesson()
                : opened.lesson()
                        .withScenes(List.of(scenes.get(Numbers.whole("The scene", sceneNumber, 1, scenes.size()) - 1)));
    }

    private ReadOptions readOptions() {
        List<String> roles = Use.COLUMN_ROLES.stream().map(Use::id).toList();
        ReadOptions options = ReadOptions.DEFAULT
                .withGrid(gridName)
                .withKind(kind == null ? null : Named.parse("reading", MapKind.values(), kind))
                .withEdges(edges == null ? null : Named.parse("direction", EdgeWays.values(), edges))
                .withSpellings(
                        spellings == null ? null : Named.parse("rule for spellings", Spellings.values(), spellings))
                .withColumns(Columns.parse(columns).requireRoles(roles))
                .withSkipped(skipped.stream().map(LineSet::parse).reduce(LineSet.NONE, LineSet::and))
                .withEnds(starts, goals)
                .withMoves(settings.given().getOrDefault("moves", ""))
                .withWalls(walls.stream().flatMap(ProblemOptions::symbols).toList());
        for (String meaning : meanings) {
            int sign = meaning.lastIndexOf('=');
            if (sign < 1) {
                throw new InputException(
                        "Give a symbol and its meaning as in K=open, not " + Words.quote(meaning) + ".");
            }
            options = options.withMeaning(meaning.substring(0, sign), SymbolMeaning.parse(meaning.substring(sign + 1)));
        }
        return options;
    }

    /** Each doubt, and then the options that would settle them. */
    private void noteDoubts(OpenedFile opened, Terminal terminal) {
        opened.doubts().forEach(terminal::notice);
        boolean unchosen = !opened.gridNames().isEmpty() && gridName.isEmpty();
        if (unchosen) {
            terminal.notice("Choose another with --grid NAME.");
        }
        if (!unchosen && !opened.doubts().isEmpty() && !opened.symbols().isEmpty()) {
            terminal.notice("If that is wrong, use --wall, --symbol, --start or --goal.");
        }
        EdgeWays ways = opened.assumedWays();
        if (ways != null && edges == null && opened.doubts().stream().anyMatch(doubt -> doubt.contains(ways.id()))) {
            terminal.notice("Choose with --edges one-way or --edges two-way.");
        }
        noteIdleOptions(opened, terminal);
    }

    private void noteIdleOptions(OpenedFile opened, Terminal terminal) {
        if (opened.assumedWays() == null && edges != null) {
            terminal.notice("This file leaves no edge's direction open, so --edges has no effect.");
        }
        if (opened.gridNames().isEmpty() && !gridName.isEmpty()) {
            terminal.notice("There is no choice of grids in this file, so --grid has no effect.");
        }
        if (opened.symbols().isEmpty() && !opened.isOwnFormat() && !walls.isEmpty()) {
            terminal.notice("A graph has no walls, so --wall has no effect.");
        }
    }

    /** Split at commas. A number or a word is one symbol, and anything else is a symbol for each character. */
    private static Stream<String> symbols(String text) {
        return Arrays.stream(text.length() == 1 ? new String[] {text} : text.split(",", -1))
                .flatMap(part -> part.matches("-?\\d+(\\.\\d+)?|[a-z]{3,}")
                        ? Stream.of(part)
                        : part.codePoints().mapToObj(Character::toString));
    }
}
