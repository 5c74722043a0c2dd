package searchlight.format.code;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import searchlight.format.Maps;
import searchlight.format.reader.OpenedFile;

/** Source code that changes its data after writing it. In each row, a semicolon and a space stand for a line end. */
class CodeChangesTest {
    private static final Map<String, String> OPENINGS = Map.of(
            "grid", "grid = [[0, 0, 0], [0, 0, 0]]\nstart = [0, 0]\ngoal = (0, 2)\n",
            "dict", "graph = {'S': {'A': 1, 'G': 9}, 'A': {'G': 2}}\nh = {'S': 3, 'A': 2, 'G': 0}\ngoal = 'G'\n",
            "list", "import heapq\nedges = [('S', 'A', 1), ('A', 'G', 2)]\n\n",
            "calls", "G = nx.Graph()\nG.add_edge('S', 'A', weight=1)\nG.add_edge('A', 'G', weight=2)\n",
            "java",
                    "class Maze {\n  public static void main(String[] args) {\n    int[][] grid = {{0, 0, 0}, {0, 0, 0}};\n",
            "matlab", "map = [0 0 0; 0 0 0];\n\n\n");

    private static OpenedFile read(String opening, String statements) {
        return Maps.read(OPENINGS.get(opening) + statements.replace("; ", "\n"));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            grid ~ grid[0][1] = 1 ~ S#G/...
            grid ~ grid[goal[0] + 1][goal[1]] = 1 ~ S.G/..#
            grid ~ door = (1, 1); grid[door[0]][door[1]] = 1 ~ S.G/.#.
            grid ~ def never_called():;     grid[0][1] = 1 ~ S.G/...
            dict ~ best = dict(h); best['S'] = 0 ~ S>A 1, S>G 9, A>G 2; h S 3, A 2; goal G
            dict ~ graph.setdefault('G', {})['S'] = 4 ~ S>A 1, S>G 9, A>G 2, G>S 4; h S 3, A 2; goal G
            calls ~ G.nodes['S']['h'] = 3 ~ S-A 1, A-G 2; h S 3
            grid ~ grid[-1][-1] = 1 ~ S.G/..#
            grid ~ grid = np.array(grid); grid[0, 1] = 1 ~ S#G/...
            grid ~ WALL = 1; row = 1; grid[row][0] = WALL ~ S.G/#..
            grid ~ grid[0][1] = grid[1][1] = 1 ~ S#G/.#.
            grid ~ grid[0][1], grid[1][0] = 1, 1 ~ S#G/#..
            grid ~ start, goal = goal, start ~ G.S/...
            grid ~ def walk(r, c):;     grid[r][c] = 1;     walk(r, c + 1); walk(0, 0) ~ S.G/...
            grid ~ grid[1] = [1, 1, 0] ~ S.G/##.
            grid ~ grid.append([1, 0, 1]) ~ S.G/.../#.#
            grid ~ grid = [[0, 1, 0], [0, 0, 1]] ~ S#G/..#
            grid ~ start[0] = 1; goal = (1, 2) ~ .../S.G
            grid ~ if __name__ == '__main__':;     grid[0][1] = 1 ~ S#G/...
            grid ~ def walk(r, c):;     grid[r][c] = 1;     cost = 7 ~ S.G/...
            grid ~ for r, c in path:;     grid[r][c] = '*' ~ S.G/...
            grid ~ grid[start[0]][start[1]] = 'S' ~ S.G/...
            dict ~ graph['S']['G'] = 2 ~ S>A 1, S>G 2, A>G 2; h S 3, A 2; goal G
            dict ~ del graph['S']['A'] ~ S>G 9, A>G 2; h S 3, A 2; goal G
            dict ~ graph['A'] = {'S': 5} ~ S>A 1, S>G 9, A>S 5; h S 3, A 2; goal G
            dict ~ graph['A'].update({'G': 7}); h.update(A=1) ~ S>A 1, S>G 9, A>G 7; h S 3, A 1; goal G
            dict ~ h['A'] = 9; goal = 'A' ~ S>A 1, S>G 9, A>G 2; h S 3, A 9; goal A
            list ~ edges.append(('S', 'G', 9)) ~ S-A 1, A-G 2, S-G 9
            list ~ more = [('S', 'G', 9)]; edges += more ~ S-A 1, A-G 2, S-G 9
            list ~ edges[0] = ('S', 'A', 4) ~ S-A 4, A-G 2
            list ~ for u, v, w in edges:;     graph[u].append((v, w)) ~ S>A 1, A>G 2
            calls ~ G.add_edge('A', 'S', weight=6) ~ A-S 6, A-G 2
            java ~ `    grid[1][1] = 1;` ~ .../.#.
            matlab ~ map(1, 2) = 1; ~ .#./...
            grid ~ grid = [row for row in grid if len(row) > 0] ~ S.G/...
            dict ~ graph.S.G = 2; delete graph.A.G ~ S>A 1, S>G 2; h S 3, A 2; goal G
            grid ~ grid = [list(row) for row in grid if row] ~ S.G/...
            grid ~ def mark(r, c):;     grid[r][c] = 2; for r, c in path:;     mark(r, c) ~ S.G/...
            grid ~ path.forEach(p => grid[p[0]][p[1]] = 2) ~ S.G/...
            grid ~ moves = [(0, 1), (1, 0), (0, -1), (-1, 0), (0, 0)] ~ S.G/...
            dict ~ graph['S'].pop('G') ~ S>A 1, A>G 2; h S 3, A 2; goal G
            dict ~ h['A'] += 3 ~ S>A 1, S>G 9, A>G 2; h S 3, A 5; goal G
            grid ~ while head < tail:;     grid[r][c] = grid[x][y] + 1 ~ S.G/...
            grid ~ def plot(m):;     m[r][c] = 0.5; plot(grid) ~ S.G/...
            """)
    void aPlainChangeIsMadeAndTheProgramsOwnWorkIsNot(String opening, String statements, String problem) {
        assertThat(Maps.described(read(opening, statements))).isEqualTo(problem);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            grid ~ for r in range(2):;     grid[r][1] = 1 ~ 5
            grid ~ for r in range(start[0], 2): grid[r][1] = 1 ~ 4
            grid ~ r = 0; while r < 2:;     grid[r][1] = 1;     r += 1 ~ 6
            grid ~ if hard:;     grid[0][1] = 1 ~ 5
            grid ~ grid[0:2, 1] = 1 ~ 4
            grid ~ grid[0][random.randint(0, 2)] = 1 ~ 4
            grid ~ grid[7][7] = 1 ~ 4
            grid ~ grid = 1 - grid ~ 4
            grid ~ grid = grid[::-1] ~ 4
            grid ~ grid = load('other.txt') ~ 4
            grid ~ grid.reverse() ~ 4
            grid ~ add_wall(grid, 0, 1) ~ 4
            grid ~ def shut(r, c):;     grid[r][c] = 1; shut(0, 1) ~ 6
            grid ~ def shut(g, cells):;     for r, c in cells: g[r][c] = 1; shut(grid, [(0, 1)]) ~ 6
            dict ~ def join(a, b):;     graph[a][b] = 1; join('G', 'S') ~ 6
            dict ~ blocked = {'A'} ~ 4
            grid ~ block(0, 1) ~ 4
            grid ~ row = grid[0]; row[1] = 1 ~ 5
            grid ~ start[0] *= 2 ~ 4
            dict ~ graph['S']['A'] *= 2 ~ 4
            dict ~ graph['S'].pop(nearest) ~ 4
            dict ~ for v in h:;     h[v] = 0 ~ 5
            dict ~ if far:;     goal = 'A' ~ 5
            list ~ edges = edges + [('S', 'G', 9)] ~ 4
            calls ~ G.remove_edge('S', 'A') ~ 4
            calls ~ G['S']['A']['weight'] = 4 ~ 4
            calls ~ nx.add_path(G, 'CDE') ~ 4
            calls ~ G.add_shortcut('S', 'G', 1) ~ 4
            calls ~ if toll:;     G.add_edge('S', 'G', weight=1) ~ 5
            java ~ `    for (int r = 0;r < 2;r++) grid[r][1] = 1;` ~ 4
            matlab ~ map(:, 2) = 1; ~ 4
            grid ~ for row in grid:;     row[1] = 1 ~ 5
            grid ~ def block_path(r):;     grid[r][1] = 1;     return True; print(block_path(0)) ~ 7
            grid ~ grid = np.delete(grid, 0, axis=0) ~ 4
            dict ~ for near in graph.values():;     near.pop('A', None) ~ 5
            dict ~ for p, q, w in more:;     graph[p][q] = w ~ 5
            dict ~ graph = graph | {'G': {'S': 1}} ~ 4
            grid ~ def shut(g):;     for r in range(2): g[r][1] = 1;     return g; grid = shut(grid) ~ 7
            grid ~ def swamp(r, c):;     grid[r][c] = 5;     print(r); swamp(0, 1) ~ 7
            grid ~ class M:;     def shut(self, r):;         self.grid[r][1] = 1; m.shut(0) ~ 7
            grid ~ grid = [[1 if c == 0 else 0 for c in row] for row in grid] ~ 4
            grid ~ rocks.forEach(([r, c]) => { grid[r][c] = 1 }) ~ 4
            grid ~ grid.unshift([1, 1, 1]) ~ 4
            dict ~ cost = graph['S'].pop('G') ~ 4
            dict ~ Object.assign(graph, more) ~ 4
            list ~ edges = [e for e in edges if e[2] < 2] ~ 4
            calls ~ G.edges['S', 'A']['weight'] = 9 ~ 4
            java ~ `    Arrays.fill(grid[1], 1);` ~ 4
            java ~ `    grid[0][1]++;` ~ 4
            grid ~ def build():;     grid[0][1] = 1; build() ~ 6
            grid ~ def a(g):;     b(g); def b(rows):;     rows[0][1] = 5; a(grid) ~ 8
            dict ~ print(graph['S'].pop('A')) ~ 4
            dict ~ graph = {**graph, 'G': {'S': 1}} ~ 4
            grid ~ grid = grid.map(r => r.map(c => 1 - c)) ~ 4
            grid ~ maze = 1 - np.array(grid) ~ 4
            calls ~ G.add_edge('S', 'G', toll) ~ 4
            calls ~ def join(a, b):;     G.add_edge(a, b, weight=1); join('S', 'G') ~ 6
            java ~ `#ifdef HARD;     grid[0][1] = 1; #endif` ~ 5
            java ~ `    for (int[] row : grid) row[1] = 1;` ~ 4
            grid ~ harder = copy.deepcopy(grid); harder[0][1] = 1 ~ 5
            grid ~ def setup():;     global goal;     goal = (1, 1); setup() ~ 7
            java ~ `    swap(grid[0][1], grid[1][1]);` ~ 4
            grid ~ for row in grid[:1]:;     row[1] = 1 ~ 5
            """)
    void aChangeThatWouldHaveToBeRunIsRefusedWithItsLine(String opening, String statements, int line) {
        assertThatThrownBy(() -> read(opening, statements))
                .hasMessageStartingWith("map: Line " + line + ": ")
                .hasMessageEndingWith("--skip-lines " + line + ".");
    }
}
