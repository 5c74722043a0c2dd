package searchlight.format;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import searchlight.format.reader.ReadOptions;
import searchlight.model.option.InputException;

/** Files that could be misread are read right, with a notice, or not at all. */
class DoubtfulFilesTest {
    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            S: 4 A/A: 3 G ~ read as its h
            from,to,cost,h/S,A,4,3/A,G,3,0 ~ "h" is read as the h of each edge's second vertex
            g = {'S': ['G'], 'G': []}/def heuristic(n):/  return 2 ~ The function "heuristic" is not run
            S;A;4/A;G;2.125 ~ The point in 2.125 is read as a decimal point
            from,to,capacity/S,A,4/A,G,3 ~ The costs are taken from "capacity"
            """)
    void aGuessHasANotice(String text, String notice) {
        assertThat(GraphFiles.read(text).doubts()).anyMatch(doubt -> doubt.contains(notice));
    }

    @Test
    void costsThatCannotBeVerticesNeedNoNotice() {
        assertThat(GraphFiles.read("graph = {0: [(1, 4), (2, 9)], 1: [(2, 3)], 2: []}")
                        .doubts())
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            3 2/from to cost/S A 4/A G 3 ~ S-A 4, A-G 3
            0 -> 1 2 3/1 -> 3/2 -> 1 3 ~ 0>1 1, 0>2 1, 0>3 1, 1>3 1, 2>1 1, 2>3 1
            c roads/p st 3 2/a 1 2 4/a 2 3 3 ~ 1>2 4, 2>3 3
            DG = sparse([1 1 2], [2 3 3], [4 9 3]); ~ 1>2 4, 1>3 9, 2>3 3
            a b c/a b/b a c/c b ~ a-b 1, b-c 1
            g.addEdge("A", "B", "High St", 8)/g.addEdge("B", "C", "Low Rd", 4) ~ A-B 8, B-C 4
            Map = {'A': {'B': 2}, 'B': {'A': 2}}/def f():/  return ("False", "False") ~ A-B 2
            S,2,A,4,G,9/A,1,G,3 ~ S>A 4, S>G 9, A>G 3
            from,to,cost/  "Old ""Mill""s",B,4/  B,C,3 ~ Old "Mill"s-B 4, B-C 3
            edges = [('S', 'A'), ('A', 'G')]/weights = [4, 3] ~ S-A 4, A-G 3
            G = nx.DiGraph()/G.add_edges_from([('S', 'A'), ('A', 'G')], weight=4) ~ S>A 4, A>G 4
            A,B,5,min/B,C,7,minutes ~ A-B 5, B-C 7
            A,B,5,H/B,C,7,M ~ A-B 5, B-C 7
            from,to,cost,traffic/A,B,5,h/B,C,7,m ~ A-B 5, B-C 7
            Start: A/A: B, C/B: Goal/C: Goal ~ Start>A 1, A>B 1, A>C 1, B>Goal 1, C>Goal 1
            4/0 1 3 -999/1 2 -999/2 -999 ~ 0>1 1, 0>3 1, 1>2 1
            S A G ;/S : A (2) G (9) ;/A : G (3) ; ~ S>A 2, S>G 9, A>G 3
            0 5 INF 10/INF 0 3 1/7 INF 0 1/INF INF INF 0 ~ 0>1 5, 0>3 10, 1>2 3, 1>3 1, 2>0 7, 2>3 1
            """)
    void aGraphIsReadRight(String text, String graph) {
        GraphFiles.assertReads(text.replace('/', '\n'), graph);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            %%MatrixMarket matrix coordinate integer general/3 3 2/1 2 4/2 3 3 ~ MatrixMarket
            sequenceDiagram/A->>B: hi/B->>A: ho ~ Mermaid
            graph/S-->|4|A/A-->|3|G ~ Mermaid
            name,x,y/S,0,0/A,1,1/G,2,0 ~ It has no edges
            S A 4km/A G 3km/S G 9km ~ must be a number from 0 to 1000000, not "4km"
            node,neighbours,costs/S,"A,G","4,9"/A,G,3 ~ separate lists
            4 4/S 0 1 0/0 0 1/1 0 0 0/0 0 0 G ~ Make all rows the same length
            graph = {0: [('B', 10)], 1: [('C', 2)]} ~ not a grid or a graph
            A;B;850/B;C;2.320 ~ Line 2, column 5: The point in 2.320 may group thousands
            [2,3]/(0,0)/(2,1)/(2,0,2,1) ~ Line 4, column 1: This lies outside the maze
            [2,3]/(0,0)/(2,1)/(1,0,1) ~ Line 4, column 1: Expected numbers such as (2,0,2,2)
            import heapq/buckets = [(5, 10, 8), (11, 15, 10)]/for low, high, count in buckets:/  go(low) ~ It holds no grid or graph
            {"ancho": 3, "paredes": [[0, 0], [2, 0], [1, 2], [2, 2], [2, 1]]} ~ It holds no grid or graph
            import csv/rows = reader(open("vertex.csv", "r")) ~ It holds no grid or graph
            import java.util.List;/int[][] d = {{-1, 0, 1, 0}, {0, 1, 0, -1}}; ~ It holds no grid or graph
            graph = {'S': [0, 'A', 'B'], 'A': [999, 'G']} ~ not a grid or a graph
            def shuffle(): pass/state = [1, 2, 3, 4, 5, 6, 7, 8, 0] ~ It holds no grid or graph
            vertex: A/0: 0, 1, 0, 1/1: 1, 0, 0, 0/2: 0, 0, 0, 1/3: 1, 0, 1, 0 ~ Line 2, column 1: This row has the same neighbours several times
            A: B5, C6/B: A5/C: A5, B3, D5/D: B3 ~ No row's first name stands among
            width, height = 5, 3/walls = [(1, 1)]/start = (0, 0)/goal = (2, 2) ~ not a grid or a graph
            n = 3/walls = [(0, 1)]/grid = np.zeros((n, n))/grid[2][2] = 1 ~ not a grid or a graph
            `# # # # # #/# S . . . #/# . ## . #/# . . . G #/# # # # # #` ~ This row has 5 cells where 6 are expected
            n = 3/walls = [(0, 1)]/goal = (2, 2)/goal_reward = 10 ~ not a grid or a graph
            """)
    void aRefusalNamesTheCause(String text, String cause) {
        assertThatThrownBy(() -> Maps.read(text.replaceAll("(?<!<)/", "\n")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(cause);
    }

    @Test
    void aWallThatHasSlippedBetweenTheColumnsOfASpacedMazeIsRefused() {
        String wall = "# ".repeat(30) + "\n";
        String maze = wall + "# S" + " ".repeat(53) + "G #\n#    #" + " ".repeat(52) + "#\n" + wall;
        assertThatThrownBy(() -> Maps.read(maze))
                .hasMessageStartingWith("map: Line 3, column 6: The other cells have a space between them")
                .hasMessageNotContaining("--skip-lines");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            A,B,500,m/B,C,2,km/C,D,300,m ~ Give every cost in one unit
            from,to,cost/S,A,1/A,#REF!,2/A,G,4 ~ is a spreadsheet's error
            S A 1/A B -2/B G 3/S G 9 ~ cannot be negative
            S..../.###./....#.../.###./....G ~ Make all rows the same length
            """)
    void aLineOfTheProblemIsNotOfferedForSkipping(String text, String cause) {
        assertThatThrownBy(() -> GraphFiles.read(text))
                .hasMessageContaining(cause)
                .hasMessageNotContaining("--skip-lines");
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "   ", "\t\t"})
    void aBlankThatIsOnlyAGapKeepsItsPlace(String indent) {
        for (int blank = 0; blank < 9; blank++) {
            String tiles = new StringBuilder("34562187").insert(blank, '0').toString();
            String rows = tiles.replaceAll("(.)(.)(.)", indent + "$1 $2 $3\n").replace('0', ' ');
            for (String text :
                    List.of(rows, tiles.replaceAll("(.)(.)(.)", "$1,$2,$3\n").replace("0", ""))) {
                assertThat(Maps.described(Maps.read("Start:\n" + text)))
                        .as(text)
                        .startsWith(tiles);
            }
        }
    }

    @Test
    void aGraphOfWhichNoCallIsReadWholeIsAQuestion() {
        assertThatThrownBy(() -> GraphFiles.read(
                        "def addEdge(v, near): pass/g.addEdge('A', [['B', 1], ['C', 2], ['D', 3, 4, 5]])"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("This adds edges");
    }

    @Test
    void eachGraphOfADotFileCanBeChosen() {
        String text = "digraph one { S -> G [label=4] }\n// next\ngraph \"two\" { S -- G [label=1] }\n";
        assertThat(GraphFiles.described(Maps.read(text))).isEqualTo("S>G 4");
        assertThat(Maps.read(text).doubts())
                .containsExactly("The file holds 2 graphs: one and two. The first is read.");
        assertThat(GraphFiles.described(Maps.read(text, ReadOptions.DEFAULT.withGrid("two"))))
                .isEqualTo("S-G 1");
    }

    @Test
    void aLargeOneWayMatrixIsAGraph() {
        String ring = IntStream.range(0, 20)
                .mapToObj(row -> IntStream.range(0, 20)
                        .mapToObj(column -> column == (row + 1) % 20 ? "1" : "0")
                        .collect(Collectors.joining(",")))
                .collect(Collectors.joining("\n"));
        assertThat(GraphFiles.described(Maps.read(ring)))
                .startsWith("0>1 1, 1>2 1")
                .endsWith("19>0 1");
    }
}
