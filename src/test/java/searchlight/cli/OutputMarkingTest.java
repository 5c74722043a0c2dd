package searchlight.cli;

import static java.util.Objects.requireNonNullElse;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In an output here, a slash ends a line. */
class OutputMarkingTest {
    /** The cheapest way is down, down, right, right, up, up. The cell (0,4) has no route. */
    private static final String MAZE = "S#G#./.#.##/.....";

    private static final Map<String, String> PROBLEMS = Map.of(
            "maze", MAZE,
            "open", "S../.../..G",
            "shut", "S#G",
            "tokens", "GBA",
            "graph", "S A 1/S G 5/A B 1/B G 1/S C 9/start: S/goal: G");

    @TempDir
    private Path folder;

    private Shell mark(String problem, String output, String options) throws IOException {
        List<String> arguments = new ArrayList<>(List.of("mark", "--output", "-", "--json"));
        arguments.addAll(
                PROBLEMS.containsKey(problem)
                        ? List.of(Files.writeString(
                                        folder.resolve("problem.txt"),
                                        PROBLEMS.get(problem).replace('/', '\n'))
                                .toString())
                        : List.of(problem.split(" ")));
        Stream.of(options.split(" ")).filter(word -> !word.isEmpty()).forEach(arguments::add);
        return Shell.run(output.replace('/', '\n'), arguments);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            maze ~ values ~ 6 99 0 99 99/5 99 1 99 99/4 3 2 3 4
            maze ~ values ~ [[6, 99, 0, 99, 99], [5, 99, 1, 99, 99], [4, 3, 2, 3, 4]]
            maze ~ values ~ Values:/[6, -1, 0, -1, -1]/[5, -1, 1, -1, -1]/[4, 3, 2, 3, 4]/None
            maze ~ values ~ [[ 6. inf  0. inf inf]/ [ 5. inf  1. inf inf]/ [ 4.  3.  2.  3.  4.]]
            maze ~ values ~ array([[6, None, 0, None, None],/ [5, None, 1, None, None],/ [4, 3, 2, 3, 4]], dtype=object)
            maze ~ values ~ Sweep 1/99 99 0 99 99/99 99 1 99 99/99 99 2 3 4//Done/6,#,0,#,999/5,#,1,#,#/4,3,2,3,4/Took 3 sweeps
            maze ~ values ~ Row 0: 6 | 99 | 0 | 99 | 99/-------/Row 1: 5 | 99 | 1 | 99 | 99/-------/Row 2: 4 | 3 | 2 | 3 | 4
            maze ~ values ~ 0 1 2 3 4/0 6 99 0 99 99/1 5 99 1 99 99/2 4 3 2 3 4
            maze ~ policy ~ v   */v   ^/> > ^ < <
            maze ~ policy ~ v */v ^/>>^<<
            maze ~ policy ~ ['v', ' ', '*', ' ', ' ']/['v', ' ', '^', ' ', ' ']/['>', '>', '^', '<', '<']
            maze ~ policy ~ [['v' ' ' '*' ' ' ' ']/ ['v' ' ' '^' ' ' ' ']/ ['>' '>' '^' '<' '<']]
            maze ~ policy ~ [v,  , *,  ,  ]/[v,  , ^,  ,  ]/[>, >, ^, <, <]
            maze ~ policy ~ ↓ # G # ./↓ # ↑ # #/→ → ↑ ← ←
            maze ~ policy ~ ['v *  ', 'v ^  ', '>>^<<']
            open ~ policy ~ > v v/v > v/> > *
            maze ~ path   ~ [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2)]
            maze ~ path   ~ Start: (0, 0)/Path found: [[1, 0], [2, 0], [2, 1], [2, 2], [1, 2], [0, 2]]/Cost: 6
            maze ~ path   ~ Path from (0,0) to (0,2): (0,0) -> (1,0) -> (2,0) -> (2,1) -> (2,2) -> (1,2) -> (0,2) (cost 6)
            maze ~ path   ~ Found it!/0 0/1 0/2 0/2 1/2 2/1 2/0 2/Number of moves: 6
            maze ~ path   ~ Step 1: (1,0)/Step 2: (2,0)/Step 3: (2,1)/Step 4: (2,2)/Step 5: (1,2)/Step 6: (0,2)
            maze ~ path   ~ {"path": [[0,0],[1,0],[2,0],[2,1],/[2,2],[1,2],[0,2]], "cost": 6}
            maze ~ path   ~ [(np.int64(1), np.int64(0)), (2, 0), (2, 1), Point(x=2, y=2), (1, 2), (0, 2)]
            maze ~ path   ~ S#G#./*#*##/***..
            maze ~ path   ~ Solved:/* 1 * 1 0/* 1 * 1 1/* * * 0 0
            maze ~ path   ~ S#G# /.#.##/...
            maze ~ path   ~ ['v', ' ', '*', ' ', ' ']/['v', ' ', '^', ' ', ' ']/['>', '>', '^', ' ', ' ']
            open ~ path   ~ Expanding (0,0)/Expanding (2,2)/Frontier: [(1,1), (0,2)]/Path: (0,0) (0,1) (1,1) (1,2) (2,2)
            maze ~ moves  ~ DDRRUU
            maze ~ moves  ~ DDRR/UU
            maze ~ moves  ~ Moves: down down right right up up/Number of moves: 6
            maze ~ moves  ~ Move down/Move down/Move right/Move right/Move up/Move up
            maze ~ moves  ~ ['South', 'South', 'East', 'East', 'North', 'North']
            maze ~ moves  ~ S S E E N N
            maze ~ moves  ~ Solution found in 6 moves: D, D, R, R, U, U
            maze ~ moves  ~ v v > > ^ ^
            open ~ order  ~ Expanding (0, 0) f=4/Expanding (0, 1) f=4/  add (0, 2)/Expanding (1, 0) f=4/Expanding (1, 1)/Expanding (2, 1)
            open ~ order  ~ Visited: [(0,0), (1,0), (0,1), (0,2), (1,2), (2,2)]
            open ~ order  ~ (0,0) (1,0) (0,1) (0,2) (1,2) (2,2)
            open ~ order  ~ [0, 2, 3]/[1, -1, 4]/[-1, -1, 5]
            open ~ order  ~ events:/- {type: expand, x: 0, y: 0}/- {type: generate, x: 0, y: 1}/- {type: expand, x: 1, y: 0}/- {type: expanding, x: 2, y: 0}/- {type: expand, x: 2, y: 1}
            shut ~ path   ~ No path
            shut ~ path   ~ fail
            shut ~ path   ~ None
            shut ~ path   ~ []
            shut ~ path   ~ Searching from (0,0) to (0,2)/Path: None
            tokens ~ moves ~ ['Left', 'Left']
            graph ~ path  ~ (['S', 'A', 'B', 'G'], 3)
            graph ~ path  ~ The shortest path from S to G is S -> A -> B -> G with cost 3
            graph ~ order ~ Expanding node S/Expanding node A (g=1)/Expanding node B/Expanded 3 nodes
            --cube 3 --start 0,0,0 --goal 0,1,2 ~ path ~ [(0, 0, 0), (0, 1, 2)]
            --tiles 123456708 ~ moves ~ right
            """)
    void aRightAnswerIsReadInEachOfItsForms(String problem, String shows, String output) throws IOException {
        Shell shell = mark(problem, output, "");
        assertThat(shell.status()).as(shell.toString()).isZero();
        assertThat(shell.field("shows")).isEqualTo(shows);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            maze ~ 6 5 4/99 99 3/0 1 2/99 99 3/99 99 4 ~ swapped-axes ~ The table has 5 rows of 3
            maze ~ 7 99 1 99 99/6 99 2 99 99/5 4 3 4 5 ~ off-by-one ~ (0,2) has 1, but it is the goal
            maze ~ 6 99 0 99 0/5 99 1 99 99/4 3 2 3 4 ~ unreachable-as-zero ~ (0,4) has 0, but it has no route
            maze ~ 6 99 0 99 99/5 99 1 99 99/4 3 2 3 7 ~ ~ (2,4) has 7, but its best move, left to (2,3), costs 1 + 3 = 4.
            open ~ 8 3 2/7 4 1/6 5 0 ~ no-overwrite ~ (2,1) has 5
            maze ~ v   */v   ^/> > ^ > < ~ ~ (2,3) points right, which costs 1 + 4 = 5. Going left costs 1 + 2 = 3.
            maze ~ DDLLUU ~ backwards ~ These are the moves from the goal to the start.
            maze ~ (0,2) (1,2) (2,2) (2,1) (2,0) (1,0) (0,0) ~ backwards ~ The path begins at (0,2), and the start is (0,0).
            maze ~ (0,0) (0,1) (0,2) (1,2) (2,2) (2,1) (2,0) ~ swapped-axes ~ Move 1, from (0,0) to (0,1), would hit a wall.
            maze ~ RR ~ swapped-axes through-wall ~ Move 1, right from (0,0), would hit a wall.
            maze ~ S*G#./.#.##/..... ~ through-wall swapped-axes ~ would hit a wall
            maze ~ [(0, 0), (-1, 0), (-1, 1), (-1, 2), (0, 2)] ~ wraps-round ~ would leave the map
            maze ~ (0,0) (1,0) (2,0) (2,2) (1,2) (0,2) ~ ~ Move 3, from (2,0) to (2,2), is not one move.
            maze ~ DDRRU ~ ~ After 5 moves it ends at (1,2)
            maze ~ DDRRRLUU ~ ~ It reaches the goal in 8 moves, but 6 are enough.
            maze ~ No path found ~ ~ there is one of 6 moves
            open ~ Order: (0,0) (0,1) (2,0) ~ ~ Step 3: The program took (2,0), which was not on the frontier.
            tokens ~ RLL ~ merged-first ~ in 3 moves, but 2 are enough
            tokens ~ L ~ one-token ~ still apart
            graph ~ Path: S G ~ ignores-cost goal-test kept-first-route ranked-by-h algorithm ~ at a cost of 5, but the cheapest way costs 3
            graph ~ Path: S B G ~ ~ Move 1, from S to B, follows no edge.
            --cube 9 --start 1,4,0 --goal 0,4,2 ~ (1,4,0) (0,4,2) ~ cuts-edge ~ without standing on the edge
            --cube 4 --start 1,1,0 --goal 1,1,4 ~ (1,1,0) (2,1,2) (1,1,4) ~ beneath-surface ~ beneath the surface
            """)
    void aWrongAnswerGetsItsFirstErrorAndItsMistake(
            String problem, String output, @Nullable String mistakes, String said) throws IOException {
        Shell shell = mark(problem, output, "");
        assertThat(shell.status()).as(shell.toString()).isOne();
        assertThat(shell.out()).contains(said);
        assertThat(shell.out()
                        .replaceAll("(?s).*\"mistakes\":\\[(.*?)].*", "$1")
                        .replace("\"", "")
                        .split(","))
                .containsExactlyInAnyOrder(requireNonNullElse(mistakes, "").split(" "));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            maze ~ Values/6 99 0 99 99/5 99 l 99 99/4 3 2 3 4 ~ Line 3: "l" is not a value
            maze ~ 6 99 0 99 99/5 99 1 99/4 3 2 3 4 ~ Line 2: This row has 4 cells
            maze ~ 6 99 0 99 99/5 99 1 99 99 ~ Line 1: This table has 2 rows
            maze ~ Hello/Moves: DDRXUU ~ Line 2: "X" is not a move
            maze ~ down/down/rihgt/right/up/up ~ Line 3: "rihgt" is not a move
            maze ~ (0,0)/(1,0)/(2,/(2,1)/(2,2)/(1,2)/(0,2) ~ Line 3:
            maze ~ Segmentation fault ~ Line 1: "Segmentation fault" is not
            maze ~ / ~ It is empty
            maze ~ ! ~ Line 1: "!" is not
            maze ~ events:/- {type: expand, x: 0, y: 0}/- {type: expand} ~ Line 3: This event has no x and y
            graph ~ Done/Path: S -> A -> Q -> G ~ Line 2: The graph has no vertex called "Q"
            graph ~ Expanding S/Expanding Q/Expanding A ~ Line 2:
            """)
    void whatCannotBeReadIsRefusedWithItsLine(String problem, String output, String said) throws IOException {
        Shell shell = mark(problem, output, "");
        assertThat(shell.status()).as(shell.toString()).isEqualTo(2);
        assertThat(shell.err()).contains(said);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', textBlock = """
            open ~ Order: (0,0) (0,1) (1,0) (2,0) (1,1) (0,2) (2,1) (1,2) (2,2) ~ --algorithm bfs ~ 1
            open ~ Order: (0,0) (0,1) (1,0) (1,1) (0,2) (2,0) (1,2) (2,1) (2,2) ~ --algorithm bfs ~ 0
            open ~ Order: (0,0) (0,1) (0,2) (1,2) ~ --shows order ~ 0
            open ~ Order: (0,0) (0,1) (0,2) (1,2) ~ --ties lowest-h ~ 1
            open ~ RRDLLDRR ~ --algorithm dfs ~ 0
            open ~ RRDLLDRR ~ --algorithm bfs ~ 1
            graph ~ S G ~ --algorithm bfs --shows path ~ 0
            graph ~ Path: S A B G ~ --algorithm bfs ~ 1
            open ~ down-right, DR ~ --moves 8 ~ 0
            open ~ 2.83 2.41 2/2.41 1.41 1/2 1 0 ~ --moves 8 ~ 0
            open ~ 2.9 2.41 2/2.41 1.41 1/2 1 0 ~ --moves 8 ~ 1
            open ~ RRDD ~ --facing right --turns 1,1,9 ~ 0
            open ~ (0,0) (0,1) (1,1) (2,1) (2,2) ~ --facing right --turns 1,1,9 ~ 1
            open ~ (0,0) (0,1) (0,2) (1,2) (2,2) ~ --goals every --goal 0,2 --goal 2,2 ~ 0
            open ~ DDRR ~ --goals every --goal 0,2 --goal 2,2 ~ 1
            """)
    void anAnswerIsHeldToWhatTheSettingsPromise(String problem, String output, String options, int status)
            throws IOException {
        Shell shell = mark(problem, output, options);
        assertThat(shell.status()).as(shell.toString()).isEqualTo(status);
    }

    @Test
    void theLastAnswerIsJudgedAndTheOtherIsPointedOut() throws IOException {
        String both = "Expanding (0,0)/Expanding (2,0)/Moves: DDRRUU";
        Shell shell = mark("maze", both, "");
        assertThat(shell.status()).isZero();
        assertThat(shell.err()).contains("--shows order");
        assertThat(mark("maze", both, "--shows order").status()).isOne();
    }
}
