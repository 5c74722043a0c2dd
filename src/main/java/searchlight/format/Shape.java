package searchlight.format;

import java.util.List;
import java.util.function.Function;
import searchlight.format.reader.MapKind;
import searchlight.format.reader.Reading;
import searchlight.format.table.Boards;
import searchlight.format.table.SidesTable;
import searchlight.format.table.TableReader;
import searchlight.format.table.WallBlocks;

/** The ways to write a problem in a text that names no format. The manual's table has the same names and examples. */
enum Shape {
    MAP(
            "A maze or a table of cells",
            MapKind.GRID,
            "S.#\n..G",
            page -> List.of(TableReader.asMap(page.text, page.options))),
    WALLS(
            "A size, the ends and blocks of wall",
            MapKind.GRID,
            "[2,3]\n(0,0)\n(2,0)\n(1,0,1,1)",
            page -> WallBlocks.readings(page.text, page.options)),
    SIDES(
            "Each cell's open sides",
            MapKind.GRID,
            "cell,E,W,N,S\n\"(1, 1)\",1,0,0,0\n\"(1, 2)\",0,1,0,0",
            page -> SidesTable.readings(page.text, page.options)),
    GRAPH(
            "Edges, neighbours or a matrix",
            MapKind.GRAPH,
            "S,A,1\nA,G,2",
            page -> List.of(page.rows.reading(page.options))),
    BOARD("A board of tiles", MapKind.TILES, "4 1 2\n7 0 3\n8 5 6", page -> Boards.readings(page.text, page.options)),
    PAYOFFS(
            "A table of payoffs",
            MapKind.SLIPPERY,
            "0 0 +1\nS X -1",
            page -> List.of(TableReader.asPayoffs(page.text, page.options))),
    GRID_IN_CODE(
            "A grid in source code",
            MapKind.GRID,
            "grid = [[0, 1], [0, 0]]",
            page -> page.code().grids()),
    GRAPH_IN_CODE(
            "A graph in source code",
            MapKind.GRAPH,
            "graph = {'S': {'G': 3}}",
            page -> page.code().graphs()),
    BOARD_IN_CODE(
            "A board in source code",
            MapKind.TILES,
            "start = [1, 2, 3, 4, 0, 5, 7, 8, 6]",
            page -> page.code().boards());

    final String title;
    final MapKind kind;

    /** Shown to a user who asks for this kind of problem from a file that has none. */
    final String example;

    @SuppressWarnings("ImmutableEnumChecker") // The parsers hold no state.
    private final Function<TextPage, List<Reading>> parser;

    Shape(String title, MapKind kind, String example, Function<TextPage, List<Reading>> parser) {
        this.title = title;
        this.kind = kind;
        this.example = example;
        this.parser = parser;
    }

    boolean isCode() {
        return compareTo(GRID_IN_CODE) >= 0;
    }

    List<Reading> readings(TextPage page) {
        return parser.apply(page);
    }
}
