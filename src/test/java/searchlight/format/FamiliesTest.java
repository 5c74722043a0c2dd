package searchlight.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import searchlight.format.reader.OpenedFile;
import searchlight.format.reader.ReadOptions;
import searchlight.format.reader.Symbol;
import searchlight.format.reader.SymbolMeaning;
import searchlight.format.text.Source;

class FamiliesTest {
    private static final String MAZE = "S.#./..#./#..G";

    /** One maze as many people write it, with / for a line end. */
    static Stream<String> oneMaze() {
        return Stream.of(asRows(), asRowsWithMargins(), asCode()).flatMap(ways -> ways);
    }

    private static Stream<String> asRows() {
        return Stream.of(
                "S.#./..#./#..G",
                "s.#./..#./#..e",
                "S_X_/__X_/X__G",
                "SOXO/OOXO/XOOG",
                "S #/  #/#  G",
                "A #/  #/#  B",
                "S █/  █/█  G",
                "S⬜⬛⬜/⬜⬜⬛⬜/⬛⬜⬜G",
                "🟩⬜⬛⬜/⬜⬜⬛⬜/⬛⬜⬜🟥",
                "S.*./..*./*..G",
                "P %/  %o/% G.",
                "SFHF/FFHF/HFFG",
                "S010/0010/100G",
                "S,０,１,0/0,0,1,0/1,0,0,Ｇ",
                "{\"map\": [[0,0,1,0],[0,0,1,0],[1,0,0,0]], \"start\": [\"0\", \"0\"], \"goal\": {\"x\": 3, \"y\": 2}}",
                "S . # ./. . # ./# . . G",
                "S   #/    #/#     G",
                "S 0 1 0/0 0 1 0/1 0 0 G",
                "2,0,1,0/0,0,1,0/1,0,0,3",
                "S;0;1;0/0;0;1;0/1;0;0;F",
                "S\t0\t1\t0/0\t0\t1\t0/1\t0\t0\tG",
                "S\t\t#\t/\t\t#\t/#\t\t\tG",
                "S,,x,/,,x,/x,,,G",
                "S, 0.0, 1.0, 0.0/0.0, 0.0, 1.0, 0.0/1.0, 0.0, 0.0, G",
                "S;0,0;1,0;0,0/0,0;0,0;1,0;0,0/1,0;0,0;0,0;G",
                "S,FALSE,TRUE,FALSE/FALSE,FALSE,TRUE,FALSE/TRUE,FALSE,FALSE,G",
                "start,open,wall,open/open,open,wall,open/wall,open,open,goal",
                "\"S\",\"0\",\"1\",\"0\"/\"0\",\"0\",\"1\",\"0\"/\"1\",\"0\",\"0\",\"G\"",
                "\"S.#.\"/\"..#.\"/\"#..G\"",
                "S.#.,/..#.,/#..G,",
                "S,0,1,0,,/0,0,1,0,,/1,0,0,G,,/,,,,,",
                ",,,,/,S,0,1,0/,0,0,1,0/,1,0,0,G",
                "[S, 0, 1, 0],/[0, 0, 1, 0],/[1, 0, 0, G]");
    }

    private static Stream<String> asRowsWithMargins() {
        return Stream.of(
                "3 4/S.#./..#./#..G",
                "4 3/S.#./..#./#..G",
                "3/4/S.#./..#./#..G",
                "3 4 7/S.#./..#./#..G",
                "1/3 4/S.#./..#./#..G",
                "start: 0,0/0 0 1 0/0 0 1 0/1 0 0 0/Goal = (2, 3)",
                "0 = wall, 1 = open/S 1 0 1/1 1 0 1/0 1 1 G",
                "# = wall/. = open/S.#./..#./#..G",
                "Lab 1: path finding/S 0 1 0/0 0 1 0/1 0 0 G",
                "3,4/S,0,1,0/0,0,1,0/1,0,0,G",
                "3 4/S #/  #/#  G",
                "3 4/S010/0010/100G",
                "Maze 1//S.#./..#./#..G",
                "Week 3 maze/===========/S.#./..#./#..G",
                "# a comment/S.#./# another one/..#./#..G",
                "Exercise 2,,,/S,0,1,0/0,0,1,0/1,0,0,G",
                "Map [1]/S.#./..#./#..G",
                "迷路/S.#./..#./#..G",
                "sep=;/S;0;1;0/0;0;1;0/1;0;0;G",
                "```text/S.#./..#./#..G/```",
                ",0,1,2,3/0,S,0,1,0/1,0,0,1,0/2,1,0,0,G",
                "  1 2 3 4/1 S 0 1 0/2 0 0 1 0/3 1 0 0 G",
                "0,1,2,3/S,0,1,0/0,0,1,0/1,0,0,G",
                "\tA\tB\tC\tD/1\tS\t\t#\t/2\t\t\t#\t/3\t#\t\t\tG",
                "row,0,1,2,3/0,S,0,1,0/1,0,0,1,0/2,1,0,0,G",
                "  0123/0 S.#./1 ..#./2 #..G",
                "  0123/0 S #/1   #/2 #  G",
                "2 S . # ./1 . . # ./0 # . . G/  0 1 2 3",
                "0: S 0 1 0/1: 0 0 1 0/2: 1 0 0 G",
                "| S | 0 | 1 | 0 |/|---|---|---|---|/| 0 | 0 | 1 | 0 |/| 1 | 0 | 0 | G |",
                "+---+---+---+---+/| S | 0 | 1 | 0 |/+---+---+---+---+/| 0 | 0 | 1 | 0 |/+---+---+---+---+/| 1 | 0 | 0 | G |/+---+---+---+---+");
    }

    private static Stream<String> asCode() {
        return Stream.of(
                "[[2,0,1,0],[0,0,1,0],[1,0,0,3]]",
                "grid = [[0,0,1,0],[0,0,1,0],[1,0,0,0]]/rows, cols = len(grid), len(grid[0])/start, goal = (0, 0), (rows - 1, cols - 1)",
                "# 1 means open/maze = [['S',1,0,1],[1,1,0,1],[0,1,1,'G']]",
                "maze = [list('S.#.'), list('..#.'), list('#..G')]",
                "maze = ('S.#.\\n'/'..#.\\n'/'#..G\\n')",
                "const maze = `/S.#./..#./#..G/`;",
                "grid = [['S',1,float('inf'),1],[1,1,np.inf,1],[math.inf,1,1,'G']]",
                "int maze[3][4] = {{0,0,1,0},{0,0,1,0},{1,0,0,0}};/int start[2] = {0,0};/int goal[2] = {2,3};",
                "[[2 0 1 0]/ [0 0 1 0]/ [1 0 0 3]]",
                "array([[2., 0., 1., 0.],/ [0., 0., 1., 0.],/ [1., 0., 0., 3.]])",
                "{\"goal\": [2, 3], \"grid\": [[0,0,1,0],[0,0,1,0],[1,0,0,0]], \"start\": {\"row\": 0, \"col\": 0}}",
                "maze = [['S','.','#','.'],/['.','.','#','.'],/['#','.','.','G'],/]",
                "maze = [\"S #\",/ \"  #\",/ \"#  G\"]",
                "maze = \"\"\"/S.#./..#./#..G/\"\"\"",
                "grid = ((0,0,1,0),(0,0,1,0),(1,0,0,0))/start = 0, 0/goal = (2, 3)",
                "grid: list[list[int]] = [[0,0,1,0],[0,0,1,0],[1,0,0,0]]/ROWS = len(grid)/start: tuple = (0, 0)/goal = (ROWS-1, len(grid[0])-1)/def f(goal=None):/  print(x, end='')",
                "delta = [[-1,0],[0,-1],[1,0],[0,1]]/heuristic = [[5,4,3,2],[4,3,2,1],[3,2,1,0]]/g = np.array([[0,0,1,0],[0,0,1,0],[1,0,0,0]])/init = [0,0]/goal = [2,3]",
                "class A {/ int[][] m = new int[][] {{0,0,1,0},{0,0,1,0},{1,0,0,0}};/ int[] start = {0, 0};/ int[] goal = new int[] {m.length - 1, m[0].length - 1};/}");
    }

    @ParameterizedTest
    @MethodSource("oneMaze")
    void everyWayOfWritingItReadsAlike(String rows) {
        OpenedFile opened = Maps.read(rows.replace('/', '\n'));
        assertThat(Maps.drawn(opened)).isEqualTo(MAZE);
        assertThat(opened.doubts()).isEmpty();
    }

    @ParameterizedTest
    @MethodSource("oneMaze")
    void howItWasSavedMakesNoDifference(String rows) {
        String text = rows.replace('/', '\n') + "\n";
        List<String> variants = List.of(
                text.replace("\n", "\r\n"),
                text.replace("\n", "\r"),
                "\uFEFF" + text,
                text.replace(' ', '\u00A0'),
                text.toLowerCase(Locale.ROOT),
                text.indent(4),
                text.replace("\n", "  \n"),
                text.replace("\n", "\n\n"),
                "\n \n" + text + "\n  \n",
                "My favourite maze\n" + text);
        for (String variant : variants) {
            assertThat(Maps.drawn(Maps.read(variant))).as(variant).isEqualTo(MAZE);
        }
        for (String encoding : List.of("UTF-16", "x-UTF-16LE-BOM", "UTF-16LE", "UTF-16BE")) {
            assertThat(Maps.drawn(Maps.read(text.getBytes(Charset.forName(encoding)))))
                    .as(encoding)
                    .isEqualTo(MAZE);
        }
    }

    static Stream<Arguments> families() {
        return Stream.of(
                arguments("0 0 0 0/A 1 G B/0 1 0 0", "####/A.GB/#.##", "3×4, 1 = open, tokens A and B, goal G"),
                arguments(
                        "maze = [['A',0,0],[0,1,'G'],['B',0,0]]",
                        "A../.#G/B..",
                        "3×3, 1 = wall, tokens A and B, goal G"),
                arguments("GB##/...#/...A", "GB##/...#/...A", "3×4, # = wall, tokens A and B, goal G"),
                arguments("2/P#/.P", "A#/.B", "2×2, # = wall, 2 tokens P, no goal"),
                arguments("##./...//\\robot 2 1/\\robot 0 0", "##A/B..", "2×3, # = wall, 2 tokens, no goal"),
                arguments("1211/1111", ".2../....", "2×4, no walls, numbers = cost of entering, no start, no goal"),
                arguments("S1#/.5G", "S.#/.5G", "2×3, # = wall, numbers = cost of entering, start S, goal G"),
                arguments(
                        "1 99 -1/S 12 G",
                        ".(99)#/S(12)G",
                        "2×3, -1 = wall, numbers = cost of entering, start S, goal G"),
                arguments("S#G", "S#G", "1×3, # = wall, start S, goal G"),
                arguments(
                        "0,1,2/0,0,1/0,1,1",
                        "..#/.##",
                        "2×3, 1 = wall, no start, no goal, numbering round the edge skipped"),
                arguments(
                        "char[][] m = {\"S.#\".toCharArray(), \"#.G\".toCharArray()};",
                        "S.#/#.G",
                        "2×3, # = wall, start S, goal G"),
                arguments(
                        "boolean[][] open = {{true,false,true},{true,true,true}};",
                        ".#./...",
                        "2×3, 1 = open, no start, no goal, 0 and 1 as the file describes them"),
                arguments("####/#S #/    /#G #/####", "####/#S.#/..../#G.#/####", "5×4, # = wall, start S, goal G"),
                arguments(
                        "type octile/height 2/width 4/map/.GSW/@OT.",
                        "...~/###.",
                        "2×4, @, O and T = wall, W = water, no start, no goal, Moving AI map with 8 moves"),
                arguments(
                        "o---o---o/| S | G |/o   o   o/|       |/o---o---o",
                        "#####/#S#G#/#.#.#/#...#/#####",
                        "5×5, # = wall, start S, goal G, thin walls as cells"),
                arguments(
                        "+  +--+/|     |/+--+  +",
                        "#S###/#...#/###G#",
                        "3×5, # = wall, start (0,1), goal (2,3), thin walls as cells"),
                arguments(
                        "┌───┬───┐/│ S   G │/└───┴───┘",
                        "#####/#S.G#/#####",
                        "3×5, # = wall, start S, goal G, thin walls as cells"),
                arguments(
                        "   _/| | |/|_  |",
                        "#S###/#.#.#/#.#.#/#...#/###G#",
                        "5×5, # = wall, start (0,1), goal (4,3), thin walls as cells"),
                arguments(
                        "grid = [[0,0,1]]/goals = [[0,0],[0,1]]/cost = 2.5",
                        "GG#",
                        "1×3, 1 = wall, no start, 2 goals, step cost 2.5"));
    }

    @ParameterizedTest
    @MethodSource("families")
    void theSummarySaysHowItWasRead(String rows, String drawn, String summary) {
        OpenedFile opened = Maps.read(rows.replace('/', '\n'));
        assertThat(Maps.drawn(opened)).isEqualTo(drawn);
        assertThat(opened.summary()).isEqualTo(summary);
        assertThat(opened.doubts()).isEmpty();
    }

    static Stream<Arguments> doubts() {
        return Stream.of(
                arguments(
                        "0 0 0 0 0/0 1 1 1 0/0 1 0 1 0/0 1 1 1 0/0 0 0 0 0",
                        "...../.###./.#.#./.###./.....",
                        "border is all 0"),
                arguments(
                        "0 0 0 0 0 0 0/0 0 0 1 0 0 0/0 1 1 1 1 1 0/0 1 S 1 G 1 0/0 1 1 1 1 1 0/0 0 0 0 0 0 0",
                        "#######/###.###/#.....#/#.S.G.#/#.....#/#######",
                        "0 is read as a wall"),
                arguments(
                        "1 1 1 1 1 1/1 A 0 B G 1/1 0 0 0 0 1/1 1 1 1 1 1",
                        "######/#A.BG#/#....#/######",
                        "1 is read as a wall"),
                arguments("grid = [[1,1],[0,1]]/start = [0,0]/goal = [1,1]", "S./#G", "both stand on 1"),
                arguments("4 4/1011/1110/0010/0111", ".#../...#/##.#/#...", "the 1s join the corners"),
                arguments("2/2 3/S.#/#.G/1 2/SG", "S.#/#.G", "those from line 5 are left out"),
                arguments("1 999/2 1", ".#/2.", "\"999\" is read as a wall"),
                arguments("1 99/2 1", ".(99)/2.", "often stands for a wall"),
                arguments("grid = [[1,None],[2,1]]", ".#/2.", "\"None\" is read as a wall"),
                arguments("0 255/0 0", ".#/..", "255 is read as a wall"),
                arguments("0 1 9/0 0 0", ".#G/...", "9 is read as the goal"),
                arguments("S**/#.G", "S../#.G", "a path was drawn on"),
                arguments("S,,1/1,0,G", "S.#/#.G", "Line 1, column 3: A blank is read as open"),
                arguments("1 2 3 4/5 6 7 8", ".234/5678", "are read as costs"),
                arguments("grid = [[0,0],[0,1]]/goal = [5,0]", "../.#", "Line 2: The goal is outside"),
                arguments("grid = [[0,0],[0,1]]/goal = [len(grid)*0, 1]", "../.#", "without running the code"));
    }

    @ParameterizedTest
    @MethodSource("doubts")
    void doubtIsSaidPlainly(String rows, String drawn, String doubt) {
        OpenedFile opened = Maps.read(rows.replace('/', '\n'));
        assertThat(Maps.drawn(opened)).isEqualTo(drawn);
        assertThat(opened.doubts()).singleElement().asString().contains(doubt);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            %%%%%/%.P.%/%%%%% ~ goals=every
            -0.04,-0.04,1/-0.04,-0.04,-1 ~ reward=-0.04
            grid = [[0,0],[0,0]]/init = [1, 1, 1]/goal = [0, 0]/cost = [2, 1, 20] ~ facing=left
            grid = [[0,0],[0,0]]/init = [1, 1, 0]/goal = [0, 0]/cost = [2, 1, 20] ~ turns=2,1,20
            """)
    void theRulesThatAFileImpliesAreSet(String rows, String rule) {
        OpenedFile opened = GraphFiles.read(rows);
        assertThat(Maps.puzzle(opened).options())
                .extracting(option -> option.key() + "=" + option.value().replace(" ", ""))
                .contains(rule);
        assertThat(opened.doubts()).isEmpty();
    }

    @Test
    void theUserHasTheLastWordOnEachSymbol() {
        String text = "s 1 0\n1 1 ?\n0 1 G";
        OpenedFile opened = Maps.read(
                text,
                ReadOptions.DEFAULT
                        .withMeaning("0", SymbolMeaning.WALL)
                        .withMeaning("1.0", SymbolMeaning.ofCost(4))
                        .withMeaning("?", SymbolMeaning.GOAL));
        assertThat(Maps.drawn(opened)).isEqualTo("S4#/44G/#4G");
        assertThat(opened.doubts()).isEmpty();
        assertThat(opened.symbols())
                .contains(new Symbol("S", 1, SymbolMeaning.START), new Symbol("1", 4, SymbolMeaning.ofCost(4)));
    }

    @Test
    void namedWallsAreTheOnlyWalls() {
        OpenedFile opened = Maps.read("S 1 0\n1 1 ?\n0 1 G", ReadOptions.DEFAULT.withWalls(List.of("0")));
        assertThat(Maps.drawn(opened)).isEqualTo("S.#/.../#.G");
        assertThat(opened.doubts()).isEmpty();
    }

    @Test
    void eachGridOfASourceFileHasItsOwnGoal() {
        String code =
                "gridA = [[0,0,1],[0,0,0]]\ngridB = [[1,0,0],[0,0,0]] // the second\ngoalA = [0,0]\ngoalB = [1,2]\ninit = [1,0]";
        OpenedFile first = Maps.read(code);
        assertThat(first.gridNames()).containsExactly("gridA", "gridB");
        assertThat(Maps.drawn(first)).isEqualTo("G.#/S..");
        assertThat(first.doubts()).singleElement().asString().contains("2 grids");
        OpenedFile second = Maps.read(code, ReadOptions.DEFAULT.withGrid("gridB"));
        assertThat(Maps.drawn(second)).isEqualTo("#../S.G");
        assertThat(second.doubts()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16", "UTF-16LE", "UTF-16BE", "windows-1252"})
    void shortTextsAndProseKeepTheirLetters(String encoding) {
        for (String text : List.of(
                "S·#\n··G",
                "S…G",
                "São Paulo;Goiânia;3",
                "The search takes the node that is at the top of the frontier — the one that has the least cost, and then the next.")) {
            assertThat(new Source(text.getBytes(Charset.forName(encoding)), null)
                            .text()
                            .content())
                    .isEqualTo(text);
        }
    }

    @Test
    void oldCodePagesAreRead() {
        assertThat(Maps.drawn(Maps.read("██S\n█ G".getBytes(Charset.forName("IBM437")))))
                .isEqualTo("##S/#.G");
        assertThat(Maps.drawn(Maps.read("Café\nS·#\n··G".getBytes(Charset.forName("windows-1252")))))
                .isEqualTo("S.#/..G");
    }
}
