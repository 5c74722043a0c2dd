package searchlight.view.window.menu;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import searchlight.controller.document.Document;
import searchlight.controller.edit.Blanks;
import searchlight.controller.edit.Editor;
import searchlight.controller.edit.MapEdits;
import searchlight.controller.edit.Tool;
import searchlight.model.grid.Grid;
import searchlight.model.grid.GridGenerator;
import searchlight.model.grid.OnGrid;
import searchlight.model.option.Choice;
import searchlight.model.option.Named;
import searchlight.model.option.Numbers;
import searchlight.model.option.Option;
import searchlight.model.problem.Places;
import searchlight.model.puzzle.Puzzle;
import searchlight.model.scene.Scene;
import searchlight.view.window.shell.Command;
import searchlight.view.window.shell.CommandId;
import searchlight.view.window.shell.Commands;
import searchlight.view.window.shell.Dialogs;
import searchlight.view.window.shell.Shell;

/** The Edit menu, and the menu that a right click on a place opens. */
public final class EditCommands {
    private static final String ROWS = "rows";
    private static final String COLUMNS = "columns";

    private final Shell shell;
    private final Editor editor;
    private GridGenerator generator = GridGenerator.PERFECT_MAZE;
    private int seed;

    private EditCommands(Shell shell) {
        this.shell = shell;
        editor = shell.workbench().editor();
    }

    public static void install(Shell shell) {
        new EditCommands(shell).addMenus();
    }

    private void addMenus() {
        Document document = shell.document();
        Commands commands = shell.commands();
        BooleanSupplier onGrid = () -> puzzle() instanceof OnGrid;
        commands.add(
                shell,
                Commands.Heading.EDIT,
                new Command("Undo", document::undo).key("Shortcut+Z").enabledWhen(document::canUndo),
                new Command("Redo", document::redo).key("Shortcut+Shift+Z").enabledWhen(document::canRedo));
        commands.add(
                shell,
                Commands.Heading.EDIT,
                new Command("Type the start and goal…", this::typeEnds)
                        .id(CommandId.TYPE_ENDS)
                        .key("Shortcut+G"),
                new Command("Next tool", this::nextTool).key("T").unlisted());
        commands.addToLastGroup(
                shell,
                Commands.Heading.EDIT,
                new Command("Resize the map…", this::resize).shownWhen(onGrid),
                new Command("Generate a map…", this::generate).key("Shortcut+M").shownWhen(onGrid),
                new Command("Clear walls and terrain", this::clear).shownWhen(onGrid));
        commands.addVariations(
                shell,
                new Command("Sensorless: every token gets each move", () -> editor.apply(MapEdits.otherKind(map())))
                        .shownWhen(onGrid)
                        .tickedWhen(() -> puzzle().places().mostStarts() > 1));
        commands.addForPlaces(this::placeCommands);
    }

    private List<Command> placeCommands(int place) {
        Places places = puzzle().places();
        List<Command> group = new ArrayList<>();
        if (places.mostStarts() == 1) {
            group.add(new Command("Start here", () -> editor.placeStart(0, place)));
        } else {
            group.add(new Command(
                    places.starts().contains(place) ? "Remove this token" : "Add a token here",
                    () -> editor.toggleStart(place)));
        }
        group.add(new Command("Goal here", () -> editor.placeGoal(place, false)));
        if (places.mostGoals() > 1) {
            group.add(new Command(
                    places.goals().contains(place) ? "Remove this goal" : "Add a goal here",
                    () -> editor.placeGoal(place, true)));
        }
        group.forEach(command -> command.shownWhen(() -> places.isOpen(place)));
        return group;
    }

    private void nextTool() {
        List<Tool> tools =
                Stream.concat(Stream.of(Tool.INSPECT), editor.tools().stream()).toList();
        editor.setTool(tools.get((tools.indexOf(editor.tool()) + 1) % tools.size()));
    }

    private void typeEnds() {
        Puzzle puzzle = puzzle();
        Dialogs.fill(
                shell,
                "Start and goal",
                "Place",
                puzzle.endsAsText(),
                values -> editor.apply(puzzle.withEndsTyped(values.apply("start"), values.apply("goal"))));
    }

    private void resize() {
        Dialogs.fill(
                shell,
                "Resize the map",
                "Resize",
                sizeFields(map().grid()),
                values -> replaceMap(
                        MapEdits.withGrid(map(), map().grid().resized(side(values, ROWS), side(values, COLUMNS)))));
    }

    private void clear() {
        editor.apply(MapEdits.withGrid(
                map(), Grid.filled(map().grid().rows(), map().grid().columns(), Grid.OPEN)));
    }

    private void generate() {
        List<Option> options = new ArrayList<>();
        options.add(Option.choice("kind", "Kind", generator, List.of(GridGenerator.values()), Option.Prominence.MAIN));
        options.addAll(sizeFields(map().grid()));
        options.add(field("seed", "Seed", Integer.toString(seed + 1)));
        Dialogs.fill(shell, "Generate a map", "Generate", options, values -> {
            generator = Named.parse("generator", List.of(GridGenerator.values()), values.apply("kind"));
            seed = Numbers.whole("The seed", values.apply("seed"), 0, Integer.MAX_VALUE - 1);
            replaceMap(
                    MapEdits.regenerated(map(), generator.generate(side(values, ROWS), side(values, COLUMNS), seed)));
        });
    }

    private void replaceMap(OnGrid changed) {
        shell.workbench().selection().clear();
        editor.apply(changed);
        shell.picture().fit();
    }

    /** Hands over a blank problem, to be put on show, and picks up the tool that draws it. A grid's size is asked first. */
    public static void newProblem(Shell shell, Choice kind, Consumer<Scene> show) {
        Puzzle blank = Blanks.of(kind);
        Consumer<Puzzle> begin = puzzle -> {
            show.accept(shell.preferences().asNewWork(Scene.of(puzzle)));
            shell.workbench().editor().pickDrawingTool();
        };
        if (blank instanceof OnGrid map) {
            Dialogs.fill(
                    shell,
                    "New map",
                    "Create",
                    sizeFields(map.grid()),
                    values -> begin.accept(MapEdits.regenerated(
                            map, Grid.filled(side(values, ROWS), side(values, COLUMNS), Grid.OPEN))));
        } else {
            begin.accept(blank);
        }
    }

    private static List<Option> sizeFields(Grid grid) {
        return List.of(
                field(ROWS, "Rows", Integer.toString(grid.rows())),
                field(COLUMNS, "Columns", Integer.toString(grid.columns())));
    }

    private static int side(UnaryOperator<String> values, String key) {
        return Numbers.whole("The number of " + key, values.apply(key), 1, Grid.LONGEST_SIDE);
    }

    private static Option field(String key, String label, String value) {
        return Option.typed(key, label, value, Option.Prominence.MAIN);
    }

    private Puzzle puzzle() {
        return shell.document().scene().puzzle();
    }

    private OnGrid map() {
        return (OnGrid) puzzle();
    }
}
